"""What `analysis.js` draws."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from oraksil.core.coach import Study
from oraksil.games.chess.coach import comments
from oraksil.games.chess.coach.analysis import Analysis
from oraksil.games.chess.coach.comments import Comment
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import RULE_SETS, Variant
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.seats import sits_as_black
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.web.plies import ply_json
from oraksil.protocol import codec


class _Line(Struct):
    """Moves that the player tries in place of those that followed a ply."""

    ply: int
    moves: Annotated[list[str], Meta(min_length=1, max_length=200)]


def analysis_json(study: Study) -> dict[str, object]:
    assert isinstance(study, Analysis)
    return {
        "plies": [
            _commented(study.sheet, study.rule_set, *each) for each in enumerate(study.comments)
        ],
        "sides": {
            side: {"accuracy": study.accuracy.get(side), **study.counts(side)} for side in Side
        },
        "opening": study.opening,
        "judged_by": study.judged_by,
        "is_black_below": sits_as_black(study.view["seats"]),
    }


def exploration_json(view: View, engine: str, question: Mapping[str, Any]) -> dict[str, object]:
    line = codec.convert(question, _Line)
    if not 0 <= (ply := line.ply) <= len(view["history"]):
        raise codec.bad_field("ply")
    sheet = Scoresheet(branch := comments.branch(view, ply, line.moves))
    comment = comments.on_branch(branch, engine)._replace(
        verdict=comments.trying(sheet, ply, RULE_SETS[view["rules"]])
    )
    return _commented(sheet, RULE_SETS[view["rules"]], sheet.latest, comment)


def _commented(sheet: Scoresheet, rules: Variant, ply: int, comment: Comment) -> dict[str, object]:
    legal = comments.moves_on(sheet.plies[ply].board, rules)
    return {**ply_json(sheet, ply), "legal": legal, "comment": comment._asdict()}
