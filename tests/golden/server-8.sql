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
INSERT INTO "actions" VALUES(2,0,'f2f3');
INSERT INTO "actions" VALUES(2,1,'e7e5');
INSERT INTO "actions" VALUES(2,2,'g2g4');
INSERT INTO "actions" VALUES(2,3,'d8h4');
INSERT INTO "actions" VALUES(3,0,'a2a3');
INSERT INTO "actions" VALUES(3,1,'g8f6');
INSERT INTO "actions" VALUES(3,2,'h2h3');
INSERT INTO "actions" VALUES(3,3,'d7d5');
INSERT INTO "actions" VALUES(3,4,'resign white');
INSERT INTO "actions" VALUES(4,0,'f2f3');
INSERT INTO "actions" VALUES(4,1,'e7e5');
INSERT INTO "actions" VALUES(4,2,'g2g4');
INSERT INTO "actions" VALUES(4,3,'d8h4');
INSERT INTO "actions" VALUES(5,0,'e2e4');
INSERT INTO "actions" VALUES(5,1,'c7c5');
INSERT INTO "actions" VALUES(6,0,'782');
INSERT INTO "actions" VALUES(7,0,'roll');
INSERT INTO "actions" VALUES(7,1,'RR');
INSERT INTO "actions" VALUES(8,0,'7506');
INSERT INTO "actions" VALUES(9,0,'g8g2');
INSERT INTO "actions" VALUES(9,1,'g2b2');
INSERT INTO "actions" VALUES(10,0,'fire*3499');
INSERT INTO "actions" VALUES(10,1,'wait*30');
CREATE TABLE bests (
            player INTEGER NOT NULL REFERENCES players,
            game TEXT NOT NULL,
            category TEXT NOT NULL,
            score INTEGER NOT NULL,
            PRIMARY KEY (player, game, category)
        ) WITHOUT ROWID;
INSERT INTO "bests" VALUES(169279931955419,'chess','standard',2);
INSERT INTO "bests" VALUES(2806052089554958,'bridge','2/once/?',0);
INSERT INTO "bests" VALUES(2806052089554958,'chess','standard',2);
INSERT INTO "bests" VALUES(2821699664508908,'baseball','3',1);
INSERT INTO "bests" VALUES(2821699664508908,'baseball','4',1);
INSERT INTO "bests" VALUES(2821699664508908,'bridge','2/once/?',7);
INSERT INTO "bests" VALUES(3468506812669737,'invaders','classic',580);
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
INSERT INTO "dailies" VALUES(2806052089554958,'2026-12-31','baseball',NULL,'WJKJMQ',0,NULL,NULL);
INSERT INTO "dailies" VALUES(2821699664508908,'2026-12-31','baseball',8,'M7MJ7Y',0,'2026-12-31',1);
CREATE TABLE imported_scores (fingerprint TEXT PRIMARY KEY, game TEXT) WITHOUT ROWID;
CREATE TABLE match_players (
            player INTEGER NOT NULL REFERENCES players,
            match_id INTEGER NOT NULL REFERENCES matches,
            seat TEXT NOT NULL,
            PRIMARY KEY (player, match_id)
        ) WITHOUT ROWID;
INSERT INTO "match_players" VALUES(2105974940948642,2,'black');
INSERT INTO "match_players" VALUES(2806052089554958,1,'black');
INSERT INTO "match_players" VALUES(2806052089554958,2,'white');
INSERT INTO "match_players" VALUES(2806052089554958,3,'white');
INSERT INTO "match_players" VALUES(2806052089554958,7,'2');
INSERT INTO "match_players" VALUES(2821699664508908,1,'white');
INSERT INTO "match_players" VALUES(2821699664508908,4,'black');
INSERT INTO "match_players" VALUES(2821699664508908,6,'1');
INSERT INTO "match_players" VALUES(2821699664508908,7,'1');
INSERT INTO "match_players" VALUES(2821699664508908,8,'1');
INSERT INTO "match_players" VALUES(3468506812669737,9,'black');
INSERT INTO "match_players" VALUES(3468506812669737,10,'1');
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
INSERT INTO "matches" VALUES(1,'chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','4035390768243118',0,1,4,'9270bd65c4e41ac4',1.79869953806851649285e+09,NULL,0,1,0);
INSERT INTO "matches" VALUES(2,'chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','1621584329748031',0,1,4,'11fae0853ac2c4db',1.79869953809942507744e+09,NULL,0,1,0);
INSERT INTO "matches" VALUES(3,'chess','{"rules": "king-capture", "white": "human", "black": "computer", "skill": 2, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','3098096102177654',0,1,5,'026c265e3972462a',1.79869953855436491962e+09,NULL,0,1,0);
INSERT INTO "matches" VALUES(4,'chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','269799521914587',0,1,4,'6049e631c4964137',1.79869953856988167763e+09,NULL,0,0,0);
INSERT INTO "matches" VALUES(5,'chess','{"rules": "king-capture", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','1420421521025485',0,0,2,'a0be729e1e2431f2',1.79869953858949208264e+09,NULL,0,0,0);
INSERT INTO "matches" VALUES(6,'baseball','{"digits": 3, "mode": "solo", "skill": 3, "secret": null, "daily": null, "to_beat": null}','2269277624024078',0,1,1,'4fa02774d198fd64',1.79869953860900020593e+09,NULL,0,1,0);
INSERT INTO "matches" VALUES(7,'bridge','{"players": 2, "map": "?", "bots": 0, "skill": 3, "skills": null, "tools": "once", "track": "S R\nH L R\nE\n", "encoding": null, "daily": null, "to_beat": null}','3982460881320134',0,1,2,'989d17b4ec3d5024',1.79869953861950159076e+09,NULL,0,1,0);
INSERT INTO "matches" VALUES(8,'baseball','{"digits": 4, "mode": "solo", "skill": 3, "secret": null, "daily": "2026-12-31", "to_beat": null}','12485423952414',0,1,1,'55534741533f0b93',1.79869953862710762028e+09,NULL,0,1,0);
INSERT INTO "matches" VALUES(9,'chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": "o412 1000 2k2br1/p7/p1p2n2/P3p2p/2P1Pp1p/2P2P1P/1Q2K1P1/R6R w - - 0 35,a1a3 g8g2 e2d3 g2b2", "daily": null, "to_beat": null}','382614544101373',0,1,2,'81c2a9d892cf6596',1.79869953866349768637e+09,NULL,0,0,0);
INSERT INTO "matches" VALUES(10,'invaders','{"mode": "classic", "players": 1, "level": 1, "daily": null, "to_beat": null}','2969587291988186',0,1,2,'e9039173ad5ec936',1.79869953962432146078e+09,NULL,0,1,0);
CREATE TABLE players (
            id INTEGER PRIMARY KEY,  -- random, so that nobody ever inherits another's seats
            name TEXT NOT NULL,
            is_owner INTEGER NOT NULL,
            joined_at REAL NOT NULL
        , is_local INTEGER NOT NULL DEFAULT 0, is_listed INTEGER NOT NULL DEFAULT 1);
INSERT INTO "players" VALUES(169279931955419,'Hana',0,1.79869953794619345669e+09,1,1);
INSERT INTO "players" VALUES(2105974940948642,'Host',1,1.79869953794507312768e+09,0,1);
INSERT INTO "players" VALUES(2806052089554958,'Lee',0,1.79869953794316291811e+09,0,1);
INSERT INTO "players" VALUES(2821699664508908,'Kim',0,1.79869953794061565406e+09,0,1);
INSERT INTO "players" VALUES(3468506812669737,'박민수',0,1.79869953794412755967e+09,0,1);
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
INSERT INTO "puzzle_tries" VALUES(1,3468506812669737,'chess','o412',9,1,1.09758506423889366484e+03,2.34886442709999982976e+02);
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
INSERT INTO "ratings" VALUES(169279931955419,'chess',1,2,1.08859719111576100663e+03);
INSERT INTO "ratings" VALUES(2806052089554958,'chess',1,1,1.0794053480350305563e+03);
INSERT INTO "ratings" VALUES(2806052089554958,'chess',2,2,996.330816516413);
INSERT INTO "ratings" VALUES(2806052089554958,'chess',3,3,902.629151244769);
INSERT INTO "ratings" VALUES(2821699664508908,'chess',1,1,9.2059465196496944369e+02);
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
CREATE TABLE rivalries (
            player INTEGER NOT NULL REFERENCES players,
            game TEXT NOT NULL,
            rival INTEGER NOT NULL,  -- a player, or minus the computer's skill
            won INTEGER NOT NULL,
            drawn INTEGER NOT NULL,
            lost INTEGER NOT NULL,
            PRIMARY KEY (player, game, rival)
        ) WITHOUT ROWID;
INSERT INTO "rivalries" VALUES(169279931955419,'chess',2806052089554958,1,0,0);
INSERT INTO "rivalries" VALUES(2806052089554958,'bridge',2821699664508908,0,0,1);
INSERT INTO "rivalries" VALUES(2806052089554958,'chess',-2,0,0,1);
INSERT INTO "rivalries" VALUES(2806052089554958,'chess',169279931955419,0,0,1);
INSERT INTO "rivalries" VALUES(2806052089554958,'chess',2821699664508908,1,0,0);
INSERT INTO "rivalries" VALUES(2821699664508908,'bridge',2806052089554958,1,0,0);
INSERT INTO "rivalries" VALUES(2821699664508908,'chess',2806052089554958,0,0,1);
CREATE TABLE room_actions (
            room TEXT NOT NULL REFERENCES rooms,
            number INTEGER NOT NULL,
            action TEXT NOT NULL,
            seat TEXT,                  -- NULL in a real-time game, where all act at once
            revision INTEGER NOT NULL,
            played_at REAL NOT NULL,
            PRIMARY KEY (room, number)
        ) WITHOUT ROWID;
INSERT INTO "room_actions" VALUES('4R6LMW',0,'secret 123',NULL,2,0.0);
INSERT INTO "room_actions" VALUES('93YWR4',0,'a2a3','white',2,1.79869953851290106773e+09);
INSERT INTO "room_actions" VALUES('93YWR4',1,'g8f6','black',3,1.79869953853084301948e+09);
INSERT INTO "room_actions" VALUES('93YWR4',2,'h2h3','white',4,1.79869953853235411641e+09);
INSERT INTO "room_actions" VALUES('93YWR4',3,'d7d5','black',5,1.79869953855292725565e+09);
INSERT INTO "room_actions" VALUES('93YWR4',4,'resign white','white',6,1.79869953855420088763e+09);
INSERT INTO "room_actions" VALUES('KXWAWX',0,'f2f3','white',2,1.79869953856252098086e+09);
INSERT INTO "room_actions" VALUES('KXWAWX',1,'e7e5','black',3,1798699538.56347);
INSERT INTO "room_actions" VALUES('KXWAWX',2,'g2g4','white',4,1.79869953856441116332e+09);
INSERT INTO "room_actions" VALUES('KXWAWX',3,'d8h4','black',5,1.79869953856969881059e+09);
INSERT INTO "room_actions" VALUES('L7JRQW',0,'782','1',2,1.79869953860879564283e+09);
INSERT INTO "room_actions" VALUES('LQKWQW',0,'fire*3499',NULL,4,1.79869953962381458282e+09);
INSERT INTO "room_actions" VALUES('LQKWQW',1,'wait*30',NULL,4,1.79869953962381458282e+09);
INSERT INTO "room_actions" VALUES('LY4ARW',0,'secret 975 for 2','2',3,1.79869953817274904252e+09);
INSERT INTO "room_actions" VALUES('M7MJ7Y',0,'7506','1',2,1.79869953862691402436e+09);
INSERT INTO "room_actions" VALUES('Q9YLML',0,'f2f3','white',3,1.79869953809494376182e+09);
INSERT INTO "room_actions" VALUES('Q9YLML',1,'e7e5','black',4,1.79869953809617733955e+09);
INSERT INTO "room_actions" VALUES('Q9YLML',2,'g2g4','white',5,1798699538.09747);
INSERT INTO "room_actions" VALUES('Q9YLML',3,'d8h4','black',6,1.79869953809926533695e+09);
INSERT INTO "room_actions" VALUES('QRXJQW',0,'roll','1',3,1.79869953861687541002e+09);
INSERT INTO "room_actions" VALUES('QRXJQW',1,'RR','1',4,1.79869953861931943894e+09);
INSERT INTO "room_actions" VALUES('WC7FL4',0,'e2e4','white',2,1.79869953857713556289e+09);
INSERT INTO "room_actions" VALUES('WJKJMQ',0,'6057','1',2,1.79869953863349795342e+09);
INSERT INTO "room_actions" VALUES('WX3JFA',0,'e2e4','white',3,1.79869953810987210276e+09);
INSERT INTO "room_actions" VALUES('WX3JFA',1,'e7e5','black',4,1.79869953811140775683e+09);
INSERT INTO "room_actions" VALUES('WYY64J',0,'d2d4','white',9,1.79869953808219194412e+09);
INSERT INTO "room_actions" VALUES('WYY64J',1,'d7d5','black',10,1.79869953808378601079e+09);
INSERT INTO "room_actions" VALUES('WYY64J',2,'c2c4','white',11,1.79869953808582305906e+09);
INSERT INTO "room_actions" VALUES('X9YQ7J',0,'e2e4','white',2,1.79869953818273639678e+09);
INSERT INTO "room_actions" VALUES('X9YQ7J',1,'d7d6','black',3,1.79869953850093150134e+09);
INSERT INTO "room_actions" VALUES('XYW7QC',0,'g8g2','black',2,1798699538.66179);
INSERT INTO "room_actions" VALUES('XYW7QC',1,'g2b2','black',3,1.79869953866333651538e+09);
CREATE TABLE room_players (
            room TEXT NOT NULL REFERENCES rooms,
            player INTEGER NOT NULL REFERENCES players,
            PRIMARY KEY (room, player)
        ) WITHOUT ROWID;
INSERT INTO "room_players" VALUES('4R6LMW',2105974940948642);
INSERT INTO "room_players" VALUES('C9YAJ4',2105974940948642);
INSERT INTO "room_players" VALUES('Q9YLML',2105974940948642);
INSERT INTO "room_players" VALUES('93YWR4',2806052089554958);
INSERT INTO "room_players" VALUES('LY4ARW',2806052089554958);
INSERT INTO "room_players" VALUES('Q9YLML',2806052089554958);
INSERT INTO "room_players" VALUES('QRXJQW',2806052089554958);
INSERT INTO "room_players" VALUES('WC7FL4',2806052089554958);
INSERT INTO "room_players" VALUES('WJKJMQ',2806052089554958);
INSERT INTO "room_players" VALUES('WYY64J',2806052089554958);
INSERT INTO "room_players" VALUES('X9YQ7J',2806052089554958);
INSERT INTO "room_players" VALUES('XY6KKX',2806052089554958);
INSERT INTO "room_players" VALUES('KXWAWX',2821699664508908);
INSERT INTO "room_players" VALUES('L7JRQW',2821699664508908);
INSERT INTO "room_players" VALUES('LY4ARW',2821699664508908);
INSERT INTO "room_players" VALUES('M7MJ7Y',2821699664508908);
INSERT INTO "room_players" VALUES('QRXJQW',2821699664508908);
INSERT INTO "room_players" VALUES('WX3JFA',2821699664508908);
INSERT INTO "room_players" VALUES('WYY64J',2821699664508908);
INSERT INTO "room_players" VALUES('XY6KKX',2821699664508908);
INSERT INTO "room_players" VALUES('LQKWQW',3468506812669737);
INSERT INTO "room_players" VALUES('WX3JFA',3468506812669737);
INSERT INTO "room_players" VALUES('XYW7QC',3468506812669737);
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
INSERT INTO "room_records" VALUES(1,2806052089554958,'chess','standard',2,1,0,NULL,1.79869953807806134222e+09);
INSERT INTO "room_records" VALUES(1,2821699664508908,'chess','standard',2,0,0,NULL,1.79869953807796812057e+09);
INSERT INTO "room_records" VALUES(2,2105974940948642,'chess','standard',2,1,0,NULL,1.79869953809998798371e+09);
INSERT INTO "room_records" VALUES(2,2806052089554958,'chess','standard',2,0,0,NULL,1.79869953809996366497e+09);
INSERT INTO "room_records" VALUES(3,2806052089554958,'chess','king-capture/computer/2',2,0,0,NULL,1.798699538554849863e+09);
INSERT INTO "room_records" VALUES(4,2821699664508908,'chess','standard',2,1,0,NULL,1.79869953856998038288e+09);
INSERT INTO "room_records" VALUES(6,2821699664508908,'baseball','3',1,1,0,NULL,1.79869953860915040969e+09);
INSERT INTO "room_records" VALUES(7,2806052089554958,'bridge','2/once/?',0,0,0,NULL,1.79869953861976885796e+09);
INSERT INTO "room_records" VALUES(7,2821699664508908,'bridge','2/once/?',7,1,0,NULL,1.79869953861974906923e+09);
INSERT INTO "room_records" VALUES(8,2821699664508908,'baseball','4',1,1,0,NULL,1.7986995386272516251e+09);
INSERT INTO "room_records" VALUES(10,3468506812669737,'invaders','classic',580,0,0,'PMS',1.79869953962470030791e+09);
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
INSERT INTO "rooms" VALUES('WYY64J','chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','3754097475207555',0,0,'{"maker": 2821699664508908, "sitters": {"white": {"kind": "person", "name": "Lee", "skill": null, "player": 2806052089554958, "profile": 2806052089554958}, "black": {"kind": "person", "name": "Kim", "skill": null, "player": 2821699664508908, "profile": 2821699664508908}}, "is_slow": false, "revision": 8, "began": 8, "turn_began": {"white": 8}, "acted": {}, "awaited_since": {"white": 1798699538.0803676}, "idled_at": {}, "offer": null, "match_id": null, "is_shared": false, "is_home": false}',1.79869953808063817021e+09);
INSERT INTO "rooms" VALUES('Q9YLML','chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','1621584329748031',0,1,'{"maker": 2806052089554958, "sitters": {"white": {"kind": "person", "name": "Lee", "skill": null, "player": 2806052089554958, "profile": 2806052089554958}, "black": {"kind": "person", "name": "Hana", "skill": null, "player": 2105974940948642, "profile": 169279931955419}}, "is_slow": false, "revision": 6, "began": 2, "turn_began": {}, "acted": {"white": 5, "black": 6}, "awaited_since": {}, "idled_at": {}, "offer": null, "match_id": 2, "is_shared": false, "is_home": false}',1.79869953810015463825e+09);
INSERT INTO "rooms" VALUES('WX3JFA','chess','{"rules": "king-capture", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','3719783565634600',0,0,'{"maker": 2821699664508908, "sitters": {"white": {"kind": "person", "name": "Kim", "skill": null, "player": 2821699664508908, "profile": 2821699664508908}, "black": {"kind": "person", "name": "\ubc15\ubbfc\uc218", "skill": null, "player": 3468506812669737, "profile": 3468506812669737}}, "is_slow": true, "revision": 5, "began": 2, "turn_began": {"white": 4}, "acted": {"white": 3, "black": 4}, "awaited_since": {"white": 1798699538.1114078}, "idled_at": {}, "offer": {"kind": "takeback", "by": ["black"]}, "match_id": null, "is_shared": false, "is_home": false}',1.79869953811275410651e+09);
INSERT INTO "rooms" VALUES('XY6KKX','bridge','{"players": 3, "map": "another", "bots": 0, "skill": 3, "skills": null, "tools": "once", "track": "S R\nC L D\nC U D\nB U D\nC U D\nH U R\nC L R\nS L R\nC L U\nP D U\nb D U\nB D U\nC D R\nS L R\nC L R\nH L D\nb U D\nP U D\nC U D\nE\n", "encoding": null, "daily": null, "to_beat": null}','1697775210251866',0,0,'{"maker": 2821699664508908, "sitters": {"1": {"kind": "person", "name": "Kim", "skill": null, "player": 2821699664508908, "profile": 2821699664508908}, "2": {"kind": "person", "name": "Lee", "skill": null, "player": 2806052089554958, "profile": 2806052089554958}, "3": null}, "is_slow": false, "revision": 2, "began": 1, "turn_began": {}, "acted": {}, "awaited_since": {}, "idled_at": {}, "offer": null, "match_id": null, "is_shared": false, "is_home": false}',1.79869953813621115683e+09);
INSERT INTO "rooms" VALUES('LY4ARW','baseball','{"digits": 3, "mode": "versus", "skill": 3, "secret": null, "daily": null, "to_beat": null}','4304363519800486',0,0,'{"maker": 2821699664508908, "sitters": {"1": {"kind": "person", "name": "Kim", "skill": null, "player": 2821699664508908, "profile": 2821699664508908}, "2": {"kind": "person", "name": "Lee", "skill": null, "player": 2806052089554958, "profile": 2806052089554958}}, "is_slow": false, "revision": 2, "began": 2, "turn_began": {"1": 2, "2": 2}, "acted": {}, "awaited_since": {"1": 1798699538.1708055, "2": 1798699538.1708055}, "idled_at": {}, "offer": null, "match_id": null, "is_shared": false, "is_home": false}',1.79869953817100620271e+09);
INSERT INTO "rooms" VALUES('X9YQ7J','chess','{"rules": "king-capture", "white": "human", "black": "computer", "skill": 1, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','60786947475541',0,0,'{"maker": 2806052089554958, "sitters": {"white": {"kind": "person", "name": "Lee", "skill": null, "player": 2806052089554958, "profile": 2806052089554958}, "black": {"kind": "computer", "name": null, "skill": 1, "player": null, "profile": null}}, "is_slow": false, "revision": 1, "began": 1, "turn_began": {"white": 1}, "acted": {}, "awaited_since": {"white": 1798699538.1766818}, "idled_at": {}, "offer": null, "match_id": null, "is_shared": false, "is_home": false}',1.79869953817686295503e+09);
INSERT INTO "rooms" VALUES('93YWR4','chess','{"rules": "king-capture", "white": "human", "black": "computer", "skill": 2, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','3098096102177654',0,1,'{"maker": 2806052089554958, "sitters": {"white": {"kind": "person", "name": "Lee", "skill": null, "player": 2806052089554958, "profile": 2806052089554958}, "black": {"kind": "computer", "name": null, "skill": 2, "player": null, "profile": null}}, "is_slow": false, "revision": 6, "began": 1, "turn_began": {}, "acted": {"white": 6, "black": 5}, "awaited_since": {}, "idled_at": {}, "offer": null, "match_id": 3, "is_shared": false, "is_home": false}',1.79869953855498433117e+09);
INSERT INTO "rooms" VALUES('KXWAWX','chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','269799521914587',0,1,'{"maker": 2821699664508908, "sitters": {"white": {"kind": "person", "name": null, "skill": null, "player": 2821699664508908, "profile": null}, "black": {"kind": "person", "name": null, "skill": null, "player": 2821699664508908, "profile": null}}, "is_slow": false, "revision": 5, "began": 1, "turn_began": {}, "acted": {"white": 4, "black": 5}, "awaited_since": {}, "idled_at": {}, "offer": null, "match_id": 4, "is_shared": true, "is_home": false}',1.79869953857012271876e+09);
INSERT INTO "rooms" VALUES('WC7FL4','chess','{"rules": "king-capture", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','442286504066644',0,0,'{"maker": 2806052089554958, "sitters": {"white": {"kind": "person", "name": null, "skill": null, "player": 2806052089554958, "profile": null}, "black": {"kind": "person", "name": null, "skill": null, "player": 2806052089554958, "profile": null}}, "is_slow": false, "revision": 1, "began": 1, "turn_began": {"white": 1}, "acted": {}, "awaited_since": {"white": 1798699538.5724826}, "idled_at": {}, "offer": null, "match_id": null, "is_shared": true, "is_home": false}',1.79869953857290530208e+09);
INSERT INTO "rooms" VALUES('C9YAJ4','chess','{"rules": "king-capture", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": null, "daily": null, "to_beat": null}','1420421521025485',0,0,'{"maker": 2105974940948642, "sitters": {"white": {"kind": "person", "name": null, "skill": null, "player": 2105974940948642, "profile": null}, "black": {"kind": "person", "name": null, "skill": null, "player": 2105974940948642, "profile": null}}, "is_slow": false, "revision": 3, "began": 1, "turn_began": {"white": 3}, "acted": {"white": 2, "black": 3}, "awaited_since": {"white": 1798699538.5893757}, "idled_at": {}, "offer": null, "match_id": 5, "is_shared": true, "is_home": true}',1.79869953858965015412e+09);
INSERT INTO "rooms" VALUES('4R6LMW','baseball','{"digits": 3, "mode": "versus", "skill": 3, "secret": null, "daily": null, "to_beat": null}','3549579894847832',0,0,'{"maker": 2105974940948642, "sitters": {"1": {"kind": "person", "name": null, "skill": null, "player": 2105974940948642, "profile": null}, "2": {"kind": "person", "name": null, "skill": null, "player": 2105974940948642, "profile": null}}, "is_slow": false, "revision": 2, "began": 1, "turn_began": {"2": 1}, "acted": {"1": 2}, "awaited_since": {"2": 1798699538.59203}, "idled_at": {}, "offer": null, "match_id": null, "is_shared": true, "is_home": true}',1.79869953859918379783e+09);
INSERT INTO "rooms" VALUES('L7JRQW','baseball','{"digits": 3, "mode": "solo", "skill": 3, "secret": null, "daily": null, "to_beat": null}','2269277624024078',0,1,'{"maker": 2821699664508908, "sitters": {"1": {"kind": "person", "name": "Kim", "skill": null, "player": 2821699664508908, "profile": 2821699664508908}}, "is_slow": false, "revision": 2, "began": 1, "turn_began": {}, "acted": {"1": 2}, "awaited_since": {}, "idled_at": {}, "offer": null, "match_id": 6, "is_shared": false, "is_home": false}',1.79869953860925531384e+09);
INSERT INTO "rooms" VALUES('QRXJQW','bridge','{"players": 2, "map": "?", "bots": 0, "skill": 3, "skills": null, "tools": "once", "track": "S R\nH L R\nE\n", "encoding": null, "daily": null, "to_beat": null}','3982460881320134',0,1,'{"maker": 2821699664508908, "sitters": {"1": {"kind": "person", "name": "Kim", "skill": null, "player": 2821699664508908, "profile": 2821699664508908}, "2": {"kind": "person", "name": "Lee", "skill": null, "player": 2806052089554958, "profile": 2806052089554958}}, "is_slow": false, "revision": 4, "began": 2, "turn_began": {}, "acted": {"1": 4}, "awaited_since": {}, "idled_at": {}, "offer": null, "match_id": 7, "is_shared": false, "is_home": false}',1.79869953861988711354e+09);
INSERT INTO "rooms" VALUES('M7MJ7Y','baseball','{"digits": 4, "mode": "solo", "skill": 3, "secret": null, "daily": "2026-12-31", "to_beat": null}','12485423952414',0,1,'{"maker": 2821699664508908, "sitters": {"1": {"kind": "person", "name": "Kim", "skill": null, "player": 2821699664508908, "profile": 2821699664508908}}, "is_slow": false, "revision": 2, "began": 1, "turn_began": {}, "acted": {"1": 2}, "awaited_since": {}, "idled_at": {}, "offer": null, "match_id": 8, "is_shared": false, "is_home": false}',1.79869953862734484675e+09);
INSERT INTO "rooms" VALUES('WJKJMQ','baseball','{"digits": 4, "mode": "solo", "skill": 3, "secret": null, "daily": "2026-12-31", "to_beat": null}','12485423952414',0,0,'{"maker": 2806052089554958, "sitters": {"1": {"kind": "person", "name": "Lee", "skill": null, "player": 2806052089554958, "profile": 2806052089554958}}, "is_slow": false, "revision": 1, "began": 1, "turn_began": {"1": 1}, "acted": {}, "awaited_since": {"1": 1798699538.6296494}, "idled_at": {}, "offer": null, "match_id": null, "is_shared": false, "is_home": false}',1.79869953862978386883e+09);
INSERT INTO "rooms" VALUES('XYW7QC','chess','{"rules": "standard", "white": "human", "black": "human", "skill": 3, "skills": null, "fen": null, "event": null, "site": null, "date": null, "round": null, "white_name": null, "black_name": null, "result": null, "colour": "set", "clock": "off", "chess960": "off", "notes": null, "puzzle": "o412 1000 2k2br1/p7/p1p2n2/P3p2p/2P1Pp1p/2P2P1P/1Q2K1P1/R6R w - - 0 35,a1a3 g8g2 e2d3 g2b2", "daily": null, "to_beat": null}','382614544101373',0,1,'{"maker": 3468506812669737, "sitters": {"black": {"kind": "person", "name": "\ubc15\ubbfc\uc218", "skill": null, "player": 3468506812669737, "profile": 3468506812669737}}, "is_slow": false, "revision": 3, "began": 1, "turn_began": {}, "acted": {"black": 3}, "awaited_since": {}, "idled_at": {}, "offer": null, "match_id": 9, "is_shared": false, "is_home": false}',1.79869953866387462617e+09);
INSERT INTO "rooms" VALUES('LQKWQW','invaders','{"mode": "classic", "players": 1, "level": 1, "daily": null, "to_beat": null}','2969587291988186',0,1,'{"maker": 3468506812669737, "sitters": {"1": {"kind": "person", "name": "\ubc15\ubbfc\uc218", "skill": null, "player": 3468506812669737, "profile": 3468506812669737}}, "is_slow": false, "revision": 5, "began": 1, "turn_began": {"1": 1}, "acted": {}, "awaited_since": {"1": 1798699538.6905696}, "idled_at": {}, "offer": null, "match_id": 10, "is_shared": false, "is_home": false}',1.79869953962490701677e+09);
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
INSERT INTO "seats" VALUES(1,0,'white','person',NULL,'Kim',-1,2821699664508908);
INSERT INTO "seats" VALUES(1,1,'black','person',NULL,'Lee',1,2806052089554958);
INSERT INTO "seats" VALUES(2,0,'white','person',NULL,'Lee',-1,2806052089554958);
INSERT INTO "seats" VALUES(2,1,'black','person',NULL,'Hana',1,169279931955419);
INSERT INTO "seats" VALUES(3,0,'white','person',NULL,'Lee',-1,2806052089554958);
INSERT INTO "seats" VALUES(3,1,'black','computer',2,NULL,1,NULL);
INSERT INTO "seats" VALUES(4,0,'white','person',NULL,NULL,-1,NULL);
INSERT INTO "seats" VALUES(4,1,'black','person',NULL,NULL,1,NULL);
INSERT INTO "seats" VALUES(5,0,'white','person',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,'black','person',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6,0,'1','person',NULL,'Kim',-1,2821699664508908);
INSERT INTO "seats" VALUES(7,0,'1','person',NULL,'Kim',7,2821699664508908);
INSERT INTO "seats" VALUES(7,1,'2','person',NULL,'Lee',0,2806052089554958);
INSERT INTO "seats" VALUES(8,0,'1','person',NULL,'Kim',-1,2821699664508908);
INSERT INTO "seats" VALUES(9,0,'black','person',NULL,'박민수',0,3468506812669737);
INSERT INTO "seats" VALUES(10,0,'1','person',NULL,'박민수',580,3468506812669737);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('company','[169279931955419]');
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
INSERT INTO "standings" VALUES(169279931955419,'chess',1,0,0,1.08859719111576100663e+03,2.41837117017565162769e+02);
INSERT INTO "standings" VALUES(2806052089554958,'bridge',0,0,1,NULL,NULL);
INSERT INTO "standings" VALUES(2806052089554958,'chess',1,0,2,902.629151244769,2.19464349464273055911e+02);
INSERT INTO "standings" VALUES(2821699664508908,'baseball',2,0,0,NULL,NULL);
INSERT INTO "standings" VALUES(2821699664508908,'bridge',1,0,0,NULL,NULL);
INSERT INTO "standings" VALUES(2821699664508908,'chess',0,0,1,9.2059465196496944369e+02,2.42069952125294776115e+02);
INSERT INTO "standings" VALUES(3468506812669737,'invaders',0,0,1,NULL,NULL);
CREATE TABLE studies (
            digest TEXT PRIMARY KEY,  -- of the play, the engine and the coach's method
            findings TEXT NOT NULL    -- JSON
        );
CREATE TABLE tokens (
            digest BLOB PRIMARY KEY,  -- SHA-256
            player INTEGER NOT NULL REFERENCES players
        ) WITHOUT ROWID;
INSERT INTO "tokens" VALUES(X'9380267614355631868E1957775ABAD6647AA61A7FA8915ABBB182EFB5C1FD66',2806052089554958);
INSERT INTO "tokens" VALUES(X'C3FCC845B694EE2A9106A16BAA90EA7421BB9072A0C77D8FD4594D8D98C04620',2105974940948642);
INSERT INTO "tokens" VALUES(X'D07ACC05BDD443CB3101BD6219CE8EBD24DFE0F05E2334A515ED8D0D0A5FBF86',2821699664508908);
INSERT INTO "tokens" VALUES(X'F4BC42DBBB60C2C1B9DDE11DF19F0FA784229983F3C9B75DD0F2FE4D35583ECA',3468506812669737);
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
INSERT INTO "sqlite_sequence" VALUES('matches',10);
COMMIT;
PRAGMA user_version = 8;
