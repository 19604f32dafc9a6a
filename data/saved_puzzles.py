"""Word searches that were posted in Discord. Nothing here says who asked for one."""

import json
import sqlite3
from dataclasses import asdict, dataclass, replace

from core.wordsearch.puzzle import Puzzle
from data.puzzles import PuzzleRequest

KEPT_DAYS = 90


@dataclass(frozen=True, slots=True)
class SavedPuzzle:
    id: int
    request: PuzzleRequest
    """Without its list, whose words are in the puzzle."""
    puzzle: Puzzle


def save(
    db: sqlite3.Connection,
    guild_id: int,
    channel_id: int,
    at: float,
    request: PuzzleRequest,
    puzzle: Puzzle,
) -> SavedPuzzle:
    request = replace(request, words=None)
    cursor = db.execute(
        "INSERT INTO puzzles (guild_id, channel_id, made_at, request, puzzle) VALUES (?,?,?,?,?)",
        (guild_id, channel_id, at, json.dumps(asdict(request)), puzzle.to_json()),
    )
    return SavedPuzzle(cursor.lastrowid or 0, request, puzzle)


def load(db: sqlite3.Connection, puzzle_id: int, channel_id: int) -> SavedPuzzle | None:
    """Only in the channel where it was made."""
    row = db.execute(
        "SELECT request, puzzle FROM puzzles WHERE id = ? AND channel_id = ?",
        (puzzle_id, channel_id),
    ).fetchone()
    if row is None:
        return None
    return SavedPuzzle(puzzle_id, PuzzleRequest(**json.loads(row[0])), Puzzle.from_json(row[1]))


def prune(db: sqlite3.Connection, before: float) -> None:
    db.execute("DELETE FROM puzzles WHERE made_at < ?", (before,))


def erase_server(db: sqlite3.Connection, guild_id: int) -> None:
    db.execute("DELETE FROM puzzles WHERE guild_id = ?", (guild_id,))
