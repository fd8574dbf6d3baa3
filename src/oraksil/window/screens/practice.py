"""Today's practice in the window: starting it, its plan, and how it went."""

from pygame import FRect

from oraksil.arcade.practice.day import Day, Step
from oraksil.arcade.practice.here import Practice
from oraksil.core.message import Message
from oraksil.text.translator import printable
from oraksil.window import theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.job import Job
from oraksil.window.page import Page
from oraksil.window.screens.play import PlayScene
from oraksil.window.shell import Shell

_ABOUT = FRect(theme.MARGIN, 84, 380, 612)
_PLAN = FRect(416, 84, 520, 612)
_ROW = 73
_COLOURS = {"solved": theme.GREEN, "missed": theme.RED, "next": theme.ACCENT}
_SIGNS = {
    "solved": [[(-8, 0), (-3, 6), (8, -6)]],
    "missed": [[(-6, -6), (6, 6)], [(-6, 6), (6, -6)]],
}


class PracticePage(Page):
    def __init__(self, shell: Shell, *, reviews: bool = True) -> None:
        super().__init__(shell, "practice.title")
        self._practice, self._reviews = Practice(shell.arcade), reviews
        self._seen: tuple[Day, list[Message]] | None = None
        self._to_learn: str | None = None
        self._reviewing: Job[None] | None = None
        self._review_label = Message("common.review")

    def title(self) -> str:
        player = self._practice.player
        return f"{super().title()}  {printable(player.name) if player else ''}".strip()

    @property
    def is_moving(self) -> bool:
        return self._reviewing is not None

    def lose_focus(self) -> None:
        self._seen = None

    def update(self, seconds: float) -> None:
        if self._reviewing and self._reviewing.outcome.done():
            job, self._reviewing = self._reviewing, None
            job.outcome.result()
            self._play()

    def close(self) -> None:
        if self._reviewing:
            self._reviewing.cancel()
            self._reviewing = None

    def _look(self) -> tuple[Day, list[Message]]:
        if self._seen is None:
            day = self._practice.day()
            lines = self._practice.summary() if day.state == "done" else [Message("practice.about")]
            self._to_learn = game = self._practice.game_to_learn()
            if game:
                lines.append(Message("practice.lessons", game=Message(f"{game}.title")))
            self._seen = day, lines
        return self._seen

    def draw_body(self, canvas: Canvas) -> None:
        day, lines = self._look()
        about = _ABOUT if day.items else FRect(200, 150, 560, 390)
        inside = widgets.panel(canvas, about)
        colour = theme.GREEN if day.state == "done" else theme.ACCENT
        used = canvas.paragraph(self.text(day.status), inside.move_to(height=110), 23, colour) + 16
        words = FRect(inside.left, inside.top + used, inside.width, inside.height - used - 120)
        canvas.paragraph("\n\n".join(map(self.text, lines)), words, 17)
        self._draw_way_on(canvas, FRect(inside.left, inside.bottom - 52, inside.width, 48), day)
        if day.items:
            plan = widgets.panel(canvas, _PLAN)
            for row, step in enumerate(day.steps):
                self._draw_step(
                    canvas, FRect(plan.left, plan.top + row * _ROW, plan.width, _ROW), row, step
                )

    def _draw_way_on(self, canvas: Canvas, area: FRect, day: Day) -> None:
        above = area.move(0, -58)
        if self._reviewing:
            # Not where Start was, or a double click would skip it.
            self.controls.button(canvas, above, self.text("practice.skip"), self._play)
            label = self.text(self._review_label)
            canvas.text(label, (area.left, area.top + 12), 17, room=area.width)
            bar = FRect(area.left, area.bottom - 14, area.width, 14)
            widgets.progress_bar(canvas, bar, self._reviewing.share_done)
            return
        if self._to_learn:
            self.controls.button(canvas, above, self.text("practice.to-lessons"), self._learn)
        label, go = f"practice.play.{day.state}", self._start
        if day.state == "done":
            label, go = "common.back", self.shell.back
        self.controls.button(canvas, area, self.text(label), go, primary=True, default=True)

    def _draw_step(self, canvas: Canvas, area: FRect, row: int, step: Step) -> None:
        x, y = area.left + 20, area.centery
        canvas.circle((x, y), 18, _COLOURS.get(step.mark, theme.RAISED))
        for stroke in _SIGNS.get(step.mark, ()):
            canvas.lines([(x + right, y + down) for right, down in stroke], theme.BLACK, 3)
        if step.mark not in _SIGNS:
            ink = theme.BLACK if step.mark == "next" else theme.TEXT
            canvas.text(str(row + 1), (x, y), 17, ink, align="centre", bold=True)
        left, room = x + 32, area.width - 52
        canvas.text(self.text(step.why), (left, y - 11), 18, bold=step.mark == "next", room=room)
        canvas.text(self.text(f"{step.game}.title"), (left, y + 13), 14, theme.MUTED, room=room)

    def _learn(self) -> None:
        from oraksil.window.screens.lessons import Lessons

        if self._to_learn:
            self.shell.push(Lessons(self.shell, self._to_learn))

    def _start(self) -> None:
        is_new = self._practice.day().state == "new"
        waiting = self._practice.to_review() if is_new and self._reviews else []

        def review(job: Job[None]) -> None:
            for match in waiting:
                self._review_label = match.label
                self._practice.review(match, job.report)

        if waiting:
            self._reviewing = Job(review)
        else:
            self._play()

    def _play(self) -> None:
        self.close()
        self._practice.begin()
        self._play_next()

    def _play_next(self) -> None:
        self.lose_focus()
        if room := self._practice.next_room():
            self.shell.push(PlayScene(self.shell, room, self._leave_item))

    def _leave_item(self) -> None:
        self.shell.back()
        self._play_next()
