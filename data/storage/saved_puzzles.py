"""Word searches that were posted in Discord. Only those of a direct message have an owner."""

import sqlite3
from dataclasses import dataclass, replace

from core.wordsearch.puzzle import Puzzle, PuzzleRequest
from data.storage.codec import Codec, Json

KEPT_DAYS = 90


def upgrade_puzzle(puzzle: Json) -> Json:
    """Version 0 held finished sentences as notes. They may quote a member, so each is a detail."""
    notes = [{"template": "{note}", "details": {"note": note}} for note in puzzle["notes"]]
    return puzzle | {"notes": notes}


PUZZLE = Codec(Puzzle, [upgrade_puzzle])
REQUEST = Codec(PuzzleRequest)


@dataclass(frozen=True, slots=True)
class SavedPuzzle:
    request: PuzzleRequest
    """Without its list, whose words are in the puzzle."""
    puzzle: Puzzle | None


def save(
    db: sqlite3.Connection,
    guild_id: int,
    channel_id: int,
    user_id: int,
    at: float,
    request: PuzzleRequest,
    puzzle: Puzzle | None,
) -> int:
    """With no puzzle, it keeps the options of a form: they are too long for the form's id."""
    options = REQUEST.encode(replace(request, words=None))
    cursor = db.execute(
        "INSERT INTO puzzles (guild_id, channel_id, owner_id, made_at, request, puzzle)"
        " VALUES (?1, ?2, iif(?1, NULL, ?3), ?4, ?5, ?6)",
        (guild_id, channel_id, user_id, at, options, PUZZLE.encode(puzzle) if puzzle else None),
    )
    return cursor.lastrowid or 0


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
    db.execute("DELETE FROM puzzles WHERE made_at < ?", (before,))


def erase_server(db: sqlite3.Connection, guild_id: int) -> None:
    db.execute("DELETE FROM puzzles WHERE guild_id = ?", (guild_id,))
