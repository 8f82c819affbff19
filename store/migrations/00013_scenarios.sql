-- +goose Up
CREATE TABLE scenarios (agent TEXT PRIMARY KEY, revision INTEGER NOT NULL, source BYTEA NOT NULL);
