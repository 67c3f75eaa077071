CREATE TABLE classes (
    code    text PRIMARY KEY,
    -- A hash of the request that made the class, by which a repeat of it finds the same class.
    origin  text NOT NULL UNIQUE,
    version bigint NOT NULL,
    -- The time of the last change. A move touches only its room.
    touched timestamptz NOT NULL DEFAULT now(),
    -- The whole class, as JSON.
    state   text NOT NULL
);

-- The class that made the room, if one did.
ALTER TABLE rooms ADD COLUMN class text REFERENCES classes (code) ON DELETE CASCADE;
CREATE INDEX rooms_by_class ON rooms (class) WHERE class IS NOT NULL;
