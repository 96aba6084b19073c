CREATE TABLE datasets (
    id         TEXT PRIMARY KEY,
    owner      TEXT NOT NULL, -- hash of the uploader's cookie
    name       TEXT NOT NULL,
    summary    TEXT NOT NULL, -- shape and kind, for lists
    created_at INTEGER NOT NULL -- Unix seconds
) STRICT;

CREATE INDEX datasets_by_owner ON datasets (owner, created_at);

-- The working pixels or numbers, apart so that lists never page through them.
CREATE TABLE documents (
    dataset_id TEXT PRIMARY KEY REFERENCES datasets (id) ON DELETE CASCADE,
    document   BLOB NOT NULL
) STRICT;

-- What the lab page needs of the decomposition. It is rebuilt from the document when missing,
-- so a migration that changes its form only has to empty this table.
CREATE TABLE analyses (
    dataset_id TEXT PRIMARY KEY REFERENCES datasets (id) ON DELETE CASCADE,
    analysis   BLOB NOT NULL
) STRICT;
