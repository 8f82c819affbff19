-- +goose Up
-- Lists of addresses, such as of those who want no calls. Erasure and retention leave them alone.
CREATE TABLE listed_addresses (
    list      TEXT NOT NULL,
    hash      TEXT NOT NULL,    -- of the list and the address, under each of the database's keys in turn
    key_count INTEGER NOT NULL, -- how many keys that was
    source    TEXT NOT NULL,
    added_at  BIGINT NOT NULL,
    PRIMARY KEY (list, hash)
);
