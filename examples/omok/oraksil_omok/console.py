"""Omok in the console."""

from oraksil.console.turns import TurnScreen
from oraksil_omok import rules
from oraksil_omok.rules import View

_STONES = {rules.BLACK: (" X", "bold red"), rules.WHITE: (" O", "bold cyan"), None: (" .", "dim")}


class Screen(TurnScreen[View]):
    def show(self, view: View) -> None:
        board, lines = rules.board_of(view["stones"]), range(view["size"])
        for row in reversed(lines):
            self.console.write(f"{row + 1:>2}", *(_STONES[board.get((x, row))] for x in lines))
        self.console.write("   " + " ".join(rules.COLUMNS[: view["size"]]))
        if view["over"]:
            self.console.say(rules.status(view), "bold")

    def prompt(self, view: View) -> str:
        return self.text(rules.status(view))
