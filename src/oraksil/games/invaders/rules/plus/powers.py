"""Power-ups, and what else a ship gathers in this mode."""

from oraksil.games.invaders.rules.ship import SHIP_HEIGHT, SHIP_WIDTH, SHIP_Y, Bullet, Ship

POWERS = ("rapid", "triple", "shield")
POWER_TICKS = 600
RAPID_RELOAD_TICKS = 20
WING_SPAN = 20
DROP_SIZE, DROP_SPEED = 18, 2
STREAK_STEP, STREAK_POINTS, MOST_STREAK_POINTS = 5, 50, 200


class Drop:
    """A power-up on its way down."""

    def __init__(self, centre: int, y: int, kind: str) -> None:
        self.x, self.y, self.kind = centre - DROP_SIZE // 2, y, kind

    def touches(self, ship: Ship) -> bool:
        is_level = SHIP_Y - DROP_SIZE < self.y < SHIP_Y + SHIP_HEIGHT
        return is_level and ship.x - DROP_SIZE < self.x < ship.x + SHIP_WIDTH


class WingBullet(Bullet):
    """An outer bullet of a triple shot. It was not aimed, so its miss ends no streak."""


class Gear:
    def __init__(self) -> None:
        self.rapid = self.triple = 0
        """The ticks of play that are left of each."""
        self.shield = False
        self.streak = 0

    def take(self, kind: str) -> None:
        if kind == "rapid":
            self.rapid = POWER_TICKS
        elif kind == "triple":
            self.triple = POWER_TICKS
        else:
            self.shield = True

    def tick(self) -> None:
        self.rapid, self.triple = max(self.rapid - 1, 0), max(self.triple - 1, 0)

    def count_hit(self) -> int:
        """Lengthen the streak, and return the bonus that this earns.

        >>> gear = Gear()
        >>> [gear.count_hit() for _ in range(10)]
        [0, 0, 0, 0, 50, 0, 0, 0, 0, 100]
        """
        self.streak += 1
        steps, rest = divmod(self.streak, STREAK_STEP)
        return 0 if rest else min(steps * STREAK_POINTS, MOST_STREAK_POINTS)
