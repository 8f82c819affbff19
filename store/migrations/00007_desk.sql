-- +goose Up
-- What operators write to each other about a conversation.
CREATE TABLE notes (
    id           TEXT PRIMARY KEY,
    conversation TEXT NOT NULL,
    at           BIGINT NOT NULL,
    author       TEXT NOT NULL,
    content      BYTEA NOT NULL
);
CREATE INDEX notes_by_conversation ON notes (conversation, at);

-- The ids of the operators who have had each conversation.
CREATE TABLE conversation_operators (
    conversation TEXT NOT NULL,
    operator     TEXT NOT NULL,
    PRIMARY KEY (conversation, operator)
);

CREATE TABLE wrap_ups (
    conversation TEXT PRIMARY KEY,
    code         TEXT NOT NULL
);
CREATE INDEX wrap_ups_by_code ON wrap_ups (code, conversation);

-- The codes that operators may choose. One that is removed stays in wrap_ups.
CREATE TABLE wrap_up_codes (
    code TEXT PRIMARY KEY
);

CREATE TABLE saved_replies (
    shortcut TEXT PRIMARY KEY,
    content  TEXT NOT NULL
);
