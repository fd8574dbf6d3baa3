"""Keys by their place on the keyboard, so that they work in any layout and with Korean input on."""

from collections.abc import Iterator
from string import ascii_lowercase, digits
from typing import NamedTuple

import pygame
from pygame.event import Event

KEYBOARD = 0

_NAMED = ("left", "right", "up", "down", "space", "escape", "tab", "backspace", "delete", "home",
          "end", "pageup", "pagedown", "minus", "equals", "slash", "f1", "f11")  # fmt: skip
SCANCODES: dict[str, int] = {
    name: getattr(pygame, f"KSCAN_{name.upper()}") for name in (*ascii_lowercase, *digits, *_NAMED)
} | {"enter": pygame.KSCAN_RETURN}
_NAMES = (
    {code: name for name, code in SCANCODES.items()}
    | {getattr(pygame, f"KSCAN_KP_{digit}"): digit for digit in digits}
    | {pygame.KSCAN_KP_ENTER: "enter"}
)


class Key(NamedTuple):
    name: str
    """One of SCANCODES: the place, as on a US keyboard. Or "?", wherever that is."""
    is_down: bool = True
    letter: str = ""
    """The Latin letter on the key in the player's layout, for typing. Lower case."""
    shift: bool = False
    is_repeat: bool = False
    device: int = KEYBOARD


class KeyReader:
    """Turns pygame's events into Keys."""

    def __init__(self) -> None:
        self._held: set[int] = set()

    def read(self, event: Event) -> Iterator[Key]:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type == pygame.KEYUP:
            self._held.discard(event.scancode)
            yield Key(_NAMES.get(event.scancode, ""), is_down=False)
        elif event.type == pygame.KEYDOWN:
            name = _NAMES.get(event.scancode, "")
            letter = chr(event.key) if pygame.K_a <= event.key <= pygame.K_z else ""
            letter = letter or (name if len(name) == 1 and name.isalpha() else "")
            is_repeat = event.scancode in self._held
            self._held.add(event.scancode)
            shift = bool(event.mod & pygame.KMOD_SHIFT)
            if getattr(event, "unicode", "") == "?" or (name == "slash" and shift):
                name = "?"
            yield Key(name, True, letter, shift, is_repeat)
