PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE actions (
            match_id INTEGER NOT NULL REFERENCES matches,
            number INTEGER NOT NULL,
            action TEXT NOT NULL,
            PRIMARY KEY (match_id, number)
        ) WITHOUT ROWID;
INSERT INTO "actions" VALUES(1,0,'123');
INSERT INTO "actions" VALUES(1,1,'421');
INSERT INTO "actions" VALUES(2,0,'421');
INSERT INTO "actions" VALUES(3,0,'456');
INSERT INTO "actions" VALUES(4,0,'e2e4');
CREATE TABLE imported_scores (fingerprint TEXT PRIMARY KEY, game TEXT) WITHOUT ROWID;
INSERT INTO "imported_scores" VALUES('47dda86885c47b792f3c545ef0180136674a9ffd7c65ef4c08f222f64ce961f1','baseball');
INSERT INTO "imported_scores" VALUES('start:c0d01956d5f7fed8e63cf2ce7b11f45ee5985ec8d109ac033acc448f7a1ad8a8','baseball');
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
        , scripted INTEGER NOT NULL DEFAULT 0);
INSERT INTO "matches" VALUES(1,'baseball','{"digits": 3, "mode": "solo", "skill": 3, "secret": "421"}','427839117479063',1,1,2,'fb558f8231c34943',1.79827001663278484341e+09,NULL,0);
INSERT INTO "matches" VALUES(2,'baseball','{"digits": 3, "mode": "solo", "skill": 3, "secret": "421"}','1643622152074650',1,1,1,'e89db9c20470fe59',1.79827001685322284698e+09,NULL,1);
INSERT INTO "matches" VALUES(3,'baseball','{"digits": 3, "mode": "solo", "skill": 3, "secret": "421"}','4101124511648958',1,0,1,'ca8da2bdf0a8ced2',1.79827001685549592974e+09,NULL,1);
INSERT INTO "matches" VALUES(4,'chess','{"rules": "king-capture", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null}','2315446553537528',0,0,1,'fbba74300303c6fc',1.79827001720399308202e+09,NULL,0);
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
INSERT INTO "records" VALUES(1,'baseball','3',2,1,1,NULL,'{"digits": 3}',1.79827001663278484341e+09,1,0);
INSERT INTO "records" VALUES(2,'baseball','3',1,1,1,NULL,'{"digits": 3}',1.79827001685322284698e+09,2,1);
INSERT INTO "records" VALUES(3,'baseball','3',7,1,0,NULL,'{"digits": 3}',NULL,NULL,0);
INSERT INTO "records" VALUES(4,'baseball','4',9,1,0,NULL,'{"digits": 4}',NULL,NULL,0);
CREATE TABLE seats (
            match_id INTEGER NOT NULL REFERENCES matches,
            number INTEGER NOT NULL,  -- its place among the match's seats
            seat TEXT NOT NULL,
            kind TEXT NOT NULL,       -- person or computer
            skill INTEGER,
            name TEXT,
            payoff INTEGER,           -- NULL until the match has ended
            PRIMARY KEY (match_id, number)
        ) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,'1','person',NULL,NULL,-2);
INSERT INTO "seats" VALUES(2,0,'1','person',NULL,NULL,-1);
INSERT INTO "seats" VALUES(3,0,'1','person',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,'white','person',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,'black','person',NULL,NULL,NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('set-up baseball','{"digits": "4"}');
CREATE INDEX own_seeds ON matches (seed) WHERE fingerprint IS NULL;
CREATE INDEX unfinished ON matches (played_at, scripted) WHERE NOT over;
CREATE INDEX rankings ON records (game, category, assisted, score, won, scripted)
        WHERE NOT scripted;
CREATE INDEX histories ON records (game, id, assisted, won, scripted) WHERE NOT scripted;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',4);
COMMIT;
