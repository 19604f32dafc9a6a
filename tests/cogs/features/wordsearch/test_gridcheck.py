from pathlib import Path

from core.wordsearch.lists.text_form import write_puzzle
from tests.club import text_of
from tests.cogs.features.wordsearch.solving import names_of, puzzle_of, rows_in, shown, words_in

REFERENCE = Path(__file__).parents[3] / "core/wordsearch/computing-18x18.txt"


async def check(club, content):
    return shown(await club.run(club.bob, "gridcheck", file=("puzzle.txt", content.encode())))


async def test_a_valid_puzzle_too_wide_for_a_phone(club):
    verdict = await check(club, REFERENCE.read_text(encoding="utf-8"))
    assert "Valid · 18×18" in verdict.content
    assert verdict.content.count("✅") == 4
    assert (verdict.ephemeral, names_of(verdict)) == (True, ["answers.png"])


async def test_each_broken_rule_is_named_with_its_words_and_cells(club):
    verdict = (await check(club, "2\ncat\ndog\nCAT\nXXX\nCAT\n")).content
    for part in ("Not valid", "CAT appears 2 times: A1–C1, A3–C3", "DOG is missing", "row 2"):
        assert part in verdict
    assert "✅ Rule 3" in verdict
    assert "C-A-T" in verdict


async def test_a_long_list_of_faults_is_cut_short_and_attached_whole(club):
    words = [f"W{number}" for number in range(200)]
    verdict = await check(club, "\n".join(["200", *words, "AB", "CD"]))
    assert "more" in verdict.content
    assert "W199 is missing" in (await verdict.attachments[-1].read()).decode()


async def test_an_unreadable_file_is_told_the_form(club):
    assert "both a list of words and a grid" in (await check(club, "hello")).content


async def test_it_does_not_solve_a_ranked_game_until_that_ends(club):
    await club.run(club.ann, "wordsearch", theme="space")
    await club.press(club.ann, "Play")
    words, rows = words_in(club.live.content), rows_in(club.live.content)
    mirrored = "\n".join([str(len(words)), *words, *(row[::-1].lower() for row in rows)])
    assert "in play right now" in (await check(club, mirrored)).content
    changed = ["X" + row[1:6] + "X" + row[7:] if r % 3 == 0 else row for r, row in enumerate(rows)]
    window = "\n".join(["1", "SUN", *(row[2:7] for row in rows[3:8])])
    assert "in play right now" in (await check(club, window)).content
    for disguise in ([*rows, "X" * len(rows)], rows[: len(rows) // 2], changed):
        assert (
            "in play right now" in (await check(club, "\n".join([*words, "", *disguise]))).content
        )
    padded = "\n".join([*words, "", *rows, "X" * len(rows)]).encode()
    assert "in play" in text_of(await club.bob.user.slash("gridcheck", file=("a.txt", padded)))
    another = write_puzzle(puzzle_of(",".join(words), seed=1))
    assert "Valid" in (await check(club, another)).content
    assert "Stopped" in text_of(await club.press(club.ann, "Stop"))
    assert "✅ Rule 1" in (await check(club, mirrored)).content
