"""Text as pictures. The fonts come with pygame-gui, so none need be installed."""

from functools import lru_cache
from importlib.metadata import distribution
from itertools import groupby

import pygame

from oraksil.text.translator import printable
from oraksil.window.theme import Colour

_FACES = ("NotoSansKR-{}.ttf", "NotoSans-{}.ttf", "NotoSansSC-{}.otf")
"""A letter is drawn in the first that has it. The Korean one lacks č, ł and ğ."""
_NO_LETTER = "\ufdd0"


@lru_cache
def _path(bold: bool, face: str) -> str:
    name = f"pygame_gui/data/{face.format('Bold' if bold else 'Regular')}"
    return str(distribution("pygame-gui").locate_file(name))


@lru_cache(maxsize=48)
def font(pixels: int, bold: bool = False, face: str = _FACES[0]) -> pygame.Font:
    return pygame.Font(_path(bold, face), max(pixels, 1))


@lru_cache(maxsize=4096)
def face_with(letter: str) -> str | None:
    """pygame does not tell what a font lacks. But it draws all such letters as the same box."""

    def shape(face: str, letter: str) -> bytes:
        return pygame.image.tobytes(font(20, False, face).render(f"{letter}.", True, 0), "RGBA")

    return next((face for face in _FACES if shape(face, letter) != shape(face, _NO_LETTER)), None)


def _runs(text: str, pixels: int, bold: bool) -> list[tuple[pygame.Font, str]]:
    runs = groupby(text, lambda letter: face_with(letter) or _FACES[0])
    return [(font(pixels, bold, face), "".join(run)) for face, run in runs]


@lru_cache(maxsize=8192)
def width_of(text: str, pixels: int, bold: bool = False) -> int:
    return sum(face.size(run)[0] for face, run in _runs(text, pixels, bold))


@lru_cache(maxsize=512)
def render(text: str, pixels: int, colour: Colour, bold: bool, room: int | None) -> pygame.Surface:
    """One line. To fit `room` pixels it shrinks by up to a fifth, and is then cut short."""
    text = printable(text)[:300]
    if room is not None and (width := width_of(text, pixels, bold)) > room:
        pixels = max(pixels * room // width, pixels * 4 // 5)
        while len(text) > 1 and width_of(text, pixels, bold) > room:
            text = text[:-2] + "…"
    first = font(pixels, bold)
    # pygame raises on text of no width.
    runs = [run for run in _runs(text, pixels, bold) if run[0].size(run[1])[0]] or [(first, " ")]
    if len(runs) == 1 and runs[0][0] is first:
        return first.render(runs[0][1], True, colour)
    line = pygame.Surface((width_of(text, pixels, bold), first.size(" ")[1]), pygame.SRCALPHA)
    left = 0
    for face, run in runs:
        picture = face.render(run, True, colour)
        line.blit(picture, (left, first.get_ascent() - face.get_ascent()))  # On one baseline.
        left += picture.width
    return line


@lru_cache(maxsize=64)
def wrap(text: str, pixels: int, room: int) -> tuple[str, ...]:
    """Break text at spaces and line ends into lines no wider than `room` pixels."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in printable(paragraph).split():
            if line and width_of(f"{line} {word}", pixels) > room:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
        lines.append(line)
    return tuple(lines)


def forget() -> None:
    """Fonts do not outlive `pygame.quit`."""
    font.cache_clear()
    render.cache_clear()
