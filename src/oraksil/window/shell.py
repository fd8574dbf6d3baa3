"""The window's main loop, and its stack of scenes."""

import logging
import time

import pygame
from pygame.event import Event

from oraksil.arcade.arcade import Arcade
from oraksil.core.message import Message
from oraksil.window import theme
from oraksil.window.canvas import Canvas
from oraksil.window.input import Key, Keys
from oraksil.window.scene import Scene

FRAME_SECONDS = 1 / 60
_REST_MS = 250
_NOTICE_SECONDS = 6.0

log = logging.getLogger(__name__)


class Shell:
    def __init__(self, arcade: Arcade, window: pygame.Window) -> None:
        self.arcade = arcade
        self.window = window
        self.canvas = Canvas(window.get_surface())
        self.scenes: list[Scene] = []
        self._keys = Keys()
        self._notice: Message | None = None
        self._notice_left = 0.0
        self._is_stale = True

    def push(self, scene: Scene) -> None:
        log.info("screen: %s", type(scene).__name__)
        if self.scenes:
            self.scenes[-1].lose_focus()
        self.scenes.append(scene)
        self._is_stale = True

    def back(self) -> None:
        """Leave the current scene. Leaving the last one closes the window."""
        self.scenes.pop().close()
        self._is_stale = True

    def notify(self, message: Message) -> None:
        self._notice, self._notice_left = message, _NOTICE_SECONDS
        self._is_stale = True

    def run(self) -> None:
        last = time.perf_counter()
        try:
            while self.scenes:
                events = self._wait(until=last + FRAME_SECONDS)
                now = time.perf_counter()
                self.frame(events, now - last)
                last = now
        finally:
            self.quit()

    def quit(self) -> None:
        while self.scenes:
            self.back()

    def frame(self, events: list[Event], seconds: float) -> None:
        was_moving = self.scenes[-1].is_moving
        for event in events:
            if self.scenes:
                self._handle(event)
        if self.scenes:
            # Time spent at rest must not count against a movement that has only just begun.
            self.scenes[-1].update(seconds if was_moving else 0)
        self._update_notice(seconds)
        if self.scenes and (events or was_moving or self._is_stale):
            self._draw()
            self.window.flip()

    def _wait(self, until: float) -> list[Event]:
        time.sleep(max(0, until - time.perf_counter()))
        if self.scenes[-1].is_moving or self._is_stale:
            return pygame.event.get()
        first = pygame.event.wait(_REST_MS)
        return [] if first.type == pygame.NOEVENT else [first, *pygame.event.get()]

    def _handle(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.scenes[-1].lose_focus()
        elif event.type == pygame.MOUSEWHEEL:
            self.scenes[-1].scroll(-event.y)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._handle_mouse(event)
        for key in self._keys.read(event):
            self._handle_key(key)

    def _handle_mouse(self, event: Event) -> None:
        scene, at = self.scenes[-1], self.canvas.to_stage(event.pos)
        scene.controls.point(at)
        if event.type == pygame.MOUSEMOTION or event.button != pygame.BUTTON_LEFT:
            return
        self._refresh_controls()
        if event.type == pygame.MOUSEBUTTONUP:
            scene.pointer_up(at)
        elif not scene.controls.click(at):
            scene.pointer_down(at)

    def _handle_key(self, key: Key) -> None:
        scene = self.scenes[-1]
        if not key.is_down:
            scene.key_up(key)
            return
        self._refresh_controls()
        if not (scene.key_down(key) or scene.controls.key_down(key) or key.is_repeat):
            self._handle_shortcut(key)

    def _handle_shortcut(self, key: Key) -> None:
        if key.name == "escape":
            self.back()

    def _refresh_controls(self) -> None:
        """Two inputs may come in one frame, and the first may have changed the buttons."""
        if self._is_stale:
            self._draw()
        self._is_stale = True

    def _update_notice(self, seconds: float) -> None:
        self._notice_left -= seconds
        if self._notice and self._notice_left <= 0:
            self._notice, self._is_stale = None, True
        if not self._notice and (notice := next(self.arcade.store.notices(), None)):
            self.notify(notice)

    def _draw(self) -> None:
        surface = self.window.get_surface()
        if surface is not self.canvas.surface or surface.size != self.canvas.size:
            self.canvas = Canvas(surface)
        surface.fill(theme.BACKGROUND)
        self._is_stale = False
        scene = self.scenes[-1]
        scene.controls.all.clear()
        scene.draw(self.canvas)
        scene.controls.draw_focus(self.canvas)
        if self._notice:
            area = pygame.FRect(80, theme.HEIGHT - 96, theme.WIDTH - 160, 72)
            self.canvas.box(area, theme.ACCENT, radius=theme.RADIUS)
            text = self.arcade.text(self._notice)
            self.canvas.paragraph(text, area.inflate(-32, -16), theme.BODY, theme.BLACK)
