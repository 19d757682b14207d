-- `storage/rewrites.py` has this migration's changes to the games' details, and fills the new columns.

-- The first table of a rematch's series, which can move from one channel to another.
ALTER TABLE games ADD COLUMN series_id BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_by_series ON games (series_id, id) WHERE series_id > 0;
DROP INDEX games_in_channel;

-- Challenges that were not accepted, for as long as they limit new ones. An erasure leaves them alone.
CREATE TABLE challenges (
    id BIGINT PRIMARY KEY,
    challenger_id BIGINT NOT NULL,
    challenged_id BIGINT NOT NULL,
    ending TEXT NOT NULL
);
CREATE INDEX challenges_sent ON challenges (challenger_id, id);
CREATE INDEX challenges_received ON challenges (challenged_id, id);

-- The series from which somebody had been removed when they were erased, and their tables stopped naming them.
CREATE TABLE removals (
    user_id BIGINT NOT NULL,
    series_id BIGINT NOT NULL,
    erased_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, series_id)
);

-- The rows of `voids` or `resets` that a logged action added or deleted, so that just those can be undone.
CREATE TABLE mod_changes (
    entry_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    reset_at BIGINT NOT NULL,
    PRIMARY KEY (entry_id, number, user_id)
);
CREATE INDEX mod_changes_by_user ON mod_changes (user_id, entry_id, number);
CREATE INDEX mod_changes_by_server ON mod_changes (guild_id, user_id);

-- A table now asks whether its players are there, so those whom a tournament had called are asked again.
UPDATE entrants SET state = 'active' WHERE state = 'called';

-- A tournament's points are worked out from its results.
ALTER TABLE results ADD COLUMN tournament_id BIGINT NOT NULL DEFAULT 0;
CREATE INDEX results_by_tournament ON results (tournament_id, user_id, number) WHERE tournament_id > 0;

-- Every game is counted again, by one rule.
ALTER TABLE rivalries DROP COLUMN taken;
DELETE FROM summaries;
UPDATE recounts SET version = version + 1, due = 1;
INSERT INTO recounts SELECT DISTINCT guild_id, 1, 1 FROM totals WHERE guild_id NOT IN (SELECT guild_id FROM recounts);
