"""From what a member asked for to a dealt game."""

import secrets
from dataclasses import asdict, dataclass, replace

from cogs.engine import clock
from cogs.engine.services import Services
from cogs.features.boggle import jobs
from core.boggle.board import Board
from core.boggle.computer import Level
from core.boggle.deal import DealRequest
from core.boggle.round import Rules
from core.boggle.sizes import SIZES, Density, size_of
from core.errors import RefusalError
from data.bundled import words
from data.storage import games
from data.storage.games import GameInfo, NewGame
from data.storage.servers import ServerSettings

KIND = "boggle"
BREAK_SECONDS = 15


@dataclass(frozen=True, slots=True)
class RoundOptions:
    """What carries over to a match's next round and to a rematch. None is the server's default."""

    mode: str | None = None
    size: int | None = None
    seconds: int | None = None
    untimed: bool = False
    computer: str | None = None
    rounds: int = 1
    min_length: int | None = None
    density: str = Density.NORMAL

    def rules(self, seed: int = 0) -> Rules:
        seconds = None if self.untimed else self.seconds
        return Rules(
            self.mode or "race", seconds, Level(self.computer) if self.computer else None, seed
        )


def order_for(settings: ServerSettings, size: int) -> DealRequest:
    return DealRequest(
        size,
        allowed_words=settings.allowed_words,
        blocked_words=settings.blocked_words,
        rude_words_score=settings.rude_words_score,
    )


async def new_round(
    services: Services,
    options: RoundOptions,
    guild_id: int,
    channel_id: int,
    starter_id: int,
    settings: ServerSettings,
    *,
    board: Board | None = None,
    hide: str = "",
    follows: int | None = None,
) -> NewGame:
    if options.untimed and options.seconds:
        raise RefusalError("A round is timed or untimed. Leave out `seconds` or `untimed`.")
    size = size_of(board).side if board else options.size or settings.size
    options = replace(
        options,
        mode=options.mode or ("coop" if options.untimed else settings.mode),
        size=size,
        seconds=None
        if options.untimed
        else options.seconds or settings.seconds or SIZES[size].seconds,
    )
    rules = options.rules(secrets.randbits(32))
    if board:
        await _check_typed(services, board)
    order = replace(
        order_for(settings, size),
        density=Density(options.density),
        min_length=options.min_length,
        board=board,
        hide=hide,
    )
    deal = await services.dealer(jobs.deal_json, order)
    info = GameInfo(
        KIND,
        guild_id,
        channel_id,
        starter_id,
        starts_at=clock.now() + (BREAK_SECONDS if follows else 0),
        secret=Board.parse(deal["board"]).key() if deal["standard"] and guild_id else None,
        follows=follows,
    )
    return NewGame(info, {"deal": deal, "options": asdict(options), "seed": rules.seed})


async def _check_typed(services: Services, board: Board) -> None:
    # A border of blanks would not make it another board.
    for part in (square for side in SIZES for square in board.squares(side)):
        if await services.database.read(games.is_secret, part.key(), clock.now()):
            raise RefusalError("That board is in play right now. Replay it once its game is over.")
    across_and_down = ["".join(row) for row in (*board.rows, *zip(*board.rows, strict=True))]
    if any(slur in line for line in across_and_down for slur in words.slurs()):
        raise RefusalError("That board spells a slur, so I won't show it. Change a letter.")
