"""Inviting friends: the server runs for as long as this page is open."""

import segno
from pygame import FRect

from oraksil.arcade.hosting import Hosting, open_browser
from oraksil.window import theme
from oraksil.window.canvas import Canvas
from oraksil.window.page import Page
from oraksil.window.shell import Shell

_CODE = FRect(60, 150, 360, 360)
_WORDS = FRect(460, 150, 450, 360)


class Invitation(Page):
    _heading, _button, _with_party = "common.invite", "server.open-browser", False
    _paragraphs = "server.how-to-invite", "server.not-encrypted", "server.leaving-closes"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self._heading)
        self._hosting = Hosting(self.text.language, with_party=self._with_party)
        self._dots = list(segno.make_qr(self._hosting.links.to_join).matrix_iter(border=3))

    def draw_body(self, canvas: Canvas) -> None:
        self._draw_code(canvas)
        at = (_CODE.centerx, _CODE.bottom + 32)
        canvas.text(self._hosting.links.to_join, at, 22, align="centre", bold=True, room=400)
        canvas.paragraph("\n\n".join(map(self.text, self._paragraphs)), _WORDS)
        self.controls.button(
            canvas,
            FRect(_WORDS.left, _WORDS.bottom + 6, _WORDS.width, theme.BUTTON_HEIGHT),
            self.text(self._button),
            lambda: open_browser(self._hosting.owners_link),
            primary=True,
            default=True,
        )

    def _draw_code(self, canvas: Canvas) -> None:
        """In whole pixels, which leave no seams to confuse a camera."""
        left, top, width, _ = canvas.pixels(_CODE)
        side = width // len(self._dots)
        for y, row in enumerate(self._dots):
            for x, is_dark in enumerate(row):
                dot = left + x * side, top + y * side, side, side
                canvas.surface.fill("black" if is_dark else "white", dot)

    def close(self) -> None:
        self._hosting.close()


class PartyInvitation(Invitation):
    """It also makes a party, and opens its stage."""

    _heading, _button, _with_party = "window.party", "window.open-stage", True
    _paragraphs = "window.party-how", "server.not-encrypted", "window.party-stays"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        open_browser(self._hosting.owners_link)

    def draw_body(self, canvas: Canvas) -> None:
        super().draw_body(canvas)
        code, at = self._hosting.links.party, (_CODE.centerx, _CODE.bottom + 88)
        canvas.text(code, at, theme.HUGE, theme.ACCENT, align="centre", bold=True)
