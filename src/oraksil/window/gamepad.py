"""Gamepads, which speak as keys. They may be plugged in at any time."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame.event import Event

from oraksil.window.input import Key

_BUTTONS = {0: "space", 1: "escape", 2: "backspace", 3: "tab", 6: "p", 7: "p"}
_CROSS_BUTTONS = {11: "up", 12: "down", 13: "left", 14: "right"}  # On pads that report no hat.
_AXES = (("left", "right"), ("up", "down"))
# A stick that rests near one threshold would chatter.
_PUSHED, _LET_GO = 0.55, 0.35


class Gamepads:
    """Devices are numbered from 1, in the order in which they were plugged in."""

    def __init__(self) -> None:
        pygame.joystick.init()
        self._open: dict[int, pygame.joystick.JoystickType] = {}
        self._numbers: dict[int, int] = {}
        self._held: dict[tuple[int, object], str] = {}

    def read(self, event: Event) -> Iterator[Key]:
        if event.type == pygame.JOYDEVICEADDED:
            with suppress(pygame.error):  # It may be gone again already.
                pad = pygame.Joystick(event.device_index)
                self._open[pad.get_instance_id()] = pad
                self._number(pad.get_instance_id())
        elif event.type == pygame.JOYDEVICEREMOVED:
            for device, part in list(self._held):
                if device == event.instance_id:
                    yield from self._hold(device, part, "")
            self._open.pop(event.instance_id, None)
            self._numbers.pop(event.instance_id, None)
        elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            name = (_BUTTONS | _CROSS_BUTTONS).get(event.button, "")
            is_down = event.type == pygame.JOYBUTTONDOWN
            yield from self._hold(event.instance_id, event.button, name if is_down else "")
        elif event.type == pygame.JOYHATMOTION:
            yield from self._tilt(event.instance_id, "hat", 0, event.value[0])
            yield from self._tilt(event.instance_id, "hat", 1, -event.value[1])
        elif event.type == pygame.JOYAXISMOTION and event.axis < len(_AXES):
            yield from self._tilt(event.instance_id, "stick", event.axis, event.value)

    def _tilt(self, device: int, part: str, axis: int, value: float) -> Iterator[Key]:
        if abs(value) > _PUSHED:
            yield from self._hold(device, (part, axis), _AXES[axis][value > 0])
        elif abs(value) < _LET_GO:
            yield from self._hold(device, (part, axis), "")

    def _hold(self, device: int, part: object, name: str) -> Iterator[Key]:
        """One part of a pad now holds this key, or none."""
        before, self._held[device, part] = self._held.get((device, part), ""), name
        if before and before != name:
            yield Key(before, is_down=False, device=self._number(device))
        if name and before != name:
            yield Key(name, device=self._number(device))

    def _number(self, device: int) -> int:
        free = min(set(range(1, len(self._numbers) + 2)) - set(self._numbers.values()))
        return self._numbers.setdefault(device, free)
