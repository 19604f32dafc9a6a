"""Finished rounds for the standings' tests to store."""

import math

from core.standings.periods import Period
from core.standings.ranks import entries_from
from core.standings.report import Find, Ladder, PlayerReport, RoundReport
from core.tiers import Tier
from data.storage.standings.erasing import erase_some_of_member, erase_some_of_server
from data.storage.standings.leaderboard import all_rows
from data.storage.standings.rounds import record
from data.storage.standings.voiding import start_void, void_some_of_member
from tests.club import text_of


def store_round(
    db,
    game_id,
    guild_id,
    at,
    scores,
    ladder=Ladder.BOGGLE,
    *,
    names=None,
    finds=None,
    late=(),
    size=4,
    seconds=180,
    **details,
):
    """`scores`, `names` and `finds` are by user id. Each point is a common word, of 100."""
    for user_id in scores:
        db.execute(
            "INSERT OR IGNORE INTO members (guild_id, user_id, name) VALUES (?, ?, ?)",
            (guild_id, user_id, (names or {}).get(user_id, f"Player {user_id}")),
        )
    players = tuple(
        PlayerReport(
            player=user_id,
            points=points,
            won=len(scores) > 1 and points == max(scores.values()),
            words=points,
            common_words=points,
            finds=(finds or {}).get(user_id, (Find("cat", 1, Tier.BASIC),)),
            joined_late=user_id in late,
        )
        for user_id, points in scores.items()
    )
    report = RoundReport(ladder, "race", size, seconds, 100, players, **details)
    record(db, game_id, guild_id, at, report)


def all_time(db, guild_id, now):
    _, ladders = all_rows(db, guild_id, Period.ALL, now)
    return {ladder: entries_from(rows) for ladder, rows in ladders.items()}


def now(club):
    return club.env.now().timestamp()


async def write(club, query, *args):
    return await club.env.bot.services.database.write(query, *args)


async def played(club, scores, *args, at=None, guild_id=None, **options):
    """Store a round without playing it, by member or by id, and return its number."""
    ids = {getattr(player, "id", player): points for player, points in scores.items()}
    options.setdefault("names", {member.id: member.name for member in (club.ann, club.bob)})
    guild_id = club.guild.id if guild_id is None else guild_id
    await club.wait(1)
    at = at or now(club)

    def store(db):
        # Takes a number from the games' sequence, so that a real round never shares it.
        taken = db.execute("DELETE FROM sqlite_sequence WHERE name = 'games' RETURNING seq")
        number = max([0, *(seq for (seq,) in taken)]) + 1
        db.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (number,))
        store_round(db, number, guild_id, at, ids, *args, **options)
        return number

    return await write(club, store)


def words(message):
    return text_of(message).replace("\u00a0", " ")


async def ask(club, member, command, /, **options):
    return (await club.run(member, command, **options)).response


async def read(club, member, command, /, **options):
    return words(await ask(club, member, command, **options))


def void_member(db, guild_id, user_id):
    start_void(db, guild_id, user_id)
    while void_some_of_member(db, guild_id, user_id):
        pass


def erase_member(db, user_id, now=math.inf):
    while erase_some_of_member(db, user_id, now):
        pass


def erase_server(db, guild_id):
    while erase_some_of_server(db, guild_id):
        pass
