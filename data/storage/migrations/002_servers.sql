CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',  -- JSON
    removed_at REAL
) STRICT;

CREATE TABLE game_nights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    weekday INTEGER NOT NULL,  -- 0 is Monday
    minute INTEGER NOT NULL,  -- of the day, in the server's time zone
    rounds INTEGER NOT NULL,
    mode TEXT,
    role_id INTEGER,
    next_at REAL NOT NULL,
    reminded INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX game_nights_by_server ON game_nights (guild_id);

CREATE TABLE dailies (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,  -- ISO date
    closes_at REAL NOT NULL,
    deal TEXT NOT NULL,  -- JSON: the board and its solution set
    secret TEXT NOT NULL,
    hash_key BLOB NOT NULL,
    digested INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, day)
) STRICT;
CREATE INDEX dailies_by_secret ON dailies (secret);

-- Outlives a member's deletion until the day ends, so that deleting buys no second try.
CREATE TABLE daily_tries (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    player_hash BLOB NOT NULL,
    game_id INTEGER REFERENCES games ON DELETE SET NULL,
    PRIMARY KEY (guild_id, day, player_hash),
    FOREIGN KEY (guild_id, day) REFERENCES dailies ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_tries_by_game ON daily_tries (game_id);
