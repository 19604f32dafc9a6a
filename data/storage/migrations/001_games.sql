-- Times are seconds since the epoch. A guild_id of 0 is a direct message.

-- Everything shown about a game is computed from its setup and its moves.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, because buttons name it
    kind TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    starter_id INTEGER NOT NULL,
    starts_at REAL NOT NULL,
    personal INTEGER NOT NULL,  -- one member's game, which does not occupy the channel
    secret TEXT,  -- the key of a board that must not be solved while this game runs
    follows INTEGER,  -- the round before this one in a match
    ended_at REAL,
    stopped INTEGER NOT NULL DEFAULT 0,
    posted INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER,
    token TEXT,  -- of the interaction that the live message answers; cleared at the end
    token_expires_at REAL NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX one_game_a_channel ON games (channel_id) WHERE ended_at IS NULL AND NOT personal;
CREATE INDEX unposted_games ON games (id) WHERE NOT posted;
CREATE INDEX live_secrets ON games (secret) WHERE ended_at IS NULL;
CREATE INDEX games_by_server ON games (guild_id);
CREATE INDEX games_by_starter ON games (starter_id);
CREATE INDEX games_by_age ON games (ended_at);

-- Apart from games, so that updating a game does not rewrite its solution set.
CREATE TABLE setups (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    json TEXT NOT NULL
) STRICT;

CREATE TABLE moves (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    word TEXT NOT NULL,
    at REAL NOT NULL
) STRICT;
CREATE INDEX moves_by_game ON moves (game_id);
CREATE INDEX moves_by_member ON moves (user_id);

-- Phones show a mention of someone they have not loaded as "unknown user", so tables need names.
CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id);
