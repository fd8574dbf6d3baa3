"""Chess at a party: everyone gets the same run of puzzles, or plays in pairs on a clock."""

from collections.abc import Mapping

from oraksil.core.forms import Answer, Form, Progress
from oraksil.core.message import Message
from oraksil.core.options import Options
from oraksil.core.puzzle import write_puzzles
from oraksil.core.rules import Seat
from oraksil.games.chess import GAME
from oraksil.games.chess.puzzles.runs import draw_run
from oraksil.games.chess.rules import run
from oraksil.games.chess.rules.timing import written_time_control
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.web.solutions import solution_json

_SECONDS_FOR_A_PUZZLE = 2
"""Less than even a master needs for one, so that nobody runs out."""
_FEWEST_PUZZLES = 20
_ANSWERS_SHOWN = 3


class Heat(Form[View]):
    name = "heat"
    seconds = 120
    time_breaks_ties = True
    time_up = run.TIME_UP

    def options(self, chosen: Mapping[str, str], seed: int, players: int, seconds: int) -> Options:
        length = min(max(_FEWEST_PUZZLES, seconds // _SECONDS_FOR_A_PUZZLE), run.MOST_PUZZLES)
        puzzles = write_puzzles(draw_run(seed, length))
        return GAME.configure({"rules": "standard", "puzzle_run": puzzles}, seed)

    def progress(self, view: View, seat: Seat) -> Progress:
        solved, marks = view["run"]["solved"], view["run"]["marks"]
        return Progress(solved, Message("chess.party.solved", count=solved), {"marks": marks})

    def answer(self, options: Options, seed: int) -> Answer:
        """The first puzzles are the ones that everybody has seen."""
        first = run.puzzles_of(options["puzzle_run"])[:_ANSWERS_SHOWN]
        boards = [solution_json(each) for each in first]
        words = Message("chess.party.answer", lines=[board["line"] for board in boards])
        return Answer(words, {"boards": boards})


FORMS = (Heat(),)


def pairs_options(seconds: int) -> dict[str, str]:
    return {"rules": "standard", "clock": written_time_control(seconds)}
