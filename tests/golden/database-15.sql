BEGIN TRANSACTION;
CREATE TABLE actions (
            match_id INTEGER NOT NULL REFERENCES matches,
            number INTEGER NOT NULL,
            action TEXT NOT NULL, seat TEXT, revision INTEGER, played_at REAL,
            PRIMARY KEY (match_id, number)
        ) WITHOUT ROWID;
INSERT INTO "actions" VALUES(1,0,'f2f3',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(1,1,'e7e5',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(1,2,'g2g4',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(1,3,'d8h4',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(2,0,'f2f3',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(2,1,'e7e5',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(2,2,'g2g4',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(2,3,'d8h4',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(3,0,'a2a3',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(3,1,'b8c6',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(3,2,'h2h3',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(3,3,'g8f6',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(3,4,'resign white',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(4,0,'f2f3',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(4,1,'e7e5',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(4,2,'g2g4',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(4,3,'d8h4',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(5,0,'e2e4',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(5,1,'c7c5',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(6,0,'830',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(7,0,'roll',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(7,1,'RLR',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(7,2,'roll',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(7,3,'R',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(7,4,'roll',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(7,5,'LR',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(7,6,'roll',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(7,7,'LRLRR',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(8,0,'7506',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(9,0,'b6f2',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(9,1,'f2g2',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(10,0,'fire*5752',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(10,1,'wait*30',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(11,0,'d2d4','white',9,1.79869954313341045377e+09);
INSERT INTO "actions" VALUES(11,1,'d7d5','black',10,1.79869954314167571065e+09);
INSERT INTO "actions" VALUES(11,2,'c2c4','white',11,1.79869954314659905437e+09);
INSERT INTO "actions" VALUES(12,0,'e2e4','white',3,1.79869954321572446823e+09);
INSERT INTO "actions" VALUES(12,1,'e7e5','black',4,1.79869954322476887698e+09);
INSERT INTO "actions" VALUES(14,0,'secret 975 for 2','2',3,1.79869954330501031873e+09);
INSERT INTO "actions" VALUES(15,0,'e2e4','white',2,1.79869954332367277148e+09);
INSERT INTO "actions" VALUES(15,1,'e7e6','black',3,1.79869954365044188498e+09);
INSERT INTO "actions" VALUES(16,0,'e2e4','white',2,1.79869954372694969184e+09);
INSERT INTO "actions" VALUES(17,0,'secret 123',NULL,2,0.0);
INSERT INTO "actions" VALUES(18,0,'6057','1',2,1.79869954385689163204e+09);
INSERT INTO "actions" VALUES(19,0,'f2f3',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(19,1,'e7e5',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(19,2,'g2g4',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(19,3,'d8h4',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(20,0,'e2e3',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(21,0,'resign white',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(22,0,'g1f3',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(22,1,'resign black',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(23,0,'e2e4',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(23,1,'resign black',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(24,0,'resign white',NULL,NULL,NULL);
INSERT INTO "actions" VALUES(25,0,'resign white',NULL,NULL,NULL);
CREATE TABLE bests (
            player INTEGER NOT NULL REFERENCES players,
            game TEXT NOT NULL,
            category TEXT NOT NULL,
            score INTEGER NOT NULL,
            PRIMARY KEY (player, game, category)
        ) WITHOUT ROWID;
INSERT INTO "bests" VALUES(314126052560672,'baseball','3',1);
INSERT INTO "bests" VALUES(314126052560672,'bridge','2/once/?',2);
INSERT INTO "bests" VALUES(3838240341181617,'bridge','2/once/?',9);
INSERT INTO "bests" VALUES(2705857977374993,'chess','standard',2);
INSERT INTO "bests" VALUES(3838240341181617,'chess','standard',2);
INSERT INTO "bests" VALUES(3869829616721160,'chess','standard',2);
INSERT INTO "bests" VALUES(3023140436182819,'invaders','classic',1210);
CREATE TABLE bot_contents (digest TEXT PRIMARY KEY, content BLOB NOT NULL);
INSERT INTO "bot_contents" VALUES('cb2710637839277f03e3e448cc30e48fad063b5bb4dee0d7b961d9747089baff',X'6465662063686F6F73652876696577293A0A2020202072657475726E202772657369676E270A');
INSERT INTO "bot_contents" VALUES('03b20fbb5b59094095254b9d15bbe21caeba6c64d2686470658c2da506b5c0c2',X'6465662063686F73652876696577293A20706173730A');
CREATE TABLE bot_files (
        version TEXT NOT NULL,
        path TEXT NOT NULL,  -- from the bot's folder. It is empty for a Python bot's own file.
        digest TEXT NOT NULL,
        PRIMARY KEY (version, path)
    ) WITHOUT ROWID;
INSERT INTO "bot_files" VALUES('51c021d2b94cbe46bad24cfe84806208fc0ba6e47aa70cc16aaeb129f51769e1','','03b20fbb5b59094095254b9d15bbe21caeba6c64d2686470658c2da506b5c0c2');
INSERT INTO "bot_files" VALUES('eb18102adf91958269e5a08d0102d6317064236c72d8b1b9d64acf509c3af413','','cb2710637839277f03e3e448cc30e48fad063b5bb4dee0d7b961d9747089baff');
CREATE TABLE cards (
        id INTEGER PRIMARY KEY,
        match_id INTEGER NOT NULL,  -- in which the mistake was made
        player INTEGER NOT NULL,
        game TEXT NOT NULL,
        options TEXT NOT NULL,      -- JSON, which sets the mistake as a puzzle
        due TEXT NOT NULL,
        tried_on TEXT,              -- these three are NULL until its first try
        stability REAL,
        difficulty REAL,
        UNIQUE (match_id, options)
    );
INSERT INTO "cards" VALUES(1,19,928131250825901,'chess','{"chess960": "off", "puzzle": "g4 0 rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1,e7e5 e2e3|f3f4|h2h4|g2g3|e2e4|d2d3|d2d4|c2c3|c2c4|b2b3|a2a3|a2a4|g1h3|b1c3|b1a3", "rules": "standard"}','2027-01-02','2026-12-31',2.3065,2.11810397045901588342e+00);
CREATE TABLE dailies (
            player INTEGER NOT NULL,  -- 0 for someone here who has given no name
            date TEXT NOT NULL,
            game TEXT NOT NULL,
            match_id INTEGER,
            assisted INTEGER NOT NULL,
            finished_on TEXT,
            score INTEGER,
            PRIMARY KEY (player, date, game)
        ) WITHOUT ROWID;
INSERT INTO "dailies" VALUES(314126052560672,'2026-12-31','baseball',8,0,'2026-12-31',1);
INSERT INTO "dailies" VALUES(3838240341181617,'2026-12-31','baseball',18,0,NULL,NULL);
CREATE TABLE grades (
        match_id INTEGER NOT NULL,
        seat TEXT NOT NULL,
        player INTEGER NOT NULL,
        game TEXT NOT NULL,
        reviewed_on TEXT NOT NULL,
        judge TEXT NOT NULL,  -- the coach's engine, if the game has a coach
        grade REAL,           -- NULL if it would say nothing of the player, as after a hint
        PRIMARY KEY (match_id, seat)
    ) WITHOUT ROWID;
INSERT INTO "grades" VALUES(19,'black',2705857977374993,'chess','2026-12-31','computer',NULL);
INSERT INTO "grades" VALUES(19,'white',928131250825901,'chess','2026-12-31','computer',NULL);
CREATE TABLE imported_files (
            digest TEXT PRIMARY KEY,  -- SHA-256 of a file that is not plain ASCII
            encoding TEXT NOT NULL    -- in which it was last read
        ) WITHOUT ROWID;
CREATE TABLE imported_scores (fingerprint TEXT PRIMARY KEY, game TEXT) WITHOUT ROWID;
CREATE TABLE league_entries (
        round INTEGER NOT NULL,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        typed TEXT NOT NULL,
        kind TEXT NOT NULL,
        detail TEXT NOT NULL,  -- its skill, its command, or the name of its file
        version TEXT NOT NULL,
        first_boss INTEGER,
        PRIMARY KEY (round, number)
    ) WITHOUT ROWID;
INSERT INTO "league_entries" VALUES(1,0,'kim','kim.py','file','kim.py','eb18102adf91958269e5a08d0102d6317064236c72d8b1b9d64acf509c3af413',1);
INSERT INTO "league_entries" VALUES(1,1,'lee','lee.py','file','lee.py','51c021d2b94cbe46bad24cfe84806208fc0ba6e47aa70cc16aaeb129f51769e1',1);
INSERT INTO "league_entries" VALUES(1,2,'random','random','random','','a441b15fe9a3cf56661190a0b93b9dec7d04127288cc87250967cf3b52894d11',NULL);
CREATE TABLE league_games (
        round INTEGER NOT NULL,
        game TEXT NOT NULL,  -- JSON: its fixture, marks, forfeits and seconds
        match_id INTEGER
    );
INSERT INTO "league_games" VALUES(1,'{"fixture":[0,[1,-1],"trial"],"marks":[-1,1],"forfeits":[["load-no-choose",{"ko":"불러오지 못했습니다: choose(view) 함수가 없습니다.","en":"it failed to load: it has no function choose(view)."},[],null],null],"seconds":[0.21006333000059385,0.0]}',NULL);
INSERT INTO "league_games" VALUES(1,'{"fixture":[0,[0,-1],"trial"],"marks":[-1,1],"forfeits":[null,null],"seconds":[0.2447494589996495,0.0]}',NULL);
INSERT INTO "league_games" VALUES(1,'{"fixture":[-1,[-1,0],"trial"],"marks":[1,-1],"forfeits":[null,null],"seconds":[0.00407090499993501,0.16934495700024854]}',NULL);
INSERT INTO "league_games" VALUES(1,'{"fixture":[1000001,[0,-2],"boss"],"marks":[-1,1],"forfeits":[null,null],"seconds":[0.18944720399940707,0.0]}',21);
INSERT INTO "league_games" VALUES(1,'{"fixture":[1000001,[-2,0],"boss"],"marks":[1,-1],"forfeits":[null,null],"seconds":[0.003718187999766087,0.20104697499937174]}',22);
INSERT INTO "league_games" VALUES(1,'{"fixture":[1000002,[-2,0],"boss"],"marks":[1,-1],"forfeits":[null,null],"seconds":[0.006878103999952145,0.1906057249998412]}',23);
INSERT INTO "league_games" VALUES(1,'{"fixture":[1000002,[0,-2],"boss"],"marks":[-1,1],"forfeits":[null,null],"seconds":[0.2236884910007575,0.0]}',24);
INSERT INTO "league_games" VALUES(1,'{"fixture":[1,[0,2],"table"],"marks":[-1,1],"forfeits":[null,null],"seconds":[0.08688446399992245,0.0]}',25);
CREATE TABLE league_rounds (
        id INTEGER PRIMARY KEY AUTOINCREMENT,  -- A round's number is its place among its league's.
        league INTEGER NOT NULL,
        started_at REAL NOT NULL,
        games INTEGER,
        seed TEXT NOT NULL,
        seconds REAL NOT NULL,
        minutes REAL,
        seconds_spent REAL NOT NULL DEFAULT 0,
        over INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "league_rounds" VALUES(1,1,1.79871880435464525215e+09,1,'1',2.0,NULL,2.00427752500036149285e+00,1);
CREATE TABLE leagues (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL UNIQUE,
        game TEXT NOT NULL,
        options TEXT NOT NULL  -- JSON, as they are typed
    );
INSERT INTO "leagues" VALUES(1,'spring','spring','chess','{}');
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
        , scripted INTEGER NOT NULL DEFAULT 0, tallied INTEGER NOT NULL DEFAULT 0, arena INTEGER NOT NULL DEFAULT 0, recorded_at REAL, began_ranked INTEGER NOT NULL DEFAULT 0, hosted INTEGER NOT NULL DEFAULT 0, withheld INTEGER NOT NULL DEFAULT 0);
INSERT INTO "matches" VALUES(1,'chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','3802069283056589',0,1,4,'d58fa81901368601',1.79869954311057186121e+09,NULL,0,1,0,NULL,1,1,0);
INSERT INTO "matches" VALUES(2,'chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','3591583171380626',0,1,4,'1107e13bd8dea426',1.79869954318221116065e+09,NULL,0,1,0,NULL,1,1,0);
INSERT INTO "matches" VALUES(3,'chess','{"rules": "king-capture", "white": "human", "black": "computer", "skill": 2, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','4434370603898224',0,1,5,'e156367c88718d62',1.79869954369563984876e+09,NULL,0,1,0,NULL,1,1,0);
INSERT INTO "matches" VALUES(4,'chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','1046996907061132',0,1,4,'72a3ef2c7339edc5',1.79869954371520256999e+09,NULL,0,0,0,NULL,1,1,0);
INSERT INTO "matches" VALUES(5,'chess','{"rules": "king-capture", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','3047002483904811',0,0,2,'f1390491f2c3eb26',1.79869954374325299265e+09,NULL,0,0,0,NULL,1,0,0);
INSERT INTO "matches" VALUES(6,'baseball','{"digits": 3, "mode": "solo", "skill": 3, "secret": null, "daily": null, "to_beat": null}','1502025953066973',0,1,1,'6d7bb760248fca2f',1.79869954377100086211e+09,NULL,0,1,0,NULL,1,1,0);
INSERT INTO "matches" VALUES(7,'bridge','{"players": 2, "map": "?", "bots": 0, "skill": 3, "skills": null, "tools": "once", "track": "S R\nH L R\nE\n", "encoding": null, "daily": null, "to_beat": null}','2155279132799531',0,1,8,'63c95a1be9933094',1.79869954381147480011e+09,NULL,0,1,0,NULL,1,1,0);
INSERT INTO "matches" VALUES(8,'baseball','{"digits": 4, "mode": "solo", "skill": 3, "secret": null, "daily": "2026-12-31", "to_beat": null}','12485423952414',0,1,1,'4442a6ad5e12f515',1.7986995438369648456e+09,NULL,0,1,0,NULL,1,1,0);
INSERT INTO "matches" VALUES(9,'chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": "o242 1000 8/p4rpk/1q5p/3bp3/p7/2BPR3/1PPN1PPP/4R1K1 w - - 8 32,e3e5 b6f2 g1h1 f2g2", "daily": null, "to_beat": null}','1491313180022778',0,1,2,'92322356cbef22ec',1.79869954389864158622e+09,NULL,0,0,0,NULL,1,1,0);
INSERT INTO "matches" VALUES(10,'invaders','{"mode": "classic", "players": 1, "level": 1, "daily": null, "to_beat": null}','1794414288445539',0,1,2,'2907b3cbdb0bad21',1.79869954502455425262e+09,NULL,0,1,0,NULL,1,1,0);
INSERT INTO "matches" VALUES(11,'chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','1133736007972260',0,0,3,'645d22076f38c31e',1.7986995431294696331e+09,NULL,0,0,0,NULL,1,1,1);
INSERT INTO "matches" VALUES(12,'chess','{"rules": "king-capture", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','2074401030924116',0,0,2,'ac565f7f42375b7e',1.79869954322796201705e+09,NULL,0,0,0,NULL,1,1,1);
INSERT INTO "matches" VALUES(13,'bridge','{"players": 3, "map": "another", "bots": 0, "skill": 3, "skills": null, "tools": "once", "track": "S R\nC L D\nC U D\nB U D\nC U D\nH U R\nC L R\nS L R\nC L U\nP D U\nb D U\nB D U\nC D R\nS L R\nC L R\nH L D\nb U D\nP U D\nC U D\nE\n", "encoding": null, "daily": null, "to_beat": null}','1396384237759510',0,0,0,'f8490b8d9ca8257a',1.7986995432625098229e+09,NULL,0,0,0,NULL,1,1,1);
INSERT INTO "matches" VALUES(14,'baseball','{"digits": 3, "mode": "versus", "skill": 3, "secret": null, "daily": null, "to_beat": null}','4411902397313156',0,0,1,'846138fad763f6ff',1.79869954329957485198e+09,NULL,0,0,0,NULL,1,1,1);
INSERT INTO "matches" VALUES(15,'chess','{"rules": "king-capture", "white": "human", "black": "computer", "skill": 1, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','2784475880919982',0,0,2,'487293a3ee119077',1.79869954331299734115e+09,NULL,0,0,0,NULL,1,1,1);
INSERT INTO "matches" VALUES(16,'chess','{"rules": "king-capture", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','2247280865494792',0,0,1,'3d1113e5c7e02123',1.79869954372052335742e+09,NULL,0,0,0,NULL,1,1,1);
INSERT INTO "matches" VALUES(17,'baseball','{"digits": 3, "mode": "versus", "skill": 3, "secret": null, "daily": null, "to_beat": null}','3954006816918960',0,0,1,'71b8ced2f579f776',1.79869954375321936608e+09,NULL,0,0,0,NULL,1,0,1);
INSERT INTO "matches" VALUES(18,'baseball','{"digits": 4, "mode": "solo", "skill": 3, "secret": null, "daily": "2026-12-31", "to_beat": null}','12485423952414',0,0,1,'34c2e7135c8545a7',1.79869954384684491155e+09,NULL,0,0,0,NULL,1,1,1);
INSERT INTO "matches" VALUES(19,'chess','{"rules": "standard", "white": "human", "black": "human", "opponent": null, "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "puzzle_theme": null, "puzzle_run": null, "lesson": null, "daily": null, "to_beat": null}','370455714943973',0,1,4,'506b796155b68898',1.79871480039033150672e+09,NULL,0,1,0,NULL,1,0,0);
INSERT INTO "matches" VALUES(20,'chess','{"rules": "standard", "white": "human", "black": "human", "opponent": null, "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": "g4 0 rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1,e7e5 e2e3|f3f4|h2h4|g2g3|e2e4|d2d3|d2d4|c2c3|c2c4|b2b3|a2a3|a2a4|g1h3|b1c3|b1a3", "puzzle_theme": null, "puzzle_run": null, "lesson": null, "daily": null, "to_beat": null}','1127996619432809',0,1,1,'03cd7e7175591907',1.79871482037183451655e+09,NULL,0,0,0,NULL,1,0,0);
INSERT INTO "matches" VALUES(21,'chess','{"rules": "king-capture", "white": "human", "black": "human", "opponent": null, "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": "kim", "black_name": "computer:1", "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "puzzle_theme": null, "puzzle_run": null, "lesson": null, "daily": null, "to_beat": null}','1000001',1,1,1,'aa095f434fe70763',1.79871880592166280749e+09,NULL,1,0,1,NULL,0,0,0);
INSERT INTO "matches" VALUES(22,'chess','{"rules": "king-capture", "white": "human", "black": "human", "opponent": null, "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": "computer:1", "black_name": "kim", "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "puzzle_theme": null, "puzzle_run": null, "lesson": null, "daily": null, "to_beat": null}','1000001',1,1,2,'427e257ee27e4260',1.79871880595058679583e+09,NULL,1,0,1,NULL,0,0,0);
INSERT INTO "matches" VALUES(23,'chess','{"rules": "king-capture", "white": "human", "black": "human", "opponent": null, "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": "computer:1", "black_name": "kim", "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "puzzle_theme": null, "puzzle_run": null, "lesson": null, "daily": null, "to_beat": null}','1000002',1,1,2,'b579119062a9cc20',1.79871880615697097779e+09,NULL,1,0,1,NULL,0,0,0);
INSERT INTO "matches" VALUES(24,'chess','{"rules": "king-capture", "white": "human", "black": "human", "opponent": null, "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": "kim", "black_name": "computer:1", "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "puzzle_theme": null, "puzzle_run": null, "lesson": null, "daily": null, "to_beat": null}','1000002',1,1,1,'d35cb284d8dddae3',1.7987188061617343425e+09,NULL,1,0,1,NULL,0,0,0);
INSERT INTO "matches" VALUES(25,'chess','{"rules": "king-capture", "white": "human", "black": "human", "opponent": null, "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": "kim", "black_name": "random", "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "puzzle_theme": null, "puzzle_run": null, "lesson": null, "daily": null, "to_beat": null}','1',1,1,1,'9b59f54db2b554c5',1798718806.36951,NULL,1,0,1,NULL,0,0,0);
CREATE TABLE parties (
            code TEXT PRIMARY KEY,
            host INTEGER NOT NULL,    -- an account
            elapsed REAL NOT NULL,    -- the seconds for which its latest round has run
            over INTEGER NOT NULL,
            has_begun INTEGER NOT NULL,
            updated_at REAL NOT NULL,
            record TEXT NOT NULL      -- JSON: its playlist, and each round's tables and results
        );
CREATE TABLE party_members (
            code TEXT NOT NULL REFERENCES parties,
            id INTEGER NOT NULL,      -- the account with which they joined
            number INTEGER NOT NULL,  -- in the order of joining
            account INTEGER NOT NULL,
            player INTEGER,
            alias TEXT,               -- a name that the host has given them
            status TEXT NOT NULL,     -- playing, left or removed
            place INTEGER NOT NULL,   -- 0 for someone who is not in the standings
            points INTEGER NOT NULL,
            PRIMARY KEY (code, id)
        ) WITHOUT ROWID;
CREATE TABLE players (
            id INTEGER PRIMARY KEY,  -- random, so that nobody ever inherits another's seats
            name TEXT NOT NULL,
            is_owner INTEGER NOT NULL,
            joined_at REAL NOT NULL
        , is_local INTEGER NOT NULL DEFAULT 0, is_listed INTEGER NOT NULL DEFAULT 1, name_key TEXT, typed_key TEXT);
INSERT INTO "players" VALUES(314126052560672,'Kim',0,1.79869954293509078024e+09,0,1,'kim',NULL);
INSERT INTO "players" VALUES(928131250825901,'Kim 2',0,1798714800.0,1,0,'kim 2','kim');
INSERT INTO "players" VALUES(982748637360601,'Host',1,1.79869954295431041723e+09,0,1,'host',NULL);
INSERT INTO "players" VALUES(2705857977374993,'Lee 2',0,1.79871480000013566017e+09,1,0,'lee 2','lee');
INSERT INTO "players" VALUES(3023140436182819,'박민수',0,1.79869954294876599311e+09,0,1,'박민수',NULL);
INSERT INTO "players" VALUES(3838240341181617,'Lee',0,1.79869954294113063809e+09,0,1,'lee',NULL);
INSERT INTO "players" VALUES(3869829616721160,'Hana',0,1.79869954295775866508e+09,1,1,'hana',NULL);
CREATE TABLE practice_items (
        player INTEGER NOT NULL,
        date TEXT NOT NULL,
        number INTEGER NOT NULL,
        game TEXT NOT NULL,
        options TEXT NOT NULL,  -- JSON
        seed INTEGER NOT NULL,  -- by which its match is recognised, wherever that is played
        reason TEXT NOT NULL,
        detail TEXT NOT NULL,   -- the date of a mistake, or a theme
        card INTEGER,
        solved INTEGER,         -- at the first try and without help; NULL until that is known
        done INTEGER NOT NULL,
        played_at REAL,
        PRIMARY KEY (player, date, number)
    ) WITHOUT ROWID;
INSERT INTO "practice_items" VALUES(928131250825901,'2026-12-31',0,'chess','{"chess960": "off", "puzzle": "g4 0 rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1,e7e5 e2e3|f3f4|h2h4|g2g3|e2e4|d2d3|d2d4|c2c3|c2c4|b2b3|a2a3|a2a4|g1h3|b1c3|b1a3", "rules": "standard"}',1127996619432809,'mistake','2026-12-31',1,1,1,1.79871482044364070897e+09);
INSERT INTO "practice_items" VALUES(928131250825901,'2026-12-31',1,'chess','{"rules": "standard", "puzzle": "o1759 550 6k1/2p3p1/3pP1p1/1p4N1/r7/1nP5/1P3PPP/4R1K1 w - - 1 25,e1e3 a4a1 e3e1 a1e1"}',3299204095311818,'first','',NULL,NULL,0,1.79871482031363320351e+09);
INSERT INTO "practice_items" VALUES(928131250825901,'2026-12-31',2,'chess','{"rules": "standard", "puzzle": "o392 660 3N2k1/p5pp/2pB4/2pb4/3p4/3P1r2/PPP5/4R1K1 b - - 4 35,f3f6 e1e8 f6f8 e8f8"}',58925536085206,'first','',NULL,NULL,0,1.79871482031365132327e+09);
INSERT INTO "practice_items" VALUES(928131250825901,'2026-12-31',3,'chess','{"rules": "standard", "puzzle": "o117 770 8/p2k3p/2R3p1/4p3/4K3/r1B3P1/7P/8 w - - 1 41,e4e5 d7c6"}',3508082224073864,'first','',NULL,NULL,0,1.79871482031366109843e+09);
INSERT INTO "practice_items" VALUES(928131250825901,'2026-12-31',4,'chess','{"rules": "standard", "puzzle": "o76 880 6k1/5ppp/8/8/P3r3/2bRB1P1/2R2P1P/6K1 b - - 0 32,e4a4 d3d8"}',105448793965874,'first','',NULL,NULL,0,1.79871482031367206566e+09);
INSERT INTO "practice_items" VALUES(928131250825901,'2026-12-31',5,'chess','{"rules": "standard", "puzzle": "o26 990 8/p7/8/6kp/4B1p1/2B1P1pP/P5K1/8 b - - 3 52,g5h4 c3f6"}',3106435086799587,'first','',NULL,NULL,0,1798714820.31368);
INSERT INTO "practice_items" VALUES(928131250825901,'2026-12-31',6,'baseball','{"digits": 3, "mode": "solo", "puzzle": "0f292534 550 932:1S0B 624:0S3B"}',3868664358545467,'drill','',NULL,NULL,0,1.79871482031368827821e+09);
INSERT INTO "practice_items" VALUES(928131250825901,'2026-12-31',7,'baseball','{"digits": 3, "mode": "solo", "puzzle": "eab2f417 670 689:2S0B 390:0S0B 305:1S0B"}',2216388192357909,'drill','',NULL,NULL,0,1.79871482031369662284e+09);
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
INSERT INTO "puzzle_tries" VALUES(1,3023140436182819,'chess','o242',9,1,1.09758506423889366484e+03,2.34886442709999982976e+02,1);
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
INSERT INTO "ratings" VALUES(314126052560672,'bridge',1,7,9.2059465196496944369e+02);
INSERT INTO "ratings" VALUES(314126052560672,'chess',1,1,1.19671483223965060464e+03);
INSERT INTO "ratings" VALUES(928131250825901,'chess',1,19,4.9059465196496938686e+02);
INSERT INTO "ratings" VALUES(2705857977374993,'chess',1,19,6.49405348035030556292e+02);
INSERT INTO "ratings" VALUES(3838240341181617,'bridge',1,7,1.0794053480350305563e+03);
INSERT INTO "ratings" VALUES(3838240341181617,'chess',1,1,1.29736459356475506863e+03);
INSERT INTO "ratings" VALUES(3838240341181617,'chess',2,2,1.24753778476759293882e+03);
INSERT INTO "ratings" VALUES(3838240341181617,'chess',3,3,1.18465903570372665856e+03);
INSERT INTO "ratings" VALUES(3869829616721160,'chess',1,2,1.30284744733220827583e+03);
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
        , scripted INTEGER NOT NULL DEFAULT 0, unranked INTEGER NOT NULL DEFAULT 0, player INTEGER, hosted INTEGER NOT NULL DEFAULT 0);
INSERT INTO "records" VALUES(1,'chess','standard',2,1,0,NULL,'{}',1.79869954311814188958e+09,1,0,0,NULL,1);
INSERT INTO "records" VALUES(2,'chess','standard',2,1,0,NULL,'{}',1.79869954318290948863e+09,2,0,0,NULL,1);
INSERT INTO "records" VALUES(3,'chess','king-capture/computer/2',2,0,0,NULL,'{}',1.79869954369621443753e+09,3,0,0,NULL,1);
INSERT INTO "records" VALUES(4,'chess','standard',2,1,0,NULL,'{}',1.79869954371532320969e+09,4,0,0,NULL,1);
INSERT INTO "records" VALUES(5,'baseball','3',1,1,0,NULL,'{}',1.79869954377121376992e+09,6,0,0,NULL,1);
INSERT INTO "records" VALUES(6,'bridge','2/once/?',9,1,0,NULL,'{}',1.79869954381204319006e+09,7,0,0,NULL,1);
INSERT INTO "records" VALUES(7,'baseball','4',1,1,0,NULL,'{}',1.79869954383719801898e+09,8,0,0,NULL,1);
INSERT INTO "records" VALUES(8,'invaders','classic',1210,0,0,'PMS','{}',1.79869954502494716641e+09,10,0,0,NULL,1);
INSERT INTO "records" VALUES(9,'chess','standard',2,1,0,NULL,'{"result": "0-1"}',1.79871480039039850231e+09,19,0,0,NULL,0);
CREATE TABLE rivalries (
        player INTEGER NOT NULL REFERENCES players,
        game TEXT NOT NULL,
        rival INTEGER NOT NULL,
        skill INTEGER NOT NULL,
        won INTEGER NOT NULL,
        drawn INTEGER NOT NULL,
        lost INTEGER NOT NULL,
        PRIMARY KEY (player, game, rival, skill)
    ) WITHOUT ROWID;
INSERT INTO "rivalries" VALUES(314126052560672,'bridge',3838240341181617,0,0,0,1);
INSERT INTO "rivalries" VALUES(314126052560672,'chess',3838240341181617,0,0,0,1);
INSERT INTO "rivalries" VALUES(928131250825901,'chess',2705857977374993,0,0,0,1);
INSERT INTO "rivalries" VALUES(2705857977374993,'chess',928131250825901,0,1,0,0);
INSERT INTO "rivalries" VALUES(3838240341181617,'bridge',314126052560672,0,1,0,0);
INSERT INTO "rivalries" VALUES(3838240341181617,'chess',0,2,0,0,1);
INSERT INTO "rivalries" VALUES(3838240341181617,'chess',314126052560672,0,1,0,0);
INSERT INTO "rivalries" VALUES(3838240341181617,'chess',3869829616721160,0,0,0,1);
INSERT INTO "rivalries" VALUES(3869829616721160,'chess',3838240341181617,0,1,0,0);
CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        match_id INTEGER NOT NULL REFERENCES matches,
        state TEXT NOT NULL,  -- JSON
        updated_at REAL NOT NULL
    );
INSERT INTO "rooms" VALUES('XAW4WY',11,'{"maker": 314126052560672, "is_slow": false, "revision": 8, "began": 8, "turn_began": {"white": 8}, "acted": {}, "awaited_since": {"white": 1798699543.1291702}, "idled_at": {}, "offer": null, "clock_stopped_at": null}',1.7986995431294696331e+09);
INSERT INTO "rooms" VALUES('LKL3KL',2,'{"maker": 3838240341181617, "is_slow": false, "revision": 6, "began": 2, "turn_began": {}, "acted": {"white": 5, "black": 6}, "awaited_since": {}, "idled_at": {}, "offer": null, "clock_stopped_at": null}',1.79869954318306064606e+09);
INSERT INTO "rooms" VALUES('7Q6JHL',12,'{"maker": 314126052560672, "is_slow": true, "revision": 5, "began": 2, "turn_began": {"white": 4}, "acted": {"white": 3, "black": 4}, "awaited_since": {"white": 1798699543.2247689}, "idled_at": {}, "offer": {"kind": "takeback", "by": ["black"]}, "clock_stopped_at": null}',1.79869954322796201705e+09);
INSERT INTO "rooms" VALUES('C7JMKW',13,'{"maker": 314126052560672, "is_slow": false, "revision": 2, "began": 1, "turn_began": {}, "acted": {}, "awaited_since": {}, "idled_at": {}, "offer": null, "clock_stopped_at": null}',1.7986995432625098229e+09);
INSERT INTO "rooms" VALUES('YXMQ4R',14,'{"maker": 314126052560672, "is_slow": false, "revision": 2, "began": 2, "turn_began": {"1": 2, "2": 2}, "acted": {}, "awaited_since": {"1": 1798699543.2993104, "2": 1798699543.2993104}, "idled_at": {}, "offer": null, "clock_stopped_at": null}',1.79869954329957485198e+09);
INSERT INTO "rooms" VALUES('Y33K6K',15,'{"maker": 3838240341181617, "is_slow": false, "revision": 1, "began": 1, "turn_began": {"white": 1}, "acted": {}, "awaited_since": {"white": 1798699543.3127701}, "idled_at": {}, "offer": null, "clock_stopped_at": null}',1.79869954331299734115e+09);
INSERT INTO "rooms" VALUES('YJ3QJ7',3,'{"maker": 3838240341181617, "is_slow": false, "revision": 6, "began": 1, "turn_began": {}, "acted": {"white": 6, "black": 5}, "awaited_since": {}, "idled_at": {}, "offer": null, "clock_stopped_at": null}',1.79869954369636273383e+09);
INSERT INTO "rooms" VALUES('HKRFKX',4,'{"maker": 314126052560672, "is_slow": false, "revision": 5, "began": 1, "turn_began": {}, "acted": {"white": 4, "black": 5}, "awaited_since": {}, "idled_at": {}, "offer": null, "clock_stopped_at": null}',1.79869954371545410151e+09);
INSERT INTO "rooms" VALUES('6J7JW6',16,'{"maker": 3838240341181617, "is_slow": false, "revision": 1, "began": 1, "turn_began": {"white": 1}, "acted": {}, "awaited_since": {"white": 1798699543.7202952}, "idled_at": {}, "offer": null, "clock_stopped_at": null}',1.79869954372052335742e+09);
INSERT INTO "rooms" VALUES('A6AJ6C',5,'{"maker": 982748637360601, "is_slow": false, "revision": 3, "began": 1, "turn_began": {"white": 3}, "acted": {"white": 2, "black": 3}, "awaited_since": {"white": 1798699543.7430217}, "idled_at": {}, "offer": null, "clock_stopped_at": null}',1.79869954374347305295e+09);
INSERT INTO "rooms" VALUES('Y9KR3X',17,'{"maker": 982748637360601, "is_slow": false, "revision": 2, "began": 1, "turn_began": {"2": 1}, "acted": {"1": 2}, "awaited_since": {"2": 1798699543.7475626}, "idled_at": {}, "offer": null, "clock_stopped_at": null}',1.79869954375321936608e+09);
INSERT INTO "rooms" VALUES('4ML3HK',6,'{"maker": 314126052560672, "is_slow": false, "revision": 2, "began": 1, "turn_began": {}, "acted": {"1": 2}, "awaited_since": {}, "idled_at": {}, "offer": null, "clock_stopped_at": null}',1.79869954377135586737e+09);
INSERT INTO "rooms" VALUES('97MQ3K',7,'{"maker": 314126052560672, "is_slow": false, "revision": 10, "began": 2, "turn_began": {}, "acted": {"1": 8, "2": 10}, "awaited_since": {}, "idled_at": {}, "offer": null, "clock_stopped_at": null}',1.79869954381224823004e+09);
INSERT INTO "rooms" VALUES('JJYJ4C',8,'{"maker": 314126052560672, "is_slow": false, "revision": 2, "began": 1, "turn_began": {}, "acted": {"1": 2}, "awaited_since": {}, "idled_at": {}, "offer": null, "clock_stopped_at": null}',1.79869954383732962607e+09);
INSERT INTO "rooms" VALUES('XKJKM9',18,'{"maker": 3838240341181617, "is_slow": false, "revision": 1, "began": 1, "turn_began": {"1": 1}, "acted": {}, "awaited_since": {"1": 1798699543.8465798}, "idled_at": {}, "offer": null, "clock_stopped_at": null}',1.79869954384684491155e+09);
INSERT INTO "rooms" VALUES('7MW7WR',9,'{"maker": 3023140436182819, "is_slow": false, "revision": 3, "began": 1, "turn_began": {}, "acted": {"black": 3}, "awaited_since": {}, "idled_at": {}, "offer": null, "clock_stopped_at": null}',1.79869954389938211444e+09);
INSERT INTO "rooms" VALUES('97MCKM',10,'{"maker": 3023140436182819, "is_slow": false, "revision": 5, "began": 1, "turn_began": {"1": 1}, "acted": {}, "awaited_since": {"1": 1798699543.9341972}, "idled_at": {}, "offer": null, "clock_stopped_at": null}',1.79869954502517104145e+09);
CREATE TABLE seats (
            match_id INTEGER NOT NULL REFERENCES matches,
            number INTEGER NOT NULL,  -- its place among the match's seats
            seat TEXT NOT NULL,
            kind TEXT NOT NULL,       -- person or computer
            skill INTEGER,
            name TEXT,
            payoff INTEGER, player INTEGER, account INTEGER, own_score INTEGER, own_won INTEGER, own_unranked INTEGER, forfeited INTEGER NOT NULL DEFAULT 0,           -- NULL until the match has ended
            PRIMARY KEY (match_id, number)
        ) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,'white','person',NULL,NULL,-1,314126052560672,314126052560672,2,0,0,0);
INSERT INTO "seats" VALUES(1,1,'black','person',NULL,NULL,1,3838240341181617,3838240341181617,2,1,0,0);
INSERT INTO "seats" VALUES(2,0,'white','person',NULL,NULL,-1,3838240341181617,3838240341181617,2,0,0,0);
INSERT INTO "seats" VALUES(2,1,'black','person',NULL,NULL,1,3869829616721160,982748637360601,2,1,0,0);
INSERT INTO "seats" VALUES(3,0,'white','person',NULL,NULL,-1,3838240341181617,3838240341181617,2,0,0,0);
INSERT INTO "seats" VALUES(3,1,'black','computer',2,NULL,1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(4,0,'white','person',NULL,NULL,-1,NULL,314126052560672,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(4,1,'black','person',NULL,NULL,1,NULL,314126052560672,2,1,0,0);
INSERT INTO "seats" VALUES(5,0,'white','person',NULL,NULL,NULL,NULL,982748637360601,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(5,1,'black','person',NULL,NULL,NULL,NULL,982748637360601,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(6,0,'1','person',NULL,NULL,-1,314126052560672,314126052560672,1,1,0,0);
INSERT INTO "seats" VALUES(7,0,'1','person',NULL,NULL,2,314126052560672,314126052560672,2,0,0,0);
INSERT INTO "seats" VALUES(7,1,'2','person',NULL,NULL,9,3838240341181617,3838240341181617,9,1,0,0);
INSERT INTO "seats" VALUES(8,0,'1','person',NULL,NULL,-1,314126052560672,314126052560672,1,1,0,0);
INSERT INTO "seats" VALUES(9,0,'black','person',NULL,NULL,0,3023140436182819,3023140436182819,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(10,0,'1','person',NULL,NULL,1210,3023140436182819,3023140436182819,1210,0,0,0);
INSERT INTO "seats" VALUES(11,0,'white','person',NULL,NULL,NULL,3838240341181617,3838240341181617,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(11,1,'black','person',NULL,NULL,NULL,314126052560672,314126052560672,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(12,0,'white','person',NULL,NULL,NULL,314126052560672,314126052560672,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(12,1,'black','person',NULL,NULL,NULL,3023140436182819,3023140436182819,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(13,0,'1','person',NULL,NULL,NULL,314126052560672,314126052560672,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(13,1,'2','person',NULL,NULL,NULL,3838240341181617,3838240341181617,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(13,2,'3','person',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(14,0,'1','person',NULL,NULL,NULL,314126052560672,314126052560672,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(14,1,'2','person',NULL,NULL,NULL,3838240341181617,3838240341181617,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(15,0,'white','person',NULL,NULL,NULL,3838240341181617,3838240341181617,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(15,1,'black','computer',1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(16,0,'white','person',NULL,NULL,NULL,NULL,3838240341181617,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(16,1,'black','person',NULL,NULL,NULL,NULL,3838240341181617,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(17,0,'1','person',NULL,NULL,NULL,NULL,982748637360601,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(17,1,'2','person',NULL,NULL,NULL,NULL,982748637360601,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(18,0,'1','person',NULL,NULL,NULL,3838240341181617,3838240341181617,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(19,0,'white','person',NULL,NULL,-1,928131250825901,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(19,1,'black','person',NULL,NULL,1,2705857977374993,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(20,0,'white','person',NULL,NULL,0,928131250825901,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(21,0,'white','computer',NULL,'kim',-1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(21,1,'black','computer',NULL,'computer:1',1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(22,0,'white','computer',NULL,'computer:1',1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(22,1,'black','computer',NULL,'kim',-1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(23,0,'white','computer',NULL,'computer:1',1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(23,1,'black','computer',NULL,'kim',-1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(24,0,'white','computer',NULL,'kim',-1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(24,1,'black','computer',NULL,'computer:1',1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(25,0,'white','computer',NULL,'kim',-1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES(25,1,'black','computer',NULL,'random',1,NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('company','[928131250825901, 2705857977374993]');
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
INSERT INTO "standings" VALUES(314126052560672,'baseball',2,0,0,NULL,NULL);
INSERT INTO "standings" VALUES(314126052560672,'bridge',0,0,1,9.2059465196496944369e+02,2.42069952125294776115e+02);
INSERT INTO "standings" VALUES(314126052560672,'chess',0,0,1,1.19671483223965060464e+03,2.42069952125294776115e+02);
INSERT INTO "standings" VALUES(928131250825901,'chess',0,0,1,4.9059465196496938686e+02,2.42069952125294776115e+02);
INSERT INTO "standings" VALUES(2705857977374993,'chess',1,0,0,6.49405348035030556292e+02,2.42069952125294776115e+02);
INSERT INTO "standings" VALUES(3023140436182819,'invaders',0,0,1,NULL,NULL);
INSERT INTO "standings" VALUES(3838240341181617,'bridge',1,0,0,1.0794053480350305563e+03,2.42069952125294776115e+02);
INSERT INTO "standings" VALUES(3838240341181617,'chess',1,0,2,1.18465903570372665856e+03,2.19464349464273055911e+02);
INSERT INTO "standings" VALUES(3869829616721160,'chess',1,0,0,1.30284744733220827583e+03,2.41837117017565162769e+02);
CREATE TABLE studies (
            digest TEXT PRIMARY KEY,  -- of the play, the engine and the coach's method
            findings TEXT NOT NULL    -- JSON
        , fingerprint TEXT);
INSERT INTO "studies" VALUES('37215f53eaba7791fe30a9e7611b5bad839b7e69f2b005650c0c60bb998c977d','{"name": "Oraksil", "lines": [{"score": 24, "moves": ["e2e4", "e7e6", "d2d4", "d7d5", "b1c3", "d5e4", "c3e4", "a7a6", "e4g5"]}, {"score": 62, "moves": ["e7e5", "e2e4", "f8c5", "c2c3", "b8c6", "f1c4", "c5g1", "h1g1", "d8h4", "g2g3"]}, {"score": -80, "moves": ["e2e3", "d7d5", "d2d4", "e5d4", "e3d4", "f8b4", "c2c3", "b4d6", "g2g3", "b8c6", "f1d3"]}, {"score": 999000, "moves": ["d8h4"]}, {"score": -1000000, "moves": []}], "losses": [0.0, 7.9, 0.0, 42.7, 0.0], "faults": {"3": {"kind": "blunder", "before": -80, "after": -998000, "good_moves": ["e2e3", "f3f4", "h2h4", "g2g3", "e2e4", "d2d3", "d2d4", "c2c3", "c2c4", "b2b3", "a2a3", "a2a4", "g1h3", "b1c3", "b1a3"]}}}','ad2303f677a714316acbb02ca06838edea2caf13f49bc5058faba16e43e00a53');
CREATE TABLE tokens (
            digest BLOB PRIMARY KEY,  -- SHA-256
            player INTEGER NOT NULL REFERENCES players
        ) WITHOUT ROWID;
INSERT INTO "tokens" VALUES(X'81983F3E3F9CE4DEBE50F1696B8D81C18C3283725304326FE8021BA77BC8BC76',314126052560672);
INSERT INTO "tokens" VALUES(X'ADFE1AA8DC8467C3F4213F3D6C4A0C40FBE41C0AA28B05B29DC83092785271D2',982748637360601);
INSERT INTO "tokens" VALUES(X'3EEF7297BA320BD0708A410EA2FDA0C5257CE4B1AAA17AE38877C74E07446960',3023140436182819);
INSERT INTO "tokens" VALUES(X'6202FD8148483B289A7C2BC5A4F748B194069BA6B3080B23A4E399BAD99D76DB',3838240341181617);
CREATE TABLE unfinished_imports (first_id INTEGER PRIMARY KEY, count INTEGER NOT NULL);
CREATE INDEX own_seeds ON matches (seed) WHERE fingerprint IS NULL;
CREATE INDEX seats_of_player ON seats (player) WHERE player IS NOT NULL;
CREATE INDEX puzzles_by_rating ON puzzles (game, rating);
CREATE INDEX tries_of_player ON puzzle_tries (player, game, id);
CREATE INDEX claimed_records ON records (player) WHERE player IS NOT NULL;
CREATE INDEX studies_of_match ON studies (fingerprint);
CREATE INDEX rating_ladders ON standings (game, rating);
CREATE INDEX best_ladders ON bests (game, category, score);
CREATE INDEX daily_ladders ON dailies (date, game, assisted, score);
CREATE INDEX dailies_of_match ON dailies (match_id) WHERE match_id IS NOT NULL;
CREATE INDEX tokens_of_player ON tokens (player);
CREATE INDEX the_owner ON players (is_owner) WHERE is_owner;
CREATE INDEX rooms_of_match ON rooms (match_id);
CREATE INDEX seats_of_account ON seats (account) WHERE account IS NOT NULL;
CREATE INDEX hosted_rankings ON records (game, category, assisted, score DESC) WHERE hosted;
CREATE INDEX unfinished ON matches (played_at, scripted) WHERE NOT over AND NOT withheld;
CREATE INDEX rankings ON records
    (game, category, assisted, score, won, scripted, unranked, hosted)
    WHERE NOT scripted AND NOT hosted;
CREATE INDEX histories ON records (game, id, assisted, won, scripted, hosted)
    WHERE NOT scripted AND NOT hosted;
CREATE INDEX players_by_name ON players (name_key);
CREATE INDEX latest_players ON players (is_local, joined_at);
CREATE INDEX rivalries_of_rival ON rivalries (rival) WHERE rival;
CREATE INDEX parties_of_host ON parties (host);
CREATE INDEX parties_of_account ON party_members (account);
CREATE INDEX parties_of_player ON party_members (player);
CREATE INDEX grades_of_player ON grades (player, game);
CREATE INDEX cards_of_player ON cards (player, due);
CREATE INDEX practice_seeds ON practice_items (seed);
CREATE INDEX practice_of_card ON practice_items (card) WHERE card IS NOT NULL;
CREATE INDEX games_of_round ON league_games (round);
CREATE INDEX round_of_match ON league_games (match_id) WHERE match_id IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',25);
INSERT INTO "sqlite_sequence" VALUES('league_rounds',1);
CREATE TABLE deleted_matches (
            player INTEGER NOT NULL,
            game TEXT NOT NULL,
            seed TEXT NOT NULL,
            PRIMARY KEY (player, game, seed)
        ) WITHOUT ROWID;
INSERT INTO "deleted_matches" SELECT id, 'chess', '7' FROM players WHERE is_local;
COMMIT;
PRAGMA user_version = 15;
