"""Drawing in stage units, at the window's own resolution, so that nothing is ever stretched."""

import io
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from oraksil.window import fonts, theme
from oraksil.window.theme import Colour

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]

_CACHED_PIXELS = 12_000_000


class Canvas:
    """The stage, as large as fits, in the middle of a surface."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        width, height = self.size = surface.get_size()
        self.scale = min(width / theme.WIDTH, height / theme.HEIGHT)
        self._left = (width - theme.WIDTH * self.scale) / 2
        self._top = (height - theme.HEIGHT * self.scale) / 2
        self._pictures: dict[Hashable, Surface] = {}
        self._cached_pixels = 0

    def pixel(self, point: Point) -> tuple[int, int]:
        return round(self._left + point[0] * self.scale), round(self._top + point[1] * self.scale)

    def pixels(self, area: FRect) -> Rect:
        """Corners are rounded, not sizes, so that areas that touch leave no seam."""
        (left, top), (right, bottom) = self.pixel(area.topleft), self.pixel(area.bottomright)
        return Rect(left, top, right - left, bottom - top)

    def length(self, units: float) -> int:
        return max(1, round(units * self.scale)) if units else 0

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def box(self, area: FRect, colour: Colour, *, radius: float = 0, outline: float = 0) -> None:
        width, corner, pixels = self.length(outline), self.length(radius), self.pixels(area)
        if width or corner:
            pygame.draw.rect(self.surface, colour, pixels, width, corner)
        else:  # Several times quicker.
            self.surface.fill(colour, pixels.clip(self.surface.get_clip()))

    def circle(self, centre: Point, radius: float, colour: Colour, *, outline: float = 0) -> None:
        size, width = self.length(radius), self.length(outline)
        pygame.draw.aacircle(self.surface, colour, self.pixel(centre), size, width)

    def lines(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        pixels = [self.pixel(point) for point in points]
        pygame.draw.lines(self.surface, colour, False, pixels, self.length(width))

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        pixels = [self.pixel(point) for point in points]
        pygame.draw.polygon(self.surface, colour, pixels)
        pygame.draw.aalines(self.surface, colour, True, pixels)

    def text(
        self,
        text: str,
        at: Point,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        *,
        align: Align = "left",
        bold: bool = False,
        room: float | None = None,
    ) -> float:
        """One line, whose middle is at the height of `at`. Returns its width."""
        limit = None if room is None else self.length(room)
        picture = fonts.render(text, self.length(size), colour, bold, limit)
        x, y = self.pixel((at[0], at[1] - size * 0.05))  # The font sits low in its line.
        x -= {"left": 0, "centre": picture.width // 2, "right": picture.width}[align]
        self.surface.blit(picture, (x, y - picture.height // 2))
        return picture.width / self.scale

    def wrap(self, text: str, size: float, room: float) -> Sequence[str]:
        return fonts.wrap(text, self.length(size), self.length(room))

    def paragraph(
        self,
        text: str,
        area: FRect,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        *,
        align: Align = "left",
    ) -> float:
        """Wrapped text from the top of an area, smaller if it must be. Returns its height."""
        while len(self.wrap(text, size, area.width)) * size * 1.45 > area.height and size > 11:
            size -= 1
        lines, leading = self.wrap(text, size, area.width), size * 1.45
        x = {"left": area.left, "centre": area.centerx, "right": area.right}[align]
        for row, line in enumerate(lines):
            y = area.top + (row + 0.5) * leading
            self.text(line, (x, y), size, colour, align=align, room=area.width)
        return len(lines) * leading

    def picture(
        self, key: Hashable, area: FRect, make: Callable[[tuple[int, int]], Surface]
    ) -> None:
        """Draw what `make(size in pixels)` returns. It is made once for each key and size."""
        size = self.length(area.width), self.length(area.height)
        if (picture := self._pictures.get((key, size))) is None:
            self._cached_pixels += size[0] * size[1]
            if self._cached_pixels > _CACHED_PIXELS:
                self._pictures.clear()
                self._cached_pixels = size[0] * size[1]
            picture = self._pictures[key, size] = make(size)
        self.surface.blit(picture, self.pixel(area.topleft))

    def svg(self, source: str, area: FRect) -> None:
        def load(size: tuple[int, int]) -> Surface:
            return pygame.image.load_sized_svg(io.BytesIO(source.encode()), size).convert_alpha()

        self.picture(source, area, load)

    def tint(self, area: FRect, colour: Colour, opacity: float) -> None:
        def make(size: tuple[int, int]) -> Surface:
            veil = Surface(size, pygame.SRCALPHA)
            veil.fill((*colour, round(255 * opacity)))
            return veil

        self.picture(("tint", colour, opacity), area, make)

    @contextmanager
    def clipped(self, area: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(area).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)
