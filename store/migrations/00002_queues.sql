-- +goose Up
-- A chat belongs to the gateway named by node, or to none if that is 0. Each
-- change of hands raises epoch, and a write under an older epoch is refused.
CREATE TABLE chats (
    id         TEXT PRIMARY KEY,
    node       BIGINT NOT NULL,
    epoch      BIGINT NOT NULL,
    ended      BOOLEAN NOT NULL,
    idle_ms    BIGINT NOT NULL,
    expires_at BIGINT NOT NULL, -- matters while node is 0
    state      BYTEA NOT NULL
);
CREATE INDEX chats_by_node ON chats (node, ended, expires_at);

-- What one write added to a chat's history.
CREATE TABLE chat_pages (
    chat     TEXT NOT NULL,
    number   INTEGER NOT NULL,
    last_seq INTEGER NOT NULL,
    content  BYTEA NOT NULL,
    PRIMARY KEY (chat, number)
);

-- The queues, operators and tickets. Updating the one row of board locks them.
CREATE TABLE board (
    version BIGINT NOT NULL
);
INSERT INTO board (version) VALUES (0);

CREATE TABLE board_entries (
    id      TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    content BYTEA NOT NULL
);

-- Requests between nodes, and their answers, for the moment that they are in flight.
CREATE TABLE parcels (
    id      TEXT PRIMARY KEY,
    sent_at BIGINT NOT NULL,
    content BYTEA NOT NULL
);

-- id is a keyed hash, since it is made from addresses.
CREATE TABLE counters (
    id         TEXT PRIMARY KEY,
    amount     BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX counters_by_expiry ON counters (expires_at);

CREATE TABLE leads (
    conversation TEXT PRIMARY KEY,
    created_at   BIGINT NOT NULL,
    verified     BOOLEAN NOT NULL,
    done         BOOLEAN NOT NULL,
    content      BYTEA NOT NULL
);
CREATE INDEX leads_by_age ON leads (created_at);
