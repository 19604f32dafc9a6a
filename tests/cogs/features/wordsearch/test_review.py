from io import BytesIO

import discord
from pypdf import PdfReader

from data.storage import saved_puzzles
from tests.club import labels, text_of
from tests.cogs.features.wordsearch.solving import PLANETS, made_up_words, names_of, shown, words_in

TABLE = "English,Spanish\napple,manzana\nhouse,casa\nI,yo\nriver,río\n"


async def ask(club, **options):
    return shown(await club.run(club.ann, "wordsearch", **options))


async def choose(club, label):
    """In a menu of the newest review, which it returns as it is afterwards."""
    message = club.with_button("Make", club.ann)
    (choice,) = [
        (menu.custom_id, option.value)
        for row in message.components
        for menu in row.children
        if isinstance(menu, discord.SelectMenu)
        for option in menu.options
        if option.label.startswith(label)
    ]
    await club.ann.select(message, [choice[1]], custom_id=choice[0])
    return club.with_button("Make", club.ann)


def filled(form):
    return form.modal["components"][0]["component"].get("value")


async def test_what_was_left_out_is_shown_privately_before_a_puzzle_is_posted(club):
    review = await ask(club, file=("es.csv", TABLE.encode()), title="Week 2")
    assert (review.ephemeral, labels(review), club.messages()) == (True, ["Make", "Edit list"], [])
    for part in (
        "column “English” of “es.csv”: 3",
        "apple, house, river",
        "hide: “I”",
        "“Spanish”",
    ):
        assert part in review.content
    await club.restart()
    assert "casa, manzana, río, yo" in (await choose(club, "Column “Spanish”")).content
    puzzle = shown(await club.press(club.ann, "Make"))
    assert not puzzle.ephemeral
    assert words_in(puzzle.content) == ["CASA", "MANZANA", "RÍO", "YO"]
    assert "Week 2" in puzzle.content
    assert "column “Spanish” of “es.csv”: 4" in puzzle.content


async def test_doubt_is_a_question_that_the_menu_settles(club):
    review = await ask(club, words="cat, dog, salt and pepper")
    assert "❓ Line 1" in review.content
    assert "cat, dog, pepper, salt" in review.content
    assert "❓" not in (await choose(club, "Keep")).content
    assert words_in(text_of(await club.press(club.ann, "Make")))[-1] == "SALT AND PEPPER"


async def test_edit_list_opens_a_new_form_each_time_with_the_list_in_it(club):
    await ask(club, words="cat, dog, x", difficulty="hard")
    first, second = [await club.press(club.ann, "Edit list") for _ in range(2)]
    assert filled(first) == filled(second) == "cat, dog, x"
    assert first.modal["custom_id"] != second.modal["custom_id"]
    puzzle = shown(await club.submit(club.ann, second, "cat, dog, ox"))
    assert words_in(puzzle.content) == ["CAT", "DOG", "OX"]
    assert "all eight directions" in puzzle.content


async def test_a_list_too_long_for_the_form_is_edited_as_it_was_read(club):
    rows = [f"{word},small,{'an example ' * 30}" for word in made_up_words(20, 6)]
    await ask(club, file=("long.csv", "\n".join(["Word,Clue,Example", *rows]).encode()))
    lines = filled(await club.press(club.ann, "Edit list")).splitlines()
    assert [line.split(" = ")[0] for line in lines] == sorted(made_up_words(20, 6))


async def test_a_refusal_keeps_the_pasted_list(club):
    form = await club.run(club.ann, "wordsearch", paste=True, size="5")
    refusal = shown(await club.submit(club.ann, form, PLANETS))
    assert (refusal.ephemeral, labels(refusal)) == (True, ["Edit list", "Any size", "Try again"])
    assert filled(await club.press(club.ann, "Edit list")) == PLANETS
    assert len(words_in(text_of(await club.press(club.ann, "Any size")))) == 6


async def test_a_long_file_that_is_refused_is_not_stored(club):
    refusal = await ask(club, file=("list.txt", "\ufdfa".encode() * 349_000))
    assert "over a million letters" in refusal.content
    assert club.sql("SELECT count(*) FROM puzzles") == [(0,)]


async def test_a_list_is_kept_for_a_day_and_a_form_that_outlives_it_still_works(club):
    await ask(club, words="cat, dog, x")
    form = await club.press(club.ann, "Edit list")
    in_a_day = discord.utils.utcnow().timestamp() + 86_401
    await club.env.bot.services.database.write(saved_puzzles.prune, in_a_day - 90 * 86_400)
    assert "cat, dog" not in club.stored()
    assert "for a day" in text_of(await club.press(club.ann, "Make"))
    assert words_in(text_of(await club.submit(club.ann, form, "cat, dog"))) == ["CAT", "DOG"]


async def test_a_long_list_asks_how_many_words_to_hide(club):
    review = await ask(club, file=("all.txt", "\n".join(made_up_words(500, 5)).encode()))
    assert "“all.txt”: 500" in review.content
    await choose(club, "10 words")
    assert len(words_in(text_of(await club.press(club.ann, "Make")))) == 10


async def test_copies_and_several_lists_come_as_private_pdfs(club):
    async def pages(message):
        files = [PdfReader(BytesIO(await each.read())) for each in message.attachments]
        return [[page.extract_text() for page in file.pages] for file in files]

    booklet = await ask(club, theme="farm, space", copies=2, large_print=True)
    assert (booklet.ephemeral, names_of(booklet)) == (True, ["farm.pdf", "farm-key.pdf"])
    sheets, keys = await pages(booklet)
    assert (len(sheets), len(keys), "Space · No. 2" in sheets[3]) == (4, 4, True)
    await club.press(club.ann, "Use A4")
    other, _ = await pages(club.with_button("Use Letter", club.ann))
    assert ["".join(page.split()) for page in other] == ["".join(page.split()) for page in sheets]

    files = {"file": ("mon.txt", b"cat\ndog"), "file2": ("tue.csv", TABLE.encode())}
    assert "“mon.txt”: 2" in (await ask(club, **files)).content
    sheets, _ = await pages(shown(await club.press(club.ann, "Make")))
    assert ("mon" in sheets[0], "APPLE" in sheets[1], club.messages()) == (True, True, [])


async def test_a_server_keeps_only_so_much_and_its_largest_puzzles_go_first(club, monkeypatch):
    monkeypatch.setattr(saved_puzzles, "MOST_BYTES", 50_000)
    small = await ask(club, theme="farm")
    large = [await ask(club, words=PLANETS, size="60") for _ in range(5)]
    ((stored,),) = club.sql("SELECT sum(length(request) + length(puzzle)) FROM puzzles")
    assert stored <= 50_000
    assert "no longer have" in text_of(await club.press(club.ann, "Answer key", large[0]))
    for kept in (small, large[-1]):
        assert "🔑" in text_of(await club.press(club.ann, "Answer key", kept))


async def test_notes_do_not_give_away_words_that_are_hidden_behind_clues(club):
    words = "comet = it has a tail\norbit = a path\norbit = a way round\nx = a letter"
    assert "“orbit”" in (await ask(club, words=words, list="clues")).content
    posted = shown(await club.press(club.ann, "Make")).content
    assert "orbit" not in posted.lower()
    assert "Too short to hide" in posted
