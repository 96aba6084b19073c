CREATE TABLE datasets (
    id         TEXT PRIMARY KEY,
    owner      TEXT NOT NULL, -- hash of the uploader's cookie
    name       TEXT NOT NULL,
    summary    TEXT NOT NULL, -- shape and kind, for lists
    created_at INTEGER NOT NULL -- Unix seconds
) STRICT;

CREATE INDEX datasets_by_owner ON datasets (owner, created_at);

-- A dataset's large values, in pieces, which SQLite writes faster and in less memory than one blob.
-- 'document' is the working pixels or numbers. 'analysis' is what the lab page needs of the decomposition:
-- it is rebuilt from the document when missing, so a migration that changes its form only has to delete it.
CREATE TABLE pieces (
    dataset_id TEXT NOT NULL REFERENCES datasets (id) ON DELETE CASCADE,
    kind       TEXT NOT NULL CHECK (kind IN ('document', 'analysis')),
    position   INTEGER NOT NULL,
    bytes      BLOB NOT NULL,
    PRIMARY KEY (dataset_id, kind, position)
) STRICT;
