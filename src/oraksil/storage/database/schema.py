"""The database's tables. `PRAGMA user_version` counts the migrations that it has had.

A migration that has been released never changes: add another.
"""

from collections.abc import Callable
from sqlite3 import Connection

from oraksil.storage.database import (
    migration_10,
    migration_11,
    migration_13_practice,
    migration_13_ratings,
    migration_14,
)

Step = str | Callable[[Connection], None]

MIGRATIONS: tuple[tuple[Step, ...], ...] = (
    (
        """CREATE TABLE matches (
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
        )""",
        "CREATE INDEX unfinished ON matches (played_at) WHERE NOT over",
        "CREATE INDEX own_seeds ON matches (seed) WHERE fingerprint IS NULL",
        """CREATE TABLE actions (
            match_id INTEGER NOT NULL REFERENCES matches,
            number INTEGER NOT NULL,
            action TEXT NOT NULL,
            PRIMARY KEY (match_id, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE records (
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
        )""",
        "CREATE INDEX rankings ON records (game, category, assisted, score, won)",
        "CREATE INDEX histories ON records (game, id, assisted, won)",
        "CREATE TABLE imported_scores (fingerprint TEXT PRIMARY KEY) WITHOUT ROWID",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    ),
    (
        # Only a game's rules can tell the seats of an earlier match, and a migration must be quick
        # and need no game. So `Arcade.seating` adds those rows when they are first asked for.
        """CREATE TABLE seats (
            match_id INTEGER NOT NULL REFERENCES matches,
            number INTEGER NOT NULL,  -- its place among the match's seats
            seat TEXT NOT NULL,
            kind TEXT NOT NULL,       -- person or computer
            skill INTEGER,
            name TEXT,
            payoff INTEGER,           -- NULL until the match has ended
            PRIMARY KEY (match_id, number)
        ) WITHOUT ROWID""",
    ),
    (
        # A program plays thousands of matches through the pipe. People's screens leave them out.
        "ALTER TABLE matches ADD COLUMN scripted INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE records ADD COLUMN scripted INTEGER NOT NULL DEFAULT 0",
        "DROP INDEX unfinished",
        "CREATE INDEX unfinished ON matches (played_at, scripted) WHERE NOT over",
        "DROP INDEX rankings",
        """CREATE INDEX rankings ON records (game, category, assisted, score, won, scripted)
        WHERE NOT scripted""",
        "DROP INDEX histories",
        "CREATE INDEX histories ON records (game, id, assisted, won, scripted) WHERE NOT scripted",
        "ALTER TABLE imported_scores ADD COLUMN game TEXT",  # NULL if imported before this version
    ),
    (
        """CREATE TABLE players (
            id INTEGER PRIMARY KEY,  -- random, so that nobody ever inherits another's seats
            name TEXT NOT NULL,
            is_owner INTEGER NOT NULL,
            joined_at REAL NOT NULL
        )""",
        """CREATE TABLE tokens (
            digest BLOB PRIMARY KEY,  -- SHA-256
            player INTEGER NOT NULL REFERENCES players
        ) WITHOUT ROWID""",
        """CREATE TABLE rooms (
            code TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            options TEXT NOT NULL,      -- JSON
            seed TEXT NOT NULL,
            assisted INTEGER NOT NULL,
            over INTEGER NOT NULL,
            arrangement TEXT NOT NULL,  -- JSON
            arranged_at REAL NOT NULL
        )""",
        """CREATE TABLE room_actions (
            room TEXT NOT NULL REFERENCES rooms,
            number INTEGER NOT NULL,
            action TEXT NOT NULL,
            seat TEXT,                  -- NULL in a real-time game, where all act at once
            revision INTEGER NOT NULL,
            played_at REAL NOT NULL,
            PRIMARY KEY (room, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE room_players (
            room TEXT NOT NULL REFERENCES rooms,
            player INTEGER NOT NULL REFERENCES players,
            PRIMARY KEY (room, player)
        ) WITHOUT ROWID""",
        "CREATE INDEX rooms_of_player ON room_players (player)",
        """CREATE TABLE match_players (
            player INTEGER NOT NULL REFERENCES players,
            match_id INTEGER NOT NULL REFERENCES matches,
            seat TEXT NOT NULL,
            PRIMARY KEY (player, match_id)
        ) WITHOUT ROWID""",
        "CREATE INDEX players_of_match ON match_players (match_id)",
    ),
    (
        # Apart from `records`, which are those of this computer's own player.
        """CREATE TABLE room_records (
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
        ) WITHOUT ROWID""",
        "CREATE INDEX room_records_of_player ON room_records (player, game)",
        "CREATE INDEX room_rankings ON room_records (game, category, assisted, score)",
    ),
    (
        "ALTER TABLE players ADD COLUMN is_local INTEGER NOT NULL DEFAULT 0",  # Not a guest.
        "ALTER TABLE players ADD COLUMN is_listed INTEGER NOT NULL DEFAULT 1",  # On the ladders.
        "ALTER TABLE seats ADD COLUMN player INTEGER",
        "CREATE INDEX seats_of_player ON seats (player) WHERE player IS NOT NULL",
        "CREATE INDEX local_players ON players (joined_at) WHERE is_local",
        "ALTER TABLE matches ADD COLUMN tallied INTEGER NOT NULL DEFAULT 0",
        # These four are running totals. They outlive their matches, and cost the same to read
        # however many there have been.
        """CREATE TABLE standings (
            player INTEGER NOT NULL REFERENCES players,
            game TEXT NOT NULL,
            won INTEGER NOT NULL,
            drawn INTEGER NOT NULL,
            lost INTEGER NOT NULL,
            rating REAL,  -- NULL until a match has been rated
            doubt REAL,
            PRIMARY KEY (player, game)
        ) WITHOUT ROWID""",
        """CREATE TABLE bests (
            player INTEGER NOT NULL REFERENCES players,
            game TEXT NOT NULL,
            category TEXT NOT NULL,
            score INTEGER NOT NULL,
            PRIMARY KEY (player, game, category)
        ) WITHOUT ROWID""",
        """CREATE TABLE rivalries (
            player INTEGER NOT NULL REFERENCES players,
            game TEXT NOT NULL,
            rival INTEGER NOT NULL,  -- a player, or minus the computer's skill
            won INTEGER NOT NULL,
            drawn INTEGER NOT NULL,
            lost INTEGER NOT NULL,
            PRIMARY KEY (player, game, rival)
        ) WITHOUT ROWID""",
        """CREATE TABLE ratings (
            player INTEGER NOT NULL REFERENCES players,
            game TEXT NOT NULL,
            number INTEGER NOT NULL,
            match_id INTEGER NOT NULL,
            rating REAL NOT NULL,
            PRIMARY KEY (player, game, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE dailies (
            player INTEGER NOT NULL,  -- 0 for someone here who has given no name
            date TEXT NOT NULL,
            game TEXT NOT NULL,
            match_id INTEGER,
            room TEXT,                -- a guest's, which has no match_id until its end
            assisted INTEGER NOT NULL,
            finished_on TEXT,
            score INTEGER,
            PRIMARY KEY (player, date, game)
        ) WITHOUT ROWID""",
        "CREATE INDEX dailies_of_date ON dailies (date, game)",
    ),
    (
        """CREATE TABLE studies (
            digest TEXT PRIMARY KEY,  -- of the play, the engine and the coach's method
            findings TEXT NOT NULL    -- JSON
        )""",
        # Those that were imported. A game's own are in its folder.
        """CREATE TABLE puzzles (
            game TEXT NOT NULL,
            name TEXT NOT NULL,
            rating INTEGER NOT NULL,
            task TEXT NOT NULL,
            PRIMARY KEY (game, name)
        ) WITHOUT ROWID""",
        "CREATE INDEX puzzles_by_rating ON puzzles (game, rating)",
        """CREATE TABLE puzzle_tries (
            id INTEGER PRIMARY KEY,
            player INTEGER NOT NULL,  -- 0 for someone here who has given no name
            game TEXT NOT NULL,
            name TEXT NOT NULL,
            match_id INTEGER NOT NULL,
            solved INTEGER NOT NULL,  -- with no miss and no help
            rating REAL NOT NULL,     -- the player's, afterwards
            doubt REAL NOT NULL,
            UNIQUE (player, game, name)
        )""",
        "CREATE INDEX tries_of_player ON puzzle_tries (player, game, id)",
    ),
    ("ALTER TABLE matches ADD COLUMN arena INTEGER NOT NULL DEFAULT 0",),
    (
        # When an imported match was played, if its file says so.
        "ALTER TABLE matches ADD COLUMN recorded_at REAL",
        # Such a match counts if it is lost, even after a hint or an undo.
        "ALTER TABLE matches ADD COLUMN began_ranked INTEGER NOT NULL DEFAULT 0",
        "UPDATE matches SET began_ranked = 1 WHERE NOT assisted AND NOT over",
        # A try that has used help, and is not rated unless it goes on to miss.
        "ALTER TABLE puzzle_tries ADD COLUMN is_rated INTEGER NOT NULL DEFAULT 1",
        # A win whose score says nothing, such as a win on time. It counts only in the totals.
        "ALTER TABLE records ADD COLUMN unranked INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE room_records ADD COLUMN unranked INTEGER NOT NULL DEFAULT 0",
        """UPDATE records SET unranked = 1 WHERE game = 'chess' AND won AND (
            SELECT action FROM actions WHERE actions.match_id = records.match_id
            ORDER BY number DESC LIMIT 1) LIKE 'wait @%'""",
        """UPDATE room_records SET unranked = 1 WHERE game = 'chess' AND won AND (
            SELECT action FROM actions WHERE actions.match_id = room_records.match_id
            ORDER BY number DESC LIMIT 1) LIKE 'wait @%'""",
        "DROP INDEX rankings",
        """CREATE INDEX rankings ON records
        (game, category, assisted, score, won, scripted, unranked) WHERE NOT scripted""",
        "ALTER TABLE records ADD COLUMN player INTEGER",  # Who has claimed an imported score.
        "CREATE INDEX claimed_records ON records (player) WHERE player IS NOT NULL",
        """UPDATE records SET player = (SELECT player FROM bests WHERE bests.game = records.game
            AND bests.category = records.category AND bests.score = records.score)
        WHERE match_id IS NULL AND played_at IS NULL""",
        "ALTER TABLE studies ADD COLUMN fingerprint TEXT",  # Its match's, to be deleted with it.
        "CREATE INDEX studies_of_match ON studies (fingerprint)",
        # The match that has ended in a room, so that deleting it deletes the room too.
        "ALTER TABLE rooms ADD COLUMN match_id INTEGER",
        """UPDATE rooms SET match_id = json_extract(arrangement, '$.match_id')
        WHERE json_valid(arrangement)""",
        "CREATE INDEX rooms_of_match ON rooms (match_id) WHERE match_id IS NOT NULL",
        *(
            f"""DELETE FROM {table} WHERE {column} IN (
                SELECT code FROM rooms WHERE over AND match_id IS NOT NULL
                AND match_id NOT IN (SELECT id FROM matches))"""
            for table, column in (
                ("room_actions", "room"),
                ("room_players", "room"),
                ("rooms", "code"),
            )
        ),
        """CREATE TABLE imported_files (
            digest TEXT PRIMARY KEY,  -- SHA-256 of a file that is not plain ASCII
            encoding TEXT NOT NULL    -- in which it was last read
        ) WITHOUT ROWID""",
        # The match numbers under which an import has begun to write actions and seats.
        "CREATE TABLE unfinished_imports (first_id INTEGER PRIMARY KEY, count INTEGER NOT NULL)",
        # With these, a ladder and the clearing of old guests cost the same for any number of them.
        "CREATE INDEX rating_ladders ON standings (game, rating)",
        "CREATE INDEX best_ladders ON bests (game, category, score)",
        "DROP INDEX dailies_of_date",
        "CREATE INDEX daily_ladders ON dailies (date, game, assisted, score)",
        "CREATE INDEX dailies_of_match ON dailies (match_id) WHERE match_id IS NOT NULL",
        "CREATE INDEX room_high_scores ON room_records (game, category, assisted, score DESC)",
        "CREATE INDEX tokens_of_player ON tokens (player)",
        "CREATE INDEX the_owner ON players (is_owner) WHERE is_owner",
    ),
    migration_10.STEPS,
    migration_11.STEPS,
    (
        """CREATE TABLE parties (
            code TEXT PRIMARY KEY,
            host INTEGER NOT NULL,    -- an account
            elapsed REAL NOT NULL,    -- the seconds for which its latest round has run
            over INTEGER NOT NULL,
            has_begun INTEGER NOT NULL,
            updated_at REAL NOT NULL,
            record TEXT NOT NULL      -- JSON: its playlist, and each round's tables and results
        )""",
        "CREATE INDEX parties_of_host ON parties (host)",
        """CREATE TABLE party_members (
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
        ) WITHOUT ROWID""",
        "CREATE INDEX parties_of_account ON party_members (account)",
        "CREATE INDEX parties_of_player ON party_members (player)",
    ),
    (*migration_13_practice.STEPS, *migration_13_ratings.STEPS),
    migration_14.STEPS,
    # Matches that were added to their players' totals, and then deleted. A backup may bring one
    # back, and it must not count again.
    (
        """CREATE TABLE deleted_matches (
            player INTEGER NOT NULL,
            game TEXT NOT NULL,
            seed TEXT NOT NULL,
            PRIMARY KEY (player, game, seed)
        ) WITHOUT ROWID""",
    ),
)


def version_of(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(
    connection: Connection, keep_copy: Callable[[int], None] | None = None, to: int | None = None
) -> None:
    """In one transaction, so that a failure leaves the database as it was.

    `keep_copy` is given the old version, while no other program can change the database.
    """
    from oraksil.storage.tables import bests

    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked under the lock: another process may have been first.
        version = version_of(connection)
        if keep_copy and 0 < version < len(MIGRATIONS):
            keep_copy(version)
        for number, migration in enumerate(MIGRATIONS[version:to], version + 1):
            for step in migration:
                connection.execute(step) if isinstance(step, str) else step(connection)
            connection.execute(f"PRAGMA user_version = {number}")
        # This needs the games' rules and the newest tables, so it follows all the migrations.
        if 0 < version < 9:
            bests.drop_those_that_do_not_count(connection)
