CREATE TABLE rooms (
    code       TEXT PRIMARY KEY,
    owner      TEXT NOT NULL, -- hash of the creator's cookie
    question   INTEGER NOT NULL, -- the number of the current one, from 1
    phase      TEXT NOT NULL CHECK (phase IN ('open', 'revealed', 'ended')),
    updated_at INTEGER NOT NULL -- Unix seconds
) STRICT;

CREATE INDEX rooms_by_owner ON rooms (owner, updated_at);

CREATE TABLE room_questions (
    room     TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    exercise TEXT NOT NULL,
    seed     INTEGER NOT NULL, -- the bits of an unsigned number
    dataset  TEXT NOT NULL, -- empty unless the exercise is about one
    PRIMARY KEY (room, number)
) STRICT;

CREATE TABLE room_answers (
    room     TEXT NOT NULL,
    question INTEGER NOT NULL,
    student  TEXT NOT NULL, -- hash of the student's cookie
    correct  INTEGER NOT NULL,
    mistake  TEXT NOT NULL,
    typed    TEXT NOT NULL, -- JSON: the text of each part
    at       INTEGER NOT NULL, -- Unix seconds
    PRIMARY KEY (room, question, student),
    FOREIGN KEY (room, question) REFERENCES room_questions (room, number) ON DELETE CASCADE
) STRICT;
