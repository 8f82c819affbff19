-- Times are Unix milliseconds and durations are milliseconds. JSON is text, so
-- that SQLite and PostgreSQL run the same statements.

-- +goose Up
-- proof is an empty value sealed with the database's key.
CREATE TABLE encryption (
    id    INTEGER PRIMARY KEY,
    proof BYTEA NOT NULL
);

CREATE TABLE conversations (
    id         TEXT PRIMARY KEY,
    agent      TEXT NOT NULL,
    channel    TEXT NOT NULL,
    caller     TEXT NOT NULL,
    called     TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    ended_at   BIGINT,
    outcome    TEXT,
    reason     TEXT,
    details    TEXT NOT NULL
);
CREATE INDEX conversations_by_start ON conversations (started_at);
CREATE INDEX conversations_by_caller ON conversations (caller, started_at) WHERE caller <> '';

CREATE TABLE turns (
    conversation    TEXT NOT NULL,
    number          INTEGER NOT NULL,
    agent           TEXT NOT NULL,
    at              BIGINT NOT NULL,
    kind            TEXT NOT NULL,
    heard           TEXT NOT NULL,
    said            TEXT NOT NULL,
    interrupted     BOOLEAN NOT NULL,
    intent          TEXT NOT NULL,
    explanation     TEXT NOT NULL,
    end_of_turn_ms  INTEGER NOT NULL,
    recognition_ms  INTEGER NOT NULL,
    dialog_ms       INTEGER NOT NULL,
    synthesis_ms    INTEGER NOT NULL,
    first_packet_ms INTEGER NOT NULL,
    PRIMARY KEY (conversation, number)
);
