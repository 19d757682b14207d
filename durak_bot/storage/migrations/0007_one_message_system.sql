-- A token reaches a follow-up by the message's id, and any other message as the interaction's original.
ALTER TABLE messages ADD COLUMN follow_up INTEGER NOT NULL DEFAULT 0;

-- `mentions` now covers open tables too, and says who was removed, so that nobody is searched for in JSON.
-- `storage/rewrites.py` fills it, and gives tables, tournaments and settings their new JSON.
ALTER TABLE mentions ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
