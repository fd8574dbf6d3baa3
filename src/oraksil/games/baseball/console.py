"""Number baseball in the console."""

from collections.abc import Sequence

from oraksil.console.io import Span
from oraksil.console.turns import TurnScreen
from oraksil.core.message import Message
from oraksil.games.baseball.rules import CHEAT, drill
from oraksil.games.baseball.rules.digits import Count, without_separators
from oraksil.games.baseball.rules.duel import INNINGS
from oraksil.games.baseball.rules.versus import FIRST, SECRET
from oraksil.games.baseball.rules.view import (
    DuelView,
    Row,
    VersusView,
    View,
    count_of,
    duel_rows,
    earlier_try,
    versus_rows,
)
from oraksil.text.korean import as_keys

_KOREAN_CALLS = {"스트라이크": "s", "스": "s", "볼": "b", "낫싱": "nothing", "아웃": "out"}
_STYLES = {"strikes": "yellow", "balls": "green", "nothing": "default"}
_MOST_TRIES_SHOWN = 100
"""In a terminal, when a round is opened."""


class Screen(TurnScreen[View]):
    after_the_end = "again"
    reviews_every_game = True

    def show(self, view: View) -> None:
        if "drill" in view:
            self._show_drill(view)
        elif view["versus"]:
            self._show_versus(view, view["versus"])
        elif view["duel"]:
            self._show_scoreboard(view, view["duel"])
        else:
            self._show_tries(view)
        if view["secret"] and not view["over"]:
            self.console.say("baseball.secret", secret=view["secret"])

    def asks_secret(self, view: View) -> bool:
        return view["versus"] is not None and view["versus"]["phase"] == "secret"

    def prompt(self, view: View) -> str:
        if "drill" in view:
            return self.text(f"baseball.puzzle.{'over-prompt' if view['over'] else 'prompt'}")
        duel, number = view["duel"], len(view["guesses"]) + 1
        if versus := view["versus"]:
            phase = "own-secret" if self.seat and self.asks_secret(view) else versus["phase"]
            key = f"baseball.versus.prompt.{phase}"
            return self.text(key, seat=versus["turn"], number=number, digits=view["digits"])
        if duel and duel["asked"]:
            return self.text("baseball.duel.prompt.answer", guess=duel["asked"])
        if duel and duel["phase"] == "correct":
            return self.text("baseball.duel.prompt.correct")
        level = Message(f"baseball.option.digits.{view['digits']}")
        key = "baseball.duel.prompt.guess" if duel else "baseball.prompt"
        return self.text(key, level=level, number=number)

    def report(self, events: Sequence[Message], view: View) -> None:
        """Alone, it shows no earlier guesses: they are still on the screen, just above."""
        if "drill" in view:
            for objection in events[:-1]:
                self.console.say(objection, "cyan")
            self._ask_or_explain(view)
            return
        duel = view["duel"]
        # A scoreboard follows the guesses that it adds, and the verdict follows the scoreboard.
        called = max((n for n, event in enumerate(events, 1) if "call" in event.details), default=0)
        for event in events[:called]:
            self._tell(event, view)
        if duel and view["guesses"] and duel["phase"] in ("guess", "correct", "over"):
            self._show_scoreboard(view, duel)
        if view["versus"] and view["versus"]["guesses"][FIRST]:
            self._show_versus(view, view["versus"])
        for event in events[called:]:
            self._tell(event, view)
        if duel and any(event.key == "baseball.won" for event in events):
            self.console.say("baseball.duel.last-chance", "cyan")

    def interpret(self, line: str, view: View) -> str | None:
        if self.asks_secret(view) and line[:1].isdigit():
            return f"{SECRET} {line}"
        if line == as_keys("정답"):
            return CHEAT
        if line.startswith(word := as_keys("비밀")):
            return SECRET + line.removeprefix(word)
        if view["duel"] and view["duel"]["phase"] != "guess":
            for korean, english in _KOREAN_CALLS.items():
                line = line.replace(as_keys(korean), english)
            return line
        if self.console.has_person and (warning := earlier_try(view, without_separators(line))):
            question = Message("baseball.repeat-anyway", warning=warning)
            return line if self.console.confirm(question) else None
        return line

    def _tell(self, event: Message, view: View) -> None:
        call = event.details.get("call", event)
        if tuple(call.details) == Count._fields:
            lead = self.text(event).removesuffix(self.text(call))
            self.console.write(lead, *self._call(Count(**call.details)))
        else:
            is_verdict = view["over"] and event.key != "baseball.duel.confided"
            self.console.say(event, self.verdict_style if is_verdict else "cyan")

    def _call(self, count: Count) -> list[Span]:
        spans: list[Span] = []
        for name, part in count.parts().items():
            spans += [" ", (self.text(part), _STYLES[name])]
        return spans[1:]

    def _offer_to_answer(self, view: View, duel: DuelView) -> None:
        if self.console.has_person and self.is_playing and not duel.get("confided"):
            self.console.say("baseball.duel.offer", "dim", example="42195"[: view["digits"]])

    def _show_tries(self, view: View) -> None:
        tries = list(enumerate(view["guesses"], 1))
        for number, clue in tries[-_MOST_TRIES_SHOWN:] if self.console.is_terminal else tries:
            guess, call = f"  {clue['guess']}  ", self._call(count_of(clue))
            self.console.write((f"{number:>3}", "dim"), (guess, "bold"), *call)

    def _show_drill(self, view: View) -> None:
        self.console.say(drill.caption(view["drill"]["rating"]), "dim")
        self._show_tries(view)
        for objection in drill.objections(view):
            self.console.say(objection, "cyan")
        self._ask_or_explain(view)

    def _ask_or_explain(self, view: View) -> None:
        from oraksil.games.baseball.puzzles.deduction import explanation

        if not view["over"]:
            self.console.say(drill.request(view))
            return
        self.console.say(drill.verdict(view), self.verdict_style)
        self.console.say("baseball.puzzle.how", "bold")
        for step in explanation(view):
            self.console.write_prose(self.text(step), indent=2)

    def _show_scoreboard(self, view: View, duel: DuelView) -> None:
        if view["guesses"]:
            self._show_line_score(duel_rows(view, duel))
        elif not duel.get("confided"):
            self.console.say("baseball.duel.think", digits=view["digits"])
            self._offer_to_answer(view, duel)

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
            self.console.write(*(span for clue in clues for span in _brief(count_of(clue))))


def _brief(count: Count) -> list[Span]:
    strikes = f"  {count.strikes}S", _STYLES["strikes"] if count.strikes else "dim"
    return [strikes, (f"{count.balls}B", _STYLES["balls"] if count.balls else "dim")]
