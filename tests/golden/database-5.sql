PRAGMA user_version = 5;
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
CREATE TABLE imported_scores (fingerprint TEXT PRIMARY KEY, game TEXT) WITHOUT ROWID;
CREATE TABLE match_players (
            player INTEGER NOT NULL REFERENCES players,
            match_id INTEGER NOT NULL REFERENCES matches,
            seat TEXT NOT NULL,
            PRIMARY KEY (player, match_id)
        ) WITHOUT ROWID;
INSERT INTO "match_players" VALUES(3425309771699689,1,'2');
INSERT INTO "match_players" VALUES(4499395482643264,1,'1');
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
INSERT INTO "matches" VALUES(1,'baseball','{"digits": 3, "mode": "versus", "skill": 3, "secret": null}','481075183188422',0,1,4,'39cf01f777205772',1.79827819218123936655e+09,NULL,0);
CREATE TABLE players (
            id INTEGER PRIMARY KEY,  -- random, so that nobody ever inherits another's seats
            name TEXT NOT NULL,
            is_owner INTEGER NOT NULL,
            joined_at REAL NOT NULL
        );
INSERT INTO "players" VALUES(3425309771699689,'Lee',0,1.79827819212526464464e+09);
INSERT INTO "players" VALUES(4499395482643264,'Kim',0,1.79827819212204623221e+09);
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
CREATE TABLE room_actions (
            room TEXT NOT NULL REFERENCES rooms,
            number INTEGER NOT NULL,
            action TEXT NOT NULL,
            seat TEXT,                  -- NULL in a real-time game, where all act at once
            revision INTEGER NOT NULL,
            played_at REAL NOT NULL,
            PRIMARY KEY (room, number)
        ) WITHOUT ROWID;
INSERT INTO "room_actions" VALUES('4CAXMX',0,'secret 421','1',3,1.79827819216811776161e+09);
INSERT INTO "room_actions" VALUES('4CAXMX',1,'secret 975','2',4,1.79827819217488026623e+09);
INSERT INTO "room_actions" VALUES('4CAXMX',2,'975','1',5,1.79827819217815709114e+09);
INSERT INTO "room_actions" VALUES('4CAXMX',3,'123','2',6,1.79827819218077468868e+09);
INSERT INTO "room_actions" VALUES('FJ6CCF',0,'e2e4','white',3,1.79827819232600593559e+09);
INSERT INTO "room_actions" VALUES('FJ6CCF',1,'e7e5','black',4,1.79827819233920836445e+09);
CREATE TABLE room_players (
            room TEXT NOT NULL REFERENCES rooms,
            player INTEGER NOT NULL REFERENCES players,
            PRIMARY KEY (room, player)
        ) WITHOUT ROWID;
INSERT INTO "room_players" VALUES('4CAXMX',3425309771699689);
INSERT INTO "room_players" VALUES('FJ6CCF',3425309771699689);
INSERT INTO "room_players" VALUES('4CAXMX',4499395482643264);
INSERT INTO "room_players" VALUES('FJ6CCF',4499395482643264);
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
INSERT INTO "room_records" VALUES(1,3425309771699689,'baseball','versus/3',1,0,0,NULL,1.79827819218197226518e+09);
INSERT INTO "room_records" VALUES(1,4499395482643264,'baseball','versus/3',1,1,0,NULL,1.79827819218189930913e+09);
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
INSERT INTO "rooms" VALUES('4CAXMX','baseball','{"digits": 3, "mode": "versus", "skill": 3, "secret": null}','481075183188422',0,1,'{"maker": 4499395482643264, "sitters": {"1": {"kind": "person", "name": "Kim", "skill": null, "player": 4499395482643264}, "2": {"kind": "person", "name": "Lee", "skill": null, "player": 3425309771699689}}, "is_slow": false, "revision": 6, "began": 2, "turn_began": {}, "acted": {"1": 5, "2": 6}, "awaited_since": {}, "idled_at": {}, "offer": null, "match_id": 1, "is_shared": false, "is_home": false}',1.79827819218212199212e+09);
INSERT INTO "rooms" VALUES('FJ6CCF','chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null}','377486804206344',0,0,'{"maker": 4499395482643264, "sitters": {"white": {"kind": "person", "name": "Kim", "skill": null, "player": 4499395482643264}, "black": {"kind": "person", "name": "Lee", "skill": null, "player": 3425309771699689}}, "is_slow": true, "revision": 2, "began": 2, "turn_began": {"white": 2}, "acted": {}, "awaited_since": {"white": 1798278192.2540233}, "idled_at": {}, "offer": null, "match_id": null, "is_shared": false, "is_home": false}',1798278192.25434);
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
INSERT INTO "seats" VALUES(1,0,'1','person',NULL,'Kim',1);
INSERT INTO "seats" VALUES(1,1,'2','person',NULL,'Lee',-1);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE tokens (
            digest BLOB PRIMARY KEY,  -- SHA-256
            player INTEGER NOT NULL REFERENCES players
        ) WITHOUT ROWID;
INSERT INTO "tokens" VALUES(X'1587B6D025E85A07E40D827B0083EEEF6A5E75CC5D3D4E21B6F472963FB73588',3425309771699689);
INSERT INTO "tokens" VALUES(X'9AAA66A311520772A7F5DF85999CC258D17ACE61162E147024AD21B999646F9E',4499395482643264);
CREATE INDEX own_seeds ON matches (seed) WHERE fingerprint IS NULL;
CREATE INDEX unfinished ON matches (played_at, scripted) WHERE NOT over;
CREATE INDEX rankings ON records (game, category, assisted, score, won, scripted)
        WHERE NOT scripted;
CREATE INDEX histories ON records (game, id, assisted, won, scripted) WHERE NOT scripted;
CREATE INDEX rooms_of_player ON room_players (player);
CREATE INDEX players_of_match ON match_players (match_id);
CREATE INDEX room_records_of_player ON room_records (player, game);
CREATE INDEX room_rankings ON room_records (game, category, assisted, score);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',1);
COMMIT;
