-- Times are Unix milliseconds and durations are milliseconds. JSON is text, so
-- that SQLite and PostgreSQL run the same statements. BYTEA values are sealed.

-- +goose Up
-- proof is an empty value sealed with the database's key.
CREATE TABLE encryption (
    id    INTEGER PRIMARY KEY,
    proof BYTEA NOT NULL
);

CREATE TABLE conversations (
    id            TEXT PRIMARY KEY,
    agent         TEXT NOT NULL,
    channel       TEXT NOT NULL,
    caller_key    TEXT NOT NULL, -- a keyed hash of the caller, or empty
    called        TEXT NOT NULL,
    started_at    BIGINT NOT NULL,
    ended_at      BIGINT,
    outcome       TEXT NOT NULL DEFAULT '',
    reason        TEXT NOT NULL DEFAULT '',
    test          BOOLEAN NOT NULL DEFAULT FALSE,
    handover      BOOLEAN NOT NULL DEFAULT FALSE,
    failed        BOOLEAN NOT NULL DEFAULT FALSE,
    downvoted     BOOLEAN NOT NULL DEFAULT FALSE,
    queue         TEXT NOT NULL DEFAULT '',
    queue_wait_ms BIGINT NOT NULL DEFAULT 0,
    operator      TEXT NOT NULL DEFAULT '',
    counted       BOOLEAN NOT NULL DEFAULT FALSE, -- it is in the totals
    erased_at     BIGINT, -- the row holds nothing of the caller, and stays a while to catch late writes
    caller        BYTEA,
    details       BYTEA
);
CREATE INDEX conversations_by_start ON conversations (started_at, id);
CREATE INDEX conversations_by_caller ON conversations (caller_key, started_at) WHERE caller_key <> '';
CREATE INDEX conversations_by_kind ON conversations (agent, channel, outcome, test, handover, failed, downvoted, started_at, id);
CREATE INDEX conversations_to_count ON conversations (ended_at) WHERE NOT counted;
CREATE INDEX conversations_erased ON conversations (erased_at) WHERE erased_at IS NOT NULL;

-- The channels on which each agent has had conversations.
CREATE TABLE agent_channels (
    agent   TEXT NOT NULL,
    channel TEXT NOT NULL,
    PRIMARY KEY (agent, channel)
);

CREATE TABLE turns (
    conversation    TEXT NOT NULL,
    number          INTEGER NOT NULL,
    agent           TEXT NOT NULL,
    operator        TEXT NOT NULL,
    at              BIGINT NOT NULL,
    kind            TEXT NOT NULL,
    replied         BOOLEAN NOT NULL, -- something was said
    interrupted     BOOLEAN NOT NULL,
    intent          TEXT NOT NULL,
    understood      TEXT NOT NULL,
    responses       TEXT NOT NULL, -- names, one a line
    cost            DOUBLE PRECISION NOT NULL,
    failed          BOOLEAN NOT NULL,
    handover        BOOLEAN NOT NULL,
    vote            INTEGER NOT NULL DEFAULT 0,
    end_of_turn_ms  INTEGER NOT NULL,
    recognition_ms  INTEGER NOT NULL,
    dialog_ms       INTEGER NOT NULL,
    synthesis_ms    INTEGER NOT NULL,
    first_packet_ms INTEGER NOT NULL,
    variables       BYTEA,
    content         BYTEA NOT NULL, -- what was heard, what was said, and the explanation
    PRIMARY KEY (conversation, number)
);

-- Turns that an author should look at, once for each reason.
CREATE TABLE curation (
    conversation TEXT NOT NULL,
    turn         INTEGER NOT NULL,
    reason       TEXT NOT NULL,
    agent        TEXT NOT NULL,
    at           BIGINT NOT NULL,
    resolved_at  BIGINT,
    resolved_by  TEXT NOT NULL DEFAULT '',
    intent       TEXT NOT NULL DEFAULT '', -- that it was linked to; empty if it was ignored
    counted      BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (conversation, turn, reason)
);
CREATE INDEX curation_open ON curation (agent, reason, at) WHERE resolved_at IS NULL;
CREATE INDEX curation_resolved ON curation (agent, resolved_at, conversation, turn) WHERE resolved_at IS NOT NULL;
CREATE INDEX curation_to_count ON curation (at) WHERE NOT counted;
