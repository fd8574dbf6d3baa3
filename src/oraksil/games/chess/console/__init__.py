"""Chess in the console."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, ClassVar

from oraksil.console.io import Console, Span, can_print
from oraksil.console.turns import TurnScreen
from oraksil.core.message import Message, Refusal
from oraksil.games.chess.console.diagram import FIGURINES, colour_diagram, letter_diagram
from oraksil.games.chess.console.move_list import move_rows
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.fen import read_placement
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.movement import require_own_piece
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.run import RUN_NEWS
from oraksil.games.chess.rules.score import half_value_pawns
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.seats import HUMAN, OUTSIDE, engine_name, sits_as_black
from oraksil.games.chess.rules.situation import (
    attacked_kings,
    is_solving,
    lead,
    no_escape,
    task,
    verdict,
)
from oraksil.games.chess.rules.square import SIZE, Square
from oraksil.games.chess.rules.view import View
from oraksil.text.korean import as_keys

if TYPE_CHECKING:
    from oraksil.games.chess.puzzles.explanation import Mark


_KOREAN = {
    "기권": "resign",
    "무승부": "draw",
    "거절": "decline",
    "기보": "history",
    "점수": "status",
    "뒤집기": "flip",
}
_COMMAND_OF_KEYS = {as_keys(word): command for word, command in _KOREAN.items()}
"""A line arrives as the keys that were pressed for it."""


class Screen(TurnScreen[View]):
    after_the_end = "stay"
    synonyms: ClassVar[dict[str, str]] = {"start": "new", "end": "quit"}

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._flipped = False
        self._sheet: Scoresheet | None = None

    def prompt(self, view: View) -> str:
        if "lesson" in view:
            from oraksil.games.chess.lessons import console as lesson

            return self.text(lesson.prompt(view))
        if view["over"]:
            return self.text("chess.prompt-over")
        return self.text("chess.prompt", side=Side(view["turn"]).label)

    def interpret(self, line: str, view: View) -> str | None:
        line = " ".join(_COMMAND_OF_KEYS.get(word, word) for word in line.split())
        match line.lower().split():
            case ["status"]:
                self._tell_status(view)
            case ["moves"]:
                self._list_moves(view)
            case ["moves", square]:
                self._list_moves(view, Square.parse(square))
            case ["flip"]:
                self._flipped = not self._flipped
                self.show(view)
            case ["fen"]:
                self.console.write(view["fen"])
            case ["history"]:
                rows = move_rows(self._sheet_of(view))
                self.console.write("\n".join(rows) or self.text("chess.no-history"))
            case _:
                return line
        return None

    def answers(self, view: View) -> dict[str, str]:
        is_offered = view["offer"] not in (None, self.seat)
        return {"yes": "draw", "no": "decline"} if is_offered else {}

    def report(self, events: Sequence[Message], view: View) -> None:
        if "lesson" in view:
            from oraksil.games.chess.lessons import console as lesson

            lesson.report(self.console, events, view)
        elif events and events[0].key in RUN_NEWS:
            self.console.say(events[0], "bold")
            self.show(view)
        elif is_solving(view):
            self._report_try(events, view)
        elif [event.key for event in events] == ["chess.event.declined"]:  # With no move.
            self.console.say(events[0], "bold")
        elif events:
            details = [event for event in events if event.key != "chess.event.moved"]
            self.console.write_prose(" ".join(map(self.text, [self._last_move(view), *details])))
            self.show(view)
        else:  # An offer, a claim or a resignation leaves the board as it was.
            self._tell_situation(view)

    def _report_try(self, events: Sequence[Message], view: View) -> None:
        from oraksil.games.chess.puzzles.explanation import miss_in

        shown = self._sheet.latest if self._sheet else 0
        sheet = self._sheet_of(view)
        if miss_in(events):
            self._refute(events, view)
        for event in events:
            if event.key in ("chess.puzzle.wrong", "chess.puzzle.shown"):
                self.console.say(event, "yellow")
        if sheet.latest > shown:
            moves = [
                sheet.numbered_san(ply)
                if ply == shown + 1 or sheet.plies[ply].board.turn is Side.BLACK
                else sheet.san(ply)
                for ply in range(shown + 1, sheet.latest + 1)
            ]
            self.console.write(" ".join(moves))
            self.show(view)
        elif view["over"]:  # A run's time is up.
            self._tell_situation(view)
        elif miss_in(events) and self.console.has_person:  # The refutation has been drawn.
            self.show(view)

    def _refute(self, events: Sequence[Message], view: View) -> None:
        from oraksil.games.chess.puzzles.explaining import refutation_in

        if refutation := refutation_in(events, view):
            self._draw_marked(refutation.plies[-1].board, refutation.marks, view)
            self.console.say(refutation.message, "bold")

    def _tell_idea(self, view: View) -> None:
        from oraksil.games.chess.puzzles.explaining import idea_in

        if idea := idea_in(view):
            self.console.say("chess.idea.told", "bold cyan", themes=idea.themes)
            self._draw_marked(self._sheet_of(view).plies[idea.ply].board, idea.marks, view)
            self.console.say(idea.message, "cyan")

    def _draw_marked(self, board: Board, marks: "Sequence[Mark]", view: View) -> None:
        """A terminal has no arrows, so it shades their ends. A script gets only the words."""
        if self.console.has_person:
            marked = [square for mark in marks for square in (mark.origin, mark.target)]
            alarmed = [mark.origin for mark in marks if mark.origin is mark.target]
            for line in ([], *self._diagram(board, view, marked, alarmed), []):
                self.console.write(*line)

    def _diagram(
        self, board: Board, view: View, marked: Sequence[Square], alarmed: Sequence[Square]
    ) -> list[list[Span]]:
        is_black = self.seat == Side.BLACK if self.seat else sits_as_black(view["seats"])
        flipped = self._flipped != is_black
        if self.console.has_colour and can_print("".join(FIGURINES.values())):
            return colour_diagram(board, flipped=flipped, marked=marked, alarmed=alarmed)
        return letter_diagram(board, flipped=flipped)

    def show(self, view: View) -> None:
        if "lesson" in view:
            from oraksil.games.chess.lessons import console as lesson

            lesson.show(self.console, view)
            return
        is_first = self._sheet is None or not view["history"]
        if self.console.has_person and is_first and not is_solving(view):
            self.console.say(f"chess.option.rules.{view['rules']}", "cyan")
        sheet = self._sheet_of(view)
        board, last = _board_of(view), [Move.from_uci(uci) for uci in view["history"][-1:]]
        marked = [square for move in last for square in (move.origin, move.target)]
        lines = self._diagram(board, view, marked, list(attacked_kings(board).values()))
        if self.console.is_terminal:
            beside = zip_longest(lines, move_rows(sheet, last=SIZE))
            lines = [[*rank, f"   {row}"] if row else rank for rank, row in beside]
        for line in ([], *lines, []):
            self.console.write(*line)
        self._tell_situation(view)

    def _sheet_of(self, view: View) -> Scoresheet:
        self._sheet = Scoresheet.of(view, self._sheet)
        return self._sheet

    def _last_move(self, view: View) -> Message:
        sheet, mover = self._sheet_of(view), Side(view["turn"]).opponent
        who = view["seats"][mover]
        name = engine_name(who) if who.startswith(OUTSIDE) else mover.label
        return Message("chess.played", name=name, move=sheet.numbered_san(sheet.latest))

    def _tell_situation(self, view: View) -> None:
        if view["over"]:
            if view.get("puzzle"):
                self._tell_idea(view)
            self.console.say(verdict(view), self.verdict_style)
            if self.is_playing and not (self.seat or is_solving(view)):
                self.console.say("chess.after-the-end", "dim")
            return
        for side, king in attacked_kings(_board_of(view)).items():
            key = "chess.check" if side == view["turn"] else "chess.king-exposed"
            self.console.say(key, "bold red", side=side.label, square=king.name)
        sheet = self._sheet_of(view)
        if asked := task(view):
            self.console.say(asked, "cyan")
            return
        if trap := no_escape(sheet.plies[-1].board):
            self.console.say(f"chess.no-escape.{trap}", "bold red", side=Side(view["turn"]).label)
        if view["seats"][view["turn"]] == HUMAN and self.seat in (None, view["turn"]):
            self._tell_of_draws(view, sheet)
        elif self.seat and (offer := view["offer"]):
            key = "chess.web.offered.wait" if offer == self.seat else _offer_received(sheet)
            self.console.say(key, "bold", side=Side(offer).label)

    def _tell_of_draws(self, view: View, sheet: Scoresheet) -> None:
        if self.is_playing and sheet.may_claim_draw():
            self.console.say("chess.may-claim", "dim")
        elif self.is_playing and (san := sheet.drawing_san()):
            self.console.say("chess.may-claim-by", "dim", move=san)
        if offer := view["offer"]:
            key = "chess.offer-made" if offer == view["turn"] else _offer_received(sheet)
            self.console.say(key, "bold", side=Side(offer).label)

    def _tell_status(self, view: View) -> None:
        board, score = _board_of(view), view["score"]
        for side in Side:
            halved = [pawn.name for pawn in half_value_pawns(board, side)]
            key = "chess.status.with-halves" if halved else "chess.status.score"
            self.console.say(key, side=side.label, points=score[side], pawns=halved)
        self.console.say(verdict(view) if view["over"] else lead(board), "bold")

    def _list_moves(self, view: View, only: Square | None = None) -> None:
        if view["over"]:
            raise Refusal("over", "common.over")
        board = _board_of(view)
        targets: dict[Square, list[str]] = {}
        for move in map(Move.from_uci, view["moves"]):
            targets.setdefault(move.origin, []).append(f"{move.target}{move.promotion or ''}")
        for origin in [only] if only else targets:
            piece = require_own_piece(board, origin)
            key = "chess.moves.some" if origin in targets else "chess.moves.none"
            names = targets.get(origin)
            self.console.say(key, piece=piece.kind.label, square=origin.name, targets=names)


def _offer_received(sheet: Scoresheet) -> str:
    may_accept = sheet.plies[-1].board.both_have_moved
    return "chess.offer-received" if may_accept else "chess.offer-too-early"


def _board_of(view: View) -> Board:
    return Board(read_placement(view["fen"].split()[0]), Side(view["turn"]))
