-- The language that a round was played in. Records and personal bests are kept for each.
ALTER TABLE results ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

DROP INDEX results_by_member;
DROP INDEX most_points;
DROP INDEX most_words;
DROP INDEX longest_words;
CREATE INDEX results_by_member
    ON results (user_id, guild_id, for_records, language, size, seconds, points);
CREATE INDEX most_points ON results (guild_id, language, size, seconds, points DESC, at)
    WHERE for_records;
CREATE INDEX most_words ON results (guild_id, language, size, seconds, words DESC, at)
    WHERE for_records;
CREATE INDEX longest_words
    ON results (guild_id, language, size, seconds, length(longest_word) DESC, at)
    WHERE for_records;

-- A closed challenge has no deal, and its rematch still needs the language.
ALTER TABLE challenges ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
