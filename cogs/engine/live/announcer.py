"""Posts an ended game's results, once, whatever fails on the way."""

import logging

from cogs.engine.live.table import Table
from cogs.engine.sending.budget import Priority
from cogs.engine.sending.channel_sender import RefusedError
from data.storage import games, standings

log = logging.getLogger(__name__)


def announce(table: Table, sequel: Table | None, *, retrying: bool = False) -> None:
    """`retrying` says that an earlier process may have posted them already."""
    game, services, outlet = table.game, table.services, table.stage.outlet
    delivered = False

    async def post() -> None:
        nonlocal retrying
        screen = await game.results(await services.database.read(standings.outcome, game.id))
        sent_since, retrying = game.ended_at if retrying else None, True
        try:
            if game.info.personal:
                await outlet.send_private(screen)
            else:
                await outlet.post_once(screen, Priority.RESULTS, sent_since=sent_since)
        except RefusedError as error:
            log.warning("Game %d is stored, but its results were refused: %s", game.id, error)

    async def job() -> None:
        nonlocal delivered
        if not delivered:
            try:
                await post()
            finally:
                if sequel:
                    sequel.stage.refresh()
            delivered = True
        await table.stage.close()
        await services.database.write(games.mark_posted, game.id)

    services.scheduler.at(("results", game.id), 0, job)
