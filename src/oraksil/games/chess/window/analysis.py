"""Going over a game with the coach, and trying other moves."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from oraksil.arcade.training import reviews
from oraksil.core.message import Message, Refusal
from oraksil.games.chess.coach import comments
from oraksil.games.chess.coach.analysis import Analysis
from oraksil.games.chess.coach.comments import Comment
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.seats import player_name, sits_as_black
from oraksil.games.chess.rules.square import Square
from oraksil.games.chess.window.chart import Chart
from oraksil.games.chess.window.grid import Grid
from oraksil.games.chess.window.hand import Hand
from oraksil.games.chess.window.move_list import FAULT_COLOURS, MoveList
from oraksil.window import theme, widgets
from oraksil.window.canvas import Canvas, Point
from oraksil.window.controls import Callback, split_row
from oraksil.window.input import Key
from oraksil.window.job import Job
from oraksil.window.page import Page
from oraksil.window.screens.exporting import export_study
from oraksil.window.screens.play import scene_for
from oraksil.window.shell import Shell

BOARD = FRect(theme.MARGIN, theme.HEADER_HEIGHT, 496, 496)
CHART = FRect(BOARD.left, BOARD.bottom + 8, BOARD.width, 80)
STEPS = FRect(BOARD.left, CHART.bottom + 8, BOARD.width, 40)
SIDES = FRect(BOARD.right + 14, BOARD.top, theme.WIDTH - theme.MARGIN - BOARD.right - 14, 100)
FACTS = FRect(SIDES.left, SIDES.bottom + 2, SIDES.width, 46)
COMMENT = FRect(SIDES.left, FACTS.bottom + 2, SIDES.width, 232)
MOVES = FRect(SIDES.left, COMMENT.bottom + 8, SIDES.width, STEPS.top - COMMENT.bottom - 16)
RETRY = FRect(SIDES.left, STEPS.top, SIDES.width, STEPS.height)
_BETTER, _BEST, _DANGER = (30, 140, 70), (40, 100, 190), (196, 36, 26)


class AnalysisScene(Page):
    def __init__(self, shell: Shell, analysis: Analysis) -> None:
        super().__init__(shell, "common.review")
        self.topic, self.analysis = "chess.review", analysis
        self.grid = Grid(BOARD, sits_as_black(analysis.view["seats"]))
        self.chart = Chart(CHART, analysis)
        kinds = {ply: fault.kind for ply, fault in analysis.faults.items()}
        self.move_list = MoveList(analysis.sheet, MOVES.inflate(-12, -12), kinds)
        self._on_board = Scoresheet(analysis.view)
        self.hand = Hand(self, self._on_board.plies[0].board, [], Square.parse("e2"))
        self._retries = reviews.retry_offers(analysis, self.text)
        self._thinking: Job[Comment] | None = None
        self.look_at(next(iter(analysis.faults), 0))

    @property
    def is_moving(self) -> bool:
        return self._thinking is not None

    def tools(self) -> Sequence[tuple[str, Callback | None]]:
        export = partial(export_study, self.shell, self.analysis)
        return [("chess.window.flip", self._flip), ("window.export", export)]

    def look_at(self, ply: int, tried: Sequence[str] = ()) -> None:
        """At the game after that ply, and after any moves of the player's own."""
        analysis, ply = self.analysis, max(0, min(ply, self.analysis.sheet.latest))
        view = comments.branch(analysis.view, ply, tried)
        self.close()
        self.shown, self.tried = ply, view["history"][ply:]
        self.comment = None if tried else analysis.comments[ply]
        self._on_board.follow(view["history"])
        board = self._on_board.plies[-1].board
        self.hand.face(board, comments.moves_on(board, analysis.rule_set))
        self.move_list.reveal(ply)
        if tried:
            self._thinking = Job(
                lambda job: comments.on_branch(view, analysis.engine, job.is_cancelled)
            )

    def act(self, action: str) -> bool:
        try:
            if not self.tried and [action] == self.analysis.view["history"][self.shown :][:1]:
                self.look_at(self.shown + 1)
            else:
                self.look_at(self.shown, [*self.tried, action])
        except Refusal as refusal:
            self.say(refusal.message)
            return False
        return True

    def say(self, message: Message | None) -> None:
        if message:
            self.shell.notify(message, 2)

    def update(self, seconds: float) -> None:
        if self._thinking and self._thinking.outcome.done():
            job, self._thinking = self._thinking, None
            self.comment = job.outcome.result()

    def close(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None

    def key_down(self, key: Key) -> bool:
        if key.name in (steps := self._steps()):
            steps[key.name]()
        elif key.letter == "f" and not key.is_repeat:
            self._flip()
        elif key.name == "escape" and (self.tried or self.hand.held):
            self.look_at(self.shown)
        else:
            return False
        return True

    def pointer_down(self, at: Point) -> None:
        if CHART.collidepoint(at):
            self.look_at(self.chart.ply_at(at))
        elif ply := self.move_list.ply_at(at):
            self.look_at(ply)
        else:
            self._press(self.grid.square_at(at))

    def _press(self, square: Square | None) -> None:
        """Whoever reaches for a piece of the side that has just erred wants to try again."""
        board = self._on_board.plies[-1].board
        piece = board.at(square) if square and not self.hand.held else None
        if piece and piece.side is not board.turn and self.comment and self.comment.kind:
            self.look_at(self.shown - 1)
        self.hand.press(square)

    def pointer_up(self, at: Point) -> None:
        self.hand.release(self.grid.square_at(at))

    def scroll(self, notches: int) -> None:
        self._step(notches)

    def draw_body(self, canvas: Canvas) -> None:
        self._draw_board(canvas)
        self.chart.draw(canvas, self.shown)
        self.controls.add("chart", CHART, on_key=self._steer, default=not self.hand.promoting)
        self._draw_steps(canvas)
        for side, area in zip(Side, split_row(SIDES, 2, 8), strict=True):
            self._draw_side(canvas, area, side)
        for row, fact in enumerate(filter(None, (self.analysis.opening, self.analysis.judged_by))):
            at = FACTS.centerx, FACTS.top + 13 + 20 * row
            canvas.text(self.text(fact), at, theme.SMALL, theme.MUTED, align="centre", room=FACTS.w)
        self._draw_comment(canvas, widgets.panel(canvas, COMMENT))
        canvas.box(MOVES, theme.PANEL, radius=theme.RADIUS)
        self.move_list.draw(canvas, self.controls, self.shown)
        places = split_row(RETRY, len(self._retries) or 1, 8)
        for (seat, label), area in zip(self._retries.items(), places, strict=False):
            self.controls.button(
                canvas, area, label, partial(self._retry, seat), primary=True, size=15
            )
        self.hand.draw_promotions(canvas, self.grid)
        self.hand.draw_dragged(canvas, self.grid)

    def _draw_board(self, canvas: Canvas) -> None:
        grid, ply = self.grid, self._on_board.plies[-1]
        self.hand.draw_ground(canvas, grid, ply)
        grid.draw_pieces(canvas, ply.board, lifted=self.hand.lifted)
        if comment := self.comment:
            for mark in comment.marks:
                self._draw_mark(canvas, mark, _BETTER if comment.is_missed else _DANGER)
            if comment.arrow:
                self._draw_mark(canvas, comment.arrow, _BETTER if comment.kind else _BEST)
        if not self.hand.promoting:
            self.controls.add("board", BOARD, on_key=partial(self.hand.steer, grid))
        if self.controls.shows_focus and self.controls.focus == "board":
            grid.mark_cursor(canvas, self.hand.cursor)

    def _draw_mark(self, canvas: Canvas, mark: str, colour: theme.Colour) -> None:
        """An arrow, or for one square a ring."""
        origin = Square.parse(mark[:2])
        if mark[2:]:
            self.grid.draw_arrow(canvas, origin, Square.parse(mark[2:4]), colour)
        else:
            cell = self.grid.cell(origin)
            canvas.circle(cell.center, cell.width * 0.48, colour, outline=5)

    def _draw_side(self, canvas: Canvas, area: FRect, side: Side) -> None:
        canvas.box(area, theme.PANEL, radius=theme.RADIUS)
        canvas.circle((area.left + 18, area.top + 18), 8, theme.MUTED)
        canvas.circle(
            (area.left + 18, area.top + 18), 7, theme.WHITE if side is Side.WHITE else theme.BLACK
        )
        name = self.text(player_name(self.analysis.log.options, side))
        canvas.text(name, (area.left + 32, area.top + 18), theme.SMALL, room=area.width - 40)
        if side in self.analysis.accuracy:
            accuracy = self.text("chess.review.accuracy", percent=self.analysis.accuracy[side])
            canvas.text(accuracy, (area.left + 12, area.top + 42), 19, bold=True, room=area.w - 20)
        made = {kind: count for kind, count in self.analysis.counts(side).items() if count}
        for place, (kind, count) in enumerate(made.items()):
            row, column = divmod(place, 2)
            at = area.left + 12 + 94 * column, area.top + 66 + 18 * row
            words = self.text(f"chess.review.count.{kind}", count=count)
            canvas.text(words, at, 14, FAULT_COLOURS[kind], room=90)

    def _draw_comment(self, canvas: Canvas, area: FRect) -> None:
        comment = self.comment
        verdict = comment.verdict if comment else None
        if self.tried:
            verdict = comments.trying(self._on_board, self.shown, self.analysis.rule_set)
        colour = FAULT_COLOURS.get(comment.kind or "", theme.TEXT) if comment else theme.TEXT
        top = area.top + canvas.paragraph(
            self.text(verdict or ""), area.move_to(height=50), 17, colour
        )
        if comment and comment.reason:
            room = FRect(area.x, top + 4, area.w, area.bottom - 90 - top)
            top += 4 + canvas.paragraph(self.text(comment.reason), room, 17)
        advice = (
            Message("chess.review.advice", score=comment.score, advice=comment.advice)
            if comment
            else "chess.review.thinking"
        )
        size, ink = (15, theme.MUTED) if comment and comment.reason else (17, theme.TEXT)
        room = FRect(area.x, top + 4, area.w, area.bottom - 42 - top)
        canvas.paragraph(self.text(advice), room, size, ink)
        left, right = split_row(FRect(area.left, area.bottom - 36, area.width, 36), 2, 8)
        button = partial(self.controls.button, canvas, size=theme.SMALL)
        label = self.text(
            "chess.review.play-better" if comment and comment.kind else "chess.review.play-best"
        )
        button(left, label, partial(self._follow, comment) if comment and comment.arrow else None)
        if self.tried:
            button(right, self.text("chess.review.back"), partial(self.look_at, self.shown))
        else:
            canvas.paragraph(
                self.text("chess.review.how"),
                right.inflate(-16, 4),
                13,
                theme.MUTED,
                align="centre",
            )

    def _draw_steps(self, canvas: Canvas) -> None:
        arrows = split_row(STEPS.move_to(width=320), 4, 6)
        for area, label, step in zip(
            arrows, ("|◀", "◀", "▶", "▶|"), self._steps().values(), strict=True
        ):
            self.controls.button(canvas, area, label, step, size=14)
        faults = list(self.analysis.faults)
        coming = [ply for ply in faults if ply > self.shown] or faults
        area = FRect(STEPS.left + 326, STEPS.top, STEPS.width - 326, STEPS.height)
        go = partial(self.look_at, coming[0]) if coming else None
        self.controls.button(canvas, area, self.text("chess.review.next-fault"), go, size=16)

    def _steps(self) -> dict[str, Callback]:
        return {
            "home": partial(self.look_at, 0),
            "pageup": partial(self._step, -1),
            "pagedown": partial(self._step, 1),
            "end": partial(self.look_at, self.analysis.sheet.latest),
        }

    def _steer(self, key: Key) -> bool:
        if key.name in ("left", "right"):
            self._step(-1 if key.name == "left" else 1)
        return key.name in ("left", "right")

    def _step(self, plies: int) -> None:
        if self.tried and plies < 0:
            self.look_at(self.shown, self.tried[:-1])
        else:
            self.look_at(self.shown + plies)

    def _follow(self, comment: Comment) -> None:
        if comment.kind:
            self.look_at(self.shown - 1)
        self.act(comment.arrow or "")

    def _flip(self) -> None:
        self.grid = Grid(BOARD, not self.grid.is_flipped)

    def _retry(self, seat: str) -> None:
        live = self.shell.arcade.host_alone(reviews.retry(self.analysis, [seat]))
        self.shell.push(scene_for(self.shell, live))
