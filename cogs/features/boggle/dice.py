"""The picture of a live board, for servers that prefer dice to text."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import discord

from cogs.engine.screens.screen import Upload
from cogs.engine.services import Asker, Services
from cogs.features.boggle.game import BoggleGame
from core.boggle.dice_picture import alt_text, draw_dice
from core.errors import RefusalError
from data.bundled.fonts import bundled_font

# The first draw waits this long for the picture. Until it is ready, the board is text.
WAIT_SECONDS = 0.2


@dataclass(slots=True)
class _Picture:
    upload: Upload | None = None


_pictures: WeakKeyDictionary[BoggleGame, _Picture] = WeakKeyDictionary()


def picture_of(game: BoggleGame) -> Upload | None:
    return _pictures[game].upload if game.options.picture and game in _pictures else None


async def prepare(services: Services, game: BoggleGame) -> None:
    """Draws it once a round. Edits of the message then leave it in place."""
    if game.options.picture and game not in _pictures:
        _pictures[game] = _Picture()
        if _may_attach(services.client.get_channel(game.info.place.channel_id)):
            drawing = services.scheduler.spawn(_draw(services, game))
            await asyncio.wait([drawing], timeout=WAIT_SECONDS)


async def _draw(services: Services, game: BoggleGame) -> None:
    board, asker = game.round.deal.board, Asker(game.info.place.guild_id)
    font = bundled_font()
    # A busy printer refuses, and the board stays text.
    with suppress(RefusalError):
        if font.characters.issuperset("".join(board.tiles)):
            png = await services.printer(asker, draw_dice, board, font.path)
            _pictures[game].upload = Upload("board.png", png, alt_text(board))


def _may_attach(channel: object) -> bool:
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return False
    return channel.permissions_for(channel.guild.me).attach_files
