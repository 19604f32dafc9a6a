"""The picture of a running game's board, for servers that prefer dice to text."""

import asyncio
from contextlib import suppress
from weakref import WeakKeyDictionary

import discord

from cogs.engine.screens.screen import Upload
from cogs.engine.services import Asker, Services
from cogs.features.boggle.game import BoggleGame
from core.boggle.dice_picture import alt_text, draw_dice
from core.errors import RefusalError
from core.phrases import speaking
from data.bundled.fonts import bundled_font

# The first draw waits this long for the picture. Until it is ready, the board is text.
WAIT_SECONDS = 0.2

# By quarter turns of the board. None is a picture that was asked for and is not there.
_pictures: WeakKeyDictionary[BoggleGame, dict[int, Upload | None]] = WeakKeyDictionary()


def picture_of(game: BoggleGame, turns: int = 0) -> Upload | None:
    return _pictures.get(game, {}).get(turns) if game.options.picture else None


async def prepare(services: Services, game: BoggleGame, turns: int = 0) -> None:
    """Draws it once a round. Edits of the message then leave it in place."""
    if game.options.picture and turns not in _pictures.setdefault(game, {}):
        _pictures[game][turns] = None
        if _may_attach(services.client.get_channel(game.info.place.channel_id)):
            drawing = services.scheduler.spawn(_draw(services, game, turns))
            await asyncio.wait([drawing], timeout=WAIT_SECONDS)


async def _draw(services: Services, game: BoggleGame, turns: int) -> None:
    board, asker = game.round.deal.board.turned(turns), Asker(game.info.place.guild_id)
    font = bundled_font()
    # A busy printer refuses, and the board stays text.
    with suppress(RefusalError):
        if font.characters.issuperset("".join(board.tiles)):
            png = await services.printer(asker, draw_dice, board, font.path)
            with speaking(services.reader_of(game.info)):
                described = alt_text(board)
            _pictures[game][turns] = Upload("board.png", png, described, fully_described=True)


def _may_attach(channel: object) -> bool:
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return False
    return channel.permissions_for(channel.guild.me).attach_files
