-- +goose Up
ALTER TABLE users ADD COLUMN calls BOOLEAN NOT NULL DEFAULT FALSE; -- may have agents place calls

-- Calls that agents have been asked to place.
CREATE TABLE outbound_calls (
    id           TEXT PRIMARY KEY, -- in time order
    request_key  TEXT NOT NULL UNIQUE, -- a keyed hash of the idempotency key
    revision     INTEGER NOT NULL,
    state        TEXT NOT NULL,
    created_at   BIGINT NOT NULL,
    due_at       BIGINT NOT NULL,
    dialled_at   BIGINT NOT NULL, -- of the last attempt, or 0
    gateway      BIGINT NOT NULL, -- that made it
    conversation TEXT NOT NULL, -- the last that it led to
    content      BYTEA NOT NULL
);
CREATE INDEX outbound_calls_due ON outbound_calls (due_at, id) WHERE state = 'scheduled';
CREATE INDEX outbound_calls_by_state ON outbound_calls (state, id);
CREATE INDEX outbound_calls_by_dialling ON outbound_calls (dialled_at);
CREATE INDEX outbound_calls_by_conversation ON outbound_calls (conversation) WHERE conversation <> '';
