"""The buttons with which the player answers the computer's guess in a duel."""

from functools import partial

from pygame import FRect

from oraksil.core.message import Message
from oraksil.games.baseball.rules.digits import Count
from oraksil.games.baseball.rules.duel import write_answer
from oraksil.games.baseball.rules.view import DuelView, View
from oraksil.games.baseball.window import scoreboard
from oraksil.window import sound, theme
from oraksil.window.canvas import Canvas
from oraksil.window.controls import split_row
from oraksil.window.input import Key
from oraksil.window.table import Host


class AnswerPad:
    """Strikes and balls for the computer's guess; and which inning, when one must be corrected.

    No answer is chosen at first, so that a stray Enter cannot send a wrong one.
    """

    def __init__(self, host: Host) -> None:
        self._host = host
        self.clear()

    def clear(self) -> None:
        self.values = {"strikes": 0, "balls": 0, "inning": 0}
        self._chosen: set[str] = set()
        self._typing = "strikes"

    @property
    def count(self) -> Count:
        return Count(self.values["strikes"], self.values["balls"])

    @property
    def is_complete(self) -> bool:
        return self._chosen >= set(Count._fields)

    def guess(self, duel: DuelView) -> str:
        """The computer's guess that is being answered, or whose answer is being corrected."""
        return duel["asked"] or duel["answers"][self._inning(duel) - 1]["guess"]

    def key_down(self, key: Key, view: View) -> bool:
        """The first digit typed is the strikes, and the second the balls."""
        if key.name == "backspace":
            self.values |= {"strikes": 0, "balls": 0}
            self._chosen, self._typing = set(), "strikes"
        elif not (key.name.isdigit() and int(key.name) <= view["digits"]):
            return False
        elif not key.is_repeat:
            self._set(self._typing, int(key.name))
        self._host.controls.focus = None
        return True

    def draw(self, canvas: Canvas, area: FRect, view: View, duel: DuelView) -> None:
        text, button = self._host.text, self._host.controls.button
        rows = {"strikes": range(view["digits"] + 1), "balls": range(view["digits"] + 1)}
        chosen = {name: self.values[name] for name in self._chosen}
        question, inning = text("baseball.duel.question", guess=duel["asked"]), 0
        if duel["phase"] == "correct":
            rows = {"inning": range(1, len(duel["answers"]) + 1), **rows}
            question = text("baseball.duel.contradiction")
            inning = chosen["inning"] = self._inning(duel)
        canvas.paragraph(question, FRect(area.topleft, (area.width, 76)), 18)
        for row, (name, numbers) in enumerate(rows.items()):
            top, ink = area.bottom - 56 - (len(rows) - row) * 76, scoreboard.INKS.get(name)
            canvas.text(text(f"baseball.duel.{name}"), (area.left, top + 8), 15, ink or theme.MUTED)
            places = split_row(FRect(area.left, top + 22, area.width, 44), max(len(numbers), 4), 6)
            for number, place in zip(numbers, places, strict=False):
                is_chosen = number == chosen.get(name)
                label = f"[{number}]" if is_chosen else str(number)
                button(canvas, place, label, partial(self._set, name, number), primary=is_chosen)
        place, send = (
            FRect(area.left, area.bottom - 52, area.width, 52),
            partial(self._send, inning),
        )
        key = "send" if self.is_complete else "unanswered"
        label = text(f"baseball.duel.{key}", call=self.count.call())
        button(canvas, place, label, send, primary=self.is_complete, default=True)

    def _inning(self, duel: DuelView) -> int:
        return self.values["inning"] or len(duel["answers"])

    def _set(self, name: str, number: int) -> None:
        self.values[name] = number
        self._chosen.add(name)
        self._typing = "balls" if name == "strikes" else "strikes"
        self._host.say(None)
        self._host.shell.speaker.play(sound.TICK)

    def _send(self, inning: int) -> None:
        answer = write_answer(self.count)
        if not self.is_complete:
            self._host.say(Message("baseball.duel.unanswered"))
            self._host.shell.speaker.play(sound.REFUSED)
        elif self._host.act(f"fix {inning} {answer}" if inning else answer):
            self.clear()
            self._host.controls.focus = None
