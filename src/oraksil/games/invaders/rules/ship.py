"""The things that fly on their own: a player's ship, the special ship, and bullets.

Positions are top-left corners. A time is a tick of the level's clock.
"""

from oraksil.games.invaders.rules.levels import FIELD_WIDTH

BULLET_WIDTH, BULLET_HEIGHT = 6, 10
OUR_BULLET_SPEED = -6

SHIP_WIDTH, SHIP_HEIGHT = 26, 16
SHIP_Y = 490
STARTS = {1: (224,), 2: (112, 312)}
"""Each ship's x when a level begins, by the number of players."""
SHIP_SPEED = 2
LEFTMOST, RIGHTMOST = 2, 420
RELOAD_TICKS = 45
WRECK_TICKS = 60
FULL_LIVES = 3

SPECIAL_WIDTH, SPECIAL_HEIGHT = 32, 14
SPECIAL_Y = 60
SPECIAL_SPEED = 2
SPECIAL_POINTS = 100
SPECIAL_EXPLOSION_TICKS = 30


class Bullet:
    __slots__ = ("owner", "speed", "x", "y")

    def __init__(self, centre: int, y: int, speed: int, owner: "Ship | None" = None) -> None:
        self.x = centre - BULLET_WIDTH // 2
        self.y = y
        self.speed = speed
        self.owner = owner
        """None for an enemy's bullet."""

    def overlaps(self, x: int, y: int, width: int, height: int) -> bool:
        """Whether it is inside a rectangle. Touching edges do not count.

        >>> bullet = Bullet(centre=3, y=0, speed=4)
        >>> bullet.overlaps(5, 9, 26, 16), bullet.overlaps(6, 9, 26, 16)
        (True, False)
        """
        return y - BULLET_HEIGHT < self.y < y + height and x - BULLET_WIDTH < self.x < x + width


class Ship:
    """A player's ship, with the tally that it carries from level to level."""

    def __init__(self, start_x: int) -> None:
        self._start_x = start_x
        self.lives = FULL_LIVES
        self.score = self.shots = self.hits = self.kills = 0
        self.launch()

    def launch(self) -> None:
        self.x = self._start_x
        self.loaded_at = self.wrecked_until = 0

    def is_out(self, now: int) -> bool:
        """Whether its last wreck has been cleared away."""
        return not self.lives and now >= self.wrecked_until

    def steer(self, direction: int) -> None:
        x = self.x + direction * SHIP_SPEED
        if LEFTMOST <= x <= RIGHTMOST:
            self.x = x

    def fire(self, now: int) -> Bullet:
        self.loaded_at = now + RELOAD_TICKS
        self.shots += 1
        return Bullet(self.x + SHIP_WIDTH // 2, SHIP_Y, OUR_BULLET_SPEED, self)

    def wreck(self, now: int) -> None:
        self.lives -= 1
        self.wrecked_until = now + WRECK_TICKS

    def credit_kill(self, points: int) -> None:
        self.hits += 1
        self.kills += 1
        self.score += points


class SpecialShip:
    __slots__ = ("alive", "exploding_until", "x")

    def __init__(self) -> None:
        self.x = -SPECIAL_WIDTH
        self.alive = True
        self.exploding_until = 0

    def move(self) -> None:
        if self.alive:
            self.x += SPECIAL_SPEED

    def explode(self, now: int) -> None:
        self.alive = False
        self.exploding_until = now + SPECIAL_EXPLOSION_TICKS

    def is_gone(self, now: int) -> bool:
        return self.x > FIELD_WIDTH if self.alive else now >= self.exploding_until
