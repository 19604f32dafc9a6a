"""The buttons on a posted puzzle and on a game's results."""

import discord

from cogs.engine.feature import FeatureCog
from cogs.engine.live.live_games import LiveGames
from cogs.engine.screens.replies import expect_public, from_private_message, reply, show
from cogs.engine.screens.router import OUT_OF_DATE, control
from cogs.engine.services import Asker, place_of
from cogs.features.wordsearch import posting, results, sheets
from cogs.features.wordsearch.game import WordSearchGame
from cogs.features.wordsearch.queue import PuzzleQueue
from cogs.features.wordsearch.starting import start_game
from core.errors import RefusalError
from core.phrases import phrase_count
from core.wordsearch.puzzle import Puzzle, PuzzleRequest
from data.storage import saved_puzzles

GONE = phrase_count(
    "I no longer have that puzzle: they are kept for up to {count} day. "
    "Run `/wordsearch` to make it again.",
    "I no longer have that puzzle: they are kept for up to {count} days. "
    "Run `/wordsearch` to make it again.",
    saved_puzzles.KEPT_DAYS,
)


class WordSearchButtons(FeatureCog):
    def __init__(self, games: LiveGames, queue: PuzzleQueue) -> None:
        super().__init__(games)
        self._queue = queue

    @control("hunt")
    async def play(self, interaction: discord.Interaction, puzzle_id: int) -> None:
        request, puzzle = await self._saved(interaction, puzzle_id)
        await start_game(self._games, self._queue, interaction, request, puzzle)

    @control("key")
    async def answer_key(self, interaction: discord.Interaction, puzzle_id: int) -> None:
        _, puzzle = await self._saved(interaction, puzzle_id)
        await self._send_key(interaction, puzzle)

    @control("pdf")
    async def pdf(self, interaction: discord.Interaction, puzzle_id: int, asked: str) -> None:
        request, puzzle = await self._saved(interaction, puzzle_id)
        with_key = not self._in_play(interaction, puzzle)
        # Where an app may not post, Discord makes the puzzle itself private, and it must stay.
        in_place = bool(asked) and from_private_message(interaction)
        self._queue.printing.charge(interaction.user.id)
        screen = await sheets.handouts(
            self._services,
            interaction,
            f"pdf:{puzzle_id}",
            request,
            [puzzle],
            asked,
            with_key=with_key,
        )
        await (show if in_place else reply)(interaction, screen)

    @control("repost")
    async def same_puzzle(self, interaction: discord.Interaction, puzzle_id: int) -> None:
        await self._post_again(interaction, *await self._saved(interaction, puzzle_id))

    @control("played")
    async def puzzle_of_game(self, interaction: discord.Interaction, game_id: int) -> None:
        game = await self._ended(interaction, game_id)
        await self._post_again(interaction, game.request, game.puzzle)

    @control("rehunt")
    async def rematch(self, interaction: discord.Interaction, game_id: int) -> None:
        game = await self._ended(interaction, game_id)
        await start_game(self._games, self._queue, interaction, game.request, game.puzzle)

    @control("solved")
    async def key_of_game(self, interaction: discord.Interaction, game_id: int) -> None:
        await self._send_key(interaction, (await self._ended(interaction, game_id)).puzzle)

    @control("finders")
    async def all_scores(self, interaction: discord.Interaction, game_id: int, page: int) -> None:
        await show(interaction, results.all_scores(await self._ended(interaction, game_id), page))

    async def _send_key(self, interaction: discord.Interaction, puzzle: Puzzle) -> None:
        if self._in_play(interaction, puzzle):
            raise RefusalError("This puzzle is being played. Its key is back when the game ends.")
        self._queue.printing.charge(interaction.user.id)
        await reply(
            interaction, await sheets.answer_key(self._services, Asker.of(interaction), puzzle)
        )

    async def _post_again(
        self, interaction: discord.Interaction, request: PuzzleRequest, puzzle: Puzzle
    ) -> None:
        self._queue.making.charge(interaction.user.id)
        expect_public(interaction)
        screen = await posting.post(self._services, interaction, request, puzzle)
        await reply(interaction, screen, private=False)

    def _in_play(self, interaction: discord.Interaction, puzzle: Puzzle) -> bool:
        live = self._games.in_channel(interaction.channel_id)
        game = live.game if live else None
        return isinstance(game, WordSearchGame) and game.puzzle.grid == puzzle.grid

    async def _saved(
        self, interaction: discord.Interaction, puzzle_id: int
    ) -> tuple[PuzzleRequest, Puzzle]:
        saved = await self._database.read(
            saved_puzzles.load, puzzle_id, place_of(interaction).channel_id
        )
        if saved is None or saved.puzzle is None:
            raise RefusalError(GONE)
        return saved.request, saved.puzzle

    async def _ended(self, interaction: discord.Interaction, game_id: int) -> WordSearchGame:
        game = await self._games.live_or_ended(interaction, game_id)
        if not isinstance(game, WordSearchGame) or game.play.ended_at is None:
            raise RefusalError(OUT_OF_DATE)
        return game
