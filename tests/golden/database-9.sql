PRAGMA user_version = 9;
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
INSERT INTO "actions" VALUES(2,0,'a2a3');
INSERT INTO "actions" VALUES(2,1,'g8f6');
INSERT INTO "actions" VALUES(2,2,'h2h3');
INSERT INTO "actions" VALUES(2,3,'b8c6');
INSERT INTO "actions" VALUES(2,4,'resign white');
INSERT INTO "actions" VALUES(3,0,'e2e4');
CREATE TABLE bests (
            player INTEGER NOT NULL REFERENCES players,
            game TEXT NOT NULL,
            category TEXT NOT NULL,
            score INTEGER NOT NULL,
            PRIMARY KEY (player, game, category)
        ) WITHOUT ROWID;
INSERT INTO "bests" VALUES(3426831858894485,'chess','standard',2);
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
CREATE TABLE imported_files (
            digest TEXT PRIMARY KEY,  -- SHA-256 of a file that is not plain ASCII
            encoding TEXT NOT NULL    -- in which it was last read
        ) WITHOUT ROWID;
INSERT INTO "imported_files" VALUES('a9ef1744252f5fdc5c705810151ec6e61c118c74bafd6635346630a0a14a6312','iso8859-1');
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
        , scripted INTEGER NOT NULL DEFAULT 0, tallied INTEGER NOT NULL DEFAULT 0, arena INTEGER NOT NULL DEFAULT 0, recorded_at REAL, began_ranked INTEGER NOT NULL DEFAULT 0);
INSERT INTO "matches" VALUES(1,'chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','3261051458056933',0,1,4,'3b867f15b2fa1afd',1.79869215344387102127e+09,NULL,0,1,0,NULL,1);
INSERT INTO "matches" VALUES(2,'chess','{"rules": "standard", "white": "human", "black": "computer", "skill": 1, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','3833101669263574',1,1,5,'db7fbaf688fb9ab0',1.79869215499674034116e+09,NULL,0,1,0,NULL,1);
INSERT INTO "matches" VALUES(3,'chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": "Ib\u00e1\u00f1ez", "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','0',1,0,1,'a0c6f51d8f4822bc',NULL,'a78756627a9882236a0e2a7db6d2c3c81f9e8999b9e4f3bb82ac74699d26d9ff',0,0,0,NULL,0);
CREATE TABLE players (
            id INTEGER PRIMARY KEY,  -- random, so that nobody ever inherits another's seats
            name TEXT NOT NULL,
            is_owner INTEGER NOT NULL,
            joined_at REAL NOT NULL
        , is_local INTEGER NOT NULL DEFAULT 0, is_listed INTEGER NOT NULL DEFAULT 1);
INSERT INTO "players" VALUES(3426831858894485,'영희',0,1.79869215332818937298e+09,1,0);
INSERT INTO "players" VALUES(4274621372161510,'Kim',0,1.79869215332779860492e+09,1,0);
CREATE TABLE puzzle_tries (
            id INTEGER PRIMARY KEY,
            player INTEGER NOT NULL,  -- 0 for someone here who has given no name
            game TEXT NOT NULL,
            name TEXT NOT NULL,
            match_id INTEGER NOT NULL,
            solved INTEGER NOT NULL,  -- with no miss and no help
            rating REAL NOT NULL,     -- the player's, afterwards
            doubt REAL NOT NULL, is_rated INTEGER NOT NULL DEFAULT 1,
            UNIQUE (player, game, name)
        );
INSERT INTO "puzzle_tries" VALUES(1,4274621372161510,'chess','o362',0,0,1000.0,250.0,0);
CREATE TABLE puzzles (
            game TEXT NOT NULL,
            name TEXT NOT NULL,
            rating INTEGER NOT NULL,
            task TEXT NOT NULL,
            PRIMARY KEY (game, name)
        ) WITHOUT ROWID;
CREATE TABLE ratings (
            player INTEGER NOT NULL REFERENCES players,
            game TEXT NOT NULL,
            number INTEGER NOT NULL,
            match_id INTEGER NOT NULL,
            rating REAL NOT NULL,
            PRIMARY KEY (player, game, number)
        ) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(3426831858894485,'chess',1,1,1.0794053480350305563e+03);
INSERT INTO "ratings" VALUES(4274621372161510,'chess',1,1,9.2059465196496944369e+02);
INSERT INTO "ratings" VALUES(4274621372161510,'chess',2,2,7.4252907951634483652e+02);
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
        , scripted INTEGER NOT NULL DEFAULT 0, unranked INTEGER NOT NULL DEFAULT 0, player INTEGER);
INSERT INTO "records" VALUES(1,'chess','standard',2,1,0,NULL,'{"result": "0-1"}',1.79869215344387102127e+09,1,0,0,NULL);
INSERT INTO "records" VALUES(2,'chess','standard/computer/1',2,0,1,NULL,'{"result": "0-1"}',1.79869215499674034116e+09,2,0,0,NULL);
CREATE TABLE rivalries (
            player INTEGER NOT NULL REFERENCES players,
            game TEXT NOT NULL,
            rival INTEGER NOT NULL,  -- a player, or minus the computer's skill
            won INTEGER NOT NULL,
            drawn INTEGER NOT NULL,
            lost INTEGER NOT NULL,
            PRIMARY KEY (player, game, rival)
        ) WITHOUT ROWID;
INSERT INTO "rivalries" VALUES(3426831858894485,'chess',4274621372161510,1,0,0);
INSERT INTO "rivalries" VALUES(4274621372161510,'chess',-1,0,0,1);
INSERT INTO "rivalries" VALUES(4274621372161510,'chess',3426831858894485,0,0,1);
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
            played_at REAL NOT NULL, unranked INTEGER NOT NULL DEFAULT 0,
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
        , match_id INTEGER);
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
INSERT INTO "seats" VALUES(1,0,'white','person',NULL,'Kim',-1,4274621372161510);
INSERT INTO "seats" VALUES(1,1,'black','person',NULL,'영희',1,3426831858894485);
INSERT INTO "seats" VALUES(2,0,'white','person',NULL,'Kim',-1,4274621372161510);
INSERT INTO "seats" VALUES(2,1,'black','computer',1,NULL,1,NULL);
INSERT INTO "seats" VALUES(3,0,'white','person',NULL,'Ibáñez',NULL,NULL);
INSERT INTO "seats" VALUES(3,1,'black','person',NULL,NULL,NULL,NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('company','[4274621372161510, 3426831858894485]');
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
INSERT INTO "standings" VALUES(3426831858894485,'chess',1,0,0,1.0794053480350305563e+03,2.42069952125294776115e+02);
INSERT INTO "standings" VALUES(4274621372161510,'chess',0,0,2,7.4252907951634483652e+02,2.36771050937972660221e+02);
CREATE TABLE studies (
            digest TEXT PRIMARY KEY,  -- of the play, the engine and the coach's method
            findings TEXT NOT NULL    -- JSON
        , fingerprint TEXT);
CREATE TABLE tokens (
            digest BLOB PRIMARY KEY,  -- SHA-256
            player INTEGER NOT NULL REFERENCES players
        ) WITHOUT ROWID;
CREATE TABLE unfinished_imports (first_id INTEGER PRIMARY KEY, count INTEGER NOT NULL);
CREATE INDEX own_seeds ON matches (seed) WHERE fingerprint IS NULL;
CREATE INDEX unfinished ON matches (played_at, scripted) WHERE NOT over;
CREATE INDEX histories ON records (game, id, assisted, won, scripted) WHERE NOT scripted;
CREATE INDEX rooms_of_player ON room_players (player);
CREATE INDEX players_of_match ON match_players (match_id);
CREATE INDEX room_records_of_player ON room_records (player, game);
CREATE INDEX room_rankings ON room_records (game, category, assisted, score);
CREATE INDEX seats_of_player ON seats (player) WHERE player IS NOT NULL;
CREATE INDEX local_players ON players (joined_at) WHERE is_local;
CREATE INDEX puzzles_by_rating ON puzzles (game, rating);
CREATE INDEX tries_of_player ON puzzle_tries (player, game, id);
CREATE INDEX rankings ON records
        (game, category, assisted, score, won, scripted, unranked) WHERE NOT scripted;
CREATE INDEX claimed_records ON records (player) WHERE player IS NOT NULL;
CREATE INDEX studies_of_match ON studies (fingerprint);
CREATE INDEX rooms_of_match ON rooms (match_id) WHERE match_id IS NOT NULL;
CREATE INDEX rating_ladders ON standings (game, rating);
CREATE INDEX best_ladders ON bests (game, category, score);
CREATE INDEX daily_ladders ON dailies (date, game, assisted, score);
CREATE INDEX dailies_of_match ON dailies (match_id) WHERE match_id IS NOT NULL;
CREATE INDEX room_high_scores ON room_records (game, category, assisted, score DESC);
CREATE INDEX tokens_of_player ON tokens (player);
CREATE INDEX the_owner ON players (is_owner) WHERE is_owner;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',3);
COMMIT;
