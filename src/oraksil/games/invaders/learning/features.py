"""The field in a few numbers, as seen from the ship."""

from bisect import bisect_left
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from oraksil.games.invaders.rules.formation import ENEMY_WIDTH
from oraksil.games.invaders.rules.levels import FIELD_HEIGHT, FIELD_WIDTH
from oraksil.games.invaders.rules.plus.boss import BOSS_WIDTH
from oraksil.games.invaders.rules.plus.powers import DROP_SIZE
from oraksil.games.invaders.rules.plus.simulation import PlusSimulation
from oraksil.games.invaders.rules.ship import BULLET_WIDTH, FULL_LIVES, SHIP_WIDTH, SPECIAL_WIDTH
from oraksil.games.invaders.rules.simulation import Simulation

LANES, LANE_WIDTH = 7, 16
"""Side by side, with the ship in the middle one."""
NAMES = (
    *("position", "loaded", "lives", "heading", "pace", "depth"),
    *("nearest", "leftmost", "rightmost"),
    *("has_special", "special", "has_boss", "boss", "has_drop", "drop"),
    *(f"danger_{lane}" for lane in range(LANES)),
)
"""A thing's own name stands for how far to the right of the ship it is."""
_SPECIAL, _BOSS, _DROP, _DANGER = map(
    NAMES.index, ("has_special", "has_boss", "has_drop", "danger_0")
)
_NOTHING = (0.0,) * (len(NAMES) - _SPECIAL)
_NEAR = 64
"""`nearest` is -1 or 1 from this far away, so that it is fine enough to aim by."""


class Features:
    def __init__(self, game: Simulation) -> None:
        self._game = game
        self._surveyed = (0, 0)
        """The level and the count of enemies for which the columns were last worked out."""
        self._columns: list[int] = []
        self._borders: list[float] = []
        """Halfway between each two columns."""
        self._depth = 0

    def read(self) -> NDArray[np.float32]:
        game = self._game
        ship, formation = game.ships[0], game.formation
        if self._surveyed != (game.level, formation.alive):
            self._survey()
        centre, columns = ship.x + SHIP_WIDTH // 2, self._columns
        shift = formation.x - centre
        nearest = (columns[bisect_left(self._borders, -shift)] + shift) / _NEAR
        heading, every, _, _ = formation.march
        seen = [
            2 * centre / FIELD_WIDTH - 1,
            game.clock >= ship.loaded_at and game.clock >= ship.wrecked_until,
            ship.lives / FULL_LIVES,
            heading,
            1 / every,
            (formation.y + self._depth) / FIELD_HEIGHT,
            -1 if nearest < -1 else 1 if nearest > 1 else nearest,
            (columns[0] + shift) / FIELD_WIDTH,
            (columns[-1] + shift) / FIELD_WIDTH,
            *_NOTHING,
        ]
        if game.special and game.special.alive:
            seen[_SPECIAL : _SPECIAL + 2] = 1, _offset(game.special.x, SPECIAL_WIDTH, centre)
        if isinstance(game, PlusSimulation):
            if game.boss:
                seen[_BOSS : _BOSS + 2] = 1, _offset(game.boss.x, BOSS_WIDTH, centre)
            if game.drops:
                seen[_DROP : _DROP + 2] = 1, _offset(game.drops[0].x, DROP_SIZE, centre)
        for bullet in game.bullets:
            if bullet.speed > 0:
                lane = (bullet.x - centre + (BULLET_WIDTH + LANES * LANE_WIDTH) // 2) // LANE_WIDTH
                if 0 <= lane < LANES:
                    seen[_DANGER + lane] = max(seen[_DANGER + lane], bullet.y / FIELD_HEIGHT)
        return np.array(seen, np.float32)

    def _survey(self) -> None:
        """The enemies keep their places in the formation, so only a death changes these."""
        formation = self._game.formation
        living = [enemy for enemy in formation.enemies() if enemy.alive]
        middles = {enemy.x + ENEMY_WIDTH // 2 - formation.x for enemy in living}
        self._columns = sorted(middles) or [FIELD_WIDTH // 2 - formation.x]
        self._borders = [(left + right) / 2 for left, right in pairwise(self._columns)]
        self._depth = max((enemy.y for enemy in living), default=0) - formation.y
        self._surveyed = self._game.level, formation.alive


def _offset(x: int, width: int, centre: int) -> float:
    return max(-1, min((x + width // 2 - centre) / FIELD_WIDTH, 1))
