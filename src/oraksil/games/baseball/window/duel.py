"""What a duel adds to the window: the line score, and the buttons that answer the computer."""

from functools import partial

from pygame import FRect

from oraksil.games.baseball.rules.digits import Count
from oraksil.games.baseball.rules.duel import write_answer
from oraksil.games.baseball.rules.view import DuelView, View, duel_rows
from oraksil.games.baseball.window import scoreboard
from oraksil.window import sound, theme
from oraksil.window.canvas import Canvas
from oraksil.window.controls import split_row
from oraksil.window.input import Key
from oraksil.window.table import Host


def draw_line_score(canvas: Canvas, area: FRect, host: Host, view: View, duel: DuelView) -> None:
    pending = {1: duel["asked"]} if duel["asked"] else {}
    scoreboard.draw_innings(canvas, area, host.text, duel_rows(view, duel), pending)


class AnswerPad:
    """Strikes and balls for the computer's guess; and which inning, when one must be corrected."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.values = {"strikes": 0, "balls": 0, "inning": 0}
        self._typing = "strikes"

    def key_down(self, key: Key, view: View) -> bool:
        """The first digit typed is the strikes, and the second the balls."""
        if not (key.name.isdigit() and int(key.name) <= view["digits"]):
            return False
        self._set(self._typing, int(key.name))
        self._typing = "balls" if self._typing == "strikes" else "strikes"
        self._host.controls.focus = None
        return True

    def draw(self, canvas: Canvas, area: FRect, view: View, duel: DuelView) -> None:
        text, button = self._host.text, self._host.controls.button
        rows = {"strikes": range(view["digits"] + 1), "balls": range(view["digits"] + 1)}
        question, inning = text("baseball.duel.question", guess=duel["asked"]), 0
        if duel["phase"] == "correct":
            rows = {"inning": range(1, len(duel["answers"]) + 1), **rows}
            question = text("baseball.duel.contradiction")
            inning = self.values["inning"] = self.values["inning"] or len(duel["answers"])
        canvas.paragraph(question, FRect(area.topleft, (area.width, 76)), 18)
        for row, (name, numbers) in enumerate(rows.items()):
            top = area.bottom - 56 - (len(rows) - row) * 76
            canvas.text(text(f"baseball.duel.{name}"), (area.left, top + 8), 15, theme.MUTED)
            places = split_row(FRect(area.left, top + 22, area.width, 44), max(len(numbers), 4), 6)
            for number, place in zip(numbers, places, strict=False):
                is_chosen = number == self.values[name]
                label = f"[{number}]" if is_chosen else str(number)
                button(canvas, place, label, partial(self._set, name, number), primary=is_chosen)
        send = FRect(area.left, area.bottom - 52, area.width, 52)
        label = text("baseball.duel.send", call=self._count().call())
        button(canvas, send, label, partial(self._send, inning), primary=True, default=True)

    def _count(self) -> Count:
        return Count(self.values["strikes"], self.values["balls"])

    def _set(self, name: str, number: int) -> None:
        self.values[name] = number
        self._host.shell.speaker.play(sound.TICK)

    def _send(self, inning: int) -> None:
        answer = write_answer(self._count())
        if self._host.act(f"fix {inning} {answer}" if inning else answer):
            self.values = dict.fromkeys(self.values, 0)
            self._host.controls.focus = None
        self._typing = "strikes"
