-- +goose Up
-- The index waits for counted, so that the commit of a conversation does not write to it.
ALTER TABLE conversations ADD COLUMN searchable BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX conversations_to_search ON conversations (started_at) WHERE counted AND NOT searchable AND erased_at IS NULL;

-- The terms of the conversations that are not in a segment yet.
CREATE TABLE search_entries (
    conversation TEXT PRIMARY KEY,
    started_at   BIGINT NOT NULL,
    terms        BYTEA NOT NULL -- one a line
);

CREATE TABLE search_segments (
    id        BIGINT PRIMARY KEY,
    oldest    BIGINT NOT NULL, -- of its conversations' starts
    newest    BIGINT NOT NULL,
    directory BYTEA NOT NULL -- the conversation in each slot
);

CREATE TABLE search_shards (
    segment  BIGINT NOT NULL,
    shard    INTEGER NOT NULL,
    postings BYTEA NOT NULL, -- terms, each with the slots that have it
    PRIMARY KEY (segment, shard)
);

-- Conversations that have ended and wait for their scorecards.
CREATE TABLE reviews (
    conversation TEXT PRIMARY KEY
);

CREATE TABLE verdicts (
    conversation TEXT NOT NULL,
    agent        TEXT NOT NULL,
    name         TEXT NOT NULL, -- of the check
    started_at   BIGINT NOT NULL, -- of the conversation
    result       TEXT NOT NULL,
    turn         INTEGER NOT NULL,
    by_model     BOOLEAN NOT NULL,
    model_result TEXT NOT NULL DEFAULT '', -- which stays if the result is overruled
    overruled_by TEXT NOT NULL DEFAULT '',
    due_at       BIGINT, -- when a model may next be asked; null once there is a result
    attempts     INTEGER NOT NULL DEFAULT 0,
    reason       BYTEA,
    PRIMARY KEY (conversation, agent, name)
);
CREATE INDEX verdicts_by_result ON verdicts (agent, name, result, started_at, conversation);
CREATE INDEX verdicts_due ON verdicts (due_at) WHERE due_at IS NOT NULL;
