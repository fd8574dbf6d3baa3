"""The field, and what sets one level apart from the next."""

from typing import NamedTuple

FIELD_WIDTH, FIELD_HEIGHT = 448, 520
FIELD_TOP = 40
"""The score is shown above this line."""


class Level(NamedTuple):
    columns: int
    rows: str
    """The kind of enemy in each row, from the top."""
    base: int
    """How many ticks slower a full formation steps than its last survivor."""
    shot_interval: int
    gives_life: bool = False
    top: int = 100
    fastest: int = 10
    """The ticks between the last survivor's steps."""
    bullet_speed: int = 4
    floor: int = 440
    """A formation that is lower than this descends no further."""


LEVELS = {
    1: Level(5, "CBBA", base=60, shot_interval=120),
    2: Level(5, "CBBAA", base=50, shot_interval=150),
    3: Level(6, "CBBAA", base=40, shot_interval=90, gives_life=True),
    4: Level(6, "CCBBAA", base=30, shot_interval=90),
    5: Level(7, "CCBBAA", base=20, shot_interval=60),
    6: Level(7, "CCBBBAA", base=10, shot_interval=60, gives_life=True),
    7: Level(8, "CCBBBAA", base=2, shot_interval=30),
}
LAST_LEVEL = max(LEVELS)
