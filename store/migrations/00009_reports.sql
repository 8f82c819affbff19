-- +goose Up
ALTER TABLE conversations ADD COLUMN version TEXT NOT NULL DEFAULT ''; -- of its agent
ALTER TABLE conversations ADD COLUMN answered BOOLEAN NOT NULL DEFAULT FALSE; -- an agent replied to the caller
ALTER TABLE conversations ADD COLUMN surveyed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE conversations ADD COLUMN rating INTEGER NOT NULL DEFAULT 0; -- 1 to 5, or 0 for none
-- The codes of the figures that it counts in, or '?' if they have yet to be worked out.
ALTER TABLE conversations ADD COLUMN figures TEXT NOT NULL DEFAULT '';
ALTER TABLE turns ADD COLUMN steps TEXT NOT NULL DEFAULT ''; -- what happened at the steps of flows, one a line

DROP INDEX conversations_by_kind;
UPDATE conversations SET figures = CASE WHEN counted AND NOT test THEN '?' ELSE '' END,
    answered = EXISTS (SELECT 1 FROM turns WHERE conversation = conversations.id AND replied AND kind IN ('text', 'keys', 'payload'));
CREATE INDEX conversations_by_kind ON conversations (agent, channel, outcome, test, handover, failed, downvoted, answered, started_at, id);
CREATE INDEX conversations_to_index ON conversations (started_at) WHERE figures = '?';

-- The hours in which a conversation started that counts in some figure of a bucket.
CREATE TABLE figure_hours (
    bucket INTEGER NOT NULL,
    hour   BIGINT NOT NULL,
    PRIMARY KEY (bucket, hour)
);

ALTER TABLE totals ADD COLUMN surveyed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN ratings BIGINT NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN satisfied BIGINT NOT NULL DEFAULT 0;

-- Roll-ups that are read one subject at a time.
CREATE TABLE breakdowns (
    subject TEXT NOT NULL, -- version, step, rating:agent, rating:intent or rating:operator
    span    TEXT NOT NULL, -- day or month
    period  TEXT NOT NULL,
    agent   TEXT NOT NULL,
    channel TEXT NOT NULL,
    label   TEXT NOT NULL, -- an item, a space and a measure
    times   BIGINT NOT NULL,
    PRIMARY KEY (subject, span, period, agent, channel, label)
);
