"""The tables of database 14, for leagues of bots."""

STEPS: tuple[str, ...] = (
    "ALTER TABLE seats ADD COLUMN forfeited INTEGER NOT NULL DEFAULT 0",
    """CREATE TABLE leagues (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL UNIQUE,
        game TEXT NOT NULL,
        options TEXT NOT NULL  -- JSON, as they are typed
    )""",
    """CREATE TABLE league_rounds (
        id INTEGER PRIMARY KEY AUTOINCREMENT,  -- A round's number is its place among its league's.
        league INTEGER NOT NULL,
        started_at REAL NOT NULL,
        games INTEGER,
        seed TEXT NOT NULL,
        seconds REAL NOT NULL,
        minutes REAL,
        seconds_spent REAL NOT NULL DEFAULT 0,
        over INTEGER NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE league_entries (
        round INTEGER NOT NULL,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        typed TEXT NOT NULL,
        kind TEXT NOT NULL,
        detail TEXT NOT NULL,  -- its skill, its command, or the name of its file
        version TEXT NOT NULL,
        first_boss INTEGER,
        PRIMARY KEY (round, number)
    ) WITHOUT ROWID""",
    """CREATE TABLE league_games (
        round INTEGER NOT NULL,
        game TEXT NOT NULL,  -- JSON: its fixture, marks, forfeits and seconds
        match_id INTEGER
    )""",
    "CREATE INDEX games_of_round ON league_games (round)",
    "CREATE INDEX round_of_match ON league_games (match_id) WHERE match_id IS NOT NULL",
    """CREATE TABLE bot_files (
        version TEXT NOT NULL,
        path TEXT NOT NULL,  -- from the bot's folder. It is empty for a Python bot's own file.
        digest TEXT NOT NULL,
        PRIMARY KEY (version, path)
    ) WITHOUT ROWID""",
    # Apart, so that a model is kept once however often the code beside it changes.
    "CREATE TABLE bot_contents (digest TEXT PRIMARY KEY, content BLOB NOT NULL)",
)
