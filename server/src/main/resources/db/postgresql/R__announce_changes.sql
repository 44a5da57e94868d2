-- Every server listens on table_changed, and is sent a table's code when a change to that table commits.

CREATE OR REPLACE FUNCTION announce_table() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('table_changed', code) FROM game_table WHERE id = NEW.table_id;
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION announce_players_tables() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('table_changed', code) FROM seat JOIN game_table ON game_table.id = table_id
    WHERE player_id = NEW.id AND finished_at IS NULL;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER logged AFTER INSERT ON log_entry FOR EACH ROW EXECUTE FUNCTION announce_table();
CREATE OR REPLACE TRIGGER vacated AFTER UPDATE ON seat FOR EACH ROW EXECUTE FUNCTION announce_table();
CREATE OR REPLACE TRIGGER renamed AFTER UPDATE ON player FOR EACH ROW
  WHEN ((OLD.name, OLD.number, OLD.face) IS DISTINCT FROM (NEW.name, NEW.number, NEW.face))
  EXECUTE FUNCTION announce_players_tables();
