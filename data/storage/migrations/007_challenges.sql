-- Days that a change of time zone cut short. Missing one breaks no streak.
CREATE TABLE short_days (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, because buttons name it
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,  -- of its card
    for_anyone INTEGER NOT NULL,
    closes_at REAL NOT NULL,
    declined INTEGER NOT NULL DEFAULT 0,
    deal TEXT,  -- JSON: the board and its solution set. NULL once the challenge is closed
    secret TEXT NOT NULL,
    hash_key BLOB NOT NULL,
    game_id INTEGER REFERENCES games ON DELETE SET NULL  -- all its tries, joined when it closed
) STRICT;
CREATE INDEX open_challenges ON challenges (guild_id) WHERE deal IS NOT NULL;
CREATE INDEX challenges_by_secret ON challenges (secret) WHERE deal IS NOT NULL;
CREATE INDEX challenges_by_game ON challenges (game_id);

-- Who made a challenge, and whom it names.
CREATE TABLE challenge_members (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    is_challenger INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (challenge_id, is_challenger)
) STRICT, WITHOUT ROWID;
CREATE INDEX challenges_by_member ON challenge_members (user_id);

-- Outlives a member's deletion until the challenge closes, so that deleting buys no second try.
CREATE TABLE challenge_tries (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    player_hash BLOB NOT NULL,
    game_id INTEGER REFERENCES games ON DELETE SET NULL,
    PRIMARY KEY (challenge_id, player_hash)
) STRICT, WITHOUT ROWID;
CREATE INDEX challenge_tries_by_game ON challenge_tries (game_id);

CREATE INDEX challenge_results ON results (guild_id, user_id, points) WHERE mode = 'challenge';
