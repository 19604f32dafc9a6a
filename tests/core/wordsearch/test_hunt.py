from functools import cache
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cogs.features.wordsearch.jobs import make_puzzle
from core.moves import Action, Entry, Outcome, moves_of
from core.standings.report import Ladder
from core.wordsearch.grid import Cell, Difficulty
from core.wordsearch.labels import Labels
from core.wordsearch.playing.claims import Claim, ClaimReader
from core.wordsearch.playing.hunt import Hunt, fingerprint, seconds_for
from core.wordsearch.puzzle import PuzzleRequest
from core.wordsearch.validating.validator import validate
from data.bundled import languages

LIST = (
    "comet, moon, ice, cream, ice cream, T-shirt, café, B6, vitamin B12, "
    "salt & pepper, cat and dog, pêche, péché"
)
ANN, BOB = 1, 2
ENGLISH = languages.load()
cell_name = Labels.LATIN.cell


@cache
def puzzle_of(words, **options):
    return make_puzzle(PuzzleRequest(words=words, seed=1, **options))


def read(text):
    return [
        f"{claim.answer.letters if claim.answer else '?'} "
        f"{cell_name(claim.cell) if claim.cell else '?'}"
        for claim in ClaimReader(puzzle_of(LIST), ENGLISH).read(text)
    ]


def right(answer):
    return Claim(answer, answer.cells[0])


def outcomes(hunt, player, claims, at=1):
    return [verdict.outcome for verdict in hunt.judge(player, claims, at)]


def take(hunt, player, answers, at=1):
    hunt.apply(moves_of(player, hunt.judge(player, map(right, answers), at), at))


@pytest.mark.parametrize(
    ("typed", "claims"),
    [
        ("COMET B3", ["COMET B3"]),
        ("b3 Comet", ["COMET B3"]),
        ("**comet**: (b3)! 🎉", ["COMET B3"]),
        ("ｃｏｍｅｔ　ｂ３", ["COMET B3"]),
        ("I think comet starts at aa60, no?", ["COMET AA60"]),
        ("found b3 comet", ["COMET B3"]),
        ("comet b3-f3", ["COMET B3"]),
        ("comet b3, moon c4", ["COMET B3", "MOON C4"]),
        ("b3 comet c4 moon", ["COMET B3", "MOON C4"]),
        ("comet b3\nc4 moon", ["COMET B3", "MOON C4"]),
        ("comet moon c4", ["COMET ?", "MOON C4"]),
        ("comit b3 moon c4", ["? B3", "MOON C4"]),
        ("moon c4 comit b3 ice", ["MOON C4", "? B3", "ICE ?"]),
        ("b3 comit c4 moon", ["? B3", "MOON C4"]),
        ("ice cream a1", ["ICECREAM A1"]),
        ("icecream a1 ice a1 cream d1", ["ICECREAM A1", "ICE A1", "CREAM D1"]),
        ("t-shirt a1 tshirt a2 t shirt a3", ["TSHIRT A1", "TSHIRT A2", "TSHIRT A3"]),
        ("cafe a1 cafe\u0301 a2", ["CAFÉ A1", "CAFÉ A2"]),
        ("pêche a1 péché a2", ["PÊCHE A1", "PÉCHÉ A2"]),
        ("comet b6", ["COMET B6"]),
        ("b6 b6", ["B6 B6"]),
        ("vitamin b12 b12", ["VITAMINB12 B12"]),
        ("comet 1a, moon A 11", ["COMET A1", "MOON A11"]),
        ("3 b comet", ["COMET B3"]),
        ("comet 5am", ["COMET ?"]),
        ("I need a 3 letter word", []),
        ("salt and pepper a1 salt & pepper a2", ["SALTPEPPER A1", "SALTPEPPER A2"]),
        ("cat & dog a1", ["CATANDDOG A1"]),
        ("comets are nice", []),
        ("comet a0", ["COMET ?"]),
    ],
)
def test_claims_as_people_type_them(typed, claims):
    assert read(typed) == claims


@given(st.lists(st.sampled_from(["comet", "b6", "ice", " ", "\n", "a1"]) | st.text()).map("".join))
def test_any_text_is_read_and_judged(text):
    puzzle = puzzle_of(LIST)
    verdicts = Hunt(puzzle, ENGLISH, 0, 60).judge(ANN, ClaimReader(puzzle, ENGLISH).read(text), 1)
    assert all(verdict.word or verdict.cell for verdict in verdicts)


@pytest.mark.parametrize(
    "words",
    ["eve, tenet, madam", "icecream, cream", "stressed, desserts", "sun, venus, uranus", LIST],
)
@pytest.mark.parametrize("lowercase", [False, True])
def test_a_claim_scores_exactly_where_the_validator_reads_the_word(words, lowercase):
    puzzle = puzzle_of(words, lowercase=lowercase)
    runs = validate(puzzle_of(words).grid, [answer.letters for answer in puzzle.answers]).runs
    hunt = Hunt(puzzle, ENGLISH, 0, 60)
    cells = [Cell(*cell) for cell in product(range(max(puzzle.size) + 1), repeat=2)]
    for answer in puzzle.answers:
        ends = (0, -1) if answer.letters == answer.letters[::-1] else (0,)
        scoring = {c for c in cells if outcomes(hunt, ANN, [Claim(answer, c)]) == [Outcome.SCORED]}
        assert scoring == {run[end] for run in runs[answer.letters] for end in ends}


@pytest.mark.parametrize("words", ["Straße, İzmir, ısı", "οδός, γάτα", "किताब, पानी"])
def test_other_alphabets_in_small_letters(words):
    puzzle = puzzle_of(words, lowercase=True)
    typed = " ".join(f"{answer.listed} {cell_name(answer.cells[0])}" for answer in puzzle.answers)
    claims = ClaimReader(puzzle, ENGLISH).read(typed)
    assert outcomes(Hunt(puzzle, ENGLISH, 0, 60), ANN, claims) == [Outcome.SCORED] * len(
        puzzle.answers
    )


def test_a_word_inside_another_is_claimed_separately():
    hunt = Hunt(puzzle_of("icecream, cream"), ENGLISH, 0, 60)
    cream, icecream = hunt.puzzle.answers
    take(hunt, ANN, [icecream])
    assert hunt.left == [cream]
    assert outcomes(hunt, BOB, [right(cream), right(icecream)]) == [Outcome.SCORED, Outcome.TAKEN]


def test_listing_every_cell_finds_nothing():
    hunt = Hunt(puzzle_of(LIST), ENGLISH, 0, 60)
    answer = hunt.puzzle.answers[0]
    tries = [Claim(answer, Cell(59, 59)), right(answer)]
    assert outcomes(hunt, ANN, tries) == [Outcome.WRONG_CELL, Outcome.SECOND_TRY]


def test_a_word_at_the_deadline_is_taken_and_a_late_one_does_not_count():
    hunt = Hunt(puzzle_of(LIST), ENGLISH, 0, 60)
    claims = [right(hunt.puzzle.answers[0])]
    other = Hunt(hunt.puzzle, ENGLISH, 0, 60)
    take(other, ANN, hunt.puzzle.answers[:1], at=60)
    assert outcomes(other, BOB, claims) == [Outcome.TAKEN]
    assert outcomes(hunt, BOB, claims, at=60.1) == [Outcome.LATE]
    hunt.end(30)
    assert outcomes(hunt, BOB, claims) == [Outcome.LATE]


def test_scores_wins_and_the_early_end():
    hunt = Hunt(puzzle_of("sun, moon, star, comet", difficulty=Difficulty.HARD), ENGLISH, 0, 60)
    take(hunt, ANN, hunt.puzzle.answers[:2])
    assert [(p.points, p.won) for p in hunt.report(Ladder.WORDSEARCH).players] == [(6, False)]
    assert hunt.deadline == 60
    take(hunt, BOB, hunt.puzzle.answers, at=9)
    assert [(p.points, p.won) for p in hunt.report(Ladder.WORDSEARCH).players] == [(6, True)] * 2
    assert hunt.deadline == 9


def test_the_clock_grows_with_the_list():
    assert [seconds_for(puzzle_of(words)) for words in ("sun", LIST)] == [180, 360]


def test_a_fingerprint_sees_through_turning():
    grid = (("A", "B"), ("C", "D"))
    assert fingerprint(grid) == fingerprint((("c", "a"), ("d", "b")))
    assert fingerprint(grid) != fingerprint((("A", "B"), ("D", "C")))


def hunt_in(code, words, **options):
    return Hunt(puzzle_of(words, language=code, **options), languages.load(code), 0, 60)


def chat(hunt, typed):
    return hunt.rule_on(Entry(Action.CHAT, ANN, 1, typed, "Ann")).fared


@pytest.mark.parametrize("options", [{}, {"drop_accents": True}, {"lowercase": True}])
@pytest.mark.parametrize(
    ("code", "listed", "accepted", "refused"),
    [
        ("de", "Häuser", "häuser haeuser", "hauser"),
        ("de", "Straße", "straße strasse STRAẞE", "strase"),
        ("es", "canción", "canción cancion", "cancin"),
        ("es", "año", "año an\u0303o", "ano"),
        ("es", "cana", "cana", "caña"),
        ("fr", "cœur", "cœur coeur", "cur"),
        ("ru", "ёжик", "ёжик ежик", "йожик"),
        ("ru", "мой", "мой", "мои"),
        ("sv", "får", "får", "far"),
        ("en", "piñata", "piñata pinata", "pinta"),
    ],
)
def test_accents_fold_as_the_language_folds_them(code, listed, accepted, refused, options):
    hunt = hunt_in(code, listed, **options)
    cell = hunt.puzzle.labels.cell(hunt.puzzle.answers[0].cells[0])
    assert {chat(hunt, f"{typed} {cell}") for typed in accepted.split()} == {Outcome.SCORED}
    assert chat(hunt, f"{refused} {cell}") is Outcome.NOT_A_WORD


@pytest.mark.parametrize("cell", ["В3", "в3", "B3", "b3", "3в", "в 3", "в 3 ура", "V3"])
def test_one_cyrillic_cell_however_it_is_typed(cell):
    reader = ClaimReader(puzzle_of("кошка, собака"), languages.load("ru"))
    assert [claim.cell for claim in reader.read(f"кошка {cell}")] == [Cell(2, 2)]


@pytest.mark.parametrize("labels", Labels)
def test_a_label_means_its_own_column_in_either_script(labels):
    twins = str.maketrans("ABCEHKMOPTXYАВСЕНКМОРТХУ", "АВСЕНКМОРТХУABCEHKMOPTXY")
    for cell in (Cell(n, n) for n in range(60)):
        name = labels.cell(cell)
        assert labels.parse(name) == labels.parse(name.translate(twins).lower()) == cell


@pytest.mark.parametrize("typed", ["ого в3", "ура", "кошка в 3 ряду", "кошка и 2 хомяка"])
def test_remarks_and_prepositions_are_conversation(typed):
    assert chat(hunt_in("ru", "кошка, собака, ура"), typed) is None


def test_the_report_names_the_language():
    assert hunt_in("sv", "får").report(None).language == "sv"
