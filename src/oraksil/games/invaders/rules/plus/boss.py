"""The mothership."""

from oraksil.games.invaders.rules.formation import DESCENT, LEFT_WALL, RIGHT_WALL
from oraksil.games.invaders.rules.ship import Bullet

BOSS_WIDTH, BOSS_HEIGHT = 64, 28
BOSS_TOP = 96
GUNS = (4, 32, 60)
POINTS_A_WAVE = 100


class Boss:
    def __init__(self, wave: int) -> None:
        self.x, self.y = LEFT_WALL, BOSS_TOP
        self.speed = min(1 + wave // 10, 4)
        """Negative while it flies to the left."""
        self.health = self.full_health = 5 + wave
        self.points = POINTS_A_WAVE * wave
        self._volley_interval = max(165 - 3 * wave, 45)
        self._waited = 0

    def move(self, *, sinks: bool) -> None:
        if LEFT_WALL <= self.x + self.speed <= RIGHT_WALL - BOSS_WIDTH:
            self.x += self.speed
        else:
            self.speed = -self.speed
            self.y += DESCENT if sinks else 0

    def fire(self, bullet_speed: int) -> list[Bullet]:
        """Let a tick pass, and return the volley if one is due."""
        self._waited = (self._waited + 1) % self._volley_interval
        if self._waited:
            return []
        return [Bullet(self.x + gun, self.y + BOSS_HEIGHT, bullet_speed) for gun in GUNS]
