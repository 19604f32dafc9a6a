-- How many teams a game night's players are put in. 0 is none.
ALTER TABLE game_nights ADD COLUMN teams INTEGER NOT NULL DEFAULT 0;

-- Boards in play are compared by likeness, so none is looked up by its key.
DROP INDEX dailies_by_secret;
