-- +goose Up
-- Agents refer to a base by its name, which never changes. People see its title.
ALTER TABLE knowledge_bases ADD COLUMN title TEXT NOT NULL DEFAULT '';
