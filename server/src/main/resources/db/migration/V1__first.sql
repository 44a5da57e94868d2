-- Times are milliseconds since 1970, UTC.

-- link_hash is the hash of the secret in the player's private link. origin is their id in a file that was imported.
CREATE TABLE player (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    face       INTEGER NOT NULL,
    zone       TEXT,
    link_hash  TEXT UNIQUE,
    origin     TEXT
);

-- A device is known only by the hash of its cookie. name_key keeps a device's players apart by name. added orders
-- them, and picked orders those who are playing now.
CREATE TABLE device_player (
    device    TEXT NOT NULL,
    name_key  TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES player (id) ON DELETE CASCADE,
    added     INTEGER NOT NULL,
    picked    INTEGER,
    PRIMARY KEY (device, name_key)
);
CREATE INDEX device_player_by_player ON device_player (player_id);

-- A table is its set-up plus its log. The id rises, which keeps the logs of live tables close together on disk.
CREATE TABLE game_table (
    id            ${rising_key},
    code          TEXT NOT NULL UNIQUE,
    game          TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    setup         TEXT NOT NULL,
    seating       TEXT NOT NULL,
    capacity      INTEGER NOT NULL,
    host          TEXT NOT NULL,
    host_plays    BOOLEAN NOT NULL,
    created_at    BIGINT NOT NULL,
    finished_at   BIGINT
);
CREATE INDEX unfinished_by_host ON game_table (host) WHERE finished_at IS NULL AND seating = 'SEPARATE';

-- taken_from lists the devices that its player had on sitting down, none of which may have another seat there.
CREATE TABLE seat (
    table_id  BIGINT NOT NULL REFERENCES game_table (id) ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    player_id TEXT REFERENCES player (id) ON DELETE SET NULL,
    taken_from TEXT,
    PRIMARY KEY (table_id, seat)
);
CREATE INDEX seat_by_player ON seat (player_id);

-- The key settles races: of two writers with the same seq, one loses. An event of the table has no seat.
CREATE TABLE log_entry (
    table_id BIGINT NOT NULL REFERENCES game_table (id) ON DELETE CASCADE,
    seq      INTEGER NOT NULL,
    seat     INTEGER,
    move     TEXT NOT NULL,
    made_at  BIGINT NOT NULL,
    PRIMARY KEY (table_id, seq)
) ${stored_by_key};

-- What a player did at a table, written with the move that changed it. Results with the same table_id are rivals.
-- An imported result has no table_id, and brings its rivals with it as JSON.
CREATE TABLE result (
    player_id  TEXT NOT NULL REFERENCES player (id) ON DELETE CASCADE,
    code       TEXT NOT NULL,
    table_id   BIGINT,
    game       TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    played_at  BIGINT NOT NULL,
    score      INTEGER,
    rivals     TEXT,
    detail     TEXT NOT NULL,
    PRIMARY KEY (player_id, code)
);
CREATE INDEX result_by_table ON result (table_id, player_id);

-- One row, which the health check rewrites.
CREATE TABLE health (
    id         INTEGER PRIMARY KEY,
    checked_at BIGINT NOT NULL
);

-- The daily puzzles that have been served, by calendar date.
CREATE TABLE daily (
    day    TEXT PRIMARY KEY,
    puzzle TEXT NOT NULL
);

-- An order of cards that a player is learning. state holds its notes, schedule and latest drill. origin is its id in
-- exported files, and added orders a player's decks.
CREATE TABLE deck (
    id        TEXT PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES player (id) ON DELETE CASCADE,
    origin    TEXT NOT NULL,
    added     INTEGER NOT NULL,
    state     TEXT NOT NULL,
    UNIQUE (player_id, origin)
);

-- A deck's history, written with the state that each answer leads to.
CREATE TABLE deck_answer (
    deck_id TEXT NOT NULL REFERENCES deck (id) ON DELETE CASCADE,
    seq     INTEGER NOT NULL,
    detail  TEXT NOT NULL,
    PRIMARY KEY (deck_id, seq)
) ${stored_by_key};
