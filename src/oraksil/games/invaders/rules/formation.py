"""The enemies. They keep their places in a grid, so only the grid's corner ever moves."""

from collections.abc import Iterator
from typing import NamedTuple

from oraksil.core.rng import Rng
from oraksil.games.invaders.rules.levels import Level
from oraksil.games.invaders.rules.ship import BULLET_HEIGHT, BULLET_WIDTH, Bullet

ENEMY_WIDTH, ENEMY_HEIGHT = 24, 16
POINTS = {"A": 10, "B": 20, "C": 30}
SPACING = 40
LEFT_WALL, RIGHT_WALL = 20, 428
SIDE_STEP, DOWN_STEP, DESCENT = 8, 4, 20
FRAME_TICKS = 30

Cell = tuple[int, int]
"""A column and a row."""


class Enemy(NamedTuple):
    x: int
    y: int
    kind: str
    alive: bool


class March(NamedTuple):
    """How the formation is moving: no more than a watchful player can tell."""

    heading: int
    every: int
    waited: int
    down: int
    """The steps left of a descent."""


class Formation:
    __slots__ = (
        "_cells",
        "_descending",
        "_frame_age",
        "_heading",
        "_level",
        "_step_ticks",
        "_waited",
        "alive",
        "frame",
        "x",
        "y",
    )

    def __init__(self, level: Level) -> None:
        self._level = level
        self.x, self.y = LEFT_WALL, level.top
        # True for a living enemy, False for an explosion, which the next step clears.
        self._cells: dict[Cell, bool] = {
            (column, row): True for column in range(level.columns) for row in range(len(level.rows))
        }
        self.alive = len(self._cells)
        self.frame = 0
        self._heading = 1
        self._descending = False
        self._waited = self._frame_age = 0
        self._step_ticks = step_ticks(level, self.alive)

    @property
    def march(self) -> March:
        down = -self.y % DESCENT // DOWN_STEP if self._descending else 0
        return March(self._heading, self._step_ticks, self._waited, down)

    def enemies(self) -> Iterator[Enemy]:
        return map(self._enemy, self._cells)

    def tick(self) -> bool:
        """Let a tick pass, and say whether the formation stepped."""
        self._waited += 1
        if self._waited < self._step_ticks or not self._cells:
            return False
        self._animate()
        self._turn()
        if self._descending:
            self.y += DOWN_STEP
        else:
            self.x += self._heading * SIDE_STEP
        if len(self._cells) > self.alive:
            self._cells = {cell: True for cell, alive in self._cells.items() if alive}
        self._waited = 0
        return True

    def fire(self, rng: Rng) -> Bullet:
        """A shot from the lowest living enemy of a random column."""
        # Cells run down each column, so the last row seen is the lowest.
        lowest = {column: row for (column, row), alive in self._cells.items() if alive}
        shooter = self._enemy(rng.choice(list(lowest.items())))
        return Bullet(shooter.x + ENEMY_WIDTH // 2, shooter.y, self._level.bullet_speed)

    def strike(self, bullet: Bullet) -> Enemy | None:
        """Destroy the enemy that a bullet overlaps, if there is one."""
        # The gaps are wider than a bullet, so only the cell of its far corner can be hit.
        cell = (
            (bullet.x + BULLET_WIDTH - 1 - self.x) // SPACING,
            (bullet.y + BULLET_HEIGHT - 1 - self.y) // SPACING,
        )
        if not self._cells.get(cell):
            return None
        x, y = self._position(cell)
        if not bullet.overlaps(x, y, ENEMY_WIDTH, ENEMY_HEIGHT):
            return None
        self._cells[cell] = False
        self.alive -= 1
        self._step_ticks = step_ticks(self._level, self.alive)
        return self._enemy(cell)

    def _animate(self) -> None:
        self._frame_age += self._waited
        if self._frame_age >= FRAME_TICKS:
            self.frame = 1 - self.frame
            self._frame_age = 0

    def _turn(self) -> None:
        if self._descending:
            # Rows are two descents apart, so the grid's top stands for that of any row.
            self._descending = self.y % DESCENT != 0
        elif self._is_at_wall():
            self._heading = -self._heading
            lowest_row = max(row for _, row in self._cells)
            self._descending = self.y + lowest_row * SPACING + ENEMY_HEIGHT <= self._level.floor

    def _is_at_wall(self) -> bool:
        if self._heading > 0:
            x, _ = self._position(max(self._cells))
            return x + ENEMY_WIDTH >= RIGHT_WALL
        x, _ = self._position(min(self._cells))
        return x <= LEFT_WALL

    def _position(self, cell: Cell) -> tuple[int, int]:
        column, row = cell
        return self.x + column * SPACING, self.y + row * SPACING

    def _enemy(self, cell: Cell) -> Enemy:
        _, row = cell
        return Enemy(*self._position(cell), self._level.rows[row], self._cells[cell])


def step_ticks(level: Level, alive: int) -> int:
    """The ticks between steps: the fewer are left, the faster they march.

    >>> from oraksil.games.invaders.rules.levels import LEVELS
    >>> [step_ticks(LEVELS[1], alive) for alive in (20, 10, 1)]
    [70, 25, 10]
    """
    total = level.columns * len(level.rows)
    return level.base * alive**2 // total**2 + level.fastest
