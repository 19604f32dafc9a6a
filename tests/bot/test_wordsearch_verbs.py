import json
import re
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from bot.cli import main
from core.wordsearch.grid import Direction
from tests.core.wordsearch.plain import REFERENCE


@pytest.fixture
def tumbleword(monkeypatch, capsys):
    Path("list.txt").write_text("ice cream\ncomet\nplanet\nrocket\nmoon\n")

    def run(line):
        monkeypatch.setattr(sys, "argv", ["tumbleword", *line.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def test_json_says_where_each_word_reads(tumbleword):
    code, out, _ = tumbleword("wordsearch list.txt --json --difficulty hard --size 12x8 --seed 3")
    puzzle = json.loads(out)
    assert (code, len(puzzle["grid"]), len(puzzle["words"])) == (0, 8, 5)
    assert "rectangle" in puzzle["notes"][0]
    for word in puzzle["words"]:
        down, right = Direction[word["direction"].upper().replace("-", "_")].value
        for i, letter in enumerate(word["word"]):
            assert puzzle["grid"][word["row"] + i * down][word["column"] + i * right] == letter


def test_it_writes_every_file_and_check_accepts_its_text(tumbleword):
    code, out, _ = tumbleword(
        "wordsearch list.txt --seed 7 --pdf a.pdf --png a.png --key key.pdf --text a.txt"
    )
    assert code == 0
    assert "ICE CREAM" in out
    assert "--seed 7" in out
    starts = [Path(name).read_bytes()[1:4] for name in ("a.pdf", "a.png", "key.pdf")]
    assert starts == [b"PDF", b"PNG", b"PDF"]
    assert tumbleword("check a.txt")[0] == 0


@pytest.mark.parametrize("options", ["--shape heart", "--size 28 --lowercase --message hello"])
def test_check_accepts_what_is_printed_and_what_is_written(tumbleword, options):
    page = tumbleword(f"wordsearch --theme ocean --seed 2 --text a.txt {options}")[1]
    Path("page.txt").write_text(page, encoding="utf-8")
    (code, printed, _), (_, written, _) = tumbleword("check page.txt"), tumbleword("check a.txt")
    assert code == 0
    assert printed.split("Neither")[0] == written.split("pass")[0]


def test_it_says_what_it_read_and_refuses_real_doubt(tumbleword):
    Path("pairs.txt").write_text("cat, gato\ndog, perro\nowl, búho\nI, yo", encoding="utf-8")
    code, _, err = tumbleword("wordsearch pairs.txt")
    assert code == 2
    assert "Line 1 is “cat, gato”" in err
    assert "`--column`" in err
    _, out, err = tumbleword("wordsearch pairs.txt --column 1 --list clues --json")
    assert "Words read from column 1 of “pairs.txt”: 3." in err
    assert "Too short to hide: “I”." in json.loads(out)["notes"]
    assert {word["clue"] for word in json.loads(out)["words"]} == {
        "gato (3)",
        "perro (3)",
        "búho (3)",
    }


def test_several_lists_and_copies_make_one_booklet_and_one_key(tumbleword):
    assert tumbleword("wordsearch list.txt --theme farm --copies 2 --pdf a.pdf --key k.pdf")[0] == 0
    for name in ("a.pdf", "k.pdf"):
        titles = [
            re.search(r"\w+ · No. \d", page.extract_text())[0] for page in PdfReader(name).pages
        ]
        assert titles == ["list · No. 1", "list · No. 2", "Farm · No. 1", "Farm · No. 2"]


def test_a_long_search_reports_progress_apart_from_the_result(tumbleword):
    _, out, err = tumbleword("wordsearch --theme fruit --pick 20 --size tightest --seed 1 --json")
    assert "Trying" in err
    assert json.loads(out)["notes"] == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--text list.txt", "named twice"),
        ("--pdf a.pdf --key a.pdf", "named twice"),
        ("--pdf a.pdf --png nowhere/a.png", "no folder"),
        ("--text a.txt --pdf a.pdf --title 猫", "font has no"),
        ("--text a.txt --size 5", "“ice cream” is longer than"),
        ("--copies 2 --png a.png", "holds one puzzle"),
        ("--text a.txt --column 2", "only one column"),
        ("--text - --json", "standard output"),
    ],
)
def test_a_refusal_exits_2_and_writes_nothing(tumbleword, options, cause):
    code, out, err = tumbleword(f"wordsearch list.txt {options}")
    assert (code, out) == (2, "")
    assert cause in err
    assert [path.name for path in Path().iterdir()] == ["list.txt"]


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        (REFERENCE, 0, "G-I-G-A-B-Y-T-E"),
        (REFERENCE.replace("ASCII", "UNICODE"), 1, "UNICODE is missing"),
        ("hello", 2, "both a list of words and a grid"),
    ],
    ids=["valid", "invalid", "unreadable"],
)
def test_check_exits_with_its_verdict(tumbleword, text, code, said):
    Path("puzzle.txt").write_text(text)
    result, out, err = tumbleword("check puzzle.txt")
    assert result == code
    assert said in (err if code == 2 else out)


def test_a_printed_puzzle_that_drops_its_accents_passes_the_check(tumbleword):
    Path("list.txt").write_bytes("Häuser\nStraße\nVögel\nMüller\nKäse\nGarten".encode("cp1252"))
    code, out, _ = tumbleword("wordsearch list.txt --language de --accents drop --seed 1")
    assert (code, "HÄUSER" in out, "Words read right" in out) == (0, True, True)
    Path("page.txt").write_text(out, encoding="utf-8")
    for option in ("", "--language de"):
        code, out, _ = tumbleword(f"check page.txt {option}")
        assert (code, "Words read: 6." in out) == (0, True)


def test_an_unknown_language_is_refused_with_the_known_ones(tumbleword):
    code, _, error = tumbleword("wordsearch --language xx")
    assert (code, "en, de, es" in error) == (2, True)
