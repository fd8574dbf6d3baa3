"""Number baseball in the console."""

from collections.abc import Sequence

from oraksil.console.turns import TurnScreen
from oraksil.core.message import Message
from oraksil.games.baseball.rules.duel import INNINGS
from oraksil.games.baseball.rules.view import DuelView, View, count_of
from oraksil.text.korean import as_keys

_KOREAN_CALLS = {"스트라이크": "s", "스": "s", "볼": "b", "낫싱": "nothing", "아웃": "out"}


class Screen(TurnScreen[View]):
    after_the_end = "again"
    reviews_every_game = True

    def show(self, view: View) -> None:
        if view["duel"]:
            self._show_scoreboard(view, view["duel"])
        else:
            for number, clue in enumerate(view["guesses"], 1):
                call = self.text(count_of(clue).call())
                self.console.write((f"{number:>3}", "dim"), (f"  {clue['guess']}  ", "bold"), call)
        if view["secret"] and not view["over"]:
            self.console.say("baseball.secret", secret=view["secret"])

    def prompt(self, view: View) -> str:
        duel, number = view["duel"], len(view["guesses"]) + 1
        if duel and duel["asked"]:
            return self.text("baseball.duel.prompt.answer", guess=duel["asked"])
        if duel and duel["phase"] == "correct":
            return self.text("baseball.duel.prompt.correct")
        level = Message(f"baseball.option.digits.{view['digits']}")
        key = "baseball.duel.prompt.guess" if duel else "baseball.prompt"
        return self.text(key, level=level, number=number)

    def report(self, events: Sequence[Message], view: View) -> None:
        # Alone, the earlier guesses are still on the screen, just above.
        if view["duel"] and view["duel"]["phase"] in ("guess", "correct", "over"):
            self._show_scoreboard(view, view["duel"])
        for event in events:
            self.console.say(event, "bold green" if view["over"] else "yellow")

    def interpret(self, line: str, view: View) -> str:
        if view["duel"] and view["duel"]["phase"] != "guess":
            for korean, english in _KOREAN_CALLS.items():
                line = line.replace(as_keys(korean), english)
        return line

    def _show_scoreboard(self, view: View, duel: DuelView) -> None:
        if not view["guesses"]:
            self.console.say("baseball.duel.think", digits=view["digits"])
            return
        self.console.write()
        self.console.write(("".join(f"{n:>6}" for n in range(1, INNINGS + 1)), "dim"))
        for side, clues in (("you", view["guesses"]), ("opponent", duel["answers"])):
            guesses = "".join(f"{clue['guess']:>6}" for clue in clues).ljust(6 * INNINGS)
            self.console.write((guesses, "bold"), f"  {self.text(f'baseball.duel.{side}')}")
            self.console.write(("".join(f"{count_of(c).brief():>6}" for c in clues), "yellow"))
