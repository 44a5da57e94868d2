SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.announce_players_tables() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_notify('table_changed', code) FROM seat JOIN game_table ON game_table.id = table_id
    WHERE player_id = NEW.id AND finished_at IS NULL;
    RETURN NULL;
END $$;
CREATE FUNCTION public.announce_table() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_notify('table_changed', code) FROM game_table WHERE id = NEW.table_id;
    RETURN NULL;
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.daily (
    day text NOT NULL,
    puzzle text NOT NULL
);
CREATE TABLE public.deck (
    id text NOT NULL,
    player_id text NOT NULL,
    origin text NOT NULL,
    added integer NOT NULL,
    state text NOT NULL
);
CREATE TABLE public.deck_answer (
    deck_id text NOT NULL,
    seq integer NOT NULL,
    detail text NOT NULL
);
CREATE TABLE public.device_player (
    device text NOT NULL,
    name_key text NOT NULL,
    player_id text NOT NULL,
    added integer NOT NULL,
    picked integer
);
CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE public.game_table (
    id bigint NOT NULL,
    code text NOT NULL,
    game text NOT NULL,
    rules_version integer NOT NULL,
    setup text NOT NULL,
    seating text NOT NULL,
    capacity integer NOT NULL,
    host text NOT NULL,
    host_plays boolean NOT NULL,
    created_at bigint NOT NULL,
    finished_at bigint
);
ALTER TABLE public.game_table ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.game_table_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.health (
    id integer NOT NULL,
    checked_at bigint NOT NULL
);
CREATE TABLE public.log_entry (
    table_id bigint NOT NULL,
    seq integer NOT NULL,
    seat integer,
    move text NOT NULL,
    made_at bigint NOT NULL
);
CREATE TABLE public.player (
    id text NOT NULL,
    name text NOT NULL,
    face integer NOT NULL,
    zone text,
    link_hash text,
    origin text
);
CREATE TABLE public.result (
    player_id text NOT NULL,
    code text NOT NULL,
    table_id bigint,
    game text NOT NULL,
    started_at bigint NOT NULL,
    played_at bigint NOT NULL,
    score integer,
    rivals text,
    detail text NOT NULL
);
CREATE TABLE public.seat (
    table_id bigint NOT NULL,
    seat integer NOT NULL,
    player_id text,
    taken_from text
);
INSERT INTO public.daily VALUES
	('2027-01-04', '{"par":12,"puzzle":{"title":"A lantern for the sheep","cast":[{"id":"farmer","rows":true,"cost":4},{"id":"sheep","rows":true,"cost":8},{"id":"fox1","rows":true},{"id":"fox2","rows":true},{"id":"child-b","name":"boy","rows":true,"cost":3}],"boat":{"seats":3}}}');
INSERT INTO public.deck VALUES
	('6e26669b-2e76-436b-a911-a51f86a8c33d', 'd23e7c81-68fc-4719-9f65-f0974c359735', '6efd0fac-9532-404c-a322-6220c13cb574', 0, '{"deck":{"name":"Mine","order":"4C 2H 7D 10S","notes":["","A swan in love","",""],"records":[{"box":1,"due":"2027-01-05","right":1,"wrong":0,"run":1,"millis":16},{"box":0,"right":0,"wrong":0,"run":0,"millis":0},{"box":0,"due":"2027-01-04","right":0,"wrong":1,"run":0,"millis":7},{"box":1,"due":"2027-01-05","right":1,"wrong":0,"run":1,"millis":19}],"days":["2027-01-04"]},"n":4,"drill":{"plan":{"type":"lesson","position":1},"queue":[{"ask":"card","position":2},{"ask":"position","position":2},{"ask":"position","position":3},{"ask":"card","position":3},{"ask":"position","position":1},{"ask":"position","position":4}],"score":{"answered":3,"right":2,"millis":42,"missed":[3]},"last":{"at":"2027-01-04T11:43:06.664Z","day":"2027-01-04","ask":"card","position":3,"millis":7}}}'),
	('1e955b16-ab17-45ce-8130-942a52f98461', 'ce3baec0-dc1e-4dd3-ad67-151f01956adb', '6efd0fac-9532-404c-a322-6220c13cb574', 0, '{"deck":{"name":"Mine","order":"4C 2H 7D 10S","notes":["","A swan in love","",""],"records":[{"box":1,"due":"2027-01-05","right":1,"wrong":0,"run":1,"millis":16},{"box":0,"right":0,"wrong":0,"run":0,"millis":0},{"box":0,"due":"2027-01-04","right":0,"wrong":1,"run":0,"millis":7},{"box":1,"due":"2027-01-05","right":1,"wrong":0,"run":1,"millis":19}],"days":["2027-01-04"]},"n":0}');
INSERT INTO public.deck_answer VALUES
	('1e955b16-ab17-45ce-8130-942a52f98461', 0, '{"at":"2027-01-04T11:43:06.641Z","day":"2027-01-04","ask":"card","position":4,"answer":"10S","millis":19}'),
	('1e955b16-ab17-45ce-8130-942a52f98461', 1, '{"at":"2027-01-04T11:43:06.657Z","day":"2027-01-04","ask":"card","position":1,"answer":"4C","millis":16}'),
	('1e955b16-ab17-45ce-8130-942a52f98461', 2, '{"at":"2027-01-04T11:43:06.664Z","day":"2027-01-04","ask":"card","position":3,"millis":7}'),
	('6e26669b-2e76-436b-a911-a51f86a8c33d', 0, '{"at":"2027-01-04T11:43:06.641Z","day":"2027-01-04","ask":"card","position":4,"answer":"10S","millis":19}'),
	('6e26669b-2e76-436b-a911-a51f86a8c33d', 1, '{"at":"2027-01-04T11:43:06.657Z","day":"2027-01-04","ask":"card","position":1,"answer":"4C","millis":16}'),
	('6e26669b-2e76-436b-a911-a51f86a8c33d', 2, '{"at":"2027-01-04T11:43:06.664Z","day":"2027-01-04","ask":"card","position":3,"millis":7}');
INSERT INTO public.device_player VALUES
	('uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', 'ana', 'd23e7c81-68fc-4719-9f65-f0974c359735', 0, 0),
	('uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', 'ben', 'd8e242c4-241e-4f4e-923a-341f92dae8bf', 1, NULL),
	('uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', 'player 1', 'ff466dba-c62b-4416-bb69-d7c53372971a', 2, NULL),
	('uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', 'zoë', '89afc141-bc1f-4381-b574-4a9ea20af08b', 3, NULL),
	('gzGY7bc5aB0VCVf6yQ9-NCZhfT68mihCJQuFdMXgU_k', 'cy', '01fbc8cb-2f0f-4d66-a7fd-a9009ec909f8', 0, NULL),
	('sUekdgJ5xFEn3buOnPJcTSAZMu9uYju0erfCsU0WTzQ', 'player 1', 'a7625ac6-2a50-491c-b02a-2e60d4c56695', 0, NULL),
	('7eNPMdRGiLKIXZYrc46ETJz8RkckJNelTt4a1iORJbs', 'di', '828c55a0-5154-41ee-bf4c-ed2a9738d753', 0, NULL),
	('tthrrjkOs10AYsTFZFnv7c2kTAmpeiT49xxgj54G6Cc', 'ana', 'd23e7c81-68fc-4719-9f65-f0974c359735', 0, 0),
	('7eNPMdRGiLKIXZYrc46ETJz8RkckJNelTt4a1iORJbs', 'ana', 'ce3baec0-dc1e-4dd3-ad67-151f01956adb', 1, 0),
	('7eNPMdRGiLKIXZYrc46ETJz8RkckJNelTt4a1iORJbs', 'ben', '60ee45e9-bf33-4489-a7e3-b6c4101e7535', 2, 1);
INSERT INTO public.flyway_schema_history VALUES
	(1, '1', 'first', 'SQL', 'V1__first.sql', -2113075573, 'brainyard', '2027-01-04 11:43:08.157447', 32, true),
	(2, NULL, 'announce changes', 'SQL', 'R__announce_changes.sql', 231372204, 'brainyard', '2027-01-04 11:43:08.23608', 3, true);
INSERT INTO public.game_table OVERRIDING SYSTEM VALUE VALUES
	(1, '6H72XUS8', 'river', 1, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15}', 'SHARED', 2, 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', false, 1799062985257, 1799062985544),
	(2, 'A843AVR8', 'river', 1, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15}', 'SHARED', 2, 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', false, 1799062985555, NULL),
	(3, 'PXGV5QXR', 'river', 1, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15}', 'SHARED', 1, 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', false, 1799062985630, NULL),
	(4, 'S9P5A6JV', 'river', 1, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":7}', 'SHARED', 2, 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', false, 1799062985662, 1799062985703),
	(5, 'N8PC82VD', 'river', 1, '{"puzzle":{"title":"A mouse in the picnic basket","cast":[{"id":"farmer","rows":true},{"id":"mouse"},{"id":"fox1"},{"id":"fox2"},{"id":"goose"}],"boat":{"seats":3},"rules":[{"type":"harms","who":["fox1","fox2"],"whom":["mouse","goose"],"unless":["farmer"]}]},"par":3,"limit":7,"source":"campaign/guards-3"}', 'SHARED', 1, 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', false, 1799062985814, 1799062985845),
	(6, 'D3M6VJVZ', 'river', 1, '{"puzzle":{"title":"A lantern for the sheep","cast":[{"id":"farmer","rows":true,"cost":4},{"id":"sheep","rows":true,"cost":8},{"id":"fox1","rows":true},{"id":"fox2","rows":true},{"id":"child-b","name":"boy","rows":true,"cost":3}],"boat":{"seats":3}},"par":12,"limit":25,"source":"daily/2027-01-04"}', 'SHARED', 1, 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', false, 1799062985892, 1799062985920),
	(7, 'DYX95AAJ', 'river', 1, '{"puzzle":{"title":"The trouble with the foxes","cast":[{"id":"farmer","rows":true},{"id":"child","name":"girl"},{"id":"fox1","rows":true},{"id":"fox2","rows":true},{"id":"goose1"},{"id":"goose2"}],"boat":{"seats":3},"rules":[{"type":"outnumbers","who":["fox1","fox2"],"whom":["goose1","goose2"]},{"type":"harms","who":["goose1","goose2"],"whom":["child"],"unless":["farmer"]}]},"par":5,"limit":11,"source":"new/easy"}', 'SHARED', 1, 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', false, 1799062985943, NULL),
	(8, 'JY8KZMK9', 'river', 1, '{"puzzle":{"title":"Zoë’s ferry","cast":[{"id":"girl","rows":true},{"id":"wolf1","weight":2},{"id":"wolf2","weight":2},{"id":"sheep","cost":2}],"boat":{"seats":3,"maxWeight":5},"rules":[{"type":"harms","who":["wolf1","wolf2"],"whom":["sheep"],"unless":["girl"]}]},"par":4,"limit":9}', 'SHARED', 1, 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', false, 1799062985963, 1799062985990),
	(9, 'SFRVSK5V', 'guess', 1, '{"settings":{"piles":1,"positions":4,"cut":"fair"},"rankOnly":[],"training":true,"suggested":true,"layout":{"piles":[["10C","KC","KD","JD"]],"dealing":["2D","AC","3D","4D"]}}', 'SHARED', 1, 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', false, 1799062986020, 1799062986108),
	(10, 'SDGCTEUH', 'guess', 1, '{"settings":{"piles":2,"positions":4,"cut":"fair","studySeconds":600},"rankOnly":[1],"training":false,"layout":{"piles":[["3D","3S","7C","10S"],["JC","QH","9D","6D"]],"dealing":["3H","4S","AH","2H"]}}', 'SHARED', 2, 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', false, 1799062986118, 1799062986181),
	(11, 'D69NATM4', 'guess', 1, '{"settings":{"piles":1,"positions":13,"cut":"plain"},"rankOnly":[],"training":false,"layout":{"piles":[["2H","4S","10H","KD","6H","6C","5S","AS","QH","10S","2D","5H","8S"]],"dealing":["AH","JC","2S","9H","10C","4C","9S","9C","3S","3D","KH","AD","9D"]}}', 'SHARED', 3, 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', false, 1799062986186, NULL),
	(12, 'ZERCM4NG', 'guess', 1, '{"settings":{"piles":1,"positions":4,"cut":"fair"},"rankOnly":[],"training":false,"layout":{"piles":[["7C","9D","KC","2D"]],"dealing":["AD","2S","4D","3H"]}}', 'SHARED', 1, 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', false, 1799062986215, NULL),
	(13, 'CFC4B99Z', 'river', 1, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15}', 'SEPARATE', 2, 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', true, 1799062986223, 1799062986322),
	(14, 'D2B7PJM2', 'river', 1, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15}', 'SEPARATE', 2, 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', true, 1799062986328, NULL),
	(15, 'WYNT94MM', 'river', 1, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15}', 'SEPARATE', 2, 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg', true, 1799062986353, NULL),
	(16, '2DFG29F2', 'river', 1, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15}', 'SEPARATE', 40, 'kcQle2VWMgPNApr0iE5cH0bZApXqf3_UlAswkogERJI', false, 1799062986389, 1799062986456),
	(17, '2263TB5Y', 'guess', 1, '{"settings":{"piles":1,"positions":4,"cut":"fair"},"rankOnly":[],"training":false,"layout":{"piles":[["10H","KS","JD","6H"]],"dealing":["3C","2D","4D","AH"]}}', 'SEPARATE', 40, 'kcQle2VWMgPNApr0iE5cH0bZApXqf3_UlAswkogERJI', false, 1799062986465, 1799062986535),
	(18, 'HYCQS4GA', 'guess', 1, '{"settings":{"piles":1,"positions":4,"cut":"fair"},"rankOnly":[],"training":false,"layout":{"piles":[["7D","QS","3H","5H"]],"dealing":["AS","2C","4H","3S"]}}', 'SEPARATE', 40, 'kcQle2VWMgPNApr0iE5cH0bZApXqf3_UlAswkogERJI', false, 1799062986539, NULL);
INSERT INTO public.log_entry VALUES
	(1, 0, 0, '{"type":"begin"}', 1799062985354),
	(1, 1, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062985385),
	(1, 2, 0, '{"type":"cross","aboard":["farmer"]}', 1799062985399),
	(1, 3, 0, '{"type":"cross","aboard":["cabbage","farmer"]}', 1799062985413),
	(1, 4, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062985422),
	(1, 5, 0, '{"type":"cross","aboard":["farmer","fox"]}', 1799062985435),
	(1, 6, 0, '{"type":"cross","aboard":["farmer"]}', 1799062985443),
	(1, 7, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062985453),
	(1, 8, 1, '{"type":"begin"}', 1799062985473),
	(1, 9, 1, '{"type":"cross","aboard":["farmer"]}', 1799062985481),
	(1, 10, 1, '{"type":"cross","aboard":["farmer","goose"]}', 1799062985500),
	(1, 11, 1, '{"type":"cross","aboard":["farmer"]}', 1799062985511),
	(1, 12, 1, '{"type":"cross","aboard":["cabbage","farmer"]}', 1799062985516),
	(1, 13, 1, '{"type":"cross","aboard":["farmer","goose"]}', 1799062985522),
	(1, 14, 1, '{"type":"cross","aboard":["farmer","fox"]}', 1799062985529),
	(1, 15, 1, '{"type":"cross","aboard":["farmer"]}', 1799062985537),
	(1, 16, 1, '{"type":"cross","aboard":["farmer","goose"]}', 1799062985544),
	(2, 0, 0, '{"type":"begin"}', 1799062985566),
	(2, 1, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062985574),
	(2, 2, 0, '{"type":"cross","aboard":["farmer"]}', 1799062985580),
	(2, 3, 0, '{"type":"cross","aboard":["cabbage","farmer"]}', 1799062985586),
	(2, 4, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062985591),
	(2, 5, 0, '{"type":"cross","aboard":["farmer","fox"]}', 1799062985595),
	(2, 6, 0, '{"type":"cross","aboard":["farmer"]}', 1799062985601),
	(2, 7, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062985605),
	(2, 8, 1, '{"type":"begin"}', 1799062985613),
	(2, 9, 1, '{"type":"cross","aboard":["farmer","goose"]}', 1799062985620),
	(2, 10, 1, '{"type":"cross","aboard":["farmer"]}', 1799062985625),
	(3, 0, 0, '{"type":"begin"}', 1799062985638),
	(3, 1, 0, '{"type":"cross","aboard":["farmer"]}', 1799062985642),
	(3, 2, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062985648),
	(3, 3, 0, '{"type":"undo"}', 1799062985653),
	(3, 4, 0, '{"type":"hint"}', 1799062985657),
	(4, 0, 0, '{"type":"begin"}', 1799062985669),
	(4, 1, 0, '{"type":"cross","aboard":["farmer"]}', 1799062985673),
	(4, 2, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062985679),
	(4, 3, 0, '{"type":"cross","aboard":["farmer"]}', 1799062985686),
	(4, 4, 0, '{"type":"cross","aboard":["cabbage","farmer"]}', 1799062985690),
	(4, 5, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062985693),
	(4, 6, 0, '{"type":"cross","aboard":["farmer","fox"]}', 1799062985697),
	(4, 7, 1, '{"type":"resign"}', 1799062985703),
	(5, 0, 0, '{"type":"begin"}', 1799062985823),
	(5, 1, 0, '{"type":"cross","aboard":["farmer","goose","mouse"]}', 1799062985833),
	(5, 2, 0, '{"type":"cross","aboard":["farmer"]}', 1799062985838),
	(5, 3, 0, '{"type":"cross","aboard":["farmer","fox1","fox2"]}', 1799062985845),
	(6, 0, 0, '{"type":"begin"}', 1799062985903),
	(6, 1, 0, '{"type":"cross","aboard":["child-b","fox1","fox2"]}', 1799062985910),
	(6, 2, 0, '{"type":"cross","aboard":["fox2"]}', 1799062985915),
	(6, 3, 0, '{"type":"cross","aboard":["farmer","fox2","sheep"]}', 1799062985920),
	(7, 0, 0, '{"type":"begin"}', 1799062985950),
	(7, 1, 0, '{"type":"cross","aboard":["fox2","goose1","goose2"]}', 1799062985957),
	(8, 0, 0, '{"type":"begin"}', 1799062985969),
	(8, 1, 0, '{"type":"cross","aboard":["girl","sheep","wolf2"]}', 1799062985977),
	(8, 2, 0, '{"type":"cross","aboard":["girl","wolf2"]}', 1799062985984),
	(8, 3, 0, '{"type":"cross","aboard":["girl","wolf1","wolf2"]}', 1799062985990),
	(9, 0, 0, '{"type":"look"}', 1799062986043),
	(9, 1, 0, '{"type":"ready"}', 1799062986049),
	(9, 2, 0, '{"type":"deal"}', 1799062986054),
	(9, 3, 0, '{"type":"guess","card":"KC"}', 1799062986059),
	(9, 4, 0, '{"type":"deal"}', 1799062986080),
	(9, 5, 0, '{"type":"guess","card":"10C"}', 1799062986086),
	(9, 6, 0, '{"type":"deal"}', 1799062986091),
	(9, 7, 0, '{"type":"guess","card":"KC"}', 1799062986095),
	(9, 8, 0, '{"type":"deal"}', 1799062986104),
	(9, 9, 0, '{"type":"guess","card":"JD"}', 1799062986108),
	(10, 0, 0, '{"type":"look"}', 1799062986128),
	(10, 1, 0, '{"type":"ready"}', 1799062986133),
	(10, 2, 0, '{"type":"deal"}', 1799062986136),
	(10, 3, 0, '{"type":"guess","card":"7C"}', 1799062986138),
	(10, 4, 0, '{"type":"guess","card":"9D"}', 1799062986142),
	(10, 5, 1, '{"type":"deal"}', 1799062986145),
	(10, 6, 1, '{"type":"guess","card":"7C"}', 1799062986149),
	(10, 7, 1, '{"type":"guess","card":"6D"}', 1799062986152),
	(10, 8, 0, '{"type":"deal"}', 1799062986155),
	(10, 9, 0, '{"type":"guess","card":"3D"}', 1799062986158),
	(10, 10, 0, '{"type":"guess","card":"6D"}', 1799062986164),
	(10, 11, 1, '{"type":"deal"}', 1799062986170),
	(10, 12, 1, '{"type":"guess","card":"3S"}', 1799062986175),
	(10, 13, 1, '{"type":"guess","card":"QH"}', 1799062986181),
	(11, 0, 0, '{"type":"look"}', 1799062986193),
	(11, 1, 0, '{"type":"ready"}', 1799062986197),
	(11, 2, 0, '{"type":"deal"}', 1799062986200),
	(11, 3, 0, '{"type":"guess","card":"2H"}', 1799062986203),
	(11, 4, 1, '{"type":"deal"}', 1799062986208),
	(11, 5, 1, '{"type":"guess","card":"2D"}', 1799062986212),
	(12, 0, 0, '{"type":"look"}', 1799062986218),
	(13, 0, 0, '{"type":"begin"}', 1799062986230),
	(13, 1, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062986236),
	(13, 2, 0, '{"type":"cross","aboard":["farmer"]}', 1799062986242),
	(13, 3, 0, '{"type":"cross","aboard":["cabbage","farmer"]}', 1799062986249),
	(13, 4, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062986257),
	(13, 5, 0, '{"type":"cross","aboard":["farmer","fox"]}', 1799062986262),
	(13, 6, 0, '{"type":"cross","aboard":["farmer"]}', 1799062986266),
	(13, 7, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062986270),
	(13, 8, NULL, '{"type":"join"}', 1799062986275),
	(13, 9, 1, '{"type":"begin"}', 1799062986295),
	(13, 10, 1, '{"type":"cross","aboard":["farmer"]}', 1799062986300),
	(13, 11, 1, '{"type":"cross","aboard":["farmer","goose"]}', 1799062986305),
	(13, 12, 1, '{"type":"cross","aboard":["farmer"]}', 1799062986308),
	(13, 13, 1, '{"type":"cross","aboard":["cabbage","farmer"]}', 1799062986311),
	(13, 14, 1, '{"type":"cross","aboard":["farmer","goose"]}', 1799062986314),
	(13, 15, 1, '{"type":"cross","aboard":["farmer","fox"]}', 1799062986317),
	(13, 16, 1, '{"type":"cross","aboard":["farmer"]}', 1799062986319),
	(13, 17, 1, '{"type":"cross","aboard":["farmer","goose"]}', 1799062986322),
	(13, 18, NULL, '{"type":"rematch","code":"D2B7PJM2"}', 1799062986331),
	(14, 0, 1, '{"type":"begin"}', 1799062986337),
	(14, 1, 1, '{"type":"cross","aboard":["farmer","goose"]}', 1799062986344),
	(14, 2, 1, '{"type":"cross","aboard":["farmer"]}', 1799062986349),
	(15, 0, 0, '{"type":"begin"}', 1799062986359),
	(15, 1, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062986365),
	(15, 2, 0, '{"type":"cross","aboard":["farmer"]}', 1799062986369),
	(15, 3, 0, '{"type":"cross","aboard":["cabbage","farmer"]}', 1799062986372),
	(15, 4, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062986375),
	(15, 5, 0, '{"type":"cross","aboard":["farmer","fox"]}', 1799062986378),
	(15, 6, 0, '{"type":"cross","aboard":["farmer"]}', 1799062986382),
	(15, 7, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062986385),
	(16, 0, NULL, '{"type":"join"}', 1799062986392),
	(16, 1, NULL, '{"type":"join"}', 1799062986396),
	(16, 2, NULL, '{"type":"join"}', 1799062986401),
	(16, 3, 0, '{"type":"begin"}', 1799062986410),
	(16, 4, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062986418),
	(16, 5, 0, '{"type":"cross","aboard":["farmer"]}', 1799062986422),
	(16, 6, 0, '{"type":"cross","aboard":["cabbage","farmer"]}', 1799062986425),
	(16, 7, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062986429),
	(16, 8, 0, '{"type":"cross","aboard":["farmer","fox"]}', 1799062986434),
	(16, 9, 0, '{"type":"cross","aboard":["farmer"]}', 1799062986437),
	(16, 10, 0, '{"type":"cross","aboard":["farmer","goose"]}', 1799062986440),
	(16, 11, 1, '{"type":"begin"}', 1799062986442),
	(16, 12, 1, '{"type":"cross","aboard":["farmer","goose"]}', 1799062986447),
	(16, 13, NULL, '{"type":"drop","seat":2}', 1799062986451),
	(16, 14, NULL, '{"type":"end"}', 1799062986456),
	(17, 0, NULL, '{"type":"join"}', 1799062986474),
	(17, 1, NULL, '{"type":"join"}', 1799062986483),
	(17, 2, 0, '{"type":"look"}', 1799062986488),
	(17, 3, 0, '{"type":"ready"}', 1799062986492),
	(17, 4, NULL, '{"type":"advance"}', 1799062986497),
	(17, 5, NULL, '{"type":"advance"}', 1799062986501),
	(17, 6, 0, '{"type":"guess","card":"KS"}', 1799062986505),
	(17, 7, NULL, '{"type":"advance"}', 1799062986508),
	(17, 8, NULL, '{"type":"advance"}', 1799062986512),
	(17, 9, 0, '{"type":"guess","card":"10H"}', 1799062986515),
	(17, 10, NULL, '{"type":"advance"}', 1799062986518),
	(17, 11, NULL, '{"type":"advance"}', 1799062986521),
	(17, 12, 0, '{"type":"guess","card":"JD"}', 1799062986524),
	(17, 13, NULL, '{"type":"advance"}', 1799062986526),
	(17, 14, NULL, '{"type":"advance"}', 1799062986528),
	(17, 15, 0, '{"type":"guess","card":"6H"}', 1799062986532),
	(17, 16, NULL, '{"type":"advance"}', 1799062986535),
	(18, 0, NULL, '{"type":"join"}', 1799062986543),
	(18, 1, NULL, '{"type":"join"}', 1799062986549),
	(18, 2, 0, '{"type":"look"}', 1799062986554),
	(18, 3, 0, '{"type":"ready"}', 1799062986558),
	(18, 4, NULL, '{"type":"advance"}', 1799062986560),
	(18, 5, NULL, '{"type":"advance"}', 1799062986562),
	(18, 6, 0, '{"type":"guess","card":"5H"}', 1799062986564),
	(18, 7, NULL, '{"type":"advance"}', 1799062986566),
	(18, 8, NULL, '{"type":"advance"}', 1799062986568),
	(18, 9, 0, '{"type":"guess","card":"7D"}', 1799062986570);
INSERT INTO public.player VALUES
	('d23e7c81-68fc-4719-9f65-f0974c359735', 'Ana', 4, 'Europe/Paris', '7ptXkN_CKCYQFuGpUZ7IsIKfOIcWerpqt-yu4j2MNB8', NULL),
	('d8e242c4-241e-4f4e-923a-341f92dae8bf', 'Ben', 1, 'Europe/Paris', NULL, NULL),
	('ff466dba-c62b-4416-bb69-d7c53372971a', 'Player 1', 2, 'Europe/Paris', NULL, NULL),
	('89afc141-bc1f-4381-b574-4a9ea20af08b', 'Zoë', 3, NULL, NULL, NULL),
	('01fbc8cb-2f0f-4d66-a7fd-a9009ec909f8', 'Cy', 0, NULL, NULL, NULL),
	('a7625ac6-2a50-491c-b02a-2e60d4c56695', 'Player 1', 0, NULL, NULL, NULL),
	('828c55a0-5154-41ee-bf4c-ed2a9738d753', 'Di', 0, NULL, NULL, NULL),
	('ce3baec0-dc1e-4dd3-ad67-151f01956adb', 'Ana', 1, 'Europe/Paris', NULL, 'd23e7c81-68fc-4719-9f65-f0974c359735'),
	('60ee45e9-bf33-4489-a7e3-b6c4101e7535', 'Ben', 2, 'Europe/Paris', NULL, 'd8e242c4-241e-4f4e-923a-341f92dae8bf');
INSERT INTO public.result VALUES
	('d23e7c81-68fc-4719-9f65-f0974c359735', '6H72XUS8', 1, 'river', 1799062985354, 1799062985453, 0, NULL, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15,"solved":true,"moves":7,"helped":false,"crossings":[{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","cabbage"],"from":"left","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","fox"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1}]}'),
	('d8e242c4-241e-4f4e-923a-341f92dae8bf', '6H72XUS8', 1, 'river', 1799062985473, 1799062985544, -2, NULL, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15,"solved":true,"moves":9,"helped":false,"crossings":[{"aboard":["farmer"],"from":"left","valid":false,"cost":2,"reason":"The fox would eat the goose.","attackers":["fox"],"victims":["goose"]},{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","cabbage"],"from":"left","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","fox"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1}]}'),
	('d23e7c81-68fc-4719-9f65-f0974c359735', 'A843AVR8', 2, 'river', 1799062985566, 1799062985605, 0, NULL, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15,"solved":true,"moves":7,"helped":false,"crossings":[]}'),
	('d8e242c4-241e-4f4e-923a-341f92dae8bf', 'S9P5A6JV', 4, 'river', 1799062985669, 1799062985697, NULL, NULL, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":7,"solved":false,"moves":7,"helped":false,"crossings":[{"aboard":["farmer"],"from":"left","valid":false,"cost":2,"reason":"The fox would eat the goose.","attackers":["fox"],"victims":["goose"]},{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","cabbage"],"from":"left","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","fox"],"from":"left","valid":true,"cost":1}]}'),
	('d23e7c81-68fc-4719-9f65-f0974c359735', 'N8PC82VD', 5, 'river', 1799062985823, 1799062985845, 0, NULL, '{"puzzle":{"title":"A mouse in the picnic basket","cast":[{"id":"farmer","rows":true},{"id":"mouse"},{"id":"fox1"},{"id":"fox2"},{"id":"goose"}],"boat":{"seats":3},"rules":[{"type":"harms","who":["fox1","fox2"],"whom":["mouse","goose"],"unless":["farmer"]}]},"source":"campaign/guards-3","par":3,"limit":7,"solved":true,"moves":3,"helped":false,"crossings":[{"aboard":["farmer","mouse","goose"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","fox1","fox2"],"from":"left","valid":true,"cost":1}]}'),
	('d23e7c81-68fc-4719-9f65-f0974c359735', 'D3M6VJVZ', 6, 'river', 1799062985903, 1799062985920, 0, NULL, '{"puzzle":{"title":"A lantern for the sheep","cast":[{"id":"farmer","rows":true,"cost":4},{"id":"sheep","rows":true,"cost":8},{"id":"fox1","rows":true},{"id":"fox2","rows":true},{"id":"child-b","name":"boy","rows":true,"cost":3}],"boat":{"seats":3}},"source":"daily/2027-01-04","par":12,"limit":25,"solved":true,"moves":12,"helped":false,"crossings":[{"aboard":["fox1","fox2","child-b"],"from":"left","valid":true,"cost":3},{"aboard":["fox2"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","sheep","fox2"],"from":"left","valid":true,"cost":8}]}'),
	('d23e7c81-68fc-4719-9f65-f0974c359735', 'JY8KZMK9', 8, 'river', 1799062985969, 1799062985990, 0, NULL, '{"puzzle":{"title":"Zoë’s ferry","cast":[{"id":"girl","rows":true},{"id":"wolf1","weight":2},{"id":"wolf2","weight":2},{"id":"sheep","cost":2}],"boat":{"seats":3,"maxWeight":5},"rules":[{"type":"harms","who":["wolf1","wolf2"],"whom":["sheep"],"unless":["girl"]}]},"par":4,"limit":9,"solved":true,"moves":4,"helped":false,"crossings":[{"aboard":["girl","wolf2","sheep"],"from":"left","valid":true,"cost":2},{"aboard":["girl","wolf2"],"from":"right","valid":true,"cost":1},{"aboard":["girl","wolf1","wolf2"],"from":"left","valid":true,"cost":1}]}'),
	('d23e7c81-68fc-4719-9f65-f0974c359735', 'SFRVSK5V', 9, 'guess', 1799062986043, 1799062986108, 2, NULL, '{"difficulty":{"settings":{"piles":1,"positions":4,"cut":"fair"},"rankOnly":false,"deals":4},"training":true,"suggested":true,"studyMillis":6,"tries":["A2 KC KC 5","A1 10C 10C 6","A3 KD KC 4","A4 JD JD 4"],"complete":true,"piles":["10C KC KD JD"]}'),
	('d23e7c81-68fc-4719-9f65-f0974c359735', 'SDGCTEUH', 10, 'guess', 1799062986128, 1799062986164, 2, NULL, '{"difficulty":{"settings":{"piles":2,"positions":4,"cut":"fair","studySeconds":600},"rankOnly":false,"deals":2},"training":false,"studyMillis":5,"tries":["A3 7C 7C 2","B3 9D 9D 4","A1 3D 3D 3","B1 JC 6D 6"],"complete":true,"piles":["3D 3S 7C 10S","JC QH 9D 6D"]}'),
	('d8e242c4-241e-4f4e-923a-341f92dae8bf', 'SDGCTEUH', 10, 'guess', 1799062986145, 1799062986181, 2, NULL, '{"difficulty":{"settings":{"piles":2,"positions":4,"cut":"fair","studySeconds":600},"rankOnly":true,"deals":2},"training":false,"studyMillis":5,"tries":["A4 10S 7 4","B4 6D 6 3","A2 3S 3 5","B2 QH Q 6"],"complete":true,"piles":["3D 3S 7C 10S","JC QH 9D 6D"]}'),
	('d23e7c81-68fc-4719-9f65-f0974c359735', 'D69NATM4', 11, 'guess', 1799062986193, 1799062986203, NULL, NULL, '{"difficulty":{"settings":{"piles":1,"positions":13,"cut":"plain"},"rankOnly":false,"deals":4},"training":false,"studyMillis":4,"tries":["A1 2H 2H 3"],"complete":false,"piles":[]}'),
	('d8e242c4-241e-4f4e-923a-341f92dae8bf', 'D69NATM4', 11, 'guess', 1799062986208, 1799062986212, NULL, NULL, '{"difficulty":{"settings":{"piles":1,"positions":13,"cut":"plain"},"rankOnly":false,"deals":4},"training":false,"studyMillis":4,"tries":["A11 2D 2D 4"],"complete":false,"piles":[]}'),
	('ce3baec0-dc1e-4dd3-ad67-151f01956adb', 'JY8KZMK9', NULL, 'river', 1799062985969, 1799062985990, 0, '[]', '{"puzzle":{"title":"Zoë’s ferry","cast":[{"id":"girl","rows":true},{"id":"wolf1","weight":2},{"id":"wolf2","weight":2},{"id":"sheep","cost":2}],"boat":{"seats":3,"maxWeight":5},"rules":[{"type":"harms","who":["wolf1","wolf2"],"whom":["sheep"],"unless":["girl"]}]},"par":4,"limit":9,"solved":true,"moves":4,"helped":false,"crossings":[{"aboard":["girl","wolf2","sheep"],"from":"left","valid":true,"cost":2},{"aboard":["girl","wolf2"],"from":"right","valid":true,"cost":1},{"aboard":["girl","wolf1","wolf2"],"from":"left","valid":true,"cost":1}]}'),
	('d23e7c81-68fc-4719-9f65-f0974c359735', 'CFC4B99Z', 13, 'river', 1799062986230, 1799062986270, 0, NULL, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15,"solved":true,"moves":7,"helped":false,"crossings":[{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","cabbage"],"from":"left","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","fox"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1}]}'),
	('01fbc8cb-2f0f-4d66-a7fd-a9009ec909f8', 'CFC4B99Z', 13, 'river', 1799062986295, 1799062986322, -2, NULL, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15,"solved":true,"moves":9,"helped":false,"crossings":[{"aboard":["farmer"],"from":"left","valid":false,"cost":2,"reason":"The fox would eat the goose.","attackers":["fox"],"victims":["goose"]},{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","cabbage"],"from":"left","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","fox"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1}]}'),
	('d8e242c4-241e-4f4e-923a-341f92dae8bf', 'WYNT94MM', 15, 'river', 1799062986359, 1799062986385, 0, NULL, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15,"solved":true,"moves":7,"helped":false,"crossings":[]}'),
	('01fbc8cb-2f0f-4d66-a7fd-a9009ec909f8', '2DFG29F2', 16, 'river', 1799062986410, 1799062986440, 0, NULL, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15,"solved":true,"moves":7,"helped":false,"crossings":[{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","cabbage"],"from":"left","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","fox"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1}]}'),
	('828c55a0-5154-41ee-bf4c-ed2a9738d753', '2DFG29F2', 16, 'river', 1799062986401, 1799062986401, NULL, NULL, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15,"solved":false,"moves":0,"helped":false,"crossings":[]}'),
	('a7625ac6-2a50-491c-b02a-2e60d4c56695', '2DFG29F2', 16, 'river', 1799062986442, 1799062986447, NULL, NULL, '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15,"solved":false,"moves":1,"helped":false,"crossings":[{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1}]}'),
	('01fbc8cb-2f0f-4d66-a7fd-a9009ec909f8', '2263TB5Y', 17, 'guess', 1799062986488, 1799062986532, -4, NULL, '{"difficulty":{"settings":{"piles":1,"positions":4,"cut":"fair"},"rankOnly":false,"deals":4},"training":false,"studyMillis":4,"tries":["A3 JD KS 4","A2 KS 10H 3","A4 6H JD 3","A1 10H 6H 4"],"complete":true,"piles":["10H KS JD 6H"]}'),
	('01fbc8cb-2f0f-4d66-a7fd-a9009ec909f8', 'HYCQS4GA', 18, 'guess', 1799062986554, 1799062986564, NULL, NULL, '{"difficulty":{"settings":{"piles":1,"positions":4,"cut":"fair"},"rankOnly":false,"deals":4},"training":false,"studyMillis":4,"tries":["A1 7D 5H 2"],"complete":false,"piles":[]}'),
	('ce3baec0-dc1e-4dd3-ad67-151f01956adb', '6H72XUS8', NULL, 'river', 1799062985354, 1799062985453, 0, '[{"name":"Ben","tag":"d8e242c4","score":-2}]', '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15,"solved":true,"moves":7,"helped":false,"crossings":[{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","cabbage"],"from":"left","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","fox"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1}]}'),
	('ce3baec0-dc1e-4dd3-ad67-151f01956adb', 'A843AVR8', NULL, 'river', 1799062985566, 1799062985605, 0, '[]', '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15,"solved":true,"moves":7,"helped":false,"crossings":[]}'),
	('ce3baec0-dc1e-4dd3-ad67-151f01956adb', 'N8PC82VD', NULL, 'river', 1799062985823, 1799062985845, 0, '[]', '{"puzzle":{"title":"A mouse in the picnic basket","cast":[{"id":"farmer","rows":true},{"id":"mouse"},{"id":"fox1"},{"id":"fox2"},{"id":"goose"}],"boat":{"seats":3},"rules":[{"type":"harms","who":["fox1","fox2"],"whom":["mouse","goose"],"unless":["farmer"]}]},"source":"campaign/guards-3","par":3,"limit":7,"solved":true,"moves":3,"helped":false,"crossings":[{"aboard":["farmer","mouse","goose"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","fox1","fox2"],"from":"left","valid":true,"cost":1}]}'),
	('ce3baec0-dc1e-4dd3-ad67-151f01956adb', 'D3M6VJVZ', NULL, 'river', 1799062985903, 1799062985920, 0, '[]', '{"puzzle":{"title":"A lantern for the sheep","cast":[{"id":"farmer","rows":true,"cost":4},{"id":"sheep","rows":true,"cost":8},{"id":"fox1","rows":true},{"id":"fox2","rows":true},{"id":"child-b","name":"boy","rows":true,"cost":3}],"boat":{"seats":3}},"source":"daily/2027-01-04","par":12,"limit":25,"solved":true,"moves":12,"helped":false,"crossings":[{"aboard":["fox1","fox2","child-b"],"from":"left","valid":true,"cost":3},{"aboard":["fox2"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","sheep","fox2"],"from":"left","valid":true,"cost":8}]}'),
	('ce3baec0-dc1e-4dd3-ad67-151f01956adb', 'SFRVSK5V', NULL, 'guess', 1799062986043, 1799062986108, 2, '[]', '{"difficulty":{"settings":{"piles":1,"positions":4,"cut":"fair"},"rankOnly":false,"deals":4},"training":true,"suggested":true,"studyMillis":6,"tries":["A2 KC KC 5","A1 10C 10C 6","A3 KD KC 4","A4 JD JD 4"],"complete":true,"piles":["10C KC KD JD"]}'),
	('ce3baec0-dc1e-4dd3-ad67-151f01956adb', 'SDGCTEUH', NULL, 'guess', 1799062986128, 1799062986164, 2, '[{"name":"Ben","tag":"d8e242c4","score":2}]', '{"difficulty":{"settings":{"piles":2,"positions":4,"cut":"fair","studySeconds":600},"rankOnly":false,"deals":2},"training":false,"studyMillis":5,"tries":["A3 7C 7C 2","B3 9D 9D 4","A1 3D 3D 3","B1 JC 6D 6"],"complete":true,"piles":["3D 3S 7C 10S","JC QH 9D 6D"]}'),
	('ce3baec0-dc1e-4dd3-ad67-151f01956adb', 'D69NATM4', NULL, 'guess', 1799062986193, 1799062986203, NULL, '[{"name":"Ben","tag":"d8e242c4"}]', '{"difficulty":{"settings":{"piles":1,"positions":13,"cut":"plain"},"rankOnly":false,"deals":4},"training":false,"studyMillis":4,"tries":["A1 2H 2H 3"],"complete":false,"piles":[]}'),
	('ce3baec0-dc1e-4dd3-ad67-151f01956adb', 'CFC4B99Z', NULL, 'river', 1799062986230, 1799062986270, 0, '[{"name":"Cy","tag":"01fbc8cb","score":-2}]', '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15,"solved":true,"moves":7,"helped":false,"crossings":[{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","cabbage"],"from":"left","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","fox"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1}]}'),
	('60ee45e9-bf33-4489-a7e3-b6c4101e7535', '6H72XUS8', NULL, 'river', 1799062985473, 1799062985544, -2, '[{"name":"Ana","tag":"d23e7c81","score":0}]', '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15,"solved":true,"moves":9,"helped":false,"crossings":[{"aboard":["farmer"],"from":"left","valid":false,"cost":2,"reason":"The fox would eat the goose.","attackers":["fox"],"victims":["goose"]},{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","cabbage"],"from":"left","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","fox"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1}]}'),
	('60ee45e9-bf33-4489-a7e3-b6c4101e7535', 'S9P5A6JV', NULL, 'river', 1799062985669, 1799062985697, NULL, '[]', '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":7,"solved":false,"moves":7,"helped":false,"crossings":[{"aboard":["farmer"],"from":"left","valid":false,"cost":2,"reason":"The fox would eat the goose.","attackers":["fox"],"victims":["goose"]},{"aboard":["farmer","goose"],"from":"left","valid":true,"cost":1},{"aboard":["farmer"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","cabbage"],"from":"left","valid":true,"cost":1},{"aboard":["farmer","goose"],"from":"right","valid":true,"cost":1},{"aboard":["farmer","fox"],"from":"left","valid":true,"cost":1}]}'),
	('60ee45e9-bf33-4489-a7e3-b6c4101e7535', 'SDGCTEUH', NULL, 'guess', 1799062986145, 1799062986181, 2, '[{"name":"Ana","tag":"d23e7c81","score":2}]', '{"difficulty":{"settings":{"piles":2,"positions":4,"cut":"fair","studySeconds":600},"rankOnly":true,"deals":2},"training":false,"studyMillis":5,"tries":["A4 10S 7 4","B4 6D 6 3","A2 3S 3 5","B2 QH Q 6"],"complete":true,"piles":["3D 3S 7C 10S","JC QH 9D 6D"]}'),
	('60ee45e9-bf33-4489-a7e3-b6c4101e7535', 'D69NATM4', NULL, 'guess', 1799062986208, 1799062986212, NULL, '[{"name":"Ana","tag":"d23e7c81"}]', '{"difficulty":{"settings":{"piles":1,"positions":13,"cut":"plain"},"rankOnly":false,"deals":4},"training":false,"studyMillis":4,"tries":["A11 2D 2D 4"],"complete":false,"piles":[]}'),
	('60ee45e9-bf33-4489-a7e3-b6c4101e7535', 'WYNT94MM', NULL, 'river', 1799062986359, 1799062986385, 0, '[]', '{"puzzle":{"title":"The farmer''s errand","cast":[{"id":"farmer","rows":true},{"id":"fox"},{"id":"goose"},{"id":"cabbage"}],"boat":{"seats":2},"rules":[{"type":"harms","who":["fox"],"whom":["goose"],"unless":["farmer"]},{"type":"harms","who":["goose"],"whom":["cabbage"],"unless":["farmer"]}]},"par":7,"limit":15,"solved":true,"moves":7,"helped":false,"crossings":[]}');
INSERT INTO public.seat VALUES
	(1, 0, 'd23e7c81-68fc-4719-9f65-f0974c359735', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(1, 1, 'd8e242c4-241e-4f4e-923a-341f92dae8bf', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(2, 0, 'd23e7c81-68fc-4719-9f65-f0974c359735', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(2, 1, 'd8e242c4-241e-4f4e-923a-341f92dae8bf', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(3, 0, 'ff466dba-c62b-4416-bb69-d7c53372971a', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(4, 0, 'd8e242c4-241e-4f4e-923a-341f92dae8bf', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(4, 1, NULL, 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(5, 0, 'd23e7c81-68fc-4719-9f65-f0974c359735', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(6, 0, 'd23e7c81-68fc-4719-9f65-f0974c359735', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(7, 0, 'd23e7c81-68fc-4719-9f65-f0974c359735', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(8, 0, 'd23e7c81-68fc-4719-9f65-f0974c359735', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(9, 0, 'd23e7c81-68fc-4719-9f65-f0974c359735', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(10, 0, 'd23e7c81-68fc-4719-9f65-f0974c359735', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(10, 1, 'd8e242c4-241e-4f4e-923a-341f92dae8bf', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(11, 0, 'd23e7c81-68fc-4719-9f65-f0974c359735', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(11, 1, 'd8e242c4-241e-4f4e-923a-341f92dae8bf', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(11, 2, '89afc141-bc1f-4381-b574-4a9ea20af08b', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(12, 0, 'd8e242c4-241e-4f4e-923a-341f92dae8bf', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(13, 0, 'd23e7c81-68fc-4719-9f65-f0974c359735', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(13, 1, '01fbc8cb-2f0f-4d66-a7fd-a9009ec909f8', 'gzGY7bc5aB0VCVf6yQ9-NCZhfT68mihCJQuFdMXgU_k'),
	(14, 0, 'd23e7c81-68fc-4719-9f65-f0974c359735', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(14, 1, '01fbc8cb-2f0f-4d66-a7fd-a9009ec909f8', 'gzGY7bc5aB0VCVf6yQ9-NCZhfT68mihCJQuFdMXgU_k'),
	(15, 0, 'd8e242c4-241e-4f4e-923a-341f92dae8bf', 'uBjxAAY8pyN_-fFQtZY3bVqEfje9Fdp1hbbfeKRCQXg'),
	(16, 0, '01fbc8cb-2f0f-4d66-a7fd-a9009ec909f8', 'gzGY7bc5aB0VCVf6yQ9-NCZhfT68mihCJQuFdMXgU_k'),
	(16, 1, 'a7625ac6-2a50-491c-b02a-2e60d4c56695', 'sUekdgJ5xFEn3buOnPJcTSAZMu9uYju0erfCsU0WTzQ'),
	(16, 2, '828c55a0-5154-41ee-bf4c-ed2a9738d753', '7eNPMdRGiLKIXZYrc46ETJz8RkckJNelTt4a1iORJbs'),
	(17, 0, '01fbc8cb-2f0f-4d66-a7fd-a9009ec909f8', 'gzGY7bc5aB0VCVf6yQ9-NCZhfT68mihCJQuFdMXgU_k'),
	(17, 1, 'a7625ac6-2a50-491c-b02a-2e60d4c56695', 'sUekdgJ5xFEn3buOnPJcTSAZMu9uYju0erfCsU0WTzQ'),
	(18, 0, '01fbc8cb-2f0f-4d66-a7fd-a9009ec909f8', 'gzGY7bc5aB0VCVf6yQ9-NCZhfT68mihCJQuFdMXgU_k'),
	(18, 1, 'a7625ac6-2a50-491c-b02a-2e60d4c56695', 'sUekdgJ5xFEn3buOnPJcTSAZMu9uYju0erfCsU0WTzQ');
SELECT pg_catalog.setval('public.game_table_id_seq', 18, true);
ALTER TABLE ONLY public.daily
    ADD CONSTRAINT daily_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.deck_answer
    ADD CONSTRAINT deck_answer_pkey PRIMARY KEY (deck_id, seq);
ALTER TABLE ONLY public.deck
    ADD CONSTRAINT deck_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.deck
    ADD CONSTRAINT deck_player_id_origin_key UNIQUE (player_id, origin);
ALTER TABLE ONLY public.device_player
    ADD CONSTRAINT device_player_pkey PRIMARY KEY (device, name_key);
ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY public.game_table
    ADD CONSTRAINT game_table_code_key UNIQUE (code);
ALTER TABLE ONLY public.game_table
    ADD CONSTRAINT game_table_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.health
    ADD CONSTRAINT health_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.log_entry
    ADD CONSTRAINT log_entry_pkey PRIMARY KEY (table_id, seq);
ALTER TABLE ONLY public.player
    ADD CONSTRAINT player_link_hash_key UNIQUE (link_hash);
ALTER TABLE ONLY public.player
    ADD CONSTRAINT player_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.result
    ADD CONSTRAINT result_pkey PRIMARY KEY (player_id, code);
ALTER TABLE ONLY public.seat
    ADD CONSTRAINT seat_pkey PRIMARY KEY (table_id, seat);
CREATE INDEX device_player_by_player ON public.device_player USING btree (player_id);
CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);
CREATE INDEX result_by_table ON public.result USING btree (table_id, player_id);
CREATE INDEX seat_by_player ON public.seat USING btree (player_id);
CREATE INDEX unfinished_by_host ON public.game_table USING btree (host) WHERE ((finished_at IS NULL) AND (seating = 'SEPARATE'::text));
CREATE TRIGGER logged AFTER INSERT ON public.log_entry FOR EACH ROW EXECUTE FUNCTION public.announce_table();
CREATE TRIGGER renamed AFTER UPDATE OF name, face ON public.player FOR EACH ROW EXECUTE FUNCTION public.announce_players_tables();
CREATE TRIGGER vacated AFTER UPDATE ON public.seat FOR EACH ROW EXECUTE FUNCTION public.announce_table();
ALTER TABLE ONLY public.deck_answer
    ADD CONSTRAINT deck_answer_deck_id_fkey FOREIGN KEY (deck_id) REFERENCES public.deck(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deck
    ADD CONSTRAINT deck_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.player(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.device_player
    ADD CONSTRAINT device_player_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.player(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.log_entry
    ADD CONSTRAINT log_entry_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.game_table(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.result
    ADD CONSTRAINT result_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.player(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seat
    ADD CONSTRAINT seat_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.player(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.seat
    ADD CONSTRAINT seat_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.game_table(id) ON DELETE CASCADE;
