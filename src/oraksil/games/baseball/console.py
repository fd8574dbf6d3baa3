"""Number baseball in the console."""

from collections.abc import Sequence

from oraksil.console.turns import TurnScreen
from oraksil.core.message import Message
from oraksil.games.baseball.digits import Count
from oraksil.games.baseball.rules import View


class Screen(TurnScreen[View]):
    after_the_end = "again"

    def show(self, view: View) -> None:
        for number, clue in enumerate(view["guesses"], 1):
            call = self.text(Count(clue["strikes"], clue["balls"]).call())
            self.console.write((f"{number:>3}", "dim"), (f"  {clue['guess']}  ", "bold"), call)
        if view["secret"] and not view["over"]:
            self.console.say("baseball.secret", secret=view["secret"])

    def prompt(self, view: View) -> str:
        level = Message(f"baseball.option.digits.{view['digits']}")
        return self.text("baseball.prompt", level=level, number=len(view["guesses"]) + 1)

    def report(self, events: Sequence[Message], view: View) -> None:
        # The earlier guesses are still on the screen, just above.
        for event in events:
            self.console.say(event, "bold green" if view["over"] else "yellow")
