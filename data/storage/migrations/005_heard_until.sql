-- All chat up to heard_until has been ruled on. A game that gave up on some is unranked.
ALTER TABLE games ADD COLUMN heard_until REAL NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN missed_chat INTEGER NOT NULL DEFAULT 0;
UPDATE games SET heard_until = max(
    starts_at, coalesce((SELECT max(at) - 5 FROM moves WHERE game_id = games.id), 0)
) WHERE ended_at IS NULL;

-- Who deleted their data, and when, so that a live game does not read their words from the
-- channel's history again. A row goes when the last game that started before it ends.
CREATE TABLE deletions (
    at REAL NOT NULL,
    player_hash BLOB NOT NULL
) STRICT;
