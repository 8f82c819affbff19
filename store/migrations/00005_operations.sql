-- +goose Up
-- The outbox. A delivery that is over has no due_at and no body, and stays for
-- a while so that its event cannot be queued again.
CREATE TABLE webhooks (
    endpoint   TEXT NOT NULL,
    id         TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    due_at     BIGINT,
    attempts   INTEGER NOT NULL,
    body       BYTEA,
    PRIMARY KEY (endpoint, id)
);
CREATE INDEX webhooks_due ON webhooks (endpoint, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX webhooks_by_age ON webhooks (created_at);

-- A gateway holds the lock that has its id for as long as it runs.
CREATE TABLE gateways (
    id BIGINT PRIMARY KEY
);

CREATE TABLE open_calls (
    conversation TEXT PRIMARY KEY,
    gateway      BIGINT NOT NULL
);
CREATE INDEX open_calls_by_gateway ON open_calls (gateway);

CREATE TABLE sip_traces (
    conversation TEXT PRIMARY KEY,
    trace        BYTEA NOT NULL
);

CREATE TABLE certificates (
    name    TEXT PRIMARY KEY,
    content BYTEA NOT NULL
);
