-- A lobby, a running game or a closed one. Its id is that of the interaction that opened it.
CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    status TEXT NOT NULL,
    version INTEGER NOT NULL,
    details TEXT NOT NULL,
    record TEXT
);
CREATE UNIQUE INDEX open_games ON games (channel_id) WHERE status IN ('lobby', 'playing');
CREATE INDEX games_by_server ON games (guild_id);

-- The Discord messages of a table, kept until its last state has been shown.
CREATE TABLE messages (
    game_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    sealed_token TEXT NOT NULL,
    expires_at DOUBLE PRECISION NOT NULL,
    language TEXT NOT NULL,
    PRIMARY KEY (game_id, kind, user_id)
);

CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL
);

CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE results (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    durak INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, game_id)
);
