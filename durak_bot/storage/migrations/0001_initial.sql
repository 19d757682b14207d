-- A lobby, a running game or a closed one. Its id is that of the interaction that opened it.
CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    status TEXT NOT NULL,
    version INTEGER NOT NULL,
    details TEXT NOT NULL,
    record TEXT,
    -- Counts a server's finished games, in the order in which they were rated.
    number INTEGER
);
CREATE UNIQUE INDEX open_games ON games (channel_id) WHERE status IN ('lobby', 'playing');
CREATE INDEX games_by_server ON games (guild_id, number);
CREATE INDEX void_games ON games (id) WHERE number IS NULL;

-- Every person whom a closed game's details name, so that he can be erased from them.
CREATE TABLE mentions (
    user_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, game_id)
);
CREATE INDEX mentions_by_game ON mentions (game_id);

-- People whose erasure is waiting for a table to close.
CREATE TABLE erasures (
    user_id BIGINT PRIMARY KEY
);

-- The Discord messages of a table, kept until its last state has been shown.
CREATE TABLE messages (
    game_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    sealed_token TEXT NOT NULL,
    expires_at DOUBLE PRECISION NOT NULL,
    language TEXT NOT NULL,
    -- The token of a hand that is about to be sent, and may or may not have arrived.
    sealed_next TEXT NOT NULL,
    next_expires_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (game_id, kind, user_id)
);

CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL,
    removed_at DOUBLE PRECISION
);

-- Who wears a server's role for the latest durak.
CREATE TABLE fools (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
);

CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- The rest is derived from the finished games, and `durak-bot rebuild-stats` writes it afresh.

CREATE TABLE results (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    ended_at BIGINT NOT NULL,
    seats INTEGER NOT NULL,
    place INTEGER NOT NULL,
    durak INTEGER NOT NULL,
    rating INTEGER,
    gain INTEGER,
    PRIMARY KEY (guild_id, user_id, number)
);

-- A season is a month, such as 202612. Season 0 is all time.
CREATE TABLE totals (
    guild_id BIGINT NOT NULL,
    season INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    games INTEGER NOT NULL,
    durak INTEGER NOT NULL,
    chance DOUBLE PRECISION NOT NULL,
    worn INTEGER NOT NULL,
    given INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    worst_streak INTEGER NOT NULL,
    practice INTEGER NOT NULL,
    practice_durak INTEGER NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    most_met INTEGER NOT NULL,
    varied INTEGER NOT NULL,
    merit BIGINT NOT NULL,
    shame BIGINT NOT NULL,
    PRIMARY KEY (guild_id, season, user_id)
);
CREATE INDEX by_merit ON totals (guild_id, season, merit, user_id) WHERE merit > 0;
CREATE INDEX by_games ON totals (guild_id, season, games, user_id) WHERE games > 0;
CREATE INDEX by_shame ON totals (guild_id, season, shame, user_id) WHERE shame > 0;
CREATE INDEX by_practice ON totals (guild_id, season, practice, user_id) WHERE practice > 0;

CREATE TABLE rivalries (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    other_id BIGINT NOT NULL,
    games INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    taken DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, user_id, other_id)
);
