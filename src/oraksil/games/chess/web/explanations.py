"""The explanation of a try at a puzzle, as `puzzle-coach.js` draws it."""

from collections.abc import Sequence

from oraksil.games.chess.puzzles.explanation import Explanation, Mark
from oraksil.games.chess.web.plies import with_san


def explanation_json(explanation: Explanation) -> dict[str, object]:
    refutation, idea = explanation
    return {
        "refutation": refutation
        and {
            "message": refutation.message,
            "plies": [with_san(ply, None) for ply in refutation.plies],
            "marks": _marks(refutation.marks),
        },
        "idea": idea and {**idea._asdict(), "marks": _marks(idea.marks)},
    }


def _marks(marks: Sequence[Mark]) -> list[dict[str, str]]:
    return [
        {"squares": origin.name + target.name, "look": f"drawn {colour}"}
        for colour, origin, target in marks
    ]
