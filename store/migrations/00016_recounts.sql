-- +goose Up
-- What the analytics hold of a call that was closed for a lost node. It is taken out again if that node corrects the call.
CREATE TABLE provisional_counts (
    conversation TEXT PRIMARY KEY,
    content      BYTEA NOT NULL
);
