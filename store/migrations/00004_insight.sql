-- Roll-ups for analytics. A period is written in the deployment's time zone:
-- 2027-03-09T15 is an hour, 2027-03-09 a day and 2027-03 a month.

-- +goose Up
CREATE TABLE totals (
    span              TEXT NOT NULL, -- hour or day
    period            TEXT NOT NULL,
    agent             TEXT NOT NULL,
    channel           TEXT NOT NULL,
    conversations     BIGINT NOT NULL,
    handled           BIGINT NOT NULL,
    escalated         BIGINT NOT NULL,
    abandoned         BIGINT NOT NULL,
    errored           BIGINT NOT NULL,
    handovers         BIGINT NOT NULL,
    contained         BIGINT NOT NULL,
    new_callers       BIGINT NOT NULL,
    returning_callers BIGINT NOT NULL,
    caller_messages   BIGINT NOT NULL,
    agent_messages    BIGINT NOT NULL,
    operator_messages BIGINT NOT NULL,
    matched           BIGINT NOT NULL,
    partial           BIGINT NOT NULL,
    fallbacks         BIGINT NOT NULL,
    timed_replies     BIGINT NOT NULL,
    reply_ms          BIGINT NOT NULL,
    queued            BIGINT NOT NULL,
    queue_wait_ms     BIGINT NOT NULL,
    cost_billionths   BIGINT NOT NULL,
    curation_opened   BIGINT NOT NULL,
    curation_resolved BIGINT NOT NULL,
    PRIMARY KEY (span, period, agent, channel)
);

CREATE TABLE rankings (
    span    TEXT NOT NULL, -- day or month
    period  TEXT NOT NULL,
    agent   TEXT NOT NULL,
    channel TEXT NOT NULL,
    subject TEXT NOT NULL, -- intent, response, delay, or variable:NAME
    label   TEXT NOT NULL,
    times   BIGINT NOT NULL,
    PRIMARY KEY (span, period, agent, channel, subject, label)
);
