PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE actions (
            match_id INTEGER NOT NULL REFERENCES matches,
            number INTEGER NOT NULL,
            action TEXT NOT NULL,
            PRIMARY KEY (match_id, number)
        ) WITHOUT ROWID;
INSERT INTO "actions" VALUES(1,0,'secret 421');
INSERT INTO "actions" VALUES(1,1,'secret 975');
INSERT INTO "actions" VALUES(1,2,'975');
INSERT INTO "actions" VALUES(1,3,'123');
INSERT INTO "actions" VALUES(2,0,'stay');
INSERT INTO "actions" VALUES(2,1,'roll');
INSERT INTO "actions" VALUES(2,2,'R');
INSERT INTO "actions" VALUES(2,3,'roll');
INSERT INTO "actions" VALUES(2,4,'RD');
INSERT INTO "actions" VALUES(3,0,'e2e4');
INSERT INTO "actions" VALUES(3,1,'e7e5');
INSERT INTO "actions" VALUES(3,2,'g1f3');
INSERT INTO "actions" VALUES(3,3,'verdict 1-0');
CREATE TABLE imported_scores (fingerprint TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "imported_scores" VALUES('chess');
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
        );
INSERT INTO "matches" VALUES(1,'baseball','{"digits": 3, "mode": "versus", "skill": 3, "secret": null}','3964033039289207',1,1,4,'679bbbfcb9508a3b',1.79824129455793428416e+09,NULL);
INSERT INTO "matches" VALUES(2,'bridge','{"players": 3, "map": "another", "bots": 2, "skill": 3, "skills": "1,2", "tools": "once", "track": "S R\nC L D\nC U D\nB U D\nC U D\nH U R\nC L R\nS L R\nC L U\nP D U\nb D U\nB D U\nC D R\nS L R\nC L R\nH L D\nb U D\nP U D\nC U D\nE\n"}','1',1,0,5,'10f8578d309231a6',1.79824129473734498022e+09,NULL);
INSERT INTO "matches" VALUES(3,'chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": "Kim", "black_name": "Lee", "result": "1-0"}','0',1,1,4,'52e4a1a3a10f1963',NULL,'22d6aeaa570c742a102533ecb9ac492c3064946bdcb686cb8705b8b2adf01ce6');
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
        );
INSERT INTO "records" VALUES(1,'baseball','versus/3',1,1,1,NULL,'{"digits": 3, "mode": "versus", "winner": "1"}',1.79824129455793428416e+09,1);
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
INSERT INTO "seats" VALUES(1,0,'1','person',NULL,NULL,1);
INSERT INTO "seats" VALUES(1,1,'2','person',NULL,NULL,-1);
INSERT INTO "seats" VALUES(2,0,'1','person',NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,'2','computer',1,NULL,NULL);
INSERT INTO "seats" VALUES(2,2,'3','computer',2,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,'white','person',NULL,'Kim',1);
INSERT INTO "seats" VALUES(3,1,'black','person',NULL,'Lee',-1);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE INDEX unfinished ON matches (played_at) WHERE NOT over;
CREATE INDEX own_seeds ON matches (seed) WHERE fingerprint IS NULL;
CREATE INDEX rankings ON records (game, category, assisted, score, won);
CREATE INDEX histories ON records (game, id, assisted, won);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',3);
COMMIT;
