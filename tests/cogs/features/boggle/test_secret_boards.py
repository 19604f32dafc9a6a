from dataclasses import replace
from itertools import product
from random import Random

import pytest

from core.boggle.board import Board
from core.boggle.copies import gives_away, runs
from core.boggle.deal import DealRequest, deal
from core.boggle.solver import solve
from data.bundled import languages
from tests.club import BOARD, board_in, text_of


def changed(board, *cells):
    tiles = [
        ("X" if tile == "Z" else "Z") if n in cells else tile for n, tile in enumerate(board.tiles)
    ]
    return replace(board, tiles=tuple(tiles))


def bordered(board):
    return Board.parse("/".join(["EEEEE", *(f"{row}S" for row in str(board).split("/"))]))


async def test_a_near_copy_of_the_daily_is_refused_everywhere_until_its_last_try_is_over(club):
    daily = board_in(text_of(await club.run(club.ann, "daily")))
    cornerless = str(changed(daily, 0).turned())
    for typed in cornerless, str(changed(daily, 0, 3, 12, 15)), str(bordered(changed(daily, 0))):
        assert "in play" in text_of(await club.start(club.bob, board=typed))
        assert "in play" in text_of(await club.cat.user.slash("boggle start", board=typed))
    ((closes_at,),) = club.sql("SELECT closes_at FROM dailies")
    await club.wait(closes_at - club.env.now().timestamp() + 100)
    assert "in play" in text_of(await club.start(board=cornerless))
    await club.wait(200)
    assert not (await club.start(board=cornerless)).ephemeral


async def test_a_high_minimum_length_does_not_show_the_dailys_longest_words(club):
    daily = board_in(text_of(await club.run(club.ann, "daily")))
    for typed in daily, changed(daily, 0):
        said = await club.cat.user.slash("boggle start", board=str(typed), min_length=7)
        assert "in play" in text_of(said)


async def test_a_piece_of_an_open_challenge_is_refused_to_its_servers_players_in_a_dm(club):
    await club.run(club.ann, "challenge")
    board = board_in(text_of(await club.press(club.ann, "Play")))
    await club.wait(200)
    typed = str(changed(board, 0, 1, 2, 3, 4, 8))
    assert "in play" in text_of(await club.ann.user.slash("boggle start", board=typed))


def words_of(board):
    return solve(board, languages.load().lexicon.words, 3).words


@pytest.fixture(scope="module")
def deals():
    return [deal(DealRequest(), languages.load(), Random(seed)) for seed in range(100)]


def test_no_change_of_two_tiles_gets_a_tenth_of_a_boards_words_past_the_check(deals):
    rng = Random(0)
    for secret in deals:
        typed = changed(secret.board, *rng.sample(range(16), 2)).turned(rng.randrange(4))
        revealed = words_of(typed).keys()
        if len(revealed & secret.words.keys()) >= len(secret.words) / 10:
            assert any(run in secret.board.key() for run in runs(typed))
            assert gives_away(typed, revealed, secret.board, secret.words, seen=False)


def test_unrelated_boards_are_let_through(deals):
    for typed in [Board.parse(BOARD), *(each.board for each in deals[:5])]:
        revealed = words_of(typed)
        assert not any(
            gives_away(typed, revealed, secret.board, secret.words, seen=True)
            for secret in deals[5:]
        )


def test_a_board_put_together_from_four_small_pieces_is_refused(deals):
    for secret in deals[:20]:
        tiles = ["X"] * 36
        for down, across, row, column in product(range(2), range(2), range(3), range(3)):
            if (row, column) not in {(2 - 2 * down, 2 * across), (2 * down, 2 - 2 * across)}:
                tile = secret.board.rows[down + row][across + column]
                tiles[6 * (3 * down + row) + 3 * across + column] = tile
        typed = Board(tuple(tiles), 6)
        assert gives_away(typed, words_of(typed), secret.board, secret.words, seen=True)
