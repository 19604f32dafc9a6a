-- One row for each player of each round. Every table, total and record is computed from these, so
-- voiding is deleting. The key keeps a member's rounds together, and a leaderboard is one pass.
CREATE TABLE results (
    guild_id INTEGER NOT NULL,
    ladder TEXT NOT NULL,  -- a Ladder, or 'unranked'
    user_id INTEGER NOT NULL,
    at REAL NOT NULL,
    game_id INTEGER NOT NULL,  -- no foreign key: results outlive their games
    points INTEGER NOT NULL,
    won_at REAL,  -- when it counts as a win, which for a daily is secret_until
    words INTEGER NOT NULL,
    common_found INTEGER NOT NULL,
    common_words INTEGER NOT NULL,
    secret_until REAL NOT NULL,  -- the three words below are not shown before this
    longest_word TEXT,
    rarest_word TEXT,
    rarest_tier INTEGER,
    best_word TEXT,
    best_points INTEGER NOT NULL,
    mode TEXT NOT NULL,
    size INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    day TEXT,  -- of a daily
    for_records INTEGER NOT NULL,
    feats INTEGER NOT NULL,  -- Feat flags, as they stood when the round ended
    PRIMARY KEY (guild_id, ladder, user_id, at, game_id)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX results_by_game ON results (game_id, user_id);
CREATE INDEX results_by_member ON results (user_id, guild_id, for_records, size, seconds, points);
CREATE INDEX most_points ON results (guild_id, size, seconds, points DESC, at) WHERE for_records;
CREATE INDEX most_words ON results (guild_id, size, seconds, words DESC, at) WHERE for_records;
CREATE INDEX longest_words ON results (guild_id, size, seconds, length(longest_word) DESC, at)
    WHERE for_records;
CREATE INDEX daily_scores ON results (guild_id, day, points DESC, at) WHERE day IS NOT NULL;
CREATE INDEX daily_leaders ON results (guild_id, day) WHERE day IS NOT NULL AND won_at IS NOT NULL;
CREATE INDEX days_played ON results (guild_id, user_id, day) WHERE day IS NOT NULL;

-- One row for each rated player of each round. A member's rating is that of their last seat.
CREATE TABLE seats (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    at REAL NOT NULL,  -- no two rounds of a server share one, so it orders them
    game_id INTEGER NOT NULL,
    user_id INTEGER,  -- NULL once erased: the seat stays, so that a replay rates the others alike
    points INTEGER NOT NULL,
    mu_before REAL NOT NULL,
    sigma_before REAL NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    rating INTEGER NOT NULL,  -- mu as it is shown, which is what tables rank by
    rounds INTEGER NOT NULL  -- rated so far, this one included
) STRICT;
CREATE INDEX seats_in_order ON seats (guild_id, at);
CREATE INDEX seats_by_game ON seats (game_id);
CREATE INDEX seats_by_member ON seats (guild_id, user_id, at, rating, rounds);

-- After a void, the server's rounds from `since` on are still to be rated again.
CREATE TABLE replays (
    guild_id INTEGER PRIMARY KEY,
    since REAL NOT NULL
) STRICT;

-- Closed seasons. Each starts where the one before it closed.
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    closed_at REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
) STRICT, WITHOUT ROWID;
