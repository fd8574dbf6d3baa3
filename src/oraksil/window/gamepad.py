"""Gamepads, which speak as keys. They may be plugged in at any time."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from oraksil.window.input import Key

_MAPPED_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "space",
    pygame.CONTROLLER_BUTTON_B: "escape",
    pygame.CONTROLLER_BUTTON_X: "backspace",
    pygame.CONTROLLER_BUTTON_Y: "tab",
    pygame.CONTROLLER_BUTTON_START: "p",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_FULL_TILT = 32767
# The commonest numbering, for a pad that SDL does not know.
_RAW_BUTTONS = {0: "space", 1: "escape", 2: "backspace", 3: "tab", 6: "p", 7: "p",
                11: "up", 12: "down", 13: "left", 14: "right"}  # fmt: skip
_AXES = (("left", "right"), ("up", "down"))
# A stick that rests near one threshold would chatter.
_PUSHED, _LET_GO = 0.55, 0.35


class Gamepads:
    """Devices are numbered from 1, in the order in which they were plugged in."""

    def __init__(self) -> None:
        pygame.joystick.init()
        controller.init()
        self._open: dict[int, pygame.joystick.JoystickType] = {}
        self._mapped: dict[int, controller.Controller] = {}
        self._numbers: dict[int, int] = {}
        self._held: dict[tuple[int, object], str] = {}

    def read(self, event: Event) -> Iterator[Key]:
        if event.type == pygame.JOYDEVICEADDED:
            with suppress(pygame.error):  # It may be gone again already.
                self._plug_in(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            for device, part in list(self._held):
                if device == event.instance_id:
                    yield from self._hold(device, part, "")
            for table in (self._open, self._mapped, self._numbers):
                table.pop(event.instance_id, None)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            is_down = event.type == pygame.CONTROLLERBUTTONDOWN
            name = _MAPPED_BUTTONS.get(event.button, "") if is_down else ""
            yield from self._hold(event.instance_id, event.button, name)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis < len(_AXES):
            yield from self._tilt(event.instance_id, "stick", event.axis, event.value / _FULL_TILT)
        # A pad that SDL knows sends raw events too, which would count each press twice.
        elif getattr(event, "instance_id", None) not in self._mapped:
            yield from self._read_raw(event)

    def _plug_in(self, index: int) -> None:
        pad = pygame.Joystick(index)
        device = pad.get_instance_id()
        self._open[device] = pad
        self._number(device)
        if controller.is_controller(index):
            self._mapped[device] = controller.Controller(index)

    def _read_raw(self, event: Event) -> Iterator[Key]:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            name = _RAW_BUTTONS.get(event.button, "") if event.type == pygame.JOYBUTTONDOWN else ""
            yield from self._hold(event.instance_id, event.button, name)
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
