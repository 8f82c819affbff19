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
    token        BYTEA, -- sealed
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

CREATE TABLE secrets (
    name      TEXT PRIMARY KEY,
    value     BYTEA NOT NULL, -- sealed
    hosts     TEXT NOT NULL,
    edited_at BIGINT NOT NULL
);

CREATE TABLE knowledge_bases (
    name        TEXT PRIMARY KEY,
    description TEXT NOT NULL,
    language    TEXT NOT NULL,
    stamp       TEXT NOT NULL -- changes with what is to be indexed
);

CREATE TABLE knowledge_documents (
    id        TEXT PRIMARY KEY,
    base      TEXT NOT NULL,
    title     TEXT NOT NULL,
    category  TEXT NOT NULL,
    uploaded  BOOLEAN NOT NULL,
    problem   TEXT NOT NULL,
    size      INTEGER NOT NULL,
    edited_at BIGINT NOT NULL,
    content   TEXT NOT NULL,
    UNIQUE (base, category, title)
);

CREATE TABLE knowledge_usage (
    base     TEXT NOT NULL,
    day      TEXT NOT NULL,
    searches INTEGER NOT NULL,
    misses   INTEGER NOT NULL,
    PRIMARY KEY (base, day)
);

-- Cases may come from conversations, so they and their results are sealed.
CREATE TABLE test_suites (agent TEXT PRIMARY KEY, revision INTEGER NOT NULL, cases BYTEA NOT NULL);

CREATE TABLE test_runs (
    id         TEXT PRIMARY KEY,
    agent      TEXT NOT NULL,
    status     TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    alive_at   BIGINT NOT NULL,
    summary    TEXT NOT NULL,
    report     BYTEA
);
CREATE INDEX test_runs_by_agent ON test_runs (agent, started_at);
