"""Challenges: who may play each, who has, and joining its tries into one game when it closes."""

import secrets
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from core.boggle.deal import Deal
from core.errors import RefusalError
from core.phrases import Markup, phrase, phrase_count
from core.standings.report import RoundReport
from data.storage import games
from data.storage.dailies import DEAL, AlreadyTriedError
from data.storage.games import NewGame, Place, StoredGame
from data.storage.standings.rounds import record
from data.storage.standings.unranked import player_hash

OPEN_SECONDS = 24 * 3600
MOST_OPEN = 3

OVER = phrase("That challenge is over. Make a new one with `/challenge`.")
_MEMBER = "(SELECT user_id FROM challenge_members WHERE challenge_id = id AND is_challenger = {})"
_TRIES = "challenge_tries AS tries JOIN games ON games.id = tries.game_id WHERE challenge_id = ?"


@dataclass(frozen=True, slots=True)
class Challenge:
    id: int
    place: Place
    # None once it is closed.
    deal: Deal | None = field(repr=False)
    message_id: int | None
    for_anyone: bool
    closes_at: float
    declined: bool
    hash_key: bytes = field(repr=False)
    # The game that holds its results. None while it is open, or if nobody played.
    game_id: int | None
    language: str
    # None for someone who has deleted their data, and for the opponent if it is for anyone.
    challenger: int | None
    opponent: int | None
    tries: int

    def takes_tries(self, now: float) -> bool:
        both_played = not self.for_anyone and self.tries >= 2
        return self.deal is not None and now < self.closes_at and not (self.declined or both_played)


class HeadToHead(NamedTuple):
    wins: int
    losses: int
    ties: int


def load(db: sqlite3.Connection, challenge_id: int) -> Challenge | None:
    row = db.execute(
        "SELECT guild_id, channel_id, deal, message_id, for_anyone, closes_at, declined, hash_key,"
        f" game_id, language, {_MEMBER.format(1)}, {_MEMBER.format(0)},"
        " (SELECT count(*) FROM challenge_tries WHERE challenge_id = id)"
        " FROM challenges WHERE id = ?",
        (challenge_id,),
    ).fetchone()
    if row is None:
        return None
    return Challenge(challenge_id, Place(*row[:2]), row[2] and DEAL.decode(row[2]), *row[3:])


def all_open(db: sqlite3.Connection) -> list[tuple[int, int]]:
    """The id and server of each open challenge."""
    return db.execute("SELECT id, guild_id FROM challenges WHERE deal IS NOT NULL").fetchall()


def require_room(
    db: sqlite3.Connection, guild_id: int, challenger: int, opponent: int | None, now: float
) -> None:
    """Refuses one challenge too many, and one that would ping the same member again."""
    recent = db.execute(
        f"SELECT {_MEMBER.format(1)}, {_MEMBER.format(0)}, declined, closes_at, channel_id,"
        " message_id FROM challenges WHERE guild_id = ? AND closes_at > ?"
        " AND (deal IS NOT NULL OR declined)"
        " AND id IN (SELECT challenge_id FROM challenge_members WHERE user_id = ?) ORDER BY id",
        (guild_id, now, challenger),
    ).fetchall()
    own = []
    for made_by, named, declined, closes_at, channel_id, card_id in recent:
        when = Markup(f"<t:{round(closes_at)}:R>")
        if declined and (made_by, named) == (challenger, opponent):
            raise RefusalError(
                "They declined your last challenge. You can ask again {when}.", when=when
            )
        if not declined and opponent and {made_by, named} == {challenger, opponent}:
            raise RefusalError(
                "You two already have [a challenge]({link}) open. Play that one first.",
                link=Place(guild_id, channel_id).link(card_id),
            )
        if made_by == challenger and not declined:
            own.append(when)
    if len(own) >= MOST_OPEN:
        raise RefusalError(
            phrase_count(
                "You have {count} challenge open, which is the limit. It closes {when}.",
                "You have {count} challenges open, which is the limit. The oldest closes {when}.",
                MOST_OPEN,
                when=own[0],
            )
        )


def create(
    db: sqlite3.Connection,
    place: Place,
    challenger: int,
    opponent: int | None,
    deal: Deal,
    now: float,
) -> int:
    require_room(db, place.guild_id, challenger, opponent, now)
    board = DEAL.encode(deal), deal.board.key(), deal.language
    (challenge_id,) = db.execute(
        "INSERT INTO challenges (guild_id, channel_id, for_anyone, closes_at, deal, secret,"
        " language, hash_key) VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        (*place, opponent is None, now + OPEN_SECONDS, *board, secrets.token_bytes(32)),
    ).fetchone()
    db.executemany(
        "INSERT INTO challenge_members VALUES (?, ?, ?)",
        [(challenge_id, user == challenger, user) for user in (challenger, opponent) if user],
    )
    return int(challenge_id)


def set_card(db: sqlite3.Connection, challenge_id: int, message_id: int) -> None:
    db.execute("UPDATE challenges SET message_id = ? WHERE id = ?", (message_id, challenge_id))


def drop_untried(db: sqlite3.Connection, challenge_id: int) -> None:
    db.execute(
        "DELETE FROM challenges WHERE id = ?"
        " AND NOT EXISTS (SELECT 1 FROM challenge_tries WHERE challenge_id = id)",
        (challenge_id,),
    )


def _tries_of(db: sqlite3.Connection, challenge: Challenge, user_id: int) -> list[int | None]:
    rows = db.execute(
        "SELECT game_id FROM challenge_tries WHERE challenge_id = ? AND player_hash = ?",
        (challenge.id, player_hash(challenge.hash_key, user_id)),
    )
    return [game_id for (game_id,) in rows]


def tried_game(db: sqlite3.Connection, challenge: Challenge, user_id: int) -> int | None:
    """The member's try. None if they have had none, or have deleted it."""
    return next(iter(_tries_of(db, challenge, user_id)), None)


def claim_try(
    db: sqlite3.Connection, game_id: int, challenge_id: int, user_id: int, name: str, now: float
) -> None:
    challenge = load(db, challenge_id)
    if challenge and _tries_of(db, challenge, user_id):
        raise AlreadyTriedError
    if not (challenge and challenge.takes_tries(now)):
        raise RefusalError(OVER)
    db.execute(
        "INSERT INTO challenge_tries VALUES (?, ?, ?)",
        (challenge_id, player_hash(challenge.hash_key, user_id), game_id),
    )
    games.set_name(db, challenge.place.guild_id, user_id, name)


def decline(db: sqlite3.Connection, challenge_id: int, user_id: int, now: float) -> None:
    challenge = load(db, challenge_id)
    if not (challenge and challenge.takes_tries(now)):
        raise RefusalError(OVER)
    if user_id != challenge.opponent:
        raise RefusalError("Only the member who was challenged can decline.")
    if _tries_of(db, challenge, user_id):
        raise RefusalError("You have started your try, so it is too late to decline.")
    db.execute("UPDATE challenges SET declined = 1 WHERE id = ?", (challenge_id,))


def close(
    db: sqlite3.Connection,
    challenge_id: int,
    joined: NewGame,
    report_of: Callable[[StoredGame], RoundReport],
    now: float,
) -> tuple[bool, StoredGame | None]:
    """Close it, unless it is closed or a try is running. Says whether it did, and gives the ended
    game that holds every try's words, which is counted here. There is none if nobody played."""
    tries = db.execute(f"SELECT ended_at FROM {_TRIES}", (challenge_id,)).fetchall()
    closing = "UPDATE challenges SET deal = NULL, hash_key = x'' WHERE id = ? AND deal IS NOT NULL"
    if (None,) in tries or not db.execute(closing, (challenge_id,)).rowcount:
        return False, None
    stored = None
    if tries:
        game_id = games.create(db, joined, None, now, ended_at=now).id
        db.execute(
            "INSERT INTO moves (game_id, user_id, kind, word, at)"
            f" SELECT ?, starter_id, 'join', '', starts_at FROM {_TRIES} UNION ALL"
            " SELECT ?1, user_id, kind, word, at FROM challenge_tries JOIN moves USING (game_id)"
            " WHERE challenge_id = ?2 AND kind = 'word' ORDER BY 5",
            (game_id, challenge_id),
        )
        db.execute("UPDATE challenges SET game_id = ? WHERE id = ?", (game_id, challenge_id))
        stored = games.load(db, game_id)
        assert stored is not None
        record(db, game_id, joined.info.place.guild_id, now, report_of(stored))
    db.execute("DELETE FROM challenge_tries WHERE challenge_id = ?", (challenge_id,))
    return True, stored


def head_to_head(
    db: sqlite3.Connection, guild_id: int, user_id: int, rival_id: int, last_game: int
) -> HeadToHead:
    """Over every challenge that both have played, from the first member's side."""
    row = db.execute(
        "SELECT total(own.points > rival.points), total(own.points < rival.points),"
        " total(own.points = rival.points) FROM results AS own INDEXED BY challenge_results"
        " CROSS JOIN results AS rival INDEXED BY results_by_game USING (game_id)"
        " WHERE own.guild_id = ? AND own.user_id = ? AND own.mode = 'challenge'"
        " AND rival.user_id = ? AND game_id <= ?",
        (guild_id, user_id, rival_id, last_game),
    ).fetchone()
    return HeadToHead(*map(int, row))
