"""The fifteen opponents. How each one plays is in `bot/engine/skills.py`."""

from functools import partial

from oraksil.core.opponents import Ladder, Opponent

_opponent = partial(Opponent, "chess")

# The ratings are those that `benchmark ratings chess` prints.
LADDER = Ladder(
    (
        _opponent("chick", 690, skill=1, own_number=6),
        _opponent("rabbit", 890, skill=1, own_number=7),
        _opponent("piglet", 1030, skill=1),
        _opponent("hamster", 1150, skill=1, own_number=8),
        _opponent("puppy", 1290, skill=1, own_number=9),
        _opponent("frog", 1360, skill=2, own_number=10),
        _opponent("penguin", 1440, skill=2, own_number=11),
        _opponent("cat", 1580, skill=2),
        _opponent("panda", 1680, skill=3, own_number=12),
        _opponent("bear", 1750, skill=3),
        _opponent("raccoon", 1820, skill=3, own_number=13),
        _opponent("fox", 1910, skill=4, own_number=14),
        _opponent("owl", 1970, skill=4),
        _opponent("tiger", 2020, skill=4, own_number=15),
        _opponent("dragon", 2080, skill=5),
    ),
    gentle="rabbit",
)
