"""Beside the board: how the game stands, and the buttons that end it."""

from functools import partial

from pygame import FRect

from oraksil.core.message import Message
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import Reason
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.situation import (
    lead,
    no_escape,
    task,
    verdict,
    warning,
)
from oraksil.games.chess.rules.view import View
from oraksil.window import theme
from oraksil.window.canvas import Canvas
from oraksil.window.controls import split_row
from oraksil.window.table import Host
from oraksil.window.theme import Colour


class SidePanel:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.is_resigning = False
        """Resign has been pressed once, and waits for the second press."""
        self._no_escape: Reason | None = None
        self._drawing_move: str | None = None
        self._may_agree = False

    def study(self, sheet: Scoresheet) -> None:
        """Work out once for each position what is too slow for every frame."""
        self._no_escape = no_escape(sheet.plies[-1].board)
        self._drawing_move = sheet.drawing_san()
        self._may_agree = sheet.plies[-1].board.both_have_moved

    def draw_status(
        self, canvas: Canvas, area: FRect, view: View, board: Board, *, is_past: bool
    ) -> None:
        text, inside = self._host.text, area.inflate(-24, -12)
        canvas.box(area, theme.PANEL, radius=theme.RADIUS)
        if is_past:
            headline, colour = Message("chess.window.looking-back"), theme.BLUE
            detail = lead(board)
        elif view["over"]:
            headline = _ending(view, had_help=self._host.had_help)
            colour = self._host.verdict_colour
            detail = verdict(view)
        elif asked := task(view):
            headline, colour = _turn(board)
            detail = Message("puzzles.show-question") if self.is_resigning else asked
        elif self._no_escape:
            headline = Message("chess.window.no-escape", side=board.turn.label)
            colour = theme.RED
            detail = self._question(view) or Message(f"chess.window.{self._no_escape}")
        else:
            headline, colour = _turn(board)
            detail = self._question(view) or lead(board)
        if len(canvas.wrap(text(detail), theme.SMALL, inside.width)) == 1:
            inside.inflate_ip(0, -20)
        at = (inside.centerx, inside.top + 16)
        canvas.text(text(headline), at, 21, colour, align="centre", bold=True, room=inside.width)
        below = FRect(inside.left, inside.top + 32, inside.width, inside.height - 32)
        canvas.paragraph(text(detail), below, theme.SMALL, align="centre")

    def draw_buttons(self, canvas: Canvas, area: FRect, view: View, *, may_claim: bool) -> None:
        host, button = self._host, partial(self._host.controls.button, canvas, size=16)
        if view["over"]:
            host.offer_rematch(canvas, area)
            return
        if view.get("run"):
            return
        if view.get("puzzle"):
            button(area, host.text("puzzles.show"), self._resign, primary=self.is_resigning)
            return
        has_offered = view["offer"] == view["turn"]
        is_offered = view["offer"] is not None and not has_offered and self._may_agree
        left, *middle, right = split_row(area, 3 if is_offered else 2, 8)
        for place in middle:
            decline = partial(host.act, "decline") if host.can_act else None
            button(place, host.text("chess.window.decline"), decline)
        deed = "claim" if may_claim else "accept" if is_offered else "offer"
        draw = partial(host.act, "draw") if host.can_act and not has_offered else None
        if self._drawing_move and not is_offered and host.can_act:
            deed, draw = "claim-by", partial(host.act, f"draw {self._drawing_move}")
        label = host.text(f"chess.window.{deed}", move=self._drawing_move)
        button(left, label, draw, primary=deed != "offer")
        label = host.text("chess.window.confirm" if self.is_resigning else "chess.window.resign")
        button(right, label, self._resign if host.can_act else None, primary=self.is_resigning)

    def _question(self, view: View) -> Message | None:
        if self.is_resigning:
            return Message("chess.window.resigning", side=Side(view["turn"]).label)
        if self._drawing_move and self._host.can_act and view["offer"] in (None, view["turn"]):
            return Message("chess.window.may-claim-by", move=self._drawing_move)
        if offer := view["offer"]:
            answer = "received" if self._may_agree else "too-early"
            stage = "made" if offer == view["turn"] else answer
            return Message(f"chess.window.offer-{stage}", side=Side(offer).label)
        return None

    def _resign(self) -> None:
        if self.is_resigning:
            self._host.act("resign")
        else:
            self.is_resigning = True


def _ending(view: View, *, had_help: bool) -> Message:
    if not (puzzle := view.get("puzzle")):
        return Message("chess.prompt-over")
    if view["reason"] != Reason.SOLVED:
        return Message("puzzles.unsolved")
    if had_help:
        return Message("puzzles.solved-with-help")
    return Message("puzzles.solved-late" if puzzle["misses"] else "puzzles.solved")


def _turn(board: Board) -> tuple[Message, Colour]:
    if danger := warning(board):
        return danger, theme.RED
    return Message("chess.prompt", side=board.turn.label), theme.ACCENT
