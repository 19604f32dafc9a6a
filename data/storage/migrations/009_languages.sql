-- The language that a personal game, or one in a direct message, speaks to its player.
ALTER TABLE games ADD COLUMN reader TEXT NOT NULL DEFAULT 'en';
