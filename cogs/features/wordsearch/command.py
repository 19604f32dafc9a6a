"""`/wordsearch`, its form, and the controls on a list that awaits its puzzle."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from cogs.engine.feature import FeatureCog
from cogs.engine.live.live_games import LiveGames
from cogs.engine.readers import shared_language
from cogs.engine.screens.choices import LANGUAGE_CHOICES, choice
from cogs.engine.screens.replies import open_form, show
from cogs.engine.screens.router import control, entered
from cogs.engine.services import Asker, place_of
from cogs.features.wordsearch import posting, review, sheets
from cogs.features.wordsearch.jobs import MAX_MESSAGE, MAX_TITLE
from cogs.features.wordsearch.queue import PuzzleQueue
from cogs.features.wordsearch.starting import LARGEST_SEED
from core.errors import RefusalError
from core.phrases import phrase, phrase_as
from core.wordsearch.grid import Difficulty, parse_size
from core.wordsearch.lists.word_list import MAX_WORDS
from core.wordsearch.puzzle import MAX_COPIES, Listing, PuzzleRequest
from core.wordsearch.shapes import Shape
from data.bundled import languages
from data.bundled.themes import matching_titles
from data.storage import saved_puzzles

MOST_CHOICES = 25
_DIFFICULTIES = [
    choice(phrase("Easy: Words read right and down."), Difficulty.EASY.value),
    choice(
        phrase("Medium: Words read right, down and diagonally forwards."), Difficulty.MEDIUM.value
    ),
    choice(phrase("Hard: Words read in all eight directions."), Difficulty.HARD.value),
]
_SHAPES = [
    choice(phrase_as("shape", "Square"), Shape.SQUARE.value),
    choice(phrase_as("shape", "Circle"), Shape.CIRCLE.value),
    choice(phrase_as("shape", "Diamond"), Shape.DIAMOND.value),
    choice(phrase_as("shape", "Heart"), Shape.HEART.value),
    choice(phrase_as("shape", "Star"), Shape.STAR.value),
]
_LISTINGS = [
    choice(phrase_as("list under a word search", "Words"), Listing.WORDS.value),
    choice(phrase("Clues: your second column, or a definition"), Listing.CLUES.value),
    choice(phrase("Scrambled words"), Listing.SCRAMBLED.value),
    choice(phrase_as("list under a word search", "None"), Listing.NONE.value),
]
_ACCENTS = [
    choice(phrase("Keep: the grid has each word as it is spelled"), "keep"),
    choice(phrase("Drop: the grid has plain letters, as in the language's own puzzles"), "drop"),
]
_MORE = "Another list, for a booklet"


class WordSearchCommand(FeatureCog):
    """Takes a request. A draft holds its list and options while the member looks them over."""

    def __init__(self, games: LiveGames, queue: PuzzleQueue) -> None:
        super().__init__(games)
        self._queue = queue

    @app_commands.command()
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @app_commands.describe(
        theme="A ready-made list, such as animals. Several, with commas between, make a booklet",
        words="Your own words, with commas between them",
        file="Your own words, in a text, CSV, Excel, OpenDocument or Word file",
        paste="Open a form to paste a long list into",
        size="A side (15), a width and height (12x8), or tightest",
        difficulty="Which ways the words read",
        shape="The outline of the grid",
        pick="Use only this many words of the list",
        title="The heading of the puzzle",
        message="A message for the unused letters to spell",
        lowercase="Use small letters",
        seed="The same seed and options give the same puzzle",
        listing="What the sheet shows for each word",
        copies="Get a PDF of this many different versions",
        large_print="Use large type in the PDF",
        column="The name or number of the column that holds the words, or all, lines or full",
        corners="Whether words cover all four corners",
        language="The language of the words, the themes and the handout",
        accents="Whether the letters in the grid keep their accents",
        file2=_MORE,
        file3=_MORE,
        file4=_MORE,
        file5=_MORE,
    )
    @app_commands.choices(
        difficulty=_DIFFICULTIES,
        shape=_SHAPES,
        listing=_LISTINGS,
        language=LANGUAGE_CHOICES,
        accents=_ACCENTS,
    )
    @app_commands.rename(listing="list")
    async def wordsearch(
        self,
        interaction: discord.Interaction,
        theme: Range[str, 1, 200] | None = None,
        words: str | None = None,
        file: discord.Attachment | None = None,
        paste: bool = False,
        size: Range[str, 1, 20] | None = None,
        difficulty: str = Difficulty.MEDIUM,
        shape: str = Shape.SQUARE,
        pick: Range[int, 1, MAX_WORDS] | None = None,
        title: Range[str, 1, MAX_TITLE] = "",
        message: Range[str, 1, MAX_MESSAGE] = "",
        lowercase: bool = False,
        seed: Range[int, 0, LARGEST_SEED] | None = None,
        listing: str = Listing.WORDS,
        copies: Range[int, 1, MAX_COPIES] = 1,
        large_print: bool = False,
        column: Range[str, 1, 100] = "",
        corners: bool = True,
        language: str | None = None,
        accents: str = "keep",
        file2: discord.Attachment | None = None,
        file3: discord.Attachment | None = None,
        file4: discord.Attachment | None = None,
        file5: discord.Attachment | None = None,
    ) -> None:
        """Make a word search to play or print, from a theme or your own words."""
        files = [each for each in (file, file2, file3, file4, file5) if each]
        if sum(map(bool, (theme, words, files, paste))) > 1:
            raise RefusalError("Give just one of `theme`, `words`, `file` and `paste`.")
        request = PuzzleRequest(
            theme=theme,
            words=words,
            column=column,
            size=size,
            difficulty=Difficulty(difficulty),
            shape=Shape(shape),
            corners=corners,
            seed=seed,
            pick=pick,
            message=message,
            lowercase=lowercase,
            title=title,
            listing=Listing(listing),
            copies=copies,
            large_print=large_print,
            language=language or shared_language(interaction).code,
            drop_accents=accents == "drop",
        )
        if paste:
            if size:
                parse_size(size)  # Better refused now than after the list is typed.
            await self._open_form(interaction, request)
        else:
            await posting.answer(self._queue, interaction, request, files)

    @wordsearch.autocomplete("theme")
    async def suggest_themes(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        *chosen, last = (name.strip() for name in typed.split(","))
        code = interaction.namespace.language
        if code not in languages.codes():
            code = shared_language(interaction).code
        names = matching_titles(last, code)
        offers = [", ".join([*chosen, name]) for name in names[:MOST_CHOICES]]
        return [Choice(name=offer, value=offer) for offer in offers if len(offer) <= 100]

    @control("list")
    async def submit_form(self, interaction: discord.Interaction, draft_id: int) -> None:
        """If the draft has gone, its options are lost, but not what was just typed."""
        saved = await self._load(interaction, draft_id)
        options = saved or PuzzleRequest(language=shared_language(interaction).code)
        request = replace(options, words=entered(interaction))
        await posting.answer(self._queue, interaction, request)

    @control("edit")
    async def edit_list(self, interaction: discord.Interaction, draft_id: int) -> None:
        request = await self._draft(interaction, draft_id)
        options = replace(request, words=None, files=(), column="")
        await self._open_form(interaction, options, review.editable(request) or "")

    @control("make")
    async def make(self, interaction: discord.Interaction, draft_id: int, how: str) -> None:
        """After a refusal, `how` asks for the list to be read again, and maybe for any size."""
        request = await self._draft(interaction, draft_id)
        if how == "grow":
            request = replace(request, size=None)
        await posting.answer(self._queue, interaction, request, reviewed=not how)

    @control("column")
    async def choose_column(self, interaction: discord.Interaction, draft_id: int) -> None:
        request = await self._draft(interaction, draft_id)
        await self._review(interaction, draft_id, replace(request, column=entered(interaction)))

    @control("pick")
    async def choose_count(self, interaction: discord.Interaction, draft_id: int) -> None:
        request, count = await self._draft(interaction, draft_id), entered(interaction)
        pick = int(count) if count.isdecimal() else None
        await self._review(interaction, draft_id, replace(request, pick=pick))

    @control("booklet")
    async def other_paper(
        self, interaction: discord.Interaction, draft_id: int, paper: str
    ) -> None:
        self._queue.making.charge(interaction.user.id)
        request = await self._draft(interaction, draft_id)
        screen = await sheets.booklet(self._services, interaction, draft_id, request, paper)
        await show(interaction, screen)

    async def _review(
        self, interaction: discord.Interaction, draft_id: int, request: PuzzleRequest
    ) -> None:
        self._queue.printing.charge(interaction.user.id)
        lists = await self._queue.read(Asker.of(interaction), request)
        await self._database.write(saved_puzzles.change_draft, draft_id, request)
        screen = await posting.review_screen(self._services, interaction, draft_id, request, lists)
        await show(interaction, screen)

    async def _open_form(
        self, interaction: discord.Interaction, options: PuzzleRequest, filled: str = ""
    ) -> None:
        self._queue.printing.charge(interaction.user.id)
        draft_id = await posting.save(self._services, interaction, options)
        await open_form(interaction, review.form(draft_id, filled))

    async def _load(self, interaction: discord.Interaction, draft_id: int) -> PuzzleRequest | None:
        channel_id = place_of(interaction).channel_id
        saved = await self._database.read(saved_puzzles.load, draft_id, channel_id)
        return saved.request if saved and not saved.puzzle else None

    async def _draft(self, interaction: discord.Interaction, draft_id: int) -> PuzzleRequest:
        if request := await self._load(interaction, draft_id):
            return request
        raise RefusalError(
            "I keep a list for a day, and that one has gone. Run `/wordsearch` again."
        )
