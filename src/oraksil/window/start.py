"""Opening and closing the window."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.room import Room
from oraksil.core.message import Refusal
from oraksil.core.replay import Replay
from oraksil.window import fonts, theme
from oraksil.window.replay import ReplayScene
from oraksil.window.scene import Scene
from oraksil.window.screens.home import Home
from oraksil.window.screens.lessons import Lessons
from oraksil.window.screens.play import scene_for
from oraksil.window.screens.practice import PracticePage
from oraksil.window.screens.reading import Help
from oraksil.window.screens.today import Today
from oraksil.window.screens.transfer import import_files
from oraksil.window.shell import Shell

_ICON = Path(__file__).with_name("icon.svg")


def start_display() -> None:
    try:
        pygame.display.init()
    except pygame.error:
        raise Refusal("display", "common.no-display") from None
    # With no display, SDL quietly picks a driver whose windows nobody can see.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy", "evdev") and driver != os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise Refusal("display", "common.no-display")
    if driver == "x11":
        # Plain shared memory. Through OpenGL with no GPU, a frame takes several times as long.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


@contextmanager
def open_shell(arcade: Arcade, size: tuple[int, int] | None = None) -> Iterator[Shell]:
    start_display()
    pygame.font.init()
    title = arcade.text("common.title")
    window = pygame.Window(title, size or _first_size(), resizable=True, allow_high_dpi=True)
    try:
        window.minimum_size = theme.SMALLEST_WINDOW
        window.set_icon(pygame.image.load_sized_svg(_ICON, (128, 128)))
        pygame.key.stop_text_input()  # While it is on, Korean composition eats keys.
        pygame.key.set_repeat(350, 70)
        sys.setswitchinterval(0.001)  # How long a job's thread may keep a frame waiting.
        yield Shell(arcade, window, Help, import_files)
    finally:
        fonts.forget()
        window.destroy()
        controller.quit()  # Left out of pygame.quit. A second window would hear no gamepad.
        pygame.quit()


def open_arcade(arcade: Arcade) -> None:
    _run(arcade, Home)


def open_today(arcade: Arcade, date: str) -> None:
    _run(arcade, lambda shell: Today(shell, date))


def open_lessons(arcade: Arcade, game: str) -> None:
    _run(arcade, lambda shell: Lessons(shell, game))


def open_practice(arcade: Arcade, *, reviews: bool) -> None:
    _run(arcade, lambda shell: PracticePage(shell, reviews=reviews))


def open_match(arcade: Arcade, live: Room) -> None:
    _run(arcade, lambda shell: scene_for(shell, live))


def open_replay(arcade: Arcade, replay: Replay) -> None:
    _run(arcade, lambda shell: ReplayScene(shell, replay))


def _run(arcade: Arcade, first_scene: Callable[[Shell], Scene]) -> None:
    with open_shell(arcade) as shell:
        shell.push(first_scene(shell))
        shell.run()


def _first_size() -> tuple[int, int]:
    height = max(theme.SMALLEST_WINDOW[1], pygame.display.get_desktop_sizes()[0][1] * 4 // 5)
    return height * theme.WIDTH // theme.HEIGHT, height
