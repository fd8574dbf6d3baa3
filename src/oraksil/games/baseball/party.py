"""Baseball at a party: everyone hunts the same secret."""

from collections.abc import Mapping

from oraksil.core.forms import Answer, Form, Progress
from oraksil.core.match import Match
from oraksil.core.message import Message
from oraksil.core.options import Options
from oraksil.core.rules import Seat
from oraksil.games.baseball import GAME
from oraksil.games.baseball.rules import TIME_UP
from oraksil.games.baseball.rules.view import View

_MOST_LAMP_ROWS = 12


class Heat(Form[View]):
    name = "heat"
    seconds = 120
    choices = ("digits",)
    time_breaks_ties = ends_with_solve = True
    time_up = TIME_UP

    def options(self, chosen: Mapping[str, str], seed: int, players: int, seconds: int) -> Options:
        return GAME.configure(chosen, seed)

    def progress(self, view: View, seat: Seat) -> Progress:
        """The strikes and balls of a guess give nothing away, as long as its digits are hidden."""
        guesses, tries = view["guesses"], len(view["guesses"])
        is_solved = bool(guesses) and guesses[-1]["strikes"] == view["digits"]
        lamps = [[guess["strikes"], guess["balls"]] for guess in guesses[-_MOST_LAMP_ROWS:]]
        words = Message(f"baseball.party.{'solved' if is_solved else 'tried'}", tries=tries)
        if view["over"] and not is_solved:  # A bare "1 try" would read like the best result.
            words = Message("baseball.length.not-found", count=tries)
        picture = {"digits": view["digits"], "tries": tries, "lamps": lamps}
        return Progress(-tries if is_solved else None, words, picture)

    def answer(self, options: Options, seed: int) -> Answer:
        match = Match(GAME, options, seed)
        match.act(TIME_UP)
        secret = match.view()["secret"]
        return Answer(Message("baseball.party.answer", secret=secret), {"secret": secret})


FORMS = (Heat(),)
