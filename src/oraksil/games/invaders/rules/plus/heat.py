"""A party's heat: plus against the clock, with no countdown, no bunkers and no way to lose."""

from collections.abc import Sequence

from oraksil.core.game import TICKS_PER_SECOND
from oraksil.core.rng import Rng
from oraksil.games.invaders.rules.actions import Keys
from oraksil.games.invaders.rules.formation import Formation
from oraksil.games.invaders.rules.levels import Level
from oraksil.games.invaders.rules.plus import powers
from oraksil.games.invaders.rules.plus.boss import Boss
from oraksil.games.invaders.rules.plus.bunkers import Bunkers
from oraksil.games.invaders.rules.plus.simulation import PlusSimulation
from oraksil.games.invaders.rules.ship import SHIP_Y, WRECK_TICKS, Ship

MOST_SECONDS = 3600
HIT_COST = 50
BOSS_EVERY = 3
FLOOR = 340
"""Nothing sinks much below this, so nothing lands and there is always room to dodge."""
TICKS_BETWEEN_WAVES = 30
FIRST_SHOT_TICK, FIRST_SPECIAL_TICK = 60, 120


def wave(number: int) -> Level:
    """Waves are small and quick, so that even a short heat has several.

    >>> [(wave(number).columns, wave(number).rows) for number in (1, 2, 3, 4, 98)]
    [(6, 'BA'), (6, 'CBA'), (6, 'C'), (7, 'CBA'), (8, 'CBA')]
    """
    beaten = number - 1
    return Level(
        columns=min(6 + beaten // BOSS_EVERY, 8),
        rows="BA" if number == 1 else "CBA" if number % BOSS_EVERY else "C",
        base=10,
        shot_interval=max(60 - 6 * beaten, 20),
        top=160,
        fastest=14,
        bullet_speed=min(4 + beaten // 4, 7),
        floor=FLOOR,
    )


class Heat(PlusSimulation):
    """Its clock runs on from wave to wave. So the red ships come at the same moments for everyone,
    with the same power-ups, however quickly each player clears the waves."""

    special_interval = (360, 600)

    def __init__(self, seed: int, level: int, players: int, seconds: int) -> None:
        super().__init__(seed, level, players)
        self._ticks_allowed = seconds * TICKS_PER_SECOND
        self.phase, self.phase_ends = "play", 0
        self.bunkers = Bunkers(are_built=False)
        self._next_special = FIRST_SPECIAL_TICK
        self._start_wave(level)

    @property
    def time_left(self) -> int:
        return 0 if self.over else self._ticks_allowed - self.ticks

    @property
    def is_won(self) -> bool:
        return False

    def tick(self, held: Sequence[Keys]) -> None:
        super().tick(held)
        if not self.time_left:
            self.end()

    def end(self) -> None:
        self.over = True
        self._report("time-up")

    def _plan_level(self, level: int) -> Level:
        return wave(level)

    def _start_wave(self, level: int) -> None:
        self.level, self._plan = level, wave(level)
        self.formation = Formation(self._plan)
        self.boss = None if level % BOSS_EVERY else Boss(level)
        self._shot_rng = Rng(self.seed, "shots", level)
        self._next_shot = self.clock + FIRST_SHOT_TICK
        self._ticks_cleared = 0

    def _end_if_settled(self) -> None:
        """The ship flies on while the next wave comes."""
        if not self._has_invaders():
            self._ticks_cleared += 1
            if self._ticks_cleared > TICKS_BETWEEN_WAVES:
                self._start_wave(self.level + 1)
                self._report("level", level=self.level)

    def _fly_invaders(self) -> None:
        super()._fly_invaders()
        if self.boss:
            self.boss.y = min(self.boss.y, FLOOR)

    def _trample(self, x: int, y: int, width: int, height: int) -> None:
        """There is nothing to crush, and nowhere to land."""

    def _draw_power(self) -> str:
        """It goes by which red ship this is, and not by how many the player has shot."""
        return Rng(self.seed, "drops", self._next_special).choice(powers.POWERS)

    def _take_life(self, ship: Ship) -> None:
        """A hit costs points instead. A score never falls below nothing."""
        cost = min(HIT_COST, ship.score)
        ship.score -= cost
        ship.wrecked_until = self.clock + WRECK_TICKS
        self._report("penalty", x=ship.x, y=SHIP_Y, cost=cost, seat=self.ships.index(ship))
