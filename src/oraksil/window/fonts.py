"""Text as pictures. The font comes with pygame-gui, so none need be installed."""

from functools import lru_cache
from importlib.metadata import distribution

import pygame

from oraksil.text.translator import printable
from oraksil.window.theme import Colour


@lru_cache(maxsize=2)
def _path(bold: bool) -> str:
    name = f"pygame_gui/data/NotoSansKR-{'Bold' if bold else 'Regular'}.ttf"
    return str(distribution("pygame-gui").locate_file(name))


@lru_cache(maxsize=32)
def font(pixels: int, bold: bool = False) -> pygame.Font:
    return pygame.Font(_path(bold), max(pixels, 1))


@lru_cache(maxsize=512)
def render(text: str, pixels: int, colour: Colour, bold: bool, room: int | None) -> pygame.Surface:
    """One line. To fit `room` pixels it shrinks by up to a fifth, and is then cut short."""
    text = printable(text)[:300]
    if room is not None and (width := font(pixels, bold).size(text)[0]) > room:
        pixels = max(pixels * room // width, pixels * 4 // 5)
        while len(text) > 1 and font(pixels, bold).size(text)[0] > room:
            text = text[:-2] + "…"
    face = font(pixels, bold)
    # pygame raises on text of no width.
    return face.render(text if face.size(text)[0] else " ", True, colour)


@lru_cache(maxsize=64)
def wrap(text: str, pixels: int, room: int) -> tuple[str, ...]:
    """Break text at spaces and line ends into lines no wider than `room` pixels."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in printable(paragraph).split():
            if line and font(pixels).size(f"{line} {word}")[0] > room:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
        lines.append(line)
    return tuple(lines)


def forget() -> None:
    """Fonts do not outlive `pygame.quit`."""
    font.cache_clear()
    render.cache_clear()
