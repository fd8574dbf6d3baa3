"""The daily challenges, their calendar, and a friend's challenge."""

from functools import partial

import pygame
from pygame import FRect

from oraksil.arcade.daily import daily, dares, today
from oraksil.arcade.daily.daily import Overview, Report
from oraksil.core.message import Message, Refusal
from oraksil.storage.tables import dailies
from oraksil.text.translator import printable
from oraksil.window import theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.controls import Callback, split_row
from oraksil.window.job import Job
from oraksil.window.page import Page
from oraksil.window.screens.dialogs import Prompt
from oraksil.window.screens.play import copy_code, scene_for
from oraksil.window.shell import Shell

_GAMES = FRect(theme.MARGIN, 116, 540, 580)
_CALENDAR = FRect(580, 116, 356, 356)
DAY_COLOURS = {"kept": theme.GREEN, "late": theme.BLUE, "open": theme.RAISED, "future": theme.PANEL}


class Today(Page):
    def __init__(self, shell: Shell, date: str | None = None) -> None:
        super().__init__(shell, "daily.title")
        self._date = daily.unless_today(date)
        self._seen: Overview | None = None
        self._reports: Job[dict[str, Report | None]] | None = None
        self._has_drawn_reports = False
        self._code: str | None = None
        self._about_dares = ""

    def title(self) -> str:
        seen = self._look()
        return f"{super().title()}  {seen.date}  {printable(seen.whose)}".strip()

    @property
    def is_moving(self) -> bool:
        return not self._has_drawn_reports

    def lose_focus(self) -> None:
        self._seen, self._has_drawn_reports = None, False

    def _look(self) -> Overview:
        if self._seen and self._seen.today != str(dailies.today()):
            self.lose_focus()
        if self._seen is None:
            arcade = self.shell.arcade
            self._code = today.latest_code(arcade)
            self._about_dares = self._latest_answer() or self.text("challenge.about")
            seen = self._seen = today.overview(arcade, self._date)
            self._reports = Job(
                lambda _: {g: today.first_report(arcade, g, seen.date) for g in seen.tries}
            )
        return self._seen

    def _latest_answer(self) -> str | None:
        for dare in today.answered_dares(self.shell.arcade):
            return f"{self.text(f'{dare.game}.title')} · {self.text(dare.answer_lines[0])}"
        return None

    def draw_body(self, canvas: Canvas) -> None:
        seen, reports = self._look(), {}
        if self._reports and self._reports.outcome.done():
            reports, self._has_drawn_reports = self._reports.outcome.result(), True
        about = self.text("daily.about" if seen.date == seen.today else "daily.past")
        canvas.text(about, (theme.MARGIN, 90), theme.SMALL, theme.MUTED, room=912)
        pitch = (_GAMES.height + theme.GAP) / max(len(seen.tries), 3)
        for row, game in enumerate(seen.tries):
            area = FRect(_GAMES.left, _GAMES.top + row * pitch, _GAMES.width, pitch - theme.GAP)
            self._draw_game(canvas, widgets.panel(canvas, area), seen, game, reports.get(game))
        self._draw_calendar(canvas, seen)
        below = FRect(_CALENDAR.left, _CALENDAR.bottom + theme.GAP, _CALENDAR.width, 212)
        inside = widgets.panel(canvas, below, self.text("challenge.title"))
        canvas.paragraph(self._about_dares, inside.move_to(height=54), theme.SMALL)
        place = FRect(inside.left, inside.bottom - 48, inside.width, theme.BUTTON_HEIGHT)
        send = partial(copy_code, self.shell, self._code) if self._code else None
        self.controls.button(
            canvas, place.move(0, -50), self.text("challenge.send-latest"), send, size=17
        )
        self.controls.button(canvas, place, self.text("challenge.enter"), self._ask_code, size=17)

    def _draw_game(
        self, canvas: Canvas, area: FRect, seen: Overview, game: str, report: Report | None
    ) -> None:
        state, y = seen.state(game), area.top + 16
        canvas.text(self.text(f"{game}.title"), (area.left, y), theme.HEADING, bold=True, room=240)
        colour = theme.GREEN if state == "done" else theme.MUTED
        canvas.text(
            self.text(seen.status(game)), (area.right, y), 17, colour, align="right", room=260
        )
        waiting = "daily.finding-par" if state == "done" else f"{game}.challenge.about"
        words = self.text(report.beside_par if report else waiting)
        canvas.paragraph(
            words,
            FRect(area.left, y + 24, area.width, 56),
            17,
            theme.ACCENT if report else theme.TEXT,
        )
        left, right = split_row(FRect(area.left, area.bottom - 46, area.width, 44), 2)
        label, play = self.text(f"daily.play.{state}"), partial(self._play, game, seen.whose)
        self.controls.button(canvas, left, label, play, name=game, primary=state != "done", size=17)
        if state == "done":
            copy: Callback | None = partial(self._copy, report) if report else None
            self.controls.button(canvas, right, self.text("daily.copy"), copy, size=17)

    def _draw_calendar(self, canvas: Canvas, seen: Overview) -> None:
        inside = widgets.panel(canvas, _CALENDAR, self.text("daily.streak", streak=seen.streak))
        columns = split_row(inside.move_to(height=42), 7, 5)
        for column, name in zip(columns, self.text("daily.weekdays").split(), strict=True):
            canvas.text(name, (column.centerx, column.top + 14), 14, theme.MUTED, align="centre")
        for place, day in enumerate(seen.calendar):
            date, mark = day
            cell = columns[place % 7].move(0, 34 + 48 * (place // 7))
            canvas.box(cell, DAY_COLOURS[mark], radius=8)
            ink = {"open": theme.TEXT, "future": theme.FAINT}.get(mark, theme.BLACK)
            canvas.text(
                day.label, cell.center, 17, ink, align="centre", bold=mark == "kept", room=38
            )
            if date == seen.date:
                canvas.box(cell, theme.ACCENT, radius=8, outline=3)
            if mark != "future":
                self.controls.add(date, cell, partial(self._turn_to, date))

    def _turn_to(self, date: str) -> None:
        self._date = daily.unless_today(date)
        self.lose_focus()

    def _play(self, game: str, whose: str) -> None:
        if today.overview(self.shell.arcade).whose != whose:
            self.lose_focus()
            raise Refusal("stale", "daily.player-changed")
        date = daily.read_date(self._date)
        self.shell.push(scene_for(self.shell, today.begin(self.shell.arcade, game, date)))

    def _copy(self, report: Report) -> None:
        pygame.scrap.put_text(report.to_paste(self.text))
        self.shell.notify(Message("daily.copied"), 2)

    def _ask_code(self) -> None:
        def play(code: str) -> None:
            arcade, dare = self.shell.arcade, dares.match_of(code)
            seen = today.dare_standing(arcade, dare)
            self.shell.push(scene_for(self.shell, today.begin_dare(arcade, dare)))
            self.shell.notify(seen.advice if seen.state in ("own", "done") else seen.heading, 6)

        # A code is seldom typed, so one that has been copied is there already.
        copied = dares.code_in(pygame.scrap.get_text())
        self.shell.push(Prompt(self.shell, Message("challenge.which"), copied, play))
