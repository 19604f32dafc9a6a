"""Stored games: a setup, the moves made on it, and how far its ending has come."""

import hashlib
import sqlite3
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from core.errors import RefusalError
from core.languages.language import ENGLISH
from core.moves import Move, MoveKind
from core.phrases import Markup
from core.standings.report import RoundReport
from data.storage.standings.rounds import record

# A query that must be stored with a new game or not at all. It is given the game's id.
Alongside = Callable[[sqlite3.Connection, int], None]


class Place(NamedTuple):
    """Where something happens. All direct messages share the server id 0."""

    guild_id: int
    channel_id: int

    @property
    def in_server(self) -> bool:
        return self.guild_id != 0

    def link(self, message_id: int | None = None) -> Markup:
        """To the channel, or to a message in it."""
        ids = self.guild_id or "@me", self.channel_id, message_id
        return Markup("/".join(["https://discord.com/channels", *map(str, filter(None, ids))]))


@dataclass(frozen=True, slots=True)
class Token:
    """An interaction's token, with which the bot can post and edit its answers for a while."""

    secret: str = field(repr=False)
    expires_at: float


class GameInfo(NamedTuple):
    kind: str
    place: Place
    starter_id: int
    starts_at: float
    # One member's private game, which does not occupy the channel.
    personal: bool = False
    # The key of a board that must not be solved while this game runs.
    secret: str | None = None
    # The round before this one in a match.
    follows: int | None = None
    # The language that it speaks, where that is one member's and not the server's.
    reader: str = ENGLISH


@dataclass(frozen=True, slots=True)
class NewGame:
    info: GameInfo
    # JSON, from the codec of the game's kind.
    setup: str
    alongside: Alongside | None = None

    def read_in(self, reader: str) -> "NewGame":
        return replace(self, info=self.info._replace(reader=reader))


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: int
    info: GameInfo
    setup: str
    moves: Sequence[Move]
    names: Mapping[int, str]
    previous: "StoredGame | None"
    token: Token | None
    ended_at: float | None
    stopped: bool
    message_id: int | None
    # All chat up to this time has been ruled on, unless `missed_chat` says that some was lost.
    heard_until: float
    missed_chat: bool


class Deletion(NamedTuple):
    """That someone deleted their data then. It is kept while an older game is live, so that the
    channel's history does not bring their words back."""

    at: float
    player_hash: bytes

    @classmethod
    def of(cls, player: int, at: float) -> "Deletion":
        return cls(at, hashlib.sha256(f"{player} {at}".encode()).digest())

    def covers(self, player: int, typed_at: float) -> bool:
        return typed_at <= self.at and self == Deletion.of(player, self.at)


MARK_SECONDS = 30
_INFO = "kind, guild_id, channel_id, starter_id, starts_at, personal, secret, follows, reader"


def create(
    db: sqlite3.Connection,
    new: NewGame,
    token: Token | None,
    now: float,
    ended_at: float | None = None,
) -> StoredGame:
    kind, place, *rest = new.info
    (game_id,) = db.execute(
        f"INSERT INTO games ({_INFO}, token, token_expires_at, heard_until, ended_at) "
        "VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?) RETURNING id",
        (kind, *place, *rest, *_columns(token), now, ended_at),
    ).fetchone()
    db.execute("INSERT INTO setups VALUES (?, ?)", (game_id, new.setup))
    if new.alongside:
        new.alongside(db, game_id)
    if new.info.personal:
        _require_only_try(db, game_id, new.info)
    stored = load(db, game_id)
    assert stored is not None
    return stored


def _require_only_try(db: sqlite3.Connection, game_id: int, info: GameInfo) -> None:
    if db.execute(
        "SELECT 1 FROM games INDEXED BY games_by_age WHERE ended_at IS NULL AND personal"
        " AND guild_id = ? AND starter_id = ? AND id != ?",
        (info.place.guild_id, info.starter_id, game_id),
    ).fetchone():
        raise RefusalError("You have another try running. Finish that one first.")


def load(db: sqlite3.Connection, game_id: int) -> StoredGame | None:
    row = db.execute(
        "SELECT json, token, token_expires_at, ended_at, stopped, message_id, heard_until, "
        f"missed_chat, {_INFO} FROM games JOIN setups ON game_id = id WHERE id = ?",
        (game_id,),
    ).fetchone()
    if row is None:
        return None
    setup, token, expires_at, *progress = row[:8]
    info = GameInfo(row[8], Place(*row[9:11]), *row[11:])
    moves = db.execute(
        "SELECT user_id, kind, word, at FROM moves WHERE game_id = ? ORDER BY id", (game_id,)
    ).fetchall()
    names = db.execute(
        "SELECT user_id, name FROM members "
        "WHERE guild_id = ? AND user_id IN (SELECT user_id FROM moves WHERE game_id = ?)",
        (info.place.guild_id, game_id),
    ).fetchall()
    return StoredGame(
        game_id,
        info,
        setup,
        [Move(player, MoveKind(kind), sys.intern(word), at) for player, kind, word, at in moves],
        dict(names),
        load(db, info.follows) if info.follows else None,
        Token(token, expires_at) if token else None,
        *progress,
    )


def unfinished(db: sqlite3.Connection) -> list[tuple[int, int]]:
    """The id and server of each game that is live, or whose results are not posted yet."""
    return db.execute("SELECT id, guild_id FROM games WHERE NOT posted ORDER BY id").fetchall()


def last_ended(db: sqlite3.Connection, place: Place, *kinds: str) -> int | None:
    row = db.execute(
        "SELECT id FROM games WHERE guild_id = ? AND channel_id = ? "
        f"AND kind IN ({', '.join('?' * len(kinds))}) AND ended_at >= starts_at ORDER BY id DESC",
        (*place, *kinds),
    ).fetchone()
    return int(row[0]) if row else None


def is_secret(db: sqlite3.Connection, key: str) -> bool:
    """Whether a game with that secret is running anywhere."""
    row = db.execute("SELECT 1 FROM games WHERE secret = ? AND ended_at IS NULL", (key,)).fetchone()
    return row is not None


def add_moves(
    db: sqlite3.Connection,
    game_id: int,
    moves: Sequence[Move],
    name: str | None,
    heard_until: float,
) -> None:
    """One player's moves, and their name if it is new."""
    try:
        _insert_moves(db, game_id, moves)
    except sqlite3.IntegrityError:
        raise RefusalError("That game was deleted along with your data.") from None
    # A mark that lags only makes a restart read more chat, and most moves then write a page less.
    mark_heard(db, game_id, heard_until // MARK_SECONDS * MARK_SECONDS)
    if name is not None:
        (guild_id,) = db.execute("SELECT guild_id FROM games WHERE id = ?", (game_id,)).fetchone()
        set_name(db, guild_id, moves[0].player, name)


def _insert_moves(db: sqlite3.Connection, game_id: int, moves: Sequence[Move]) -> None:
    db.executemany(
        "INSERT INTO moves (game_id, user_id, kind, word, at) VALUES (?, ?, ?, ?, ?)",
        [(game_id, move.player, move.kind.value, move.word, move.at) for move in moves],
    )


def add_after_end(
    db: sqlite3.Connection, game_id: int, kind: MoveKind, words: Sequence[str], at: float
) -> list[str]:
    """Add its player's moves to an ended personal game. Gives the words that it did not have."""
    add = (
        "INSERT INTO moves (game_id, user_id, kind, word, at)"
        " SELECT id, starter_id, ?2, ?3, ?4 FROM games WHERE id = ?1"
        " AND NOT EXISTS (SELECT 1 FROM moves WHERE game_id = ?1 AND kind = ?2 AND word = ?3)"
    )
    return [word for word in words if db.execute(add, (game_id, kind.value, word, at)).rowcount]


def remove_moves(db: sqlite3.Connection, game_id: int, kind: MoveKind) -> None:
    db.execute("DELETE FROM moves WHERE game_id = ? AND kind = ?", (game_id, kind.value))


def mark_heard(db: sqlite3.Connection, game_id: int, until: float) -> None:
    db.execute(
        "UPDATE games SET heard_until = ?1 WHERE id = ?2 AND heard_until < ?1", (until, game_id)
    )


def mark_chat_missed(db: sqlite3.Connection, game_id: int) -> None:
    db.execute("UPDATE games SET missed_chat = 1 WHERE id = ?", (game_id,))


def set_name(db: sqlite3.Connection, guild_id: int, user_id: int, name: str) -> None:
    db.execute(
        "INSERT INTO members VALUES (?, ?, ?) "
        "ON CONFLICT DO UPDATE SET name = excluded.name WHERE name != excluded.name",
        (guild_id, user_id, name),
    )


def note_deletion(db: sqlite3.Connection, deletion: Deletion) -> None:
    db.execute("INSERT INTO deletions VALUES (?, ?)", deletion)
    _drop_spent_deletions(db)


def deletions(db: sqlite3.Connection) -> list[Deletion]:
    return [Deletion(*row) for row in db.execute("SELECT at, player_hash FROM deletions")]


def _drop_spent_deletions(db: sqlite3.Connection) -> None:
    db.execute(
        "DELETE FROM deletions WHERE NOT EXISTS "
        "(SELECT 1 FROM games WHERE ended_at IS NULL AND starts_at <= deletions.at)"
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
    now: float,
    closing_moves: Sequence[Move] = (),
) -> StoredGame | None:
    """End a game, count it and create the match's next round, all at most once."""
    ended = db.execute(
        "UPDATE games SET ended_at = ?, stopped = ? WHERE id = ? AND ended_at IS NULL "
        "RETURNING guild_id, token, token_expires_at",
        (ended_at, stopped, game_id),
    ).fetchone()
    if not ended:
        return None
    _insert_moves(db, game_id, closing_moves)
    _drop_spent_deletions(db)
    if report:
        record(db, game_id, ended[0], ended_at, report)
    return create(db, sequel, Token(*ended[1:]) if ended[1] else None, now) if sequel else None


def set_aside(db: sqlite3.Connection, game_id: int, now: float) -> None:
    """Free the channel of a game that cannot go on. Its rows stay, for the owner to look at."""
    finish(db, game_id, now, True, None, None, now)
    mark_posted(db, game_id)


def mark_posted(db: sqlite3.Connection, game_id: int) -> None:
    db.execute("UPDATE games SET posted = 1, token = NULL WHERE id = ?", (game_id,))


def _columns(token: Token | None) -> tuple[str | None, float]:
    return (token.secret, token.expires_at) if token else (None, 0)
