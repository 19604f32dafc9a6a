"""Erasing a member's moves without changing what anyone else scored.

A finished round is scored from its moves whenever it is shown. So each other player first gets, as
moves of their own, the facts of their result that rested on the member's.
"""

import sqlite3

from core.moves import MoveKind

_GAMES_A_STEP = 5
_MOVES = "FROM moves AS other INDEXED BY moves_by_game WHERE game_id = :game"
_POINTS = "SELECT points FROM results INDEXED BY results_by_game WHERE game_id = :game"
# A team's move starts with the digit of its side.
_TEAMMATES = (
    f"SELECT user_id {_MOVES} AND kind = 'team' AND substr(word, 1, 1) ="
    f" (SELECT substr(word, 1, 1) {_MOVES} AND kind = 'team' AND user_id = :user)"
)
_SHARED_WORDS = (
    f"SELECT :game, user_id, '{MoveKind.SHARED_WORD}', word, at {_MOVES} AND kind = 'word'"
    f" AND word IN (SELECT word {_MOVES} AND kind = 'word' AND user_id = :user)"
    f" AND user_id != :user AND user_id NOT IN ({_TEAMMATES})"
)
_PLACES = (
    f"SELECT :game, user_id, iif(({_POINTS} AND user_id = :user)"
    f" > ({_POINTS} AND user_id = other.user_id),"
    f" '{MoveKind.RIVAL_AHEAD}', '{MoveKind.RIVAL_BEHIND}'), '', max(at)"
    f" {_MOVES} AND kind = 'word' AND user_id != :user GROUP BY user_id"
)


def erase_some_moves(db: sqlite3.Connection, user_id: int) -> bool:
    """Says whether to call again. The member's results must not have been erased yet."""
    games = db.execute(
        "SELECT DISTINCT game_id FROM moves WHERE user_id = ? LIMIT ?", (user_id, _GAMES_A_STEP)
    ).fetchall()
    for (game_id,) in games:
        ids = {"game": game_id, "user": user_id}
        scored_in_finished_round = db.execute(
            "SELECT 1 FROM games JOIN moves INDEXED BY moves_by_game ON game_id = games.id"
            " WHERE games.id = :game AND ended_at IS NOT NULL AND games.kind != 'wordsearch'"
            " AND user_id = :user AND moves.kind = 'word'",
            ids,
        ).fetchone()
        for note in (_SHARED_WORDS, _PLACES) if scored_in_finished_round else ():
            db.execute(f"INSERT INTO moves (game_id, user_id, kind, word, at) {note}", ids)
        db.execute(
            "DELETE FROM moves INDEXED BY moves_by_game WHERE game_id = :game AND user_id = :user",
            ids,
        )
    return bool(games)
