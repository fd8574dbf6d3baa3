"""The window's main loop, and its stack of scenes."""

import logging
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import pygame
from pygame.event import Event

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.settings import Settings
from oraksil.core.message import Message, Refusal
from oraksil.window import job, theme, widgets
from oraksil.window.base_scene import BaseScene
from oraksil.window.canvas import Canvas
from oraksil.window.gamepad import Gamepads
from oraksil.window.input import Key, KeyReader
from oraksil.window.sound import Speaker

FRAME_SECONDS = 1 / 60
_REST_MS = 250
_NOTICE_SECONDS = 5.0

log = logging.getLogger(__name__)


class Shell:
    """Runs the topmost scene, and sleeps while nothing moves.

    The screens for help and for dropped files import this module, so they are passed in.
    """

    def __init__(
        self,
        arcade: Arcade,
        window: pygame.Window,
        help_scene: Callable[["Shell", str], BaseScene],
        open_files: Callable[["Shell", Sequence[Path]], None],
    ) -> None:
        self.arcade = arcade
        self.window = window
        self.canvas = Canvas(window.get_surface())
        self.settings = Settings(arcade.store)
        self.speaker = Speaker(self.settings)
        self.scenes: list[BaseScene] = []
        self.folder = Path().absolute()
        """Where the file dialog was last."""
        self._help_scene = help_scene
        self._help: BaseScene | None = None
        self._open_files = open_files
        self._keys = KeyReader()
        self._gamepads = Gamepads()
        self._notice: Message | None = None
        self._notice_left = 0.0
        self._is_stale = True
        if self.settings.fullscreen:
            window.set_fullscreen(desktop=True)

    def push(self, scene: BaseScene) -> None:
        log.info("screen: %s", type(scene).__name__)
        if self.scenes:
            self.scenes[-1].lose_focus()
            scene.controls.shows_focus = self.scenes[-1].controls.shows_focus
        self.scenes.append(scene)
        self._is_stale = True

    def back(self) -> None:
        """Leave the current scene. Leaving the last one closes the window."""
        self.scenes.pop().close()
        self._is_stale = True

    def replace(self, scene: BaseScene) -> None:
        self.back()
        self.push(scene)

    def quit(self) -> None:
        while self.scenes:
            self.back()

    def notify(self, message: Message, seconds: float = _NOTICE_SECONDS) -> None:
        self._notice, self._notice_left = message, seconds
        self._is_stale = True

    def show_help(self) -> None:
        if self.scenes[-1] is self._help:
            self.back()
        else:
            self._help = self._help_scene(self, self.scenes[-1].topic)
            self.push(self._help)

    def change_setting(self, name: str, value: object) -> None:
        self.settings.change(name, value)
        if name == "language":
            self.arcade.text.language = str(value)
            self.window.title = self.arcade.text("common.title")
        elif name == "fullscreen" and value:
            self.window.set_fullscreen(desktop=True)
        elif name == "fullscreen":
            self.window.set_windowed()

    def run(self) -> None:
        last = due = time.perf_counter()
        try:
            while self.scenes:
                events = self._wait(until=due)
                now = time.perf_counter()
                # Counted from when it was due, or every late wake-up would lower the rate.
                due = max(due + FRAME_SECONDS, now + FRAME_SECONDS / 2)
                self.frame(events, now - last)
                last = now
        finally:
            self.quit()

    def frame(self, events: list[Event], seconds: float) -> None:
        job.between_frames.clear()
        was_moving = self.scenes[-1].is_moving
        self._update_notice(seconds)
        for event in events:
            try:
                if self.scenes:
                    self._handle(event)
            except Refusal as refusal:
                self.notify(refusal.message)
        dropped = [Path(event.file) for event in events if event.type == pygame.DROPFILE]
        if self.scenes and dropped:
            self._open_files(self, dropped)
        if self.scenes:
            try:
                # Time spent at rest must not count against a movement that has only just begun.
                self.scenes[-1].update(seconds if was_moving else 0)
            except Refusal as refusal:
                self.notify(refusal.message)
        if self.scenes and (events or was_moving or self._is_stale):
            self._draw()
            self.window.flip()
        job.between_frames.set()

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
        elif event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            self.scenes[-1].type_text(event.text, is_final=event.type == pygame.TEXTINPUT)
        for key in (*self._keys.read(event), *self._gamepads.read(event)):
            if self.scenes:
                self._handle_key(key)

    def _handle_mouse(self, event: Event) -> None:
        # On a Retina screen the mouse moves in points, each of which is several pixels wide.
        pixels_a_point = self.window.get_surface().width / self.window.size[0]
        x, y = event.pos
        scene, at = self.scenes[-1], self.canvas.to_stage((x * pixels_a_point, y * pixels_a_point))
        scene.controls.point(at)
        if event.type == pygame.MOUSEMOTION or event.button != pygame.BUTTON_LEFT:
            return
        self._refresh_controls()
        if event.type == pygame.MOUSEBUTTONDOWN and scene.notice_area.collidepoint(at):
            self._notice = None  # The player is reaching for what the notice hides.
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
        elif key.name in ("f1", "?"):
            self.show_help()
        elif key.name == "f11":
            self.change_setting("fullscreen", not self.settings.fullscreen)
        elif key.letter == "m":
            self.change_setting("mute", not self.settings.mute)
            self.notify(Message("window.muted" if self.settings.mute else "window.unmuted"), 1.5)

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
            self.notify(notice, 2 * _NOTICE_SECONDS)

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
            widgets.toast(self.canvas, self.arcade.text(self._notice), scene.notice_area)
