"""A whole game, advanced one tick at a time.

It changes in place: opening a stored match means playing all its ticks again.
"""

from collections.abc import Sequence
from typing import Any, ClassVar, Literal

from oraksil.core.message import Message
from oraksil.core.rng import Rng
from oraksil.games.invaders.rules.actions import Keys
from oraksil.games.invaders.rules.formation import POINTS, Formation
from oraksil.games.invaders.rules.levels import FIELD_HEIGHT, FIELD_TOP, LAST_LEVEL, LEVELS, Level
from oraksil.games.invaders.rules.ship import (
    FULL_LIVES,
    SHIP_HEIGHT,
    SHIP_WIDTH,
    SHIP_Y,
    SPECIAL_HEIGHT,
    SPECIAL_POINTS,
    SPECIAL_WIDTH,
    SPECIAL_Y,
    STARTS,
    Bullet,
    Ship,
    SpecialShip,
)

Phase = Literal["countdown", "play", "ending"]

COUNTDOWN_TICKS = 360
ENDING_TICKS = 90
SPARE_LIFE_POINTS = 100


class Simulation:
    """Each part of a tick is a method, so that another mode can be a few overrides."""

    mode: ClassVar[str] = "classic"
    last_level: ClassVar[int | None] = LAST_LEVEL
    special_interval: ClassVar[tuple[int, int]] = (600, 1800)

    phase: Phase
    phase_ends: int

    def __init__(self, seed: int, level: int = 1, players: int = 1) -> None:
        self.seed = seed
        self.ticks = 0
        self.ships = [Ship(x) for x in STARTS[players]]
        self.lives = FULL_LIVES * len(self.ships)
        """Of all the ships together."""
        self.over = False
        self._events: list[Message] = []
        self._start_level(level)

    @property
    def score(self) -> int:
        return sum(ship.score for ship in self.ships)

    @property
    def is_decided(self) -> bool:
        """Whether the game ends with this level's ending."""
        return self.phase == "ending" and (self.lives == 0 or self.level == self.last_level)

    @property
    def is_won(self) -> bool:
        return self.over and self.lives > 0

    def take_events(self) -> list[Message]:
        events, self._events = self._events, []
        return events

    def tick(self, held: Sequence[Keys]) -> None:
        self.ticks += 1
        self.clock += 1
        if self.phase == "play":
            self._play(held)
        elif self.phase == "ending":
            self._wind_down()
        elif self.clock == self.phase_ends:
            self.phase = "play"

    def _plan_level(self, level: int) -> Level:
        return LEVELS[level]

    def _start_level(self, level: int) -> None:
        self.level = level
        self._plan = self._plan_level(level)
        self.clock = 0
        """Ticks since this level's countdown began."""
        self.phase = "countdown"
        self.phase_ends = COUNTDOWN_TICKS
        self.formation = Formation(self._plan)
        self.bullets: list[Bullet] = []
        self.special: SpecialShip | None = None
        self._shot_rng = Rng(self.seed, "shots", level)
        self._special_rng = Rng(self.seed, "special", level)
        self._next_shot = COUNTDOWN_TICKS + self._draw_shot_interval()
        self._next_special = self._special_rng.between(*self.special_interval)
        self.bonus_life = False
        for ship in self.ships:
            ship.launch()
            if self._plan.gives_life and ship.lives < FULL_LIVES:
                ship.lives += 1
                self.lives += 1
                self.bonus_life = True

    def _play(self, held: Sequence[Keys]) -> None:
        self._fly_ships(held)
        self._fly_special()
        self._fly_invaders()
        self._collide()
        self._move_bullets()
        self._end_if_settled()

    def _end_if_settled(self) -> None:
        if not (self.lives and self._has_invaders()):
            self.phase = "ending"
            self.phase_ends = self.clock + ENDING_TICKS

    def _has_invaders(self) -> bool:
        return self.formation.alive > 0

    def _fly_ships(self, held: Sequence[Keys]) -> None:
        now = self.clock
        for player, ship in enumerate(self.ships):
            if now <= ship.wrecked_until or not ship.lives:
                continue
            direction, fire = held[player]
            if direction:
                ship.steer(direction)
            if fire and now >= ship.loaded_at:
                self._fire(ship)

    def _fire(self, ship: Ship) -> None:
        self.bullets.append(ship.fire(self.clock))
        self._report("shot")

    def _fly_special(self) -> None:
        if self.special:
            self.special.move()
            if self.special.is_gone(self.clock):
                self.special = None
        elif self.clock >= self._next_special:
            self.special = SpecialShip()
            self._next_special = self.clock + self._special_rng.between(*self.special_interval)
            self._report("special")

    def _fly_invaders(self) -> None:
        if self.formation.tick():
            self._step()
        if self.clock >= self._next_shot and self.formation.alive:
            self.bullets.append(self.formation.fire(self._shot_rng))
            self._next_shot = self.clock + self._draw_shot_interval()
            self._report("enemy-shot")

    def _step(self) -> None:
        self._report("step")

    def _draw_shot_interval(self) -> int:
        interval = self._plan.shot_interval
        return self._shot_rng.between(interval - interval // 5, interval + interval // 5)

    def _collide(self) -> None:
        for bullet in tuple(self.bullets):
            if bullet.owner:
                spent = self._hit_enemy(bullet, bullet.owner)
            else:
                spent = bullet.y > SHIP_Y - SHIP_HEIGHT and self._hit_ship(bullet)
            if spent:
                self.bullets.remove(bullet)

    def _hit_enemy(self, bullet: Bullet, shooter: Ship) -> bool:
        if enemy := self.formation.strike(bullet):
            self._credit(shooter, enemy.x, enemy.y, enemy.kind, POINTS[enemy.kind])
            return True
        special = self.special
        if (
            special
            and special.alive
            and bullet.overlaps(special.x, SPECIAL_Y, SPECIAL_WIDTH, SPECIAL_HEIGHT)
        ):
            special.explode(self.clock)
            self._credit(shooter, special.x, SPECIAL_Y, "special", SPECIAL_POINTS)
            return True
        return False

    def _credit(self, shooter: Ship, x: int, y: int, kind: str, points: int) -> None:
        shooter.credit_kill(points)
        self._report("kill", x=x, y=y, kind=kind, points=points)

    def _hit_ship(self, bullet: Bullet) -> bool:
        for ship in self.ships:
            is_struck = bullet.overlaps(ship.x, SHIP_Y, SHIP_WIDTH, SHIP_HEIGHT)
            if is_struck and not ship.is_out(self.clock):
                if self.clock > ship.wrecked_until:
                    self._wreck(ship)
                return True
        return False

    def _wreck(self, ship: Ship) -> None:
        self._take_life(ship)

    def _take_life(self, ship: Ship) -> None:
        ship.wreck(self.clock)
        self.lives -= 1
        self._report("hit", x=ship.x, y=SHIP_Y, lives=ship.lives, seat=self.ships.index(ship))

    def _move_bullets(self) -> None:
        for bullet in tuple(self.bullets):
            bullet.y += bullet.speed
            if not FIELD_TOP <= bullet.y <= FIELD_HEIGHT:
                self.bullets.remove(bullet)

    def _wind_down(self) -> None:
        self._move_bullets()
        if self.special and self.special.is_gone(self.clock):
            self.special = None
        if self.clock == self.phase_ends:
            self._end_level()

    def _end_level(self) -> None:
        for ship in self.ships:
            ship.score += SPARE_LIFE_POINTS * max(ship.lives - 1, 0)
        if self.is_decided:
            self.over = True
            self._report("victory" if self.lives else "defeat")
        else:
            self._start_level(self.level + 1)
            self._report("level", level=self.level)

    def _report(self, event: str, **details: Any) -> None:
        self._events.append(Message(f"invaders.event.{event}", **details))
