"""Chess in a browser."""

from collections.abc import Mapping, Sequence
from typing import Any

from oraksil.core.coach import Study
from oraksil.core.match import MatchLog
from oraksil.core.message import Message
from oraksil.core.replay import Replay
from oraksil.games.chess.lessons import web as lesson
from oraksil.games.chess.rules import situation
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.options import RANDOM
from oraksil.games.chess.rules.piece import PIECES
from oraksil.games.chess.rules.ruleset import Reason
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.seats import COMPUTER, HUMAN
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.web.plies import ply_json
from oraksil.web.presenter import Presenter, Typed, Way

_MOST_PLIES = 600
"""Only an imported game is longer. Its replay reaches the earlier ones."""
_STANDARD = {"rules": "standard"}


_VARIETY = ("clock", "chess960")
_COLOURS = {"colour": ("white", "black", RANDOM), "white": ()}


def _computer_has_the_other_side(typed: Typed) -> Typed:
    is_black = typed.get("white") == COMPUTER
    colour = typed.get("colour", "black" if is_black else "white")
    return {"black": HUMAN if is_black else COMPUTER, "colour": colour}


class GamePresenter(Presenter[View]):
    ways = (
        Way(
            "computer",
            ["rules", "white", "colour", "opponent", "skill", *_VARIETY],
            _STANDARD,
            _computer_has_the_other_side,
            _COLOURS,
        ),
        Way(
            "friend",
            ["rules", "colour", *_VARIETY],
            _STANDARD | {"colour": "white"},
            lambda _: {"black": HUMAN},
            _COLOURS,
        ),
        Way("shared", ["rules", *_VARIETY], _STANDARD, lambda _: {"black": HUMAN}),
    )

    def __init__(self) -> None:
        self._sheet: Scoresheet | None = None

    def supplies(self) -> Mapping[str, object]:
        import chess.svg

        return {
            "pieces": {
                piece.letter: {
                    "side": piece.side,
                    "name": piece.kind.label,
                    "svg": chess.svg.piece(chess.Piece.from_symbol(piece.letter)),
                }
                for piece in PIECES.values()
            }
        }

    def scene(self, view: View) -> Mapping[str, object]:
        if "lesson" in view:
            return lesson.scene_of(view)
        sheet = self._sheet = Scoresheet.of(view, self._sheet)
        numbers = range(max(0, sheet.latest - _MOST_PLIES), sheet.latest + 1)
        plies = {"plies": [ply_json(sheet, number) for number in numbers]}
        if (puzzle := view["puzzle"]) and view["reason"] == Reason.UNSOLVED:
            return plies | {
                "verdict": situation.verdict(view),
                **_solution(sheet, puzzle["solver"]),
            }
        if view["over"]:
            return plies | {"verdict": situation.verdict(view)}
        if asked := situation.task(view):
            return plies | {"task": asked}
        return plies | {
            "warning": _warning(sheet.plies[-1].board),
            "may_agree": sheet.plies[-1].board.both_have_moved,
            "may_claim": sheet.may_claim_draw(),
            "claim_by": sheet.drawing_san(),
        }

    def explain(self, events: Sequence[Message], view: View) -> Mapping[str, object]:
        from oraksil.games.chess.puzzles.explaining import explain
        from oraksil.games.chess.web.explanations import explanation_json

        return explanation_json(explain(events, view))

    def overview(self, replay: Replay, around: int) -> Mapping[str, object]:
        from oraksil.games.chess.web.overview import overview_json
        from oraksil.games.chess.web.solutions import run_overview_json

        if replay.options.get("puzzle_run"):
            return run_overview_json(replay)
        return overview_json(replay, around)

    def analysis(self, study: Study) -> Mapping[str, object]:
        from oraksil.games.chess.web.analysis import analysis_json

        return analysis_json(study)

    def explore(self, view: View, engine: str, question: Mapping[str, Any]) -> Mapping[str, object]:
        from oraksil.games.chess.web.analysis import exploration_json

        return exploration_json(view, engine, question)

    def with_tried(self, log: MatchLog, view: View, tried: Sequence[Any]) -> MatchLog:
        from oraksil.games.chess.web.analysis import with_variations

        return with_variations(log, view, tried)


def _solution(sheet: Scoresheet, solver: str) -> dict[str, object]:
    """In words, with the ply at which the solver was first to move."""
    start = 0 if sheet.plies[0].board.turn == solver else 1
    line = sheet.line_after(start)
    return {"solution": Message("chess.puzzle.solution", line=line), "solution_from": start}


def _warning(board: Board) -> Message | None:
    if reason := situation.no_escape(board):
        return Message(f"chess.no-escape.{reason}", side=board.turn.label)
    return situation.warning(board)
