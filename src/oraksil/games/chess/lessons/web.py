"""What the page of a lesson draws."""

from oraksil.games.chess.lessons import words
from oraksil.games.chess.lessons.hints import board_of
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.scoresheet import Ply
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.web.plies import with_san


def scene_of(view: View) -> dict[str, object]:
    lesson = view["lesson"]
    last = Move.from_uci(lesson["last_move"]) if lesson["last_move"] else None
    return {
        "ply": with_san(Ply(board_of(view), last), None),
        "heading": words.heading(lesson),
        "task": words.task(lesson),
        "answer": words.answer(lesson),
        "says_how": words.is_very_first(lesson),
        "way_on": words.way_on(lesson),
        **({"verdict": words.verdict(lesson)} if view["over"] else {}),
    }
