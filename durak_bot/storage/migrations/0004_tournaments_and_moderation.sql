-- Games that count for nobody. `user_id` is 0, or the person for whose sake all of their games were voided.
CREATE TABLE voids (
    guild_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, number, user_id)
);
CREATE INDEX voids_by_user ON voids (user_id, guild_id);

-- The ratings start again after the game with that number.
CREATE TABLE resets (
    guild_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    reset_at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, number)
);

CREATE TABLE bans (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);

-- An entry's id is that of the interaction which made it.
CREATE TABLE mod_log (
    guild_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    done_at BIGINT NOT NULL,
    moderator_id BIGINT NOT NULL,
    action TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (guild_id, id)
);
CREATE INDEX mod_log_by_moderator ON mod_log (moderator_id, id);
CREATE INDEX mod_log_by_user ON mod_log (user_id, id);

-- Whatever changes a server's past raises its version, which makes a recount that is under way start again.
CREATE TABLE recounts (
    guild_id BIGINT PRIMARY KEY,
    version INTEGER NOT NULL,
    due INTEGER NOT NULL
);
-- Who is ranked has changed, so every server with results is counted again.
INSERT INTO recounts SELECT DISTINCT guild_id, 1, 1 FROM totals;

CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    status TEXT NOT NULL,
    details TEXT NOT NULL
);
CREATE UNIQUE INDEX open_tournaments ON tournaments (guild_id) WHERE status = 'open';

CREATE TABLE entrants (
    tournament_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    points INTEGER NOT NULL,
    games INTEGER NOT NULL,
    durak INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    last_points INTEGER NOT NULL,
    scored_at DOUBLE PRECISION NOT NULL,
    state TEXT NOT NULL,
    heard_at DOUBLE PRECISION NOT NULL,
    free_at DOUBLE PRECISION NOT NULL,
    game_id BIGINT NOT NULL,
    met TEXT NOT NULL,
    medal INTEGER NOT NULL,
    greatest_durak INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
);
CREATE INDEX entrants_by_user ON entrants (user_id, guild_id);

-- The rest is derived.

-- How a finished game came out, so that a recount need not replay it. It names nobody.
CREATE TABLE summaries (
    game_id BIGINT PRIMARY KEY,
    summary TEXT NOT NULL
);

ALTER TABLE results ADD COLUMN void INTEGER NOT NULL DEFAULT 0;
CREATE INDEX results_by_game ON results (guild_id, number, user_id);
ALTER TABLE totals ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN opponents INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rivalries ADD COLUMN played INTEGER NOT NULL DEFAULT 0;
