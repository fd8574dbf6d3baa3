"""The tables of database 13 for today's practice, and for telling whether a player improves.

In each, player 0 is someone here who has given no name. Dates are local, as `2026-12-25`.
"""

STEPS: tuple[str, ...] = (
    # A row for each player's seat in a match that has been reviewed.
    """CREATE TABLE grades (
        match_id INTEGER NOT NULL,
        seat TEXT NOT NULL,
        player INTEGER NOT NULL,
        game TEXT NOT NULL,
        reviewed_on TEXT NOT NULL,
        judge TEXT NOT NULL,  -- the coach's engine, if the game has a coach
        grade REAL,           -- NULL if it would say nothing of the player, as after a hint
        PRIMARY KEY (match_id, seat)
    ) WITHOUT ROWID""",
    "CREATE INDEX grades_of_player ON grades (player, game)",
    """CREATE TABLE cards (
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
    )""",
    "CREATE INDEX cards_of_player ON cards (player, due)",
    """CREATE TABLE practice_items (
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
    ) WITHOUT ROWID""",
    "CREATE INDEX practice_seeds ON practice_items (seed)",
    "CREATE INDEX practice_of_card ON practice_items (card) WHERE card IS NOT NULL",
)
