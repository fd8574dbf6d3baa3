"""What a terminal's key codes stand for, in any layout and with any modifier down."""

import re
from typing import NamedTuple

from blessed.keyboard import Keystroke

from oraksil.games.invaders.screens.controls import STEERING_PLACES
from oraksil.text.korean import as_keys

AWAY = "away"
"""Stands for a key when the player's attention has gone elsewhere."""
HELP = "?"

_NAME = re.compile(r"(?:key_)?((?:(?:ctrl|alt|shift|super|hyper|meta)_)*)(.*)", re.DOTALL)
_ALIASES = {
    " ": "space", "f1": HELP, "focus_out": AWAY, "kp_enter": "enter",
    "kp_left": "left", "kp_right": "right", "kp_up": "up", "kp_down": "down",
    "kp_4": "left", "kp_6": "right", "kp_8": "up", "kp_2": "down",
}  # fmt: skip
_RUSSIAN = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")
_END_OF_LATIN = "\u0250"
# The kitty protocol gives the shifted letter second, and blessed does not pass it on.
_SHIFTS_TO_HELP = re.compile(rf"\x1b\[\d+:{ord(HELP)}[:;]")


class Stroke(NamedTuple):
    name: str
    """The key's place, as on a US keyboard, where the terminal tells it."""
    is_down: bool = True
    meaning: str = ""
    """What the player's layout has at that place, if it is something else."""
    is_repeat: bool = False

    @property
    def letter(self) -> str:
        return self.meaning or self.name


def stroke_of(key: Keystroke) -> Stroke:
    modifiers, name = _NAME.findall((key.key_name or _as_latin(key.key_value)).lower())[0]
    # Without the kitty protocol a key has no place, and its name is all that is known.
    typed = key.key_value.lower() if key.uses_keyboard_protocol else ""
    is_latin = len(typed) == 1 and " " < typed < _END_OF_LATIN and not name.startswith("kp_")
    stroke = Stroke(
        _ALIASES.get(name, name), not key.released, typed if is_latin else "", key.repeated
    )
    if key.released:
        return stroke
    if "ctrl" in modifiers and stroke.letter == "c":
        raise KeyboardInterrupt
    if "ctrl" in modifiers and stroke.letter == "z":
        return Stroke(AWAY)
    if modifiers not in ("", "shift_"):  # It is meant for the desktop, though it may still steer.
        return Stroke(stroke.name if stroke.name in STEERING_PLACES else "")
    if modifiers and (_SHIFTS_TO_HELP.match(key) or typed == HELP):
        return Stroke(HELP)
    return stroke


def _as_latin(typed: str) -> str:
    """A Hangul or Cyrillic key also bears the Latin letter of its place."""
    return as_keys(typed.lower().translate(_RUSSIAN))[:1]
