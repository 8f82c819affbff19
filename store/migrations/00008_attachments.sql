-- +goose Up
-- The files that callers and operators send each other.
CREATE TABLE attachments (
    id           TEXT PRIMARY KEY,
    conversation TEXT NOT NULL,
    sender       TEXT NOT NULL, -- caller or operator
    size         BIGINT,        -- NULL until all of it is stored
    media_type   TEXT NOT NULL,
    name         BYTEA NOT NULL
);
CREATE INDEX attachments_by_conversation ON attachments (conversation);

CREATE TABLE attachment_chunks (
    conversation TEXT NOT NULL,
    attachment   TEXT NOT NULL,
    number       INTEGER NOT NULL, -- from 0
    content      BYTEA NOT NULL,
    PRIMARY KEY (conversation, attachment, number)
);
