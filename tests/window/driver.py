"""Works the real window through posted events, and reads what it shows."""

from itertools import combinations

import pygame
from pygame.event import Event

from oraksil import registry
from oraksil.window import fonts
from oraksil.window.canvas import Canvas
from oraksil.window.input import SCANCODES
from oraksil.window.screens.play import scene_for
from tests.support import wait_until


class Driver:
    def __init__(self, shell, monkeypatch):
        self.shell = shell
        self.text = shell.arcade.text
        self.sounds = []
        self._drawn = []
        play = shell.speaker.play
        monkeypatch.setattr(shell.speaker, "play", lambda e: (self.sounds.append(e), play(e)))
        self._spy_on_drawing(monkeypatch)

    @property
    def scene(self):
        return self.shell.scenes[-1]

    def begin(self, game, *actions, **options):
        """Open a new match, after these actions. Returns its Room."""
        live = self.shell.arcade.begin(registry.load(game), {k: str(v) for k, v in options.items()})
        for action in actions:
            live.act(action)
        self.shell.push(scene_for(self.shell, live))
        self.post()
        return live

    def open(self, match):
        """Show a match that is under way. Returns its Room."""
        live = self.shell.arcade.host(match)
        self.shell.push(scene_for(self.shell, live))
        self.post()
        return live

    def post(self, *events, seconds=0):
        for event in events:
            pygame.event.post(event)
        self.shell.frame(pygame.event.get(), seconds)

    def wait(self, seconds, step=0.05):
        for _ in range(round(seconds / step)):
            self.post(seconds=step)

    def settle(self):
        """Let time pass until nothing moves."""

        def step():
            self.post(seconds=0.1)
            pygame.time.wait(1)  # A job's thread needs its turn.

        wait_until(lambda: not self.scene.is_moving, lambda: "it never came to rest", step)

    def hold(self, name, kind=pygame.KEYDOWN, shift=False):
        code = ord(name) if len(name) == 1 else 0
        self.post(Event(kind, scancode=SCANCODES[name], key=code, mod=pygame.KMOD_LSHIFT * shift))

    def release(self, name):
        self.hold(name, pygame.KEYUP)

    def press(self, *names, shift=False):
        for name in names:
            self.hold(name, shift=shift)
            if self.shell.scenes:
                self.release(name)

    def point(self, at):
        self.post(Event(pygame.MOUSEMOTION, pos=self.shell.canvas.pixel(at)))

    def mouse(self, kind, at):
        if self.shell.scenes:
            self.post(Event(kind, pos=self.shell.canvas.pixel(at), button=1))

    def click(self, target):
        """Click a point of the stage, or the last text drawn that reads as a label or its key."""
        for control in self.scene.controls.all:
            if isinstance(target, str) and control.name == target:
                target = control.area.center
        if isinstance(target, str):
            is_key = "." in target and target.partition(".")[0] in (
                "window",
                "common",
                "files",
                "daily",
                "players",
                "challenge",
                "puzzles",
                *registry.GAMES,
            )
            label = self.text(target) if is_key else target
            found = [area for text, area in self._drawn if text.lstrip("●← ") == label]
            assert found, f"{label!r} is not among {self.texts}"
            target = self.shell.canvas.to_stage(found[-1].center)
        self.mouse(pygame.MOUSEBUTTONDOWN, target)
        self.mouse(pygame.MOUSEBUTTONUP, target)

    def drag(self, start, end):
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        self.point(end)
        self.mouse(pygame.MOUSEBUTTONUP, end)

    def resize(self, size):
        self.shell.window.size = size
        self.post(Event(pygame.WINDOWSIZECHANGED))

    @property
    def texts(self):
        return [text for text, _ in self._drawn]

    def shows(self, part):
        return part in " ".join(self.texts)

    def check_layout(self):
        """In both languages and at two sizes: no text is cut, overlaps or lacks a glyph."""
        language, size = self.text.language, self.shell.window.size
        for self.text.language, other in (("ko", (800, 600)), ("en", (800, 600)),
                                          ("ko", (1920, 1080)), ("en", (1920, 1080))):  # fmt: skip
            self.resize(other)
            assert self.shell.canvas.size == other
            assert self._drawn
            for text, pixels, is_bold, room in self._confined:
                assert fonts.font(pixels * 4 // 5, is_bold).size(text)[0] <= room, text
            for text, area in self._drawn:
                assert self.shell.canvas.surface.get_rect().contains(area), text
                assert all(map(fonts.face_with, text)), text
            for (one, first), (two, second) in combinations(self._drawn, 2):
                assert not first.colliderect(second), (one, two)
        self.text.language = language
        self.resize(size)

    def screenshot(self, path):
        pygame.image.save(self.shell.canvas.surface, path)

    def _spy_on_drawing(self, monkeypatch):
        draw, text, box, tint = self.shell._draw, Canvas.text, Canvas.box, Canvas.tint
        self._confined = []

        def spy_draw():
            self._drawn, self._confined = [], []
            draw()

        def spy_text(canvas, words, at, size=19, *more, align="left", **how):
            width = text(canvas, words, at, size, *more, align=align, **how)
            left = at[0] - width * {"left": 0, "centre": 0.5, "right": 1}[align]
            area = canvas.pixels(pygame.FRect(left, at[1] - size * 0.42, width, size * 0.84))
            if canvas.surface.get_clip() != canvas.surface.get_rect():
                area = area.clip(canvas.surface.get_clip())
            if words.strip() and area:
                self._drawn.append((words, area.inflate(-2, 0)))
            if room := canvas.length(how.get("room") or 0):
                self._confined.append((words, canvas.length(size), how.get("bold", False), room))
            return width

        def cover(canvas, area):
            covers = canvas.pixels(area).contains
            self._drawn = [drawn for drawn in self._drawn if not covers(drawn[1])]

        def spy_box(canvas, area, colour, **how):
            box(canvas, area, colour, **how)
            if not how.get("outline"):
                cover(canvas, area)

        def spy_tint(canvas, area, colour, opacity):
            tint(canvas, area, colour, opacity)
            if opacity > 0.5:
                cover(canvas, area)

        monkeypatch.setattr(self.shell, "_draw", spy_draw)
        monkeypatch.setattr(Canvas, "text", spy_text)
        monkeypatch.setattr(Canvas, "box", spy_box)
        monkeypatch.setattr(Canvas, "tint", spy_tint)
