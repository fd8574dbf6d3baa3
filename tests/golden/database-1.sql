PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE actions (
            match_id INTEGER NOT NULL REFERENCES matches,
            number INTEGER NOT NULL,
            action TEXT NOT NULL,
            PRIMARY KEY (match_id, number)
        ) WITHOUT ROWID;
INSERT INTO "actions" VALUES(1,0,'128');
INSERT INTO "actions" VALUES(1,1,'421');
INSERT INTO "actions" VALUES(2,0,'stay');
INSERT INTO "actions" VALUES(3,0,'wait*360');
INSERT INTO "actions" VALUES(3,1,'fire*30');
INSERT INTO "actions" VALUES(4,0,'e2e4');
INSERT INTO "actions" VALUES(4,1,'e7e5');
CREATE TABLE imported_scores (fingerprint TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "imported_scores" VALUES('ccaa86b5bb83778cb93590f5a5612838cf09e69678f559ce92bade6ff2c71e6f/1');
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
INSERT INTO "matches" VALUES(1,'baseball','{"digits": 3, "secret": "421"}','3759445839672985',1,1,2,'43fb2b428e6108f9',1.79822056640906620026e+09,NULL);
INSERT INTO "matches" VALUES(2,'bridge','{"players": 2, "map": "default", "tools": "once", "track": "S U\nC D U\nC D U\nP D U\nC D U\nB D U\nC D U\nH D R\nC L R\nC L R\nS L D\nC U D\nb U D\nC U D\nC U L\nP R D\nC U D\nB U D\nC U D\nC U R\nS L R\nC L R\nH L R\nC L U\nC D U\nb D U\nC D L\nP R U\nC D U\nB D U\nC D U\nH D R\nC L R\nC L R\nS L D\nC U D\nb U D\nB U D\nC U D\nP U D\nC U R\nC L R\nS L R\nC L U\nH D U\nC D L\nC R U\nb D U\nC D U\nB D U\nC D U\nH D R\nC L R\nS L R\nC L D\nC U D\nb U D\nP U D\nC U D\nE\n"}','2367491966436853',1,0,1,'8b7350f291a4b821',1.79822056664876604075e+09,NULL);
INSERT INTO "matches" VALUES(3,'invaders','{"mode": "classic", "level": 1}','2640625079512537',1,0,2,'37563c8b7b00e543',1.79822056688822388644e+09,NULL);
INSERT INTO "matches" VALUES(4,'chess','{"rules": "king-capture", "fen": null}','123714784479465',0,0,2,'9a11153dae30da04',1.79822056722672152522e+09,NULL);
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
INSERT INTO "records" VALUES(1,'baseball','3',2,1,1,NULL,'{"digits": 3}',1.79822056640906620026e+09,1);
INSERT INTO "records" VALUES(2,'invaders','classic',900,0,0,'KIM','{}',NULL,NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('language','"ko"');
CREATE INDEX unfinished ON matches (played_at) WHERE NOT over;
CREATE INDEX own_seeds ON matches (seed) WHERE fingerprint IS NULL;
CREATE INDEX rankings ON records (game, category, assisted, score, won);
CREATE INDEX histories ON records (game, id, assisted, won);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',4);
COMMIT;
