-- What each learner did, in order. A learner is named by the visitor id of their first browser.
CREATE TABLE events (
    id       INTEGER PRIMARY KEY,
    learner  TEXT NOT NULL,
    exercise TEXT NOT NULL,
    seed     INTEGER NOT NULL, -- the bits of an unsigned number
    question TEXT NOT NULL, -- digest of what was asked; two seeds may ask the same
    action   TEXT NOT NULL CHECK (action IN ('right', 'wrong', 'hint', 'solution')),
    mistake  TEXT NOT NULL,
    at       INTEGER NOT NULL -- Unix seconds
) STRICT;

CREATE INDEX events_by_learner ON events (learner, exercise);

-- Browsers that follow another learner's progress. Any other browser is its own learner.
CREATE TABLE devices (
    visitor TEXT PRIMARY KEY,
    learner TEXT NOT NULL
) STRICT;

CREATE INDEX devices_by_learner ON devices (learner);

CREATE TABLE private_links (
    learner TEXT PRIMARY KEY,
    digest  BLOB NOT NULL UNIQUE -- of the link's token
) STRICT;
