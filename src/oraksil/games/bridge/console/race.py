"""The mode `race` in the console: the board, the standings beside it, and paths to try."""

from collections.abc import Sequence

from oraksil.console.io import Span
from oraksil.core.message import Message
from oraksil.games.bridge.console import textboard
from oraksil.games.bridge.console.turns import MENU, TurnsScreen, shortened
from oraksil.games.bridge.rules import walks
from oraksil.games.bridge.rules.race import STAY
from oraksil.games.bridge.rules.view import View
from oraksil.games.bridge.screens import race

_MOST_ROWS = 8


class RaceScreen(TurnsScreen):
    """It leaves a match of the other mode to the class that it extends."""

    _drawn: tuple[int, int | None, bool] | None = None
    """What the latest board was drawn for. The choices of others change nothing on it."""

    def show(self, view: View) -> None:
        if "race" not in view:
            return super().show(view)
        if self.is_playing and not view["race"]["moves"]:
            self.console.say(race.rules_in_brief(), "cyan")
            if self.asks_secret(view) and self.console.has_person:
                self.console.say("bridge.race.typed-unseen", "cyan")
        self._drawn = None
        return self._draw_race(view)

    def report(self, events: Sequence[Message], view: View) -> None:
        if "race" not in view:
            return super().report(events, view)
        for event in events:
            self.console.say(event)
        return self._draw_race(view)

    def asks_secret(self, view: View) -> bool:
        return "race" in view and self.seat is None and race.is_shared_screen(view)

    def prompt(self, view: View) -> str:
        if "race" not in view:
            return super().prompt(view)
        key = "bridge.race.ask" if view["steps"] else "bridge.race.ask-stay"
        return self.text(key, seat=view["turn"], steps=view["steps"])

    def interpret(self, line: str, view: View) -> str | None:
        if "race" not in view:
            return super().interpret(line, view)
        if line == "0" or (not line.isdecimal() and MENU.get(line.lower()) == STAY):
            return STAY
        return super().interpret(line, view) if view["steps"] and line.isdecimal() else line

    def _draw_race(self, view: View) -> None:
        is_asked = self.is_playing and self.seat in (None, str(view["turn"])) and not view["over"]
        is_asked = is_asked and not walks.mover(view)["bot"]
        chooser = view["turn"] if is_asked else None
        before, self._drawn = self._drawn, (view["race"]["moves"], chooser, view["over"])
        has_only_chosen = before and before[::2] == self._drawn[::2] and chooser is None
        if before == self._drawn or has_only_chosen:
            return
        lines = self._choices(view) if is_asked else []
        self.console.write()
        self.show_board(view, self._standings(view), rows_below=len(lines))
        for line in lines:
            self.console.say(line)
        if view["over"]:
            self._show_sums(view)

    def _choices(self, view: View) -> list[Message]:
        staying = "rest" if walks.mover(view)["bridge_cards"] else "stay"
        effects = Message(f"bridge.window.{staying}")
        stay = Message("bridge.example.path", number=0, path="", effects=effects)
        return [*self.paths(view), stay] if view["steps"] else [stay]

    def _standings(self, view: View) -> list[list[Span]]:
        own, lines = race.followed_seat(view), list[list[Span]]()
        lines.append([(self.text(race.roll_number(view)), "bold")])
        lines.append(self.roll_line(view))
        for rank, seat in race.listed(view, own, _MOST_ROWS):
            player = view["players"][seat - 1]
            key = "bridge.panel.bot" if player["bot"] else "files.player"
            row = f" {player['score']:>2} {shortened(self.text(key, seat=seat), 10)}"
            style = "bold" if seat == own else "dim" if player["bot"] else ""
            flag = (" E", "bold green") if player["place"] else ""
            lines.append([f"{rank:>2} ", textboard.piece(seat), (row, style), flag])
        if view["forward_only"] and not view["over"]:
            lines.append([(self.text("bridge.panel.forward-only"), "yellow")])
        return lines

    def _show_sums(self, view: View) -> None:
        self.console.write()
        for rank, seat in race.listed(view, 1, len(view["players"])):
            details = {"sum": race.sum_of(view, seat), "score": view["players"][seat - 1]["score"]}
            self.console.say(Message("bridge.race.breakdown", rank=rank, seat=seat, **details))
        self.show_verdict(view)
