"""The list of a game's lessons."""

from functools import partial

from pygame import FRect

from oraksil.arcade.training import lessons
from oraksil.window import theme
from oraksil.window.canvas import Canvas
from oraksil.window.controls import split_row
from oraksil.window.page import Page, body_area
from oraksil.window.screens.play import scene_for
from oraksil.window.shell import Shell

_COLUMNS, _CARD_HEIGHT = 3, 96


class Lessons(Page):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell, f"{game}.lessons.title")
        self.topic = game
        self._course = shell.arcade.course(game)
        self._pictures = {
            name: lessons.part_of(game).picture_of(name) for name in self._course.names
        }
        self._is_stale = False

    def draw_body(self, canvas: Canvas) -> None:
        if self._is_stale:  # The player has come back from a lesson.
            self._course, self._is_stale = self.shell.arcade.course(self._course.game), False
            self.controls.focus = None
        area, course = body_area(), self._course
        canvas.text(self.text(course.words("about")), (area.left, area.top + 14), room=area.width)
        canvas.text(self.text(course.progress), (area.left, area.top + 46), colour=theme.MUTED)
        for index, name in enumerate(course.names):
            row, column = divmod(index, _COLUMNS)
            top = area.top + 80 + row * (_CARD_HEIGHT + theme.GAP)
            places = split_row(FRect(area.left, top, area.width, _CARD_HEIGHT), _COLUMNS, theme.GAP)
            self._draw_card(canvas, places[column], index + 1, name)

    def _draw_card(self, canvas: Canvas, area: FRect, number: int, name: str) -> None:
        course = self._course
        is_next, begin = name == course.next, partial(self._begin, name)
        self.controls.button(canvas, area, "", begin, name=name, primary=is_next, default=is_next)
        picture = FRect(area.left + 12, area.centery - 28, 56, 56)
        is_done = name in course.finished
        canvas.box(picture, theme.GREEN if is_done else theme.TEXT, radius=theme.RADIUS)
        canvas.svg(self._pictures[name], picture.inflate(-6, -6))
        left, room = picture.right + 12, area.right - picture.right - 22
        ink, faded = (theme.BLACK, theme.BLACK) if is_next else (theme.TEXT, theme.MUTED)
        title = f"{number}. {self.text(course.words(f'{name}.title'))}"
        canvas.text(title, (left, area.centery - 13), 18, ink, bold=True, room=room)
        about = self.text(course.words("done" if is_done else f"{name}.about"))
        colour = theme.GREEN if is_done else faded
        canvas.text(about, (left, area.centery + 15), theme.SMALL, colour, room=room)

    def _begin(self, name: str) -> None:
        live = self.shell.arcade.take_lesson(lessons.match_of(self._course.game, name))
        self.shell.push(scene_for(self.shell, live))
        self._is_stale = True
