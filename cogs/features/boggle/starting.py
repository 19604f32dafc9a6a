"""From what a member asked for to a dealt game."""

import secrets
from dataclasses import replace

from cogs.engine import clock
from cogs.engine.services import Asker, Services
from cogs.features.boggle import jobs
from cogs.features.boggle.game import KIND, SETUP, BoggleGame, RoundSetup
from core.boggle import copies
from core.boggle.board import Board
from core.boggle.deal import DealRequest
from core.boggle.match import BREAK_SECONDS, RoundOptions
from core.boggle.modes import MODES
from core.boggle.sizes import SIZES, Density, size_of
from core.errors import RefusalError
from data.storage import secret_boards, servers
from data.storage.games import GameInfo, NewGame, Place
from data.storage.servers import ServerSettings


def order_for(settings: ServerSettings, size: int, language: str) -> DealRequest:
    house_words = settings.house_words(language)
    return DealRequest(
        size,
        allowed_words=house_words.allowed,
        blocked_words=house_words.blocked,
        spellings=house_words.spellings,
        rude_words_score=settings.rude_words_score,
        everyday=settings.everyday_words,
        language=language,
    )


def mode_for(options: RoundOptions, settings: ServerSettings) -> str:
    if options.mode or options.untimed:
        return options.mode or "coop"
    return "race" if options.teams and MODES[settings.mode].together else settings.mode


async def new_round(
    services: Services,
    options: RoundOptions,
    place: Place,
    starter_id: int,
    settings: ServerSettings,
    *,
    board: Board | None = None,
    hide: str = "",
    follows: int | None = None,
) -> NewGame:
    if options.untimed and options.seconds:
        raise RefusalError("A round is timed or untimed. Leave out `seconds` or `untimed`.")
    if board and options.size and not board.columns == board.height == options.size:
        raise RefusalError(
            "That board is {columns}×{rows}, not {size}×{size}. Leave out `size`.",
            columns=board.columns,
            rows=board.height,
            size=options.size,
        )
    size = size_of(board).side if board else options.size or settings.size
    language = options.language or settings.language
    options = replace(
        options,
        language=language,
        mode=mode_for(options, settings),
        size=size,
        picture=settings.board_picture,
        seconds=None
        if options.untimed
        else options.seconds or settings.seconds or SIZES[size].seconds,
    )
    rules = options.rules(secrets.randbits(32))
    order = replace(
        order_for(settings, size, language),
        density=Density(options.density),
        min_length=options.min_length,
        board=board,
        hide=hide,
        server_language=settings.language if place.in_server else None,
    )
    # Nobody asks for a match's next round, so no member's allowance can hold it up.
    asker = Asker(place.guild_id, 0 if follows else starter_id)
    if board:
        in_play = await services.database.read(
            secret_boards.near, place.guild_id, starter_id, copies.runs(board), clock.now()
        )
        deal = await services.dealer(asker, jobs.deal_typed, order, in_play)
    else:
        deal = await services.dealer(asker, jobs.new_deal, order)
    starts_at = clock.now() + (BREAK_SECONDS if follows else 0)
    secret = deal.board.key() if deal.standard and place.in_server else None
    info = GameInfo(KIND, place, starter_id, starts_at, secret=secret, follows=follows)
    return NewGame(info, SETUP.encode(RoundSetup(deal, options, rules.seed)))


async def next_round(services: Services, game: BoggleGame) -> NewGame | None:
    if not game.match.continues:
        return None
    place, starter_id = game.info.place, game.info.starter_id
    settings = await services.database.read(servers.settings, place.guild_id)
    return await new_round(services, game.options, place, starter_id, settings, follows=game.id)
