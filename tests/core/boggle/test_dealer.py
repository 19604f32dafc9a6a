from copy import copy
from dataclasses import replace
from random import Random

import pytest

from core.boggle import dealer
from core.boggle.board import Board
from core.boggle.deal import DealRequest, deal
from core.boggle.dealer import spells
from core.boggle.sizes import SIZES, Density, band, dice
from core.boggle.solver import solve
from core.errors import InputError
from core.tiers import Tier
from data.bundled import languages
from data.storage.dailies import DEAL

BOARD = Board.parse("PERS/LATG/SINE/TERS")


def from_real_dice(tiles, dice):
    """Whether each tile can be given a die of its own, by augmenting paths."""
    holder = {}

    def seat(cell, tried):
        for die, faces in enumerate(dice):
            if tiles[cell] in faces and die not in tried:
                tried.add(die)
                if die not in holder or seat(holder[die], tried):
                    holder[die] = cell
                    return True
        return False

    return all(seat(cell, set()) for cell in range(len(tiles)))


def english_with(**lists):
    lexicon = copy(languages.load().lexicon)
    vars(lexicon).update(lists)
    return replace(languages.load(), lexicon=lexicon)


@pytest.mark.parametrize("density", Density)
@pytest.mark.parametrize("side", SIZES)
@pytest.mark.parametrize("code", languages.codes())
def test_every_dealt_board_is_a_good_one(code, side, density):
    language, size, rng = languages.load(code), SIZES[side], Random(side)
    wanted = band(language, side, density)
    assert wanted[-1] <= 1.3 * wanted[0]
    for _ in range(8):
        dealt = deal(DealRequest(side, density), language, rng)
        tiles = dealt.board.tiles
        used = solve(dealt.board, language.lexicon.common, size.min_length).used_cells
        assert dealt.language == code
        assert Board.parse(str(dealt.board), language.pairs.values()) == dealt.board
        assert all(language.fold(dealt.spelled(word)) == word for word in dealt.words)
        assert len(dealt.common) in wanted
        assert max(map(len, dealt.common)) >= (7 if side == 4 else 8)
        assert all(used >> cell & 1 or tile == "#" for cell, tile in enumerate(tiles))
        assert from_real_dice(tiles, dice(language, side))
        assert dealt.standard == (density is Density.NORMAL)
        assert DEAL.decode(DEAL.encode(dealt)) == dealt


@pytest.mark.parametrize("word", ["ABC", "CBA", "ADG", "IFC", "AEI", "GEC", "IEA"])
def test_a_straight_line_is_seen_in_every_direction(word):
    board = Board.parse("ABC/DEF/GHI")
    assert spells(board, frozenset([word]))
    assert not spells(board, frozenset(["ABE", "CDE"]))


def test_no_dealt_board_spells_a_rude_word_in_a_line():
    # With words this likely, most unchecked boards would.
    touchy = english_with(rude=frozenset(["TE", "EA"]))
    for seed in range(10):
        assert not spells(deal(DealRequest(), touchy, Random(seed)).board, touchy.lexicon.rude)


@pytest.mark.parametrize(
    ("typed", "word"), [("Zoë", "ZOE"), ("Jacqui", "JACQUI"), ("Mary-Ann", "MARYANN")]
)
def test_a_hidden_word_lies_on_a_good_board_and_counts(typed, word):
    dealt = deal(DealRequest(hide=typed), languages.load(), Random(1))
    assert dealt.board.path(word)
    assert word in dealt.words
    assert len(dealt.common) in band(languages.load(), 4, Density.NORMAL)
    assert not dealt.standard


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (DealRequest(hide="Iqbal"), "no tile for Q"),
        (DealRequest(hide="Женя"), "no tile for Ж"),
        (DealRequest(board=Board.parse("CAT/XЖX/XXX")), r"\(English\) has no letter Ж"),
        (DealRequest(hide="Al"), "3 letters or more"),
        (DealRequest(hide="R2D2"), "no digits"),
        (DealRequest(hide="Bartholomews"), "up to 10 letters"),
        (DealRequest(hide="shit"), "won't hide"),
        (DealRequest(hide="Ann", board=BOARD), "not on your board"),
        (DealRequest(board=Board.parse("XXX/XXX/XXX")), "no word"),
    ],
)
def test_an_impossible_order_names_its_cause(order, cause):
    with pytest.raises(InputError, match=cause):
        deal(order, languages.load(), Random(1))


@pytest.mark.parametrize(
    ("code", "typed", "word", "shown"),
    [
        ("es", "Begoña", "BEGOÑA", "BEGOÑA"),
        ("de", "Jürgen", "JUERGEN", "JÜRGEN"),
        ("pl", "Łukasz", "ŁUKASZ", "ŁUKASZ"),
        ("ru", "Артём", "АРТЕМ", "АРТЁМ"),
        ("sv", "Qvist", "QVIST", "QVIST"),
    ],
)
def test_a_hidden_name_is_folded_for_the_board_and_shown_as_typed(code, typed, word, shown):
    dealt = deal(DealRequest(hide=typed), languages.load(code), Random(1))
    assert dealt.board.path(word)
    assert dealt.spelled(dealt.planted) == shown


def test_a_board_in_another_language_does_not_offend_its_readers():
    spanish, touchy = languages.load("es"), english_with(rude=frozenset(["TE", "EA"]))
    for seed in range(5):
        dealt = deal(DealRequest(), spanish, Random(seed), [touchy])
        assert not spells(dealt.board, touchy.lexicon.rude)
    with pytest.raises(InputError, match="spells a slur"):
        deal(DealRequest(board=BOARD), spanish, Random(), [english_with(slurs={"LATG"})])


def test_a_servers_own_words_change_the_solution_set():
    usual = deal(DealRequest(board=BOARD), languages.load(), Random()).words
    order = DealRequest(
        board=BOARD, allowed_words=("PLST", "ZZZ"), blocked_words=("PEA",), rude_words_score=False
    )
    changed = deal(order, languages.load(), Random()).words
    rude = {word for word, tier in usual.items() if tier is Tier.RUDE}
    assert rude
    assert changed.keys() == usual.keys() - rude - {"PEA"} | {"PLST"}


@pytest.mark.parametrize(
    "board",
    [
        "CAT/XXX/XXX",
        "TAC/XXX/XXX",
        "TXX/AXX/CXX",
        "XXT/XAX/CXX",
        "At C X/XXX/XXX",
        "Ta C X/XXX/XXX",
    ],
)
def test_a_typed_board_with_a_slur_in_any_straight_line_is_refused(board):
    touchy = english_with(slurs=frozenset(["CAT"]))
    with pytest.raises(InputError, match="spells a slur"):
        deal(DealRequest(board=Board.parse(board)), touchy, Random())
    assert deal(DealRequest(board=Board.parse("CAX/XTX/XXX")), touchy, Random()).words


def test_allowed_words_with_endless_paths_are_refused():
    board = Board.parse("BEEEEC/EEEEEE/EEEEEE/EEEEEE/EEEEEE/DEEEEF")
    with pytest.raises(InputError, match="too many paths"):
        deal(
            DealRequest(board=board, allowed_words=("EEEEEEEEEBCDF",)),
            languages.load(),
            Random(),
        )


def test_the_dealer_gives_up_when_its_steps_are_spent(monkeypatch):
    spent = []

    def counting(*arguments):
        solution = solve(*arguments)
        spent.append(solution.steps)
        return solution

    monkeypatch.setattr(dealer, "solve", counting)
    order = DealRequest(6, Density.SPARSE, hide="SERATINELASTERINSATERS")
    with pytest.raises(InputError, match="could not build"):
        deal(order, languages.load(), Random(1))
    assert dealer.MOST_STEPS / 2 < sum(spent[:-1]) < dealer.MOST_STEPS


@pytest.mark.parametrize("code", languages.codes())
def test_a_high_minimum_length_still_gets_a_board_with_words(code):
    for seed in range(10):
        assert deal(DealRequest(min_length=8), languages.load(code), Random(seed)).common
