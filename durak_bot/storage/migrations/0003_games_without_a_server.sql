-- Finds the latest table of a series, even where games have no number, or the table was never dealt.
DROP INDEX games_by_channel;
CREATE INDEX games_in_channel ON games (channel_id, id);
