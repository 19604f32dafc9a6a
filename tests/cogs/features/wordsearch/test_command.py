import asyncio
import re
import sqlite3
from contextlib import closing
from io import BytesIO

import discord
import pytest
from pypdf import PdfReader

from bot.workers import Worker
from cogs.engine.screens import text
from cogs.features.wordsearch import jobs
from cogs.features.wordsearch.queue import PUZZLES_A_MINUTE
from core.wordsearch.validating.validator import Rule
from data.storage import saved_puzzles
from tests.club import labels, text_of
from tests.cogs.features.wordsearch.solving import (
    PLANETS,
    claims_for,
    made_up_words,
    names_of,
    puzzle_of,
    send_interactions_with,
    shown,
    words_in,
)


async def post(club, member=None, **options):
    return shown(await club.run(member or club.ann, "wordsearch", **options))


async def test_the_default_is_a_theme_that_fits_a_phone(club):
    puzzle = await post(club)
    block = puzzle.content.split("```")[1]
    assert max(map(len, block.splitlines())) <= 29
    assert block.splitlines()[1].split()[:3] == ["A", "B", "C"]
    assert len(claims_for(puzzle.content)) >= 8
    assert "Validated: each word exactly once, every row and column used" in puzzle.content
    assert (puzzle.ephemeral, puzzle.attachments) == (False, [])
    assert labels(puzzle) == ["Play", "Answer key", "PDF"]
    assert str(club.ann.id) not in club.stored()


async def test_every_rule_is_named_as_validated_or_in_a_note(club):
    hard = await post(club, theme="animals", pick=16, difficulty="hard", seed=1)
    validated = re.search("Validated: (.*)", hard.content)[1]
    assert len(validated.split(", ")) == len(Rule)
    rectangle = (await post(club, words=PLANETS, size="9x7")).content
    assert "square," not in rectangle
    assert "Note: The grid is a 9×7 rectangle" in rectangle


async def test_the_line_under_a_puzzle_makes_it_again(club):
    unusual = {"size": "14 X 12", "difficulty": "hard", "shape": "heart", "lowercase": True}
    unusual |= {"list": "scrambled", "corners": False}
    for options in ({}, {"theme": "Space", "pick": 5, **unusual}, {"seed": 0}):
        first = await post(club, **options)
        command = re.search("`/wordsearch (.*)`", first.content)[1]
        kinds = {"seed": int, "pick": int, "lowercase": bool, "corners": "True".__eq__}
        pairs = (option.split(":") for option in command.split())
        again = await post(club, club.bob, **{k: kinds.get(k, str)(v) for k, v in pairs})
        assert (again.content, names_of(again)) == (first.content, names_of(first))


async def test_words_a_file_and_the_form_give_one_puzzle_even_across_a_restart(club):
    options = {"seed": 7, "difficulty": "hard", "title": "T" * 80, "message": "well done"}
    typed = await post(club, words=PLANETS, **options)
    listed = PLANETS.replace(", ", "\r\n")
    attached = await post(club, file=("list.txt", listed.encode("utf-16")), **options)
    form = await club.run(club.ann, "wordsearch", paste=True, **options)
    await club.restart()
    pasted = shown(await club.submit(club.ann, form, listed))
    assert typed.content == attached.content.replace("“list.txt”", "your list") == pasted.content
    assert "Words read from your list: 6." in typed.content
    assert not pasted.ephemeral
    assert "/wordsearch" not in typed.content
    assert text_of(await club.press(club.bob, "Same puzzle", typed)) == typed.content
    assert "well done" not in typed.content.lower()


async def test_themes_autocomplete(club):
    async def offered(typed):
        choices = await club.ann.autocomplete(club.channel, "wordsearch", "theme", typed)
        return [choice["value"] for choice in choices]

    assert len(await offered("")) == 25
    assert await offered(" ART") == ["art"]
    assert (await offered("sp"))[:2] == ["space", "spices"]
    assert await offered("art, spa") == ["art, space"]
    assert await offered("zzz") == []


async def test_a_wide_puzzle_is_a_picture_and_a_huge_one_is_files(club):
    wide = await post(club, words=PLANETS, size="14", seed=1)
    assert ("```" in wide.content, names_of(wide)) == (False, ["wordsearch.png"])
    rows = puzzle_of(PLANETS, size="14", seed=1).rows
    assert all(row in wide.attachments[0].description for row in rows)
    assert names_of(await post(club, words=PLANETS, size="13")) == []

    words = made_up_words(80, 8)
    huge = await post(club, words=",".join(words))
    assert names_of(huge) == ["wordsearch.png", "wordsearch.txt"]
    assert set(words) < set((await huge.attachments[1].read()).decode().split())
    key = shown(await club.press(club.bob, "Answer key", huge))
    assert key.ephemeral
    assert "answers.png" in names_of(key)


async def test_refusals_are_private_name_the_cause_and_cost_a_turn(club):
    for options, cause in [
        ({"words": "I, a"}, "Too short"),
        ({"words": ",,,"}, "no words"),
        ({"words": "cat, faggot"}, "slur"),
        ({"words": "elephant, cat", "size": "5"}, "longer than"),
        ({"file": ("list.txt", b"")}, "no words"),
        ({"file": ("list.png", b"\x89PNG\r\n\x1a\n" + bytes(range(256)))}, "text"),
        ({"theme": "animls"}, "Did you mean animals"),
        ({"theme": "space", "words": "sun"}, "one of `theme`, `words`"),
        ({"paste": True, "size": "big"}, "A size is"),
    ]:
        refusal = await post(club, **options)
        assert refusal.ephemeral
        assert cause in refusal.content
    assert club.messages() == []
    for _ in range(PUZZLES_A_MINUTE):
        refusal = await post(club, theme="animls")
    assert "a lot at once" in refusal.content


async def test_a_large_file_is_refused_before_it_is_downloaded(club, monkeypatch):
    monkeypatch.delattr(discord.Attachment, "read")
    for command in ("wordsearch", "gridcheck"):
        refusal = await club.run(club.ann, command, file=("big.txt", b"cat\n" * 300_000))
        assert "larger than 1 MB" in text_of(refusal)


async def test_a_slow_refusal_is_still_private(club, monkeypatch):
    run = Worker.__call__

    async def slowly(worker, asker, job, *arguments):
        if job is jobs.read_lists:
            await asyncio.sleep(20)
        return await run(worker, asker, job, *arguments)

    monkeypatch.setattr(Worker, "__call__", slowly)
    monkeypatch.setattr("cogs.engine.screens.replies.DEFER_SECONDS", 0)
    monkeypatch.setattr(jobs, "QUICK_CHARACTERS", 0)
    slow = await club.run(club.ann, "wordsearch", words="I, a")
    await club.wait(2)
    assert slow.deferred
    assert not (await post(club, club.bob, theme="space")).ephemeral
    await club.wait(20)
    assert shown(slow).ephemeral
    assert "Too short" in shown(slow).content
    assert len(club.messages()) == 1


async def test_the_cooldown_allows_a_few_in_a_row_for_each_member(club):
    for _ in range(PUZZLES_A_MINUTE):
        assert not (await post(club, words="cat, dog")).ephemeral
    refusal = await post(club, words="cat, dog")
    assert refusal.ephemeral
    assert re.search(r"Try again in [45]\d s", refusal.content)
    assert not (await post(club, club.bob, words="cat, dog")).ephemeral
    await club.wait(60)
    assert not (await post(club, words="cat, dog")).ephemeral


async def test_the_key_and_the_pdfs_are_private_and_outlive_a_restart(club):
    puzzle = await post(club, words=PLANETS, title="Our planets")
    await club.restart()
    key = shown(await club.press(club.bob, "Answer key", puzzle))
    assert (key.ephemeral, names_of(key)) == (True, ["answers.png"])
    for claim in claims_for(puzzle.content):
        assert claim in " ".join(key.content.split())

    async def first_page(message):
        return PdfReader(BytesIO(await message.attachments[0].read())).pages[0]

    letter = shown(await club.press(club.bob, "PDF", puzzle))
    assert (letter.ephemeral, names_of(letter)) == (
        True,
        ["our-planets.pdf", "our-planets-key.pdf"],
    )
    assert round((await first_page(letter)).mediabox.width) == 612
    await club.press(club.bob, "Use A4")
    page = await first_page(club.with_button("Use Letter", club.bob))
    assert round(page.mediabox.width) == 595
    assert "JUPITER" in page.extract_text()


async def test_a_script_that_the_font_lacks_works_as_text(club):
    puzzle = await post(club, words="ねこ, いぬ, うさぎ", size="12")
    assert (words_in(puzzle.content), puzzle.attachments) == (["いぬ", "うさぎ", "ねこ"], [])
    assert names_of(shown(await club.press(club.ann, "Answer key"))) == ["answers.txt"]
    assert "The font has no" in text_of(await club.press(club.ann, "PDF"))
    await club.press(club.ann, "Play")
    assert "```" in club.live.content


async def test_a_members_text_stays_text(club):
    puzzle = await post(club, words="a```b, x*y*z, at@everyone", title="**[hi](http://x.y)**")
    assert puzzle.content.count("```") == 2
    assert text.plain("**[hi](http://x.y)**") in puzzle.content
    assert "@everyone" not in puzzle.content.lower()
    assert text_of(await club.press(club.ann, "Answer key")).count("```") == 2


async def test_a_pruned_or_erased_puzzle_says_what_to_do(club):
    database = club.env.bot.services.database
    old = await post(club)
    await club.wait(100)
    new = await post(club)
    await database.write(saved_puzzles.prune, new.message.created_at.timestamp() - 50)
    await database.write(saved_puzzles.erase_server, club.guild.id + 1)
    for label in labels(old):
        assert "kept for up to 90 days" in text_of(await club.press(club.ann, label, old))
    assert "🔑" in text_of(await club.press(club.ann, "Answer key", new))
    await database.write(saved_puzzles.erase_server, club.guild.id)
    assert "/wordsearch" in text_of(await club.press(club.ann, "Answer key", new))


async def test_a_button_opens_only_a_puzzle_of_its_own_channel(club):
    await post(club)
    with closing(sqlite3.connect(club.database_path)) as db, db:
        db.execute("UPDATE puzzles SET channel_id = channel_id + 1")
    assert "no longer have" in text_of(await club.press(club.ann, "Answer key"))


@pytest.mark.parametrize("name", ["wordsearch", "gridcheck"])
async def test_it_can_be_installed_by_a_member_and_used_anywhere(club, name):
    tree = club.env.bot.tree
    registered = tree.get_command(name).to_dict(tree)
    assert (registered["contexts"], registered["integration_types"]) == ([0, 1, 2], [0, 1])


async def test_play_is_not_offered_where_the_bot_is_no_member(club, monkeypatch):
    before = await post(club)
    send_interactions_with(monkeypatch, guild_id="4242")
    assert labels(await post(club)) == ["Answer key", "PDF"]
    assert "🔑" in text_of(await club.press(club.ann, "Answer key"))
    assert "where I'm a member" in text_of(await club.press(club.ann, "Play", before))


async def test_play_is_not_offered_in_a_group_dm(club, monkeypatch):
    send_interactions_with(monkeypatch, context=2)
    assert labels(shown(await club.ann.user.slash("wordsearch"))) == ["Answer key", "PDF"]
