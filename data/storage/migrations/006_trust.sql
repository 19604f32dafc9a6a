-- The rating model has changed, so every server's rounds are rated again from the first.
INSERT OR REPLACE INTO replays SELECT DISTINCT guild_id, 0 FROM seats;

-- A daily now belongs to the season in which its words stop being secret. Seasons that closed
-- during a day that is already over keep that day, so that their final tables stay as they are.
UPDATE results SET secret_until = at
WHERE day IS NOT NULL AND secret_until < unixepoch() AND EXISTS (
    SELECT 1 FROM seasons WHERE guild_id = results.guild_id
    AND closed_at > results.at AND closed_at <= results.secret_until);

-- The evidence for /standings review. Older rounds have none.
ALTER TABLE results ADD COLUMN letters INTEGER;  -- in all of the player's words
ALTER TABLE results ADD COLUMN signs INTEGER NOT NULL DEFAULT 0;  -- Sign flags
CREATE INDEX unusual_results ON results (guild_id, at) WHERE signs;

-- Members whose results count on no table. When one deletes their data the id goes and the keyed
-- hash stays, so that deleting does not rank them again.
CREATE TABLE unranked_members (
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    hash_key BLOB NOT NULL,
    member_hash BLOB NOT NULL,
    UNIQUE (guild_id, user_id)
) STRICT;

-- Members whose results up to `until` are still being voided.
CREATE TABLE voids (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    until REAL NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;

-- Who made a puzzle in a direct message. A server's puzzles have no owner.
ALTER TABLE puzzles ADD COLUMN owner_id INTEGER;
UPDATE puzzles SET owner_id = starter_id FROM (
    SELECT channel_id, max(starter_id) AS starter_id FROM games WHERE guild_id = 0 GROUP BY 1
) AS chats WHERE guild_id = 0 AND puzzles.channel_id = chats.channel_id AND starter_id != 0;
CREATE INDEX puzzles_by_owner ON puzzles (owner_id) WHERE owner_id IS NOT NULL;

-- Deletions whose traces may still lie in the unused parts of the file, until it is rewritten.
CREATE TABLE erasures (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at REAL NOT NULL
) STRICT;

-- When a game night was last due, and the Obstacle that made it skip that week, if one did.
ALTER TABLE game_nights ADD COLUMN last_at REAL NOT NULL DEFAULT 0;
ALTER TABLE game_nights ADD COLUMN skipped TEXT;
UPDATE game_nights SET last_at = next_at - 7 * 86400;

-- Earlier releases left such traces, and the direct message games of members who had deleted
-- their data. Those games have no starter.
DELETE FROM setups WHERE game_id IN (SELECT id FROM games WHERE guild_id = 0 AND starter_id = 0);
DELETE FROM moves WHERE game_id IN (SELECT id FROM games WHERE guild_id = 0 AND starter_id = 0);
DELETE FROM games WHERE guild_id = 0 AND starter_id = 0;
INSERT INTO erasures (at) SELECT unixepoch() FROM servers LIMIT 1;
