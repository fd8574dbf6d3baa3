"""The cabinet's buttons, and which of them count as held."""

from collections.abc import Collection
from enum import Enum, auto

from oraksil.games.invaders.rules.actions import Keys
from oraksil.games.invaders.rules.ship import SHIP_SPEED, SHIP_WIDTH

REPEAT_TICKS = 12


class Button(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    FIRE = auto()
    ENTER = auto()
    PAUSE = auto()
    BACK = auto()
    HINT = auto()


ARROWS = (Button.LEFT, Button.RIGHT, Button.UP, Button.DOWN)
TEAM_TRIGGERS = (Button.FIRE, Button.ENTER, Button.UP)
"""Two at one keyboard each need a fire key within reach."""

KEYS = {
    "a": (Button.LEFT, 0),
    "d": (Button.RIGHT, 0),
    "w": (Button.UP, 0),
    "s": (Button.DOWN, 0),
    "space": (Button.FIRE, 0),
    "left": (Button.LEFT, 1),
    "right": (Button.RIGHT, 1),
    "up": (Button.UP, 1),
    "down": (Button.DOWN, 1),
    "enter": (Button.ENTER, 1),
    "p": (Button.PAUSE, 0),
    "escape": (Button.BACK, 0),
    "h": (Button.HINT, 0),
}
"""Each key's button, and whose it is when two play."""
COMMAND_LETTERS = ("p", "h")
STEERING_PLACES = KEYS.keys() - COMMAND_LETTERS


def button_for(place: str, letter: str) -> tuple[Button, int] | None:
    """Steering goes by a key's place, and a command by the letter on it. On a Dvorak keyboard:

    >>> button_for("d", "e"), button_for("r", "p"), button_for("p", "l")
    ((<Button.RIGHT: 2>, 0), (<Button.PAUSE: 7>, 0), None)
    """
    if place in STEERING_PLACES:
        return KEYS[place]
    return KEYS[letter] if letter in COMMAND_LETTERS else None


class ControlPanel:
    """Which of one player's buttons are held, and where their mouse aims."""

    def __init__(self, triggers: Collection[Button] = (Button.FIRE,)) -> None:
        self.triggers = triggers
        self._down: set[Button] = set()
        self._held_for: dict[Button, int] = {}
        self._tapped: set[Button] = set()
        self.aim: int | None = None
        """While the mouse is held on the field, the x that the ship should fly to."""

    @property
    def is_repeating(self) -> bool:
        return any(arrow in self._held_for for arrow in ARROWS)

    def press(self, button: Button) -> bool:
        """Whether this is a fresh press, rather than the keyboard's own repeat."""
        if button in self._down:
            return False
        self._down.add(button)
        self._held_for[button] = 0
        self._tapped.add(button)
        return True

    def release(self, button: Button) -> None:
        self._down.discard(button)
        self._held_for.pop(button, None)

    def release_all(self) -> None:
        self._down.clear()
        self.disarm()

    def disarm(self) -> None:
        """Whatever is down now does nothing until it is pressed again."""
        self._held_for.clear()
        self._tapped.clear()
        self.aim = None

    def hold_mouse(self, x: int) -> None:
        self.aim = x
        self._tapped.add(Button.FIRE)

    def keys(self, ship_x: int) -> Keys:
        """What steers the ship in this tick. A tap that fell between two ticks counts."""
        if self.aim is not None:
            gap = self.aim - (ship_x + SHIP_WIDTH // 2)
            return Keys((gap >= SHIP_SPEED) - (gap <= -SHIP_SPEED), fire=True)
        held = self._tapped.union(self._held_for)
        return Keys(
            (Button.RIGHT in held) - (Button.LEFT in held), not held.isdisjoint(self.triggers)
        )

    def tick(self) -> list[Button]:
        """Let a tick pass, and return the arrows that repeat."""
        self._tapped.clear()
        self._held_for = {button: ticks + 1 for button, ticks in self._held_for.items()}
        return [
            button
            for button, ticks in self._held_for.items()
            if button in ARROWS and ticks % REPEAT_TICKS == 0
        ]
