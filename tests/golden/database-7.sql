PRAGMA user_version = 7;
BEGIN TRANSACTION;
CREATE TABLE actions (
            match_id INTEGER NOT NULL REFERENCES matches,
            number INTEGER NOT NULL,
            action TEXT NOT NULL,
            PRIMARY KEY (match_id, number)
        ) WITHOUT ROWID;
INSERT INTO "actions" VALUES(1,0,'f2f3');
INSERT INTO "actions" VALUES(1,1,'e7e5');
INSERT INTO "actions" VALUES(1,2,'g2g4');
INSERT INTO "actions" VALUES(1,3,'d8h4');
INSERT INTO "actions" VALUES(2,0,'1234');
INSERT INTO "actions" VALUES(2,1,'2178');
INSERT INTO "actions" VALUES(3,0,'e2e4 @0');
INSERT INTO "actions" VALUES(3,1,'e7e5 @24');
INSERT INTO "actions" VALUES(3,2,'wait @12');
INSERT INTO "actions" VALUES(4,0,'resign');
CREATE TABLE bests (
            player INTEGER NOT NULL REFERENCES players,
            game TEXT NOT NULL,
            category TEXT NOT NULL,
            score INTEGER NOT NULL,
            PRIMARY KEY (player, game, category)
        ) WITHOUT ROWID;
INSERT INTO "bests" VALUES(3766559725667799,'chess','standard',2);
CREATE TABLE dailies (
            player INTEGER NOT NULL,  -- 0 for someone here who has given no name
            date TEXT NOT NULL,
            game TEXT NOT NULL,
            match_id INTEGER,
            room TEXT,                -- a guest's, which has no match_id until its end
            assisted INTEGER NOT NULL,
            finished_on TEXT,
            score INTEGER,
            PRIMARY KEY (player, date, game)
        ) WITHOUT ROWID;
INSERT INTO "dailies" VALUES(2352641795060432,'2026-12-25','baseball',2,NULL,1,'2026-12-26',2);
CREATE TABLE imported_scores (fingerprint TEXT PRIMARY KEY, game TEXT) WITHOUT ROWID;
CREATE TABLE match_players (
            player INTEGER NOT NULL REFERENCES players,
            match_id INTEGER NOT NULL REFERENCES matches,
            seat TEXT NOT NULL,
            PRIMARY KEY (player, match_id)
        ) WITHOUT ROWID;
CREATE TABLE matches (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL,
            options TEXT NOT NULL,  -- JSON
            seed TEXT NOT NULL,     -- a chosen seed may not fit an INTEGER
            assisted INTEGER NOT NULL,
            over INTEGER NOT NULL,
            action_count INTEGER NOT NULL,
            revision TEXT NOT NULL, -- new at each write, which shows up a second writer
            played_at REAL,         -- NULL for an imported match never played here
            fingerprint TEXT UNIQUE -- of an imported match, as it arrived
        , scripted INTEGER NOT NULL DEFAULT 0, tallied INTEGER NOT NULL DEFAULT 0);
INSERT INTO "matches" VALUES(1,'chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null}','3394887472133354',0,1,4,'00d601286f821e5a',1.79828044897327852247e+09,NULL,0,1);
INSERT INTO "matches" VALUES(2,'baseball','{"digits": 4, "mode": "solo", "skill": 3, "secret": null, "daily": "2026-12-25", "to_beat": null}','80646690474312',1,1,2,'41a19cb73f109597',1.79828044929278349876e+09,NULL,0,0);
INSERT INTO "matches" VALUES(3,'chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "5+3", "chess960": 518, "notes": null, "puzzle": null, "daily": null, "to_beat": null}','1570629755041853',0,0,3,'a9d84e13628fb513',1.7983184411388370991e+09,NULL,0,0);
INSERT INTO "matches" VALUES(4,'chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": "o10 1030 2R5/7k/8/p2p1p2/P2P1P2/3K4/8/3r4 w - - 2 51,d3c3 d1c1 c3b3 c1c8", "daily": null, "to_beat": null}','1221110530792439',0,1,1,'84296ba5c8491fa3',1.7983184457518622875e+09,NULL,0,0);
CREATE TABLE players (
            id INTEGER PRIMARY KEY,  -- random, so that nobody ever inherits another's seats
            name TEXT NOT NULL,
            is_owner INTEGER NOT NULL,
            joined_at REAL NOT NULL
        , is_local INTEGER NOT NULL DEFAULT 0, is_listed INTEGER NOT NULL DEFAULT 1);
INSERT INTO "players" VALUES(2352641795060432,'Kim',0,1798280448.919,1,0);
INSERT INTO "players" VALUES(3766559725667799,'영희',0,1.79828044891913247111e+09,1,0);
CREATE TABLE puzzle_tries (
            id INTEGER PRIMARY KEY,
            player INTEGER NOT NULL,  -- 0 for someone here who has given no name
            game TEXT NOT NULL,
            name TEXT NOT NULL,
            match_id INTEGER NOT NULL,
            solved INTEGER NOT NULL,  -- with no miss and no help
            rating REAL NOT NULL,     -- the player's, afterwards
            doubt REAL NOT NULL,
            UNIQUE (player, game, name)
        );
INSERT INTO "puzzle_tries" VALUES(1,2352641795060432,'chess','o10',4,0,9.06975275292370497481e+02,2.34920973035367239853e+02);
CREATE TABLE puzzles (
            game TEXT NOT NULL,
            name TEXT NOT NULL,
            rating INTEGER NOT NULL,
            task TEXT NOT NULL,
            PRIMARY KEY (game, name)
        ) WITHOUT ROWID;
INSERT INTO "puzzles" VALUES('chess','b4ck1',1010,'r5k1/p4ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 1,a7a6 e2e8 a8e8 e1e8');
CREATE TABLE ratings (
            player INTEGER NOT NULL REFERENCES players,
            game TEXT NOT NULL,
            number INTEGER NOT NULL,
            match_id INTEGER NOT NULL,
            rating REAL NOT NULL,
            PRIMARY KEY (player, game, number)
        ) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(2352641795060432,'chess',1,1,9.2059465196496944369e+02);
INSERT INTO "ratings" VALUES(3766559725667799,'chess',1,1,1.0794053480350305563e+03);
CREATE TABLE records (
            id INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            category TEXT NOT NULL,
            score INTEGER NOT NULL,
            won INTEGER NOT NULL,
            assisted INTEGER NOT NULL,
            name TEXT,
            details TEXT NOT NULL,  -- JSON
            played_at REAL,
            match_id INTEGER UNIQUE REFERENCES matches  -- NULL if from a score file
        , scripted INTEGER NOT NULL DEFAULT 0);
INSERT INTO "records" VALUES(1,'chess','standard',2,1,0,NULL,'{"result": "0-1"}',1.79828044897327852247e+09,1,0);
INSERT INTO "records" VALUES(2,'baseball','4',2,1,1,NULL,'{"digits": 4}',1.79828044929278349876e+09,2,0);
CREATE TABLE rivalries (
            player INTEGER NOT NULL REFERENCES players,
            game TEXT NOT NULL,
            rival INTEGER NOT NULL,  -- a player, or minus the computer's skill
            won INTEGER NOT NULL,
            drawn INTEGER NOT NULL,
            lost INTEGER NOT NULL,
            PRIMARY KEY (player, game, rival)
        ) WITHOUT ROWID;
INSERT INTO "rivalries" VALUES(2352641795060432,'chess',3766559725667799,0,0,1);
INSERT INTO "rivalries" VALUES(3766559725667799,'chess',2352641795060432,1,0,0);
CREATE TABLE room_actions (
            room TEXT NOT NULL REFERENCES rooms,
            number INTEGER NOT NULL,
            action TEXT NOT NULL,
            seat TEXT,                  -- NULL in a real-time game, where all act at once
            revision INTEGER NOT NULL,
            played_at REAL NOT NULL,
            PRIMARY KEY (room, number)
        ) WITHOUT ROWID;
CREATE TABLE room_players (
            room TEXT NOT NULL REFERENCES rooms,
            player INTEGER NOT NULL REFERENCES players,
            PRIMARY KEY (room, player)
        ) WITHOUT ROWID;
CREATE TABLE room_records (
            match_id INTEGER NOT NULL REFERENCES matches,
            player INTEGER NOT NULL REFERENCES players,
            game TEXT NOT NULL,
            category TEXT NOT NULL,
            score INTEGER NOT NULL,
            won INTEGER NOT NULL,
            assisted INTEGER NOT NULL,
            name TEXT,
            played_at REAL NOT NULL,
            PRIMARY KEY (match_id, player)
        ) WITHOUT ROWID;
CREATE TABLE rooms (
            code TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            options TEXT NOT NULL,      -- JSON
            seed TEXT NOT NULL,
            assisted INTEGER NOT NULL,
            over INTEGER NOT NULL,
            arrangement TEXT NOT NULL,  -- JSON
            arranged_at REAL NOT NULL
        );
CREATE TABLE seats (
            match_id INTEGER NOT NULL REFERENCES matches,
            number INTEGER NOT NULL,  -- its place among the match's seats
            seat TEXT NOT NULL,
            kind TEXT NOT NULL,       -- person or computer
            skill INTEGER,
            name TEXT,
            payoff INTEGER, player INTEGER,           -- NULL until the match has ended
            PRIMARY KEY (match_id, number)
        ) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,'white','person',NULL,'Kim',-1,2352641795060432);
INSERT INTO "seats" VALUES(1,1,'black','person',NULL,'영희',1,3766559725667799);
INSERT INTO "seats" VALUES(2,0,'1','person',NULL,'Kim',-2,2352641795060432);
INSERT INTO "seats" VALUES(3,0,'white','person',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,'black','person',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,'black','person',NULL,'Kim',-3,2352641795060432);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('company','[2352641795060432, 3766559725667799]');
INSERT INTO "settings" VALUES('pars','{"date": "2026-12-25", "baseball": 5}');
CREATE TABLE standings (
            player INTEGER NOT NULL REFERENCES players,
            game TEXT NOT NULL,
            won INTEGER NOT NULL,
            drawn INTEGER NOT NULL,
            lost INTEGER NOT NULL,
            rating REAL,  -- NULL until a match has been rated
            doubt REAL,
            PRIMARY KEY (player, game)
        ) WITHOUT ROWID;
INSERT INTO "standings" VALUES(2352641795060432,'chess',0,0,1,9.2059465196496944369e+02,2.42069952125294776115e+02);
INSERT INTO "standings" VALUES(3766559725667799,'chess',1,0,0,1.0794053480350305563e+03,2.42069952125294776115e+02);
CREATE TABLE studies (
            digest TEXT PRIMARY KEY,  -- of the play, the engine and the coach's method
            findings TEXT NOT NULL    -- JSON
        );
INSERT INTO "studies" VALUES('5f0b9f12c01ee59560336f7cff349e1cb95445a0593735973a9e0ad61d9f591d','{"name": "Oraksil", "lines": [{"score": 14, "moves": ["d2d4", "d7d5", "c2c4", "d5c4", "e2e3", "g8f6", "f1c4", "c7c5"]}, {"score": 42, "moves": ["e7e5", "e2e3", "d7d5", "d2d4", "e5d4", "e3d4", "f8b4", "c2c3"]}, {"score": -48, "moves": ["e2e3", "b8c6", "b1c3", "d7d5", "d2d4", "e5d4", "e3d4"]}, {"score": 999000, "moves": ["d8h4"]}, {"score": -1000000, "moves": []}], "losses": [0, 5.1, 0, 45.6, 0], "faults": {"3": {"kind": "blunder", "before": -48, "after": -999000, "good_moves": ["e2e3", "h2h4", "g2g3", "e2e4", "d2d3", "d2d4", "c2c3", "c2c4", "b2b3", "a2a3", "a2a4", "g1h3", "b1c3", "b1a3"]}}}');
CREATE TABLE tokens (
            digest BLOB PRIMARY KEY,  -- SHA-256
            player INTEGER NOT NULL REFERENCES players
        ) WITHOUT ROWID;
CREATE INDEX own_seeds ON matches (seed) WHERE fingerprint IS NULL;
CREATE INDEX unfinished ON matches (played_at, scripted) WHERE NOT over;
CREATE INDEX rankings ON records (game, category, assisted, score, won, scripted)
        WHERE NOT scripted;
CREATE INDEX histories ON records (game, id, assisted, won, scripted) WHERE NOT scripted;
CREATE INDEX rooms_of_player ON room_players (player);
CREATE INDEX players_of_match ON match_players (match_id);
CREATE INDEX room_records_of_player ON room_records (player, game);
CREATE INDEX room_rankings ON room_records (game, category, assisted, score);
CREATE INDEX seats_of_player ON seats (player) WHERE player IS NOT NULL;
CREATE INDEX local_players ON players (joined_at) WHERE is_local;
CREATE INDEX dailies_of_date ON dailies (date, game);
CREATE INDEX puzzles_by_rating ON puzzles (game, rating);
CREATE INDEX tries_of_player ON puzzle_tries (player, game, id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',4);
COMMIT;
