-- A token reaches a follow-up by the message's id, and any other message as the interaction's original.
ALTER TABLE messages ADD COLUMN follow_up INTEGER NOT NULL DEFAULT 0;
