"""The twelve opponents. How each one plays is in `bot/engine/skills.py`."""

from functools import partial

from oraksil.core.opponents import Ladder, Opponent

_opponent = partial(Opponent, "chess")

# The ratings are those that `benchmark ratings chess` prints.
LADDER = Ladder(
    (
        _opponent("chick", 400, skill=1, own_number=6),
        _opponent("rabbit", 570, skill=1, own_number=7),
        _opponent("piglet", 740, skill=1),
        _opponent("puppy", 910, skill=1, own_number=8),
        _opponent("frog", 1080, skill=2, own_number=9),
        _opponent("cat", 1250, skill=2),
        _opponent("panda", 1420, skill=2, own_number=10),
        _opponent("raccoon", 1590, skill=3),
        _opponent("fox", 1720, skill=3, own_number=11),
        _opponent("owl", 1850, skill=4),
        _opponent("tiger", 1980, skill=4, own_number=12),
        _opponent("dragon", 2110, skill=5),
    ),
    gentle="rabbit",
)
