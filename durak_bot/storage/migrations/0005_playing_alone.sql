-- One person's go at one day's puzzle. Days are counted from 1970, in UTC.
CREATE TABLE puzzles (
    user_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    -- Days in a row that end with this one, or 0 until it is solved.
    streak INTEGER NOT NULL,
    shared INTEGER NOT NULL,
    PRIMARY KEY (user_id, day)
);

-- The level of a game's computer players, if it had any, and whether this person had a hint.
ALTER TABLE results ADD COLUMN level TEXT NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0;
DELETE FROM summaries;
UPDATE recounts SET version = version + 1, due = 1;
INSERT INTO recounts SELECT DISTINCT guild_id, 1, 1 FROM totals WHERE guild_id NOT IN (SELECT guild_id FROM recounts);
