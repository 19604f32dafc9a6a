-- Word searches that were posted, so that their buttons outlive a restart.
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, because buttons name it
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    made_at REAL NOT NULL,
    request TEXT NOT NULL,  -- JSON: the options, from which Play deals another of a theme
    puzzle TEXT  -- JSON: the grid and its key. NULL where the options await a form's list
) STRICT;
CREATE INDEX puzzles_by_server ON puzzles (guild_id);
CREATE INDEX puzzles_by_age ON puzzles (made_at);
