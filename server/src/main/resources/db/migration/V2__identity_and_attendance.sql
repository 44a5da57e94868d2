-- Other ids that a player has had, on other servers or before a merge, besides their own and their origin.
CREATE TABLE player_alias (
    player_id TEXT NOT NULL REFERENCES player (id) ON DELETE CASCADE,
    alias     TEXT NOT NULL,
    PRIMARY KEY (player_id, alias)
);

-- Finds the imported games that name a player who is being deleted.
CREATE INDEX imported_with_rivals ON result (player_id) WHERE rivals <> '[]';

-- The calendar dates on which a player drilled a deck that has since been deleted. They still count for the streak.
CREATE TABLE drill_day (
    player_id TEXT NOT NULL REFERENCES player (id) ON DELETE CASCADE,
    day       TEXT NOT NULL,
    PRIMARY KEY (player_id, day)
);

-- When the host was last known to be watching a table at which nothing was happening.
ALTER TABLE game_table ADD COLUMN host_seen_at BIGINT;

-- Who has yet to see how a table ended: a player, or the device of a host who had no seat.
CREATE TABLE unseen_result (
    table_id  BIGINT NOT NULL REFERENCES game_table (id) ON DELETE CASCADE,
    player_id TEXT REFERENCES player (id) ON DELETE CASCADE,
    device    TEXT
);
CREATE INDEX unseen_by_table ON unseen_result (table_id);
CREATE INDEX unseen_by_player ON unseen_result (player_id);
CREATE INDEX unseen_by_device ON unseen_result (device);

-- Format 1 took a result for unseen for a week, if its player had left five minutes before the end.
INSERT INTO unseen_result (table_id, player_id)
SELECT id, player_id FROM game_table JOIN result ON table_id = id
WHERE seating = 'SEPARATE' AND played_at < finished_at - 300000
  AND finished_at > (SELECT max(finished_at) FROM game_table) - 604800000;

-- One row: the last table, in the order of the index below, that has been cleared away or kept for good.
CREATE TABLE sweep (
    id             INTEGER PRIMARY KEY,
    last_opened_at BIGINT NOT NULL,
    last_table     BIGINT NOT NULL
);
INSERT INTO sweep VALUES (1, 0, 0);
CREATE INDEX table_by_age ON game_table (created_at, id);
