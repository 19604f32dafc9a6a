"""Word searches that were posted in Discord. Nothing here says who asked for one."""

import json
import sqlite3
from dataclasses import asdict, dataclass, replace

from core.wordsearch.puzzle import Puzzle, PuzzleRequest

KEPT_DAYS = 90


@dataclass(frozen=True, slots=True)
class SavedPuzzle:
    request: PuzzleRequest
    """Without its list, whose words are in the puzzle."""
    puzzle: Puzzle | None


def save(
    db: sqlite3.Connection,
    guild_id: int,
    channel_id: int,
    at: float,
    request: PuzzleRequest,
    puzzle: Puzzle | None,
) -> int:
    """With no puzzle, it keeps the options of a form: they are too long for the form's id."""
    options = json.dumps(asdict(replace(request, words=None)))
    cursor = db.execute(
        "INSERT INTO puzzles (guild_id, channel_id, made_at, request, puzzle) VALUES (?,?,?,?,?)",
        (guild_id, channel_id, at, options, puzzle.to_json() if puzzle else None),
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
    return SavedPuzzle(
        PuzzleRequest(**json.loads(options)), Puzzle.from_json(puzzle) if puzzle else None
    )


def prune(db: sqlite3.Connection, before: float) -> None:
    db.execute("DELETE FROM puzzles WHERE made_at < ?", (before,))


def erase_server(db: sqlite3.Connection, guild_id: int) -> None:
    db.execute("DELETE FROM puzzles WHERE guild_id = ?", (guild_id,))
