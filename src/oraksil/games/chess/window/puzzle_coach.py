"""What a puzzle teaches, in the window: a wrong move's refutation, and at the end its idea."""

from collections.abc import Sequence

from pygame import FRect

from oraksil.core.message import Message
from oraksil.games.chess.puzzles.explanation import Explanation, Mark, has_explanation, miss_in
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.scoresheet import Ply, Scoresheet
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.window.grid import Grid
from oraksil.text.translator import Translator
from oraksil.window import theme
from oraksil.window.canvas import Canvas
from oraksil.window.job import Job

_BEFORE_REPLY_SECONDS, _AFTER_REPLY_SECONDS = 0.6, 3.0
_COLOURS = {"green": (30, 140, 70), "blue": (60, 90, 210), "red": (200, 36, 26)}
WORDS_HEIGHT = 104


class PuzzleCoach:
    def __init__(self) -> None:
        self.told = Explanation()
        self._job: Job[Explanation] | None = None
        self._tried: Ply | None = None
        """The wrong move. It stays on the board while its refutation is worked out."""
        self._seconds_shown = 0.0

    @property
    def is_busy(self) -> bool:
        return self._job is not None or self._tried is not None

    @property
    def frame(self) -> tuple[Ply, Sequence[Mark]] | None:
        """What stands on the board in the puzzle's place."""
        if self._tried is None:
            return None
        if self._seconds_shown < _BEFORE_REPLY_SECONDS or not (refutation := self.told.refutation):
            return self._tried, ()
        return refutation.plies[-1], refutation.marks

    def follow(self, events: Sequence[Message], view: View, sheet: Scoresheet) -> None:
        if self._job:
            self._job.cancel()
        self.told, self._job, self._tried, self._seconds_shown = Explanation(), None, None, 0
        if miss := miss_in(events):
            move = Move.from_uci(miss.details["move"])
            self._tried = sheet.after(sheet.plies[miss.details["ply"]], move)
        if has_explanation(events, view):
            from oraksil.games.chess.puzzles.explaining import explain

            self._job = Job(lambda job: explain(events, view, job.is_cancelled))

    def update(self, seconds: float) -> bool:
        """Returns whether the explanation has just arrived."""
        if self._job and self._job.outcome.done():
            self.told, self._job = self._job.outcome.result(), None
            return True
        if self._tried and not self._job:
            self._seconds_shown += seconds
            if self._seconds_shown > _BEFORE_REPLY_SECONDS + _AFTER_REPLY_SECONDS:
                self.take_back()
        return False

    def take_back(self) -> None:
        self._tried = None

    def marks_at(self, ply: int) -> Sequence[Mark]:
        idea = self.told.idea
        return idea.marks if idea and idea.ply == ply else ()

    def draw_words(self, canvas: Canvas, area: FRect, text: Translator) -> None:
        """At the bottom of the area. A puzzle's few moves are listed above them."""
        refutation, idea = self.told
        if refutation and (self.frame or not idea):
            title, message, colour = text("chess.refuted.title"), refutation.message, theme.RED
        elif idea:
            title, message, colour = " · ".join(map(text, idea.themes)), idea.message, theme.GREEN
        else:
            return
        block = FRect(area.left, area.bottom - WORDS_HEIGHT, area.width, WORDS_HEIGHT)
        canvas.box(block, theme.RAISED, radius=theme.RADIUS)
        inside = block.inflate(-24, -12)
        canvas.text(title, (inside.left, inside.top + 12), 17, colour, bold=True, room=inside.width)
        below = FRect(inside.left, inside.top + 26, inside.width, inside.height - 26)
        canvas.paragraph(text(message), below, 15)


def draw_marks(canvas: Canvas, grid: Grid, marks: Sequence[Mark]) -> None:
    for colour, origin, target in marks:
        if origin is target:
            cell = grid.cell(origin)
            canvas.circle(cell.center, cell.width * 0.47, _COLOURS[colour], outline=5)
        else:
            grid.draw_arrow(canvas, origin, target, _COLOURS[colour])
