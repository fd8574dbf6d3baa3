"""A page of text: a game's rules and keys, or a report."""

from pygame import FRect

from oraksil.core.message import Message
from oraksil.window import widgets
from oraksil.window.canvas import Canvas
from oraksil.window.page import Page, body_area
from oraksil.window.shell import Shell

_SIZE, _LEADING = 17, 26


class Reading(Page):
    def __init__(self, shell: Shell, title: Message, paragraphs: list[Message]) -> None:
        super().__init__(shell, title)
        self._paragraphs = paragraphs
        self._pager = widgets.Pager(rows=21)

    def scroll(self, notches: int) -> None:
        self._pager.turn(notches)

    def draw_body(self, canvas: Canvas) -> None:
        area = body_area()
        inside = widgets.panel(canvas, FRect(area.topleft, (area.width, area.height - 48)))
        lines = canvas.wrap("\n\n".join(map(self.text, self._paragraphs)), _SIZE, inside.width)
        for row, line in enumerate(lines[self._pager.shown(len(lines))]):
            at = (inside.left, inside.top + (row + 0.5) * _LEADING)
            canvas.text(line, at, _SIZE, room=inside.width)
        self._pager.draw(canvas, self.controls, FRect(360, area.bottom - 36, 240, 40))


class Help(Reading):
    def __init__(self, shell: Shell, game: str) -> None:
        """`game` may name one of its screens, as `chess.review` does."""
        own_keys, game = f"{game}.keys", game.partition(".")[0]
        keys = [own_keys, f"{game}.rules"] if game else ["window.help.about"]
        keys += ["window.help.keys", "window.replay.keys"]
        title = Message("window.help.title", game=Message(f"{game or 'common'}.title"))
        super().__init__(shell, title, [Message(key) for key in keys])
