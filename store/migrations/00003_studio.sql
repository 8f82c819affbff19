-- +goose Up
CREATE TABLE users (
    id          TEXT PRIMARY KEY,
    email       TEXT NOT NULL UNIQUE,
    name        TEXT NOT NULL,
    role        TEXT NOT NULL,
    transcripts BOOLEAN NOT NULL,
    disabled    BOOLEAN NOT NULL,
    password    TEXT NOT NULL, -- a hash, or empty for single sign-on alone
    subject     TEXT NOT NULL, -- who they are to the single sign-on provider
    created_at  BIGINT NOT NULL
);

-- Sessions, API tokens and links. Only a hash of each is kept.
CREATE TABLE credentials (
    id         TEXT PRIMARY KEY,
    hash       TEXT NOT NULL UNIQUE,
    kind       TEXT NOT NULL,
    owner      TEXT NOT NULL,
    name       TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX credentials_by_owner ON credentials (owner, kind);

CREATE TABLE changes (
    id      TEXT PRIMARY KEY, -- in the order of time
    at      BIGINT NOT NULL,
    who     TEXT NOT NULL,
    kind    TEXT NOT NULL,
    subject TEXT NOT NULL,
    summary TEXT NOT NULL,
    words   TEXT NOT NULL -- all of it in lower case, to search
);
CREATE INDEX changes_by_subject ON changes (kind, subject, id);

-- One row, which counts the changes that every node must take up.
CREATE TABLE studio (generation BIGINT NOT NULL, seeded BOOLEAN NOT NULL);
INSERT INTO studio VALUES (0, FALSE);

CREATE TABLE agents (
    id           TEXT PRIMARY KEY,
    draft        TEXT NOT NULL,
    revision     INTEGER NOT NULL,
    published    INTEGER NOT NULL, -- a version's number, or 0
    demo         BOOLEAN NOT NULL,
    token        TEXT NOT NULL, -- sealed
    edited_by    TEXT NOT NULL,
    edited_at    BIGINT NOT NULL
);

CREATE TABLE agent_versions (
    agent      TEXT NOT NULL,
    number     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    source     TEXT NOT NULL,
    created_by TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (agent, number)
);

CREATE TABLE pins (owner TEXT NOT NULL, agent TEXT NOT NULL, PRIMARY KEY (owner, agent));

CREATE TABLE routes (
    number     TEXT PRIMARY KEY,
    agent      TEXT NOT NULL,
    context    TEXT NOT NULL,
    escalation BOOLEAN NOT NULL
);
