PRAGMA user_version = 8;
BEGIN TRANSACTION;
CREATE TABLE actions (
            match_id INTEGER NOT NULL REFERENCES matches,
            number INTEGER NOT NULL,
            action TEXT NOT NULL,
            PRIMARY KEY (match_id, number)
        ) WITHOUT ROWID;
INSERT INTO "actions" VALUES(1,0,'128');
INSERT INTO "actions" VALUES(1,1,'421');
INSERT INTO "actions" VALUES(2,0,'e2e3');
INSERT INTO "actions" VALUES(2,1,'g8h6');
INSERT INTO "actions" VALUES(2,2,'d2d4');
INSERT INTO "actions" VALUES(2,3,'g7g5');
INSERT INTO "actions" VALUES(2,4,'c1d2');
INSERT INTO "actions" VALUES(2,5,'a7a5');
INSERT INTO "actions" VALUES(2,6,'d2a5');
INSERT INTO "actions" VALUES(2,7,'a8a7');
INSERT INTO "actions" VALUES(2,8,'b2b4');
INSERT INTO "actions" VALUES(2,9,'a7a6');
INSERT INTO "actions" VALUES(2,10,'f1a6');
INSERT INTO "actions" VALUES(2,11,'h6g8');
INSERT INTO "actions" VALUES(2,12,'a6e2');
INSERT INTO "actions" VALUES(2,13,'h7h5');
INSERT INTO "actions" VALUES(2,14,'b1d2');
INSERT INTO "actions" VALUES(2,15,'f7f6');
INSERT INTO "actions" VALUES(2,16,'e2h5');
INSERT INTO "actions" VALUES(2,17,'f6f5');
INSERT INTO "actions" VALUES(2,18,'h5e8');
INSERT INTO "actions" VALUES(3,0,'f2f4');
INSERT INTO "actions" VALUES(3,1,'e7e6');
INSERT INTO "actions" VALUES(3,2,'b1c3');
INSERT INTO "actions" VALUES(3,3,'g8f6');
INSERT INTO "actions" VALUES(3,4,'g1f3');
INSERT INTO "actions" VALUES(3,5,'f8c5');
INSERT INTO "actions" VALUES(3,6,'f3h4');
INSERT INTO "actions" VALUES(3,7,'b8c6');
INSERT INTO "actions" VALUES(3,8,'g2g3');
INSERT INTO "actions" VALUES(3,9,'e8g8');
INSERT INTO "actions" VALUES(3,10,'f1g2');
INSERT INTO "actions" VALUES(3,11,'b7b6');
INSERT INTO "actions" VALUES(3,12,'h4f5');
INSERT INTO "actions" VALUES(3,13,'e6f5');
INSERT INTO "actions" VALUES(3,14,'h1f1');
INSERT INTO "actions" VALUES(3,15,'d7d5');
INSERT INTO "actions" VALUES(3,16,'f1f2');
INSERT INTO "actions" VALUES(3,17,'c5f2');
INSERT INTO "actions" VALUES(3,18,'c3d5');
INSERT INTO "actions" VALUES(3,19,'f2e1');
CREATE TABLE bests (
            player INTEGER NOT NULL REFERENCES players,
            game TEXT NOT NULL,
            category TEXT NOT NULL,
            score INTEGER NOT NULL,
            PRIMARY KEY (player, game, category)
        ) WITHOUT ROWID;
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
        , scripted INTEGER NOT NULL DEFAULT 0, tallied INTEGER NOT NULL DEFAULT 0, arena INTEGER NOT NULL DEFAULT 0);
INSERT INTO "matches" VALUES(1,'baseball','{"digits": 3, "mode": "solo", "skill": 3, "secret": "421", "daily": null, "to_beat": null}','4209891043652301',1,1,2,'1397e70571cadb7a',1.79835629077593493457e+09,NULL,0,0,0);
INSERT INTO "matches" VALUES(2,'chess','{"rules": "king-capture", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": "computer:1", "black_name": "random", "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','1',1,1,19,'0b872af70748410f',1.7983562918349921704e+09,NULL,1,0,1);
INSERT INTO "matches" VALUES(3,'chess','{"rules": "king-capture", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": "random", "black_name": "computer:1", "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','1',1,1,20,'134c3dda222dba95',1.79835629189783263205e+09,NULL,1,0,1);
CREATE TABLE players (
            id INTEGER PRIMARY KEY,  -- random, so that nobody ever inherits another's seats
            name TEXT NOT NULL,
            is_owner INTEGER NOT NULL,
            joined_at REAL NOT NULL
        , is_local INTEGER NOT NULL DEFAULT 0, is_listed INTEGER NOT NULL DEFAULT 1);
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
INSERT INTO "records" VALUES(1,'baseball','3',2,1,1,NULL,'{"digits": 3}',1.79835629077593493457e+09,1,0);
CREATE TABLE rivalries (
            player INTEGER NOT NULL REFERENCES players,
            game TEXT NOT NULL,
            rival INTEGER NOT NULL,  -- a player, or minus the computer's skill
            won INTEGER NOT NULL,
            drawn INTEGER NOT NULL,
            lost INTEGER NOT NULL,
            PRIMARY KEY (player, game, rival)
        ) WITHOUT ROWID;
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
INSERT INTO "seats" VALUES(1,0,'1','person',NULL,NULL,-2,NULL);
INSERT INTO "seats" VALUES(2,0,'white','computer',NULL,'computer:1',1,NULL);
INSERT INTO "seats" VALUES(2,1,'black','computer',NULL,'random',-1,NULL);
INSERT INTO "seats" VALUES(3,0,'white','computer',NULL,'random',-1,NULL);
INSERT INTO "seats" VALUES(3,1,'black','computer',NULL,'computer:1',1,NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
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
CREATE TABLE studies (
            digest TEXT PRIMARY KEY,  -- of the play, the engine and the coach's method
            findings TEXT NOT NULL    -- JSON
        );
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
INSERT INTO "sqlite_sequence" VALUES('matches',3);
COMMIT;
