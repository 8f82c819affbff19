-- +goose Up
-- The deliveries of one endpoint that share a lane are claimed one at a time, in the order of their places.
ALTER TABLE webhooks ADD COLUMN lane TEXT NOT NULL DEFAULT ''; -- a keyed hash; empty for none, and once the delivery is over
ALTER TABLE webhooks ADD COLUMN place BIGINT NOT NULL DEFAULT 0;
CREATE INDEX webhooks_by_lane ON webhooks (lane, place, id) WHERE lane <> '';

-- The names by which a message finds its conversation, such as its sender's number.
CREATE TABLE threads (
    hash         TEXT PRIMARY KEY, -- as in listed_addresses
    key_count    INTEGER NOT NULL,
    conversation TEXT NOT NULL
);
CREATE INDEX threads_by_conversation ON threads (conversation);

-- How far each IMAP folder has been read.
CREATE TABLE mailboxes (
    name         TEXT PRIMARY KEY,
    uid_validity BIGINT NOT NULL,
    last_uid     BIGINT NOT NULL,
    read_at      BIGINT NOT NULL
);
