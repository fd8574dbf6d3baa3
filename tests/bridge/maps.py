"""Small maps, and matches on them with chosen dice."""

from itertools import count

from oraksil.core.rng import Rng
from tests.support import begin

# * B = b P E     cells: 0 1 . 7 8 9
#   P   C                  2   6
#   H S C                  3 4 5
LOOP = "S R\nB L D\nP U D\nH U R\nS L R\nC L U\nC D U\nb D R\nP L R\nE\n"
SHORT = "S R\nE\n"


def straight(cells):
    return "S R\n" + "C L R\n" * (cells - 2) + "E\n"


def seed_for(*dice):
    """A seed under which each seat's first rolls are these."""
    wanted = [(seat, n, roll) for seat, own in enumerate(dice, 1) for n, roll in enumerate(own, 1)]
    return next(
        seed
        for seed in count()
        if all(Rng(seed, "die", seat, n).between(1, 6) == roll for seat, n, roll in wanted)
    )


def play(actions="", dice=(), track=LOOP, **options):
    return begin("bridge", *actions.split(), track=track, seed=seed_for(*dice), **options)
