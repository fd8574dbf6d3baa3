"""Chess in the window."""

from collections.abc import Mapping, Sequence
from functools import partial

from pygame import FRect

from oraksil.core.coach import Study
from oraksil.core.message import Message
from oraksil.core.options import Options
from oraksil.games.chess.coach.analysis import Analysis
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.fen import read_placement
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import Reason
from oraksil.games.chess.rules.run import RUN_NEWS
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.seats import HUMAN, opponent_on, player_name, sits_as_black
from oraksil.games.chess.rules.situation import is_solving, winner_of
from oraksil.games.chess.rules.square import SIZE, SQUARES, Square
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.window import name_card
from oraksil.games.chess.window.analysis import AnalysisScene
from oraksil.games.chess.window.grid import Grid, draw_piece, wood
from oraksil.games.chess.window.hand import Hand
from oraksil.games.chess.window.move_list import MoveList
from oraksil.games.chess.window.puzzle_coach import WORDS_HEIGHT, PuzzleCoach, draw_marks
from oraksil.games.chess.window.side_panel import SidePanel
from oraksil.games.chess.window.slide import Slide
from oraksil.window import sound, theme
from oraksil.window.canvas import Canvas, Point
from oraksil.window.controls import CONFIRM_KEYS, split_row
from oraksil.window.input import Key
from oraksil.window.scene import Scene
from oraksil.window.shell import Shell
from oraksil.window.sound import Effect, Note
from oraksil.window.table import AREA, Host, Table

BOARD = FRect(AREA.topleft, (560, 560))
RULE_SET = FRect(BOARD.left, BOARD.bottom + 6, BOARD.width, AREA.bottom - BOARD.bottom - 6)
FAR_CARD = FRect(BOARD.right + 12, AREA.top, AREA.right - BOARD.right - 12, 64)
NEAR_CARD = FAR_CARD.move_to(bottom=AREA.bottom)
STATUS = FRect(FAR_CARD.left, FAR_CARD.bottom + 8, FAR_CARD.width, 88)
ENDINGS = FRect(FAR_CARD.left, NEAR_CARD.top - 48, FAR_CARD.width, 40)
STEPS = ENDINGS.move(0, -48)

MOVE: Effect = (Note(260, 0.07, slide_to=140),)
CAPTURE: Effect = (Note(2400, 0.04, "noise", loudness=0.7), Note(190, 0.09, slide_to=100))
CHECK: Effect = (Note(740, 0.08), Note(988, 0.16))
DRAWN: Effect = (Note(523, 0.16), Note(440, 0.16), Note(523, 0.3))

_ITALIAN_GAME = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R"


def draw_picture(canvas: Canvas, area: FRect, options: Options) -> None:
    """A whole board where there is room for one, or else as many ranks as fit."""
    board = Board(read_placement(_ITALIAN_GAME))
    ranks = SIZE if area.height >= 240 else min(SIZE, int(SIZE * area.height / area.width))
    frame = FRect(0, 0, SIZE * 100, ranks * 100).fit(area)
    grid = Grid(FRect(0, 0, frame.width, frame.width).move_to(bottomleft=frame.bottomleft))
    for square in SQUARES[: ranks * SIZE]:
        canvas.box(grid.cell(square), wood(square))
        if piece := board.at(square):
            draw_piece(canvas, piece, grid.cell(square))


def open_study(shell: Shell, study: Study) -> Scene:
    assert isinstance(study, Analysis)
    return AnalysisScene(shell, study)


class GameTable(Table[View]):
    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.grid = Grid(BOARD, sits_as_black(view["seats"]))
        self._hinted: Move | None = None
        self.sheet = Scoresheet(view)
        self.shown = self.sheet.latest
        """The ply on the board. It is an earlier one while the player looks back."""
        kings_pawn = Square.parse("e7" if self.grid.is_flipped else "e2")
        self.hand = Hand(host, self.sheet.plies[-1].board, view["moves"], kings_pawn)
        self._panel = SidePanel(host)
        self._panel.study(self.sheet)
        self._slide: Slide | None = None
        self._may_claim = self.sheet.may_claim_draw()
        bottom = (STEPS if host.is_playing else NEAR_CARD).top - 8
        self._moves_area = FRect(STATUS.x, STATUS.bottom + 8, STATUS.w, bottom - STATUS.bottom - 8)
        listed = self._moves_area.inflate(-12, -16)
        listed.height -= WORDS_HEIGHT if view.get("puzzle") else 0
        self.move_list = MoveList(self.sheet, listed)
        self.move_list.reveal(self.shown)
        if is_solving(view) and self.shown == 1:  # The other side's move sets the scene.
            self._start_slide(1)
        self.coach = PuzzleCoach()
        self.coach.follow((), view, self.sheet)

    @property
    def is_moving(self) -> bool:
        return self._slide is not None or self.coach.is_busy

    def name_of(self, side: Side) -> str:
        if is_solving(self.view):
            return self.host.name_in(side) or self.text(side.label)
        return self.host.name_in(side) or self.text(player_name(self.host.options, side))

    def suggest(self, action: str) -> None:
        self._look_at(self.sheet.latest)
        self._hinted = Move.from_uci(action)

    def show(self, view: View, events: Sequence[Message] | None) -> None:
        has_moved = events is not None and len(view["history"]) > self.sheet.latest
        was_dropped = self.hand.is_dragging and len(view["history"]) == self.sheet.latest + 1
        super().show(view, events)
        self._hinted = None
        if (sheet := Scoresheet.of(view, self.sheet)) is not self.sheet:  # A run's next puzzle.
            self.sheet, self.move_list = sheet, MoveList(sheet, self._moves_area.inflate(-12, -16))
        self.hand.face(self.sheet.plies[-1].board, view["moves"])
        self._may_claim = self.sheet.may_claim_draw()
        self._panel.study(self.sheet)
        self._look_at(self.sheet.latest)
        self.coach.follow(events or (), view, self.sheet)
        if has_moved and not (was_dropped or self.coach.frame):
            self._start_slide(self.shown)
        if events is not None:
            self.host.shell.speaker.play(self._sound(has_moved))
            self._tell_news(events)

    def update(self, seconds: float) -> None:
        if self._slide:
            self._slide.update(seconds)
            self._slide = None if self._slide.is_done else self._slide
        elif self.coach.update(seconds) and (idea := self.coach.told.idea):
            self.shown = idea.ply
            self.move_list.reveal(idea.ply)

    def key_down(self, key: Key) -> bool:
        if key.name in (steps := self._steps()):
            self._step_to(steps[key.name])
        elif key.letter == "f" and not key.is_repeat:
            self._flip()
        elif key.name == "escape" and self._is_undecided():
            self._look_at(self.sheet.latest)
        else:
            return False
        return True

    def pointer_down(self, at: Point) -> None:
        square = self.grid.square_at(at)
        self._panel.is_resigning = False
        self.coach.take_back()
        if ply := self.move_list.ply_at(at):
            self._step_to(ply)
        elif square and self._is_past():
            self._look_at(self.sheet.latest)
        elif self.host.can_act:
            self._slide = None
            self.hand.press(square)

    def pointer_up(self, at: Point) -> None:
        self.hand.release(self.grid.square_at(at))

    def scroll(self, notches: int) -> None:
        if self.host.is_playing:
            self._step_to(self.shown + notches)

    def draw(self, canvas: Canvas) -> None:
        ply, is_past = self.sheet.plies[self.shown], self._is_past()
        self._draw_board(canvas)
        caption = is_solving(self.view) and self.host.game.caption(self.host.options)
        goal = self.text(caption or f"chess.option.rules.{self.view['rules']}")
        canvas.text(goal, RULE_SET.center, 17, theme.MUTED, align="centre", room=RULE_SET.width)
        near = Side.BLACK if self.grid.is_flipped else Side.WHITE
        for side, area in ((near.opponent, FAR_CARD), (near, NEAR_CARD)):
            to_move = side is ply.board.turn and (is_past or not self.view["over"])
            name, material = self.name_of(side), self.text("chess.window.material")
            seconds = self._seconds_left().get(side)
            name_card.draw(
                canvas,
                area,
                side,
                name,
                ply,
                to_move=to_move,
                score_label=material,
                seconds=seconds,
                is_ticking=side == self.view["turn"] and not self.view["over"],
                opponent=opponent_on(self.host.options, side),
            )
        is_looking_back = is_past and not self.coach.told.idea
        self._panel.draw_status(canvas, STATUS, self.view, ply.board, is_past=is_looking_back)
        self._draw_moves(canvas)
        self.coach.draw_words(canvas, self._moves_area, self.text)
        if self.host.is_playing:
            self._draw_steps(canvas)
            self._panel.draw_buttons(canvas, ENDINGS, self.view, may_claim=self._may_claim)
        focused = self.controls.focused()
        if self.controls.shows_focus and focused and focused.name == "board" and not is_past:
            self.grid.mark_cursor(canvas, self.hand.cursor)
        self.hand.draw_promotions(canvas, self.grid)
        self.hand.draw_dragged(canvas, self.grid)

    def _seconds_left(self) -> Mapping[str, float]:
        stored = self.view.get("clock")
        return self.host.clock.seconds if self.host.clock else stored["left"] if stored else {}

    def _tell_news(self, events: Sequence[Message]) -> None:
        if self.view["over"]:
            return
        if self.view["offer"] == self.view["turn"]:
            self.host.say(Message("chess.window.offer-waits"))
        for event in events:
            if event.key in ("chess.event.declined", "chess.puzzle.wrong", *RUN_NEWS):
                self.host.say(event)

    def _draw_board(self, canvas: Canvas) -> None:
        grid, hand, coach = self.grid, self.hand, self.coach
        ply, marks = coach.frame or (self.sheet.plies[self.shown], coach.marks_at(self.shown))
        hand.draw_ground(canvas, grid, ply)
        if self._slide:
            self._slide.draw(canvas, grid)
        else:
            grid.draw_pieces(canvas, ply.board, lifted=hand.lifted)
            draw_marks(canvas, grid, marks)
        if self._hinted and not self._is_past():
            grid.draw_arrow(canvas, self._hinted.origin, self._hinted.target)
        if self.host.is_playing and not (self.view["over"] or hand.promoting):
            self.controls.add("board", BOARD, on_key=self._steer, default=True)

    def _draw_moves(self, canvas: Canvas) -> None:
        canvas.box(self._moves_area, theme.PANEL, radius=theme.RADIUS)
        self.move_list.draw(canvas, self.controls if self.host.is_playing else None, self.shown)
        if self.host.is_playing and not self.sheet.latest:
            rules = self.text(f"chess.about.rules.{self.view['rules']}")
            advice = f"{rules}\n\n{self.text('chess.window.how')}"
            canvas.paragraph(advice, self._moves_area.inflate(-32, -32), 16, theme.MUTED)

    def _draw_steps(self, canvas: Canvas) -> None:
        arrows = split_row(FRect(STEPS.topleft, (STEPS.width - 106, STEPS.height)), 4, 6)
        labels = ("|◀", "◀", "▶", "▶|")
        for area, label, ply in zip(arrows, labels, self._steps().values(), strict=True):
            self.controls.button(canvas, area, label, partial(self._step_to, ply), size=14)
        flip = FRect(STEPS.right - 100, STEPS.top, 100, STEPS.height)
        self.controls.button(canvas, flip, self.text("chess.window.flip"), self._flip, size=16)

    def _steps(self) -> dict[str, int]:
        """The ply that each key leads to."""
        shown, latest = self.shown, self.sheet.latest
        return {"home": 0, "pageup": shown - 1, "pagedown": shown + 1, "end": latest}

    def _is_past(self) -> bool:
        return self.shown < self.sheet.latest

    def _is_undecided(self) -> bool:
        hand = self.hand
        return bool(hand.held or hand.promoting or self._panel.is_resigning or self._is_past())

    def _steer(self, key: Key) -> bool:
        self._panel.is_resigning = False
        self.coach.take_back()
        if key.name in CONFIRM_KEYS and (self._is_past() or not self.host.can_act):
            self._look_at(self.sheet.latest)
            return True
        return self.hand.steer(self.grid, key)

    def _flip(self) -> None:
        self.grid = Grid(BOARD, not self.grid.is_flipped)

    def _look_at(self, ply: int) -> None:
        self.shown, self._slide = ply, None
        self._panel.is_resigning = False
        self.hand.let_go()
        self.coach.take_back()
        self.move_list.reveal(ply)

    def _step_to(self, ply: int) -> None:
        before = self.shown
        self._look_at(max(0, min(ply, self.sheet.latest)))
        if abs(self.shown - before) == 1:
            self._start_slide(max(before, self.shown), is_backwards=self.shown < before)

    def _start_slide(self, ply: int, *, is_backwards: bool = False) -> None:
        move = self.sheet.plies[ply].move
        if move and not self.host.shell.settings.reduced_motion:
            self._slide = Slide(self.sheet.plies[ply - 1].board, move, is_backwards=is_backwards)

    def _sound(self, has_moved: bool) -> Effect:
        if self.view.get("puzzle") and (self.view["over"] or not has_moved):
            ends = {Reason.SOLVED.value: sound.WON, Reason.UNSOLVED.value: sound.LOST}
            return ends.get(self.view["reason"] or "", sound.REFUSED)
        if self.view["over"]:
            if (winner := winner_of(self.view)) is None:
                return DRAWN
            return sound.WON if self.view["seats"][winner] == HUMAN else sound.LOST
        if not has_moved:
            return sound.TICK
        knock = CAPTURE if self.sheet.plies[-1].victim else MOVE
        return knock + CHECK if self.view["check"] else knock
