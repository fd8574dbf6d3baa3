"""Number baseball in the console."""

from collections.abc import Sequence

from oraksil.console.turns import TurnScreen
from oraksil.core.message import Message
from oraksil.games.baseball.rules.duel import INNINGS
from oraksil.games.baseball.rules.versus import FIRST, SECRET
from oraksil.games.baseball.rules.view import (
    DuelView,
    Row,
    VersusView,
    View,
    count_of,
    duel_rows,
    versus_rows,
)
from oraksil.text.korean import as_keys

_KOREAN_CALLS = {"스트라이크": "s", "스": "s", "볼": "b", "낫싱": "nothing", "아웃": "out"}


class Screen(TurnScreen[View]):
    after_the_end = "again"
    reviews_every_game = True

    def show(self, view: View) -> None:
        if view["versus"]:
            self._show_versus(view, view["versus"])
        elif view["duel"]:
            self._show_scoreboard(view, view["duel"])
        else:
            for number, clue in enumerate(view["guesses"], 1):
                call = self.text(count_of(clue).call())
                self.console.write((f"{number:>3}", "dim"), (f"  {clue['guess']}  ", "bold"), call)
        if view["secret"] and not view["over"]:
            self.console.say("baseball.secret", secret=view["secret"])

    def asks_secret(self, view: View) -> bool:
        return view["versus"] is not None and view["versus"]["phase"] == "secret"

    def prompt(self, view: View) -> str:
        duel, number = view["duel"], len(view["guesses"]) + 1
        if versus := view["versus"]:
            key = f"baseball.versus.prompt.{versus['phase']}"
            return self.text(key, seat=versus["turn"], number=number, digits=view["digits"])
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
        if view["versus"] and view["versus"]["guesses"][FIRST]:
            self._show_versus(view, view["versus"])
        for event in events:
            self.console.say(event, "bold green" if view["over"] else "yellow")

    def interpret(self, line: str, view: View) -> str:
        if self.asks_secret(view) and line[:1].isdigit():
            return f"{SECRET} {line}"
        if view["duel"] and view["duel"]["phase"] != "guess":
            for korean, english in _KOREAN_CALLS.items():
                line = line.replace(as_keys(korean), english)
        return line

    def _show_scoreboard(self, view: View, duel: DuelView) -> None:
        if not view["guesses"]:
            self.console.say("baseball.duel.think", digits=view["digits"])
            return
        self._show_line_score(duel_rows(view, duel))

    def _show_versus(self, view: View, versus: VersusView) -> None:
        if versus["phase"] == "secret":
            self.console.say("baseball.versus.how", digits=view["digits"])
        else:
            self._show_line_score(versus_rows(versus))

    def _show_line_score(self, rows: Sequence[Row]) -> None:
        self.console.write()
        self.console.write(("".join(f"{n:>6}" for n in range(1, INNINGS + 1)), "dim"))
        for name, clues in rows:
            guesses = "".join(f"{clue['guess']:>6}" for clue in clues).ljust(6 * INNINGS)
            self.console.write((guesses, "bold"), f"  {self.text(name)}")
            self.console.write(("".join(f"{count_of(c).brief():>6}" for c in clues), "yellow"))
