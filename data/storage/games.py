"""Stored games: a setup, the moves made on it, and how far its ending has come."""

import json
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from dataclasses import astuple, dataclass
from typing import Any

from core.errors import RefusalError
from core.moves import Move, MoveKind
from core.standings.report import RoundReport
from data.storage import standings

# A query that must be stored with a new game or not at all. It is given the game's id.
Alongside = Callable[[sqlite3.Connection, int], None]


@dataclass(frozen=True, slots=True)
class Token:
    """An interaction's token. Calls made with it do not count against the bot's rate limit."""

    secret: str
    expires_at: float

    def __repr__(self) -> str:
        return "Token(…)"


@dataclass(frozen=True, slots=True)
class GameInfo:
    kind: str
    guild_id: int
    channel_id: int
    starter_id: int
    starts_at: float
    personal: bool = False
    secret: str | None = None
    follows: int | None = None


@dataclass(frozen=True, slots=True)
class NewGame:
    info: GameInfo
    setup: Mapping[str, Any]
    alongside: Alongside | None = None


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: int
    info: GameInfo
    setup: Mapping[str, Any]
    moves: Sequence[Move] = ()
    names: Mapping[int, str] | None = None
    previous: "StoredGame | None" = None
    ended_at: float | None = None
    stopped: bool = False
    message_id: int | None = None
    token: Token | None = None


_INFO = "kind, guild_id, channel_id, starter_id, starts_at, personal, secret, follows"


def create(db: sqlite3.Connection, new: NewGame, token: Token | None) -> StoredGame:
    cursor = db.execute(
        f"INSERT INTO games ({_INFO}, token, token_expires_at) VALUES (?,?,?,?,?,?,?,?,?,?)",
        (*astuple(new.info), *_columns(token)),
    )
    game_id = cursor.lastrowid or 0
    db.execute("INSERT INTO setups VALUES (?, ?)", (game_id, json.dumps(new.setup)))
    if new.alongside:
        new.alongside(db, game_id)
    previous = load(db, new.info.follows) if new.info.follows else None
    return StoredGame(game_id, new.info, new.setup, previous=previous, token=token)


def load(db: sqlite3.Connection, game_id: int) -> StoredGame | None:
    row = db.execute(
        f"SELECT json, ended_at, stopped, message_id, token, token_expires_at, {_INFO} "
        "FROM games JOIN setups ON game_id = id WHERE id = ?",
        (game_id,),
    ).fetchone()
    if row is None:
        return None
    setup, ended_at, stopped, message_id, token, expires_at, *columns = row
    info = GameInfo(*columns)
    moves = db.execute(
        "SELECT user_id, kind, word, at FROM moves WHERE game_id = ? ORDER BY id", (game_id,)
    ).fetchall()
    names = db.execute(
        "SELECT user_id, name FROM members "
        "WHERE guild_id = ? AND user_id IN (SELECT user_id FROM moves WHERE game_id = ?)",
        (info.guild_id, game_id),
    ).fetchall()
    return StoredGame(
        game_id,
        info,
        json.loads(setup),
        [Move(player, MoveKind(kind), word, at) for player, kind, word, at in moves],
        dict(names),
        load(db, info.follows) if info.follows else None,
        ended_at,
        bool(stopped),
        message_id,
        Token(token, expires_at) if token else None,
    )


def unfinished(db: sqlite3.Connection) -> list[tuple[int, int]]:
    """The id and server of each game that is live, or whose results are not posted yet."""
    return db.execute("SELECT id, guild_id FROM games WHERE NOT posted ORDER BY id").fetchall()


def last_ended(db: sqlite3.Connection, guild_id: int, channel_id: int, kind: str) -> int | None:
    row = db.execute(
        "SELECT id FROM games WHERE guild_id = ? AND channel_id = ? AND kind = ? "
        "AND ended_at >= starts_at ORDER BY id DESC",
        (guild_id, channel_id, kind),
    ).fetchone()
    return int(row[0]) if row else None


def is_secret(db: sqlite3.Connection, key: str, now: float) -> bool:
    """Whether this board is in play anywhere, in a ranked round or as an open daily."""
    row = db.execute(
        "SELECT 1 FROM games WHERE secret = ?1 AND ended_at IS NULL "
        "UNION ALL SELECT 1 FROM dailies WHERE secret = ?1 AND closes_at > ?2",
        (key, now),
    ).fetchone()
    return row is not None


def add_moves(
    db: sqlite3.Connection,
    game_id: int,
    guild_id: int,
    moves: Sequence[Move],
    names: Mapping[int, str],
) -> None:
    try:
        db.executemany(
            "INSERT INTO moves (game_id, user_id, kind, word, at) VALUES (?, ?, ?, ?, ?)",
            [(game_id, move.player, move.kind.value, move.word, move.at) for move in moves],
        )
    except sqlite3.IntegrityError:
        raise RefusalError("That game was deleted along with your data.") from None
    set_names(db, guild_id, names)


def set_names(db: sqlite3.Connection, guild_id: int, names: Mapping[int, str]) -> None:
    for user_id, name in names.items():
        db.execute(
            "INSERT INTO members VALUES (?, ?, ?) "
            "ON CONFLICT DO UPDATE SET name = excluded.name WHERE name != excluded.name",
            (guild_id, user_id, name),
        )


def set_message(db: sqlite3.Connection, game_id: int, message_id: int, token: Token | None) -> None:
    db.execute(
        "UPDATE games SET message_id = ?, token = ?, token_expires_at = ? "
        "WHERE id = ? AND NOT posted",
        (message_id, *_columns(token), game_id),
    )


def finish(
    db: sqlite3.Connection,
    game_id: int,
    ended_at: float,
    stopped: bool,
    report: RoundReport | None,
    sequel: NewGame | None,
    token: Token | None,
) -> StoredGame | None:
    """End a game, count it and create the match's next round, all at most once."""
    ended = db.execute(
        "UPDATE games SET ended_at = ?, stopped = ? WHERE id = ? AND ended_at IS NULL "
        "RETURNING guild_id",
        (ended_at, stopped, game_id),
    ).fetchall()
    if ended and report:
        standings.record(db, game_id, ended[0][0], ended_at, report)
    return create(db, sequel, token) if ended and sequel else None


def mark_posted(db: sqlite3.Connection, game_id: int) -> None:
    db.execute("UPDATE games SET posted = 1, token = NULL WHERE id = ?", (game_id,))


def _columns(token: Token | None) -> tuple[str | None, float]:
    return (token.secret, token.expires_at) if token else (None, 0)
