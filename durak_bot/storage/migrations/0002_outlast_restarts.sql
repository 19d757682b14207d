-- An open table's deadline, so that a restart does not set its clock back.
ALTER TABLE games ADD COLUMN clock TEXT;
-- Finds the latest game of a series.
CREATE INDEX games_by_channel ON games (channel_id, number) WHERE number IS NOT NULL;

-- For a table's public message: the state that it shows, and older posts that are still to be deleted.
ALTER TABLE messages ADD COLUMN revision TEXT NOT NULL DEFAULT '';
ALTER TABLE messages ADD COLUMN replaced TEXT NOT NULL DEFAULT '';

-- Finished games that a reader, such as the durak's role, has yet to act on.
CREATE TABLE unread_results (
    reader TEXT NOT NULL,
    guild_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    game_id BIGINT NOT NULL,
    PRIMARY KEY (reader, guild_id, number)
);

-- Erasures that have begun. A row goes once the last of its games has been rewritten.
CREATE TABLE pseudonyms (
    pseudonym BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL
);
