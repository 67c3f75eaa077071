CREATE TABLE classes (
    code    TEXT PRIMARY KEY,
    -- A hash of the request that made the class, by which a repeat of it finds the same class.
    origin  TEXT NOT NULL UNIQUE,
    version INTEGER NOT NULL,
    -- The time of the last change, in seconds since 1970. A move touches only its room.
    touched INTEGER NOT NULL DEFAULT (unixepoch()),
    -- The whole class, as JSON.
    state   TEXT NOT NULL
) STRICT;

-- The class that made the room, if one did.
ALTER TABLE rooms ADD COLUMN class TEXT REFERENCES classes (code) ON DELETE CASCADE;
CREATE INDEX rooms_by_class ON rooms (class) WHERE class IS NOT NULL;
