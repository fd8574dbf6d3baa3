"""The field in a few numbers, as seen from the ship."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from oraksil.games.invaders.rules.formation import ENEMY_WIDTH
from oraksil.games.invaders.rules.levels import FIELD_HEIGHT, FIELD_WIDTH
from oraksil.games.invaders.rules.plus.boss import BOSS_WIDTH
from oraksil.games.invaders.rules.plus.powers import DROP_SIZE
from oraksil.games.invaders.rules.plus.simulation import PlusSimulation
from oraksil.games.invaders.rules.ship import BULLET_WIDTH, FULL_LIVES, SHIP_WIDTH, SPECIAL_WIDTH
from oraksil.games.invaders.rules.simulation import Simulation
from oraksil.games.invaders.rules.view import View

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
_THINGS = (_SPECIAL, SPECIAL_WIDTH), (_BOSS, BOSS_WIDTH), (_DROP, DROP_SIZE)
_NEAR = 64
"""`nearest` is -1 or 1 from this far away, so that it is fine enough to aim by."""


class _Columns(NamedTuple):
    """Of the living enemies, measured from any point that moves along with them."""

    middles: list[int]
    borders: list[float]
    """Halfway between each two columns."""
    depth: int

    @classmethod
    def of(cls, living: Sequence[tuple[int, int]], x: int = 0, y: int = 0) -> "_Columns":
        middles = sorted({left + ENEMY_WIDTH // 2 - x for left, _ in living})
        middles = middles or [FIELD_WIDTH // 2 - x]
        borders = [(left + right) / 2 for left, right in pairwise(middles)]
        return cls(middles, borders, max((top for _, top in living), default=0) - y)


class Features:
    """Reads a running game. That is several times as fast as making its view first."""

    def __init__(self, game: Simulation) -> None:
        self._game = game
        self._surveyed = (0, 0)
        """The level and the count of enemies for which the columns were last worked out."""
        self._columns = _Columns.of([])

    def read(self) -> NDArray[np.float32]:
        game = self._game
        ship, formation = game.ships[0], game.formation
        # The enemies keep their places in the formation, so only a death changes the columns.
        if self._surveyed != (game.level, formation.alive) or not formation.alive:
            living = [(enemy.x, enemy.y) for enemy in formation.enemies() if enemy.alive]
            self._columns = _Columns.of(living, formation.x, formation.y)
            self._surveyed = game.level, formation.alive
        plus = game if isinstance(game, PlusSimulation) else None
        return _features(
            (ship.x, game.clock >= ship.loaded_at and game.clock >= ship.wrecked_until, ship.lives),
            (formation.x, formation.y, formation.march.heading, formation.march.every),
            self._columns,
            (
                game.special.x if game.special and game.special.alive else None,
                plus.boss.x if plus and plus.boss else None,
                plus.drops[0].x if plus and plus.drops else None,
            ),
            [(bullet.x, bullet.y) for bullet in game.bullets if bullet.speed > 0],
        )


def features_of(view: View) -> NDArray[np.float32]:
    ship, special, boss, drops = view["ships"][0], view["special"], view["boss"], view["drops"]
    return _features(
        (ship["x"], ship["loaded"], ship["lives"]),
        (0, 0, view["march"]["heading"], view["march"]["every"]),
        _Columns.of([(enemy["x"], enemy["y"]) for enemy in view["enemies"] if enemy["alive"]]),
        (
            special["x"] if special and special["alive"] else None,
            boss["x"] if boss else None,
            drops[0]["x"] if drops else None,
        ),
        [(bullet["x"], bullet["y"]) for bullet in view["bullets"] if bullet["speed"] > 0],
    )


def _features(
    ship: tuple[int, bool, int],
    formation: tuple[int, int, int, int],
    columns: _Columns,
    things: tuple[int | None, int | None, int | None],
    falling: Sequence[tuple[int, int]],
) -> NDArray[np.float32]:
    """`things` are where the special, the boss and the first drop are, if there are any."""
    (left, is_loaded, lives), (x, y, heading, every) = ship, formation
    centre, middles = left + SHIP_WIDTH // 2, columns.middles
    shift = x - centre
    nearest = (middles[bisect_left(columns.borders, -shift)] + shift) / _NEAR
    seen = [
        2 * centre / FIELD_WIDTH - 1,
        is_loaded,
        lives / FULL_LIVES,
        heading,
        1 / every,
        (y + columns.depth) / FIELD_HEIGHT,
        -1 if nearest < -1 else 1 if nearest > 1 else nearest,
        (middles[0] + shift) / FIELD_WIDTH,
        (middles[-1] + shift) / FIELD_WIDTH,
        *_NOTHING,
    ]
    for thing, (place, width) in zip(things, _THINGS, strict=True):
        if thing is not None:
            seen[place : place + 2] = (
                1,
                max(-1, min((thing + width // 2 - centre) / FIELD_WIDTH, 1)),
            )
    for bullet_x, bullet_y in falling:
        lane = (bullet_x - centre + (BULLET_WIDTH + LANES * LANE_WIDTH) // 2) // LANE_WIDTH
        if 0 <= lane < LANES:
            seen[_DANGER + lane] = max(seen[_DANGER + lane], bullet_y / FIELD_HEIGHT)
    return np.array(seen, np.float32)
