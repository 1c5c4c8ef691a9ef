-- Every row has a key and a `changed` time, and what is erased leaves an emptied row. So two
-- copies of the database merge by keeping the later of each row (memory.rs).

CREATE TABLE games (
    key INTEGER NOT NULL UNIQUE,
    id INTEGER NOT NULL,
    origin INTEGER NOT NULL,
    place TEXT NOT NULL,
    played_at INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    match_key INTEGER,
    source TEXT,
    changed INTEGER NOT NULL,
    -- These follow from the save. They let a question about all games replay none.
    round INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    waiting INTEGER NOT NULL,
    opening INTEGER NOT NULL,
    next_opening INTEGER,
    profiles TEXT NOT NULL,
    summary TEXT NOT NULL,
    -- A `.dab` object, and a line for each step since it was written.
    save TEXT NOT NULL,
    steps TEXT NOT NULL
) STRICT;

CREATE INDEX games_listed
    ON games (place, sequence, finished, waiting, match_key, round, profiles, key);
CREATE INDEX games_by_id ON games (id);
CREATE INDEX games_by_origin ON games (origin);
CREATE INDEX games_by_opening ON games (opening);
CREATE INDEX games_by_next_opening ON games (next_opening, played_at)
    WHERE next_opening IS NOT NULL;
CREATE INDEX games_by_match ON games (match_key, round, sequence, place) WHERE match_key IS NOT NULL;

CREATE TABLE profiles (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    colour TEXT NOT NULL,
    symbol TEXT NOT NULL,
    state TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    changed INTEGER NOT NULL
) STRICT;

-- Guests are learner -1, a puzzle's step is -1, and a stop's is its stars or its help.
CREATE TABLE progress (
    learner INTEGER NOT NULL,
    exercise TEXT NOT NULL,
    step INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    PRIMARY KEY (learner, exercise, step)
) STRICT, WITHOUT ROWID;

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL,
    changed INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Like settings, but about this computer alone, so backups leave them out.
CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL,
    changed INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE marks (
    mark INTEGER PRIMARY KEY,
    changed INTEGER NOT NULL DEFAULT 0
) STRICT;
