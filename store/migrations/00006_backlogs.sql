-- +goose Up
-- How many of its queued writes each run of a gateway has made. A commit can succeed
-- and still report an error, and this keeps its retry from making the writes again.
CREATE TABLE backlogs (
    id         TEXT PRIMARY KEY,
    written    BIGINT NOT NULL,
    written_at BIGINT NOT NULL
);
