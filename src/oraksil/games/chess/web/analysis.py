"""What `analysis.js` draws."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from oraksil.core.coach import Study
from oraksil.core.match import MatchLog
from oraksil.games.chess.coach import comments
from oraksil.games.chess.coach.analysis import Analysis
from oraksil.games.chess.coach.comments import Comment
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import RULE_SETS, Variant
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.seats import sits_as_black
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.setup.notes import Notes, notes_in
from oraksil.games.chess.web.annotations import annotations_of
from oraksil.games.chess.web.plies import ply_json
from oraksil.protocol import codec

_MOST_LINES = 100


class _Line(Struct):
    """Moves that the player tries in place of those that followed a ply."""

    ply: int
    moves: Annotated[list[str], Meta(min_length=1, max_length=200)]


def analysis_json(study: Study) -> dict[str, object]:
    assert isinstance(study, Analysis)
    notes = annotations_of(study.log.options, study.view, study.sheet)
    return {
        "plies": [
            {**_commented(study.sheet, study.rule_set, ply, comment), "notes": notes.get(ply)}
            for ply, comment in enumerate(study.comments)
        ],
        "sides": {
            side: {"accuracy": study.accuracy.get(side), **study.counts(side)} for side in Side
        },
        "opening": study.opening,
        "judged_by": study.judged_by,
        "is_black_below": sits_as_black(study.view["seats"]),
    }


def exploration_json(view: View, engine: str, question: Mapping[str, Any]) -> dict[str, object]:
    ply, branch = _branch_of(view, question)
    sheet = Scoresheet(branch)
    comment = comments.on_branch(branch, engine)._replace(
        verdict=comments.trying(sheet, ply, RULE_SETS[view["rules"]])
    )
    return _commented(sheet, RULE_SETS[view["rules"]], sheet.latest, comment)


def with_variations(log: MatchLog, view: View, tried: Sequence[Any]) -> MatchLog:
    if len(tried) > _MOST_LINES:
        raise codec.bad_field("lines")
    after: dict[int, list[str]] = {}
    for question in tried:
        ply, branch = _branch_of(view, question)
        # A variation stands in for a move, so one that goes on from the end repeats the last.
        ply = max(0, min(ply, len(view["history"]) - 1))
        start, *played = Scoresheet(branch).plies[ply:]
        moves = [each.move for each in played if each.move]
        line = comments.in_san(start.board, RULE_SETS[view["rules"]], moves, len(moves))
        after.setdefault(ply + 1, []).append(f"( {line} )")
    notes = notes_in(log.options).plus(Notes({}, after, " ".join(view["history"])))
    return log._replace(options={**log.options, "notes": notes.written()})


def _branch_of(view: View, question: Mapping[str, Any]) -> tuple[int, View]:
    """The ply at which a tried line leaves the game, and the game as that line would have it."""
    line = codec.convert(question, _Line)
    if not 0 <= line.ply <= len(view["history"]):
        raise codec.bad_field("ply")
    return line.ply, comments.branch(view, line.ply, line.moves)


def _commented(sheet: Scoresheet, rules: Variant, ply: int, comment: Comment) -> dict[str, object]:
    legal = comments.moves_on(sheet.plies[ply].board, rules)
    return {**ply_json(sheet, ply), "legal": legal, "comment": comment._asdict()}
