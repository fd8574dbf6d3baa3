"""Keys in any layout, and with Korean input on: steering goes by place, and letters by meaning."""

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
_LETTERS = frozenset(ascii_lowercase)
_END_OF_LATIN = 0x250
_SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI


class Key(NamedTuple):
    name: str
    """One of SCANCODES: the place, as on a US keyboard. Or a digit or "?", wherever that is."""
    is_down: bool = True
    letter: str = ""
    """The Latin letter on the key in the player's layout, for typing and commands. Lower case."""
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
            is_repeat = event.scancode in self._held
            self._held.add(event.scancode)
            yield _pressed(event)._replace(is_repeat=is_repeat)


def _pressed(event: Event) -> Key:
    name, typed = _NAMES.get(event.scancode, ""), getattr(event, "unicode", "")
    shift = bool(event.mod & pygame.KMOD_SHIFT)
    if event.mod & _SHORTCUT_MODIFIERS:  # It is meant for the desktop, though it may still steer.
        return Key("" if name.isdigit() else name, shift=shift)
    if typed == "?" or (name == "slash" and shift and not typed):
        return Key("?", shift=shift)
    if typed and typed in digits:  # A French keyboard needs Shift to type one.
        return Key(typed)
    # A Cyrillic or Hangul key also bears the Latin letter of its place.
    meaning = chr(event.key) if 0 < event.key < _END_OF_LATIN else name
    return Key(name, letter=meaning if meaning in _LETTERS else "", shift=shift)
