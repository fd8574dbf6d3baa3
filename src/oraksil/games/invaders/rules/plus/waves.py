"""The endless waves. From about the fortieth, a formation lands before it can be shot down."""

from oraksil.games.invaders.rules.levels import FIELD_HEIGHT, Level

BOSS_EVERY = 5
ROWS = ("CBBA", "CBBAA", "CCBBAA")
ESCORT_ROWS, ESCORT_TOP = "CB", 140


def has_boss(number: int) -> bool:
    return number % BOSS_EVERY == 0


def wave(number: int) -> Level:
    """A wave, counted from 1.

    >>> [wave(number).columns for number in (1, 4, 7, 13, 99)]
    [5, 6, 7, 8, 8]
    """
    beaten = number - 1
    level = Level(
        columns=min(5 + beaten // 3, 8),
        rows=ROWS[min((beaten + 3) // 5, len(ROWS) - 1)],
        base=max(60 - 4 * beaten, 0),
        shot_interval=max(600 // (beaten + 5), 10),
        gives_life=beaten > 0 and has_boss(beaten),
        top=min(100 + beaten // 5 * 20, 200),
        fastest=max(10 - beaten // 4, 1),
        bullet_speed=min(4 + beaten // 6, 12),
        floor=FIELD_HEIGHT,
    )
    return level._replace(rows=ESCORT_ROWS, top=ESCORT_TOP) if has_boss(number) else level
