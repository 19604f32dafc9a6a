import io
import json
import subprocess
import sys
from random import Random

import pytest

from bot.cli import terminal
from core.boggle.board import Board
from core.boggle.computer import Level
from core.boggle.deal import DealRequest

BOARD = "PERS/LATG/SINE/TERS"


def tumbleword(*arguments, typed=""):
    command = [sys.executable, "-c", "from bot.cli import main; main()", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", check=False)


def test_solve_reads_a_board_a_line_and_names_a_bad_one():
    done = tumbleword(
        "solve", "-", "--json", typed=f"\ufeff{BOARD}\r\n\r\nABC/DE/FGH\ncat/xxx/xxx\n"
    )
    first, second = map(json.loads, done.stdout.splitlines())
    assert "PLASTERING" in first["common"]
    assert set(first["common"]) < set(first["words"])
    assert (second["board"], second["common"]) == ("CAT/XXX/XXX", ["CAT", "TAX"])
    assert done.stderr.startswith("Line 3: Row 2 (DE)")
    assert done.returncode == 2


def test_solve_takes_a_dictionary_in_any_alphabet_and_notices_a_change(tmp_path):
    listed = tmp_path / "words.txt"
    for text, expected in [("кот\r\nток\r\n\r\nкто\r\n", ["КОТ", "ТОК"]), ("Коты\n", ["КОТЫ"])]:
        listed.write_text(text, encoding="utf-16")
        done = tumbleword("solve", "кот/жжы/жжж", "--dictionary", listed, "--json")
        assert json.loads(done.stdout) == {
            "board": "КОТ/ЖЖЫ/ЖЖЖ",
            "words": expected,
            "common": [],
            "score": len(expected),
        }


def test_solve_takes_a_board_file_and_says_what_it_left_of_a_dictionary(tmp_path):
    board, listed = tmp_path / "board", tmp_path / "words.dic"
    board.write_text("4 4\nP E R S\nL A T G\nS I N E\nT E R S\n")
    listed.write_text('3\npear/S\n"slate"\n' + "s" * 600)
    done = tumbleword("solve", board, "--dictionary", listed, "--json")
    assert json.loads(done.stdout)["words"] == ["PEAR", "SLATE"]
    assert "could spell: 2, starting with '3'" in done.stderr
    assert done.returncode == 0


def test_solve_names_a_missing_file():
    done = tumbleword("solve", "no-such-board.txt")
    assert done.stderr.startswith("Cannot read no-such-board.txt")
    assert done.returncode == 2


def test_a_seed_deals_the_same_boards_and_solve_agrees():
    first, again = (
        tumbleword("deal", "--size", 6, "--count", 2, "--seed", 7, "--json") for _ in "12"
    )
    boards = [json.loads(line)["board"] for line in first.stdout.splitlines()]
    assert len(set(boards)) == 2
    assert again.stdout == first.stdout
    assert tumbleword("solve", "-", "--json", typed="\n".join(boards)).stdout == first.stdout


def test_play_with_piped_input_and_a_second_round():
    done = tumbleword("play", "--board", BOARD, "--seed", 1, typed="plate zebra\n\ny\n")
    assert "PLATE: scored +2\n[P] [E]  R   S" in done.stdout
    assert "ZEBRA: not on the board" in done.stdout
    assert "The computer's turn" in done.stdout
    assert "You       points: 2 " in done.stdout
    assert done.stdout.count("Scores") == 2
    assert (done.returncode, done.stderr) == (0, "")


def test_solve_plays_in_a_language_and_adds_the_spellings(tmp_path):
    board, listed = "HÄU/RES/XXX", tmp_path / "words.txt"
    solved = json.loads(tumbleword("solve", board, "--language", "de", "--json").stdout)
    assert (solved["board"], solved["language"]) == ("H Ae U/RES/XXX", "de")
    assert "HAEUSER" in solved["common"]
    assert solved["spellings"]["HAEUSER"] == "HÄUSER"
    listed.write_text("Häuser\n", encoding="cp1252")
    assert (
        " 7  HÄUSER"
        in tumbleword("solve", board, "--language", "de", "--dictionary", listed).stdout
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["deal", "--language", "xx"], "Choose en, de, es"),
        (["solve", "кот/жжы/жжж"], "has no letter"),
    ],
)
def test_a_wrong_language_is_named(arguments, cause):
    done = tumbleword(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_deal_and_solve_agree_in_another_alphabet():
    dealt = tumbleword("deal", "--language", "ru", "--count", 2, "--json").stdout
    boards = "\n".join(json.loads(line)["board"] for line in dealt.splitlines())
    assert len(boards.split()) == 2
    assert tumbleword("solve", "-", "--language", "ru", "--json", typed=boards).stdout == dealt


def test_play_speaks_english_and_shows_a_words_own_spelling():
    done = tumbleword("play", "--language", "es", "--board", "CAN/OIC/NÑA", typed="cancion\n")
    assert "CANCIÓN: scored +5" in done.stdout


class Keyboard(io.StringIO):
    """Takes 20 seconds a line, and presses Ctrl-C when it runs out."""

    now = 0

    def readline(self):
        self.now += 20
        if line := super().readline():
            return line
        raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("typed", "shown"), [("pea\n", "points: 1 "), ("pea\nplate\n", "PLATE: too late")]
)
def test_play_ends_with_scores_on_ctrl_c_or_when_time_is_up(monkeypatch, capsys, typed, shown):
    keyboard = Keyboard(typed)
    monkeypatch.setattr("typer.get_text_stream", lambda *_: keyboard)
    terminal.play(
        DealRequest(board=Board.parse(BOARD)), 30, Level.PERFECT, Random(1), lambda: keyboard.now
    )
    printed = capsys.readouterr().out
    assert shown in printed
    assert printed.count("Scores") == 1
