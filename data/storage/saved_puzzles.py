"""Word searches that were posted in Discord. Only those of a direct message have an owner."""

import sqlite3
from dataclasses import dataclass, replace

from core.wordsearch.puzzle import Puzzle, PuzzleRequest
from data.storage.codec import Codec, Json

KEPT_DAYS = 90
DRAFT_DAYS = 1
STOPPED_GAMES_KEPT = 10
MOST_BYTES = 10_000_000
"""Of puzzles, and again of their finished games, for each server or direct message."""
_ORDINARY_BYTES = 8_000


def upgrade_puzzle(puzzle: Json) -> Json:
    """Version 0 held finished sentences as notes. They may quote a member, so each is a detail."""
    notes = [{"template": "{note}", "details": {"note": note}} for note in puzzle["notes"]]
    return puzzle | {"notes": notes}


PUZZLE = Codec(Puzzle, [upgrade_puzzle])
REQUEST = Codec(PuzzleRequest)


@dataclass(frozen=True, slots=True)
class SavedPuzzle:
    request: PuzzleRequest
    puzzle: Puzzle | None
    """None in a draft, which is a request that awaits its list or the member's word."""


def save(
    db: sqlite3.Connection,
    guild_id: int,
    channel_id: int,
    user_id: int,
    at: float,
    request: PuzzleRequest,
    puzzle: Puzzle | None,
) -> int:
    """A puzzle holds its own words, so only a draft keeps its list."""
    options = REQUEST.encode(replace(request, words=None, files=()) if puzzle else request)
    cursor = db.execute(
        "INSERT INTO puzzles (guild_id, channel_id, owner_id, made_at, request, puzzle)"
        " VALUES (?1, ?2, iif(?1, NULL, ?3), ?4, ?5, ?6)",
        (guild_id, channel_id, user_id, at, options, PUZZLE.encode(puzzle) if puzzle else None),
    )
    sizes = db.execute(
        "SELECT id, length(CAST(request || coalesce(puzzle, '') AS BLOB)) FROM puzzles"
        " WHERE guild_id = ?1 AND (?1 OR channel_id = ?2)",
        (guild_id, channel_id),
    ).fetchall()
    db.executemany("DELETE FROM puzzles WHERE id = ?", _excess(sizes))
    return cursor.lastrowid or 0


def change_draft(db: sqlite3.Connection, draft_id: int, request: PuzzleRequest) -> None:
    db.execute("UPDATE puzzles SET request = ? WHERE id = ?", (REQUEST.encode(request), draft_id))


def make_room_for_game(db: sqlite3.Connection, game_id: int) -> None:
    """Delete finished word searches where a new one starts. The standings keep their results."""
    finished = db.execute(
        "SELECT old.id, length(CAST(json AS BLOB)), old.stopped"
        " FROM games new JOIN games old USING (guild_id, kind) JOIN setups ON game_id = old.id"
        " WHERE new.id = ? AND old.posted AND (guild_id OR old.channel_id = new.channel_id)"
        " ORDER BY old.id",
        (game_id,),
    ).fetchall()
    stopped = [(old,) for old, _, was_stopped in finished if was_stopped]
    excess = stopped[:-STOPPED_GAMES_KEPT] + _excess([(old, size) for old, size, _ in finished])
    db.executemany("DELETE FROM games WHERE id = ?", excess)


def _excess(sizes: list[tuple[int, int]]) -> list[tuple[int]]:
    """The ids to delete, never the newest. The largest go first, so that one member's huge
    puzzles do not push out everyone's ordinary ones."""
    over = sum(size for _, size in sizes) - MOST_BYTES
    excess = []
    for row_id, size in sorted(sorted(sizes)[:-1], key=lambda row: row[1] < _ORDINARY_BYTES):
        if over <= 0:
            break
        excess.append((row_id,))
        over -= size
    return excess


def load(db: sqlite3.Connection, puzzle_id: int, channel_id: int) -> SavedPuzzle | None:
    """Only in the channel where it was made."""
    row = db.execute(
        "SELECT request, puzzle FROM puzzles WHERE id = ? AND channel_id = ?",
        (puzzle_id, channel_id),
    ).fetchone()
    if row is None:
        return None
    options, puzzle = row
    return SavedPuzzle(REQUEST.decode(options), PUZZLE.decode(puzzle) if puzzle else None)


def prune(db: sqlite3.Connection, before: float) -> None:
    drafts_before = before + (KEPT_DAYS - DRAFT_DAYS) * 86_400
    db.execute("DELETE FROM puzzles WHERE made_at < ?", (before,))
    db.execute("DELETE FROM puzzles WHERE made_at < ? AND puzzle IS NULL", (drafts_before,))


def erase_server(db: sqlite3.Connection, guild_id: int) -> None:
    db.execute("DELETE FROM puzzles WHERE guild_id = ?", (guild_id,))
