"""Bridge in the console: the board, a panel beside it, and paths to try."""

import shutil
from itertools import zip_longest

from oraksil.console.io import Span, can_print
from oraksil.console.turns import TurnScreen
from oraksil.core.message import Message
from oraksil.games.bridge import mapfile, textboard
from oraksil.games.bridge.track import TOOL_POINTS, Track, Walk
from oraksil.games.bridge.view import PlayerView, View, spent_cells

MENU = {"1": "stay", "stay": "stay", "2": "roll", "move": "roll", "roll": "roll"}
GUTTER = "   "
PANEL_COLUMNS = 34
ROWS_AROUND_THE_BOARD = 10
FEWEST_SQUARES = 5


class Screen(TurnScreen[View]):
    def show(self, view: View) -> None:
        self.console.write()
        self._show_board(view)
        if view["over"]:
            self._show_result(view)
        elif view["turn"] and view["steps"]:
            self._show_examples(view, view["players"][view["turn"] - 1], view["steps"])

    def prompt(self, view: View) -> str:
        key = "bridge.ask.path" if view["steps"] else "bridge.ask.menu"
        return self.text(key, seat=view["turn"], steps=view["steps"])

    def interpret(self, line: str, view: View) -> str | None:
        if line.lower() in MENU:
            return MENU[line.lower()]
        if view["steps"]:
            return line
        self.console.warn("bridge.refused.menu")
        return None

    def _show_board(self, view: View) -> None:
        glyphs = textboard.UNICODE if can_print("".join(textboard.UNICODE)) else textboard.ASCII
        terminal = shutil.get_terminal_size()
        width = max((terminal.columns - PANEL_COLUMNS) // textboard.SQUARE_WIDTH, FEWEST_SQUARES)
        height = max(terminal.lines - ROWS_AROUND_THE_BOARD, FEWEST_SQUARES)
        picture = textboard.draw(view, glyphs, width, height)
        blank: list[Span] = [" " * textboard.SQUARE_WIDTH * len(picture.rows[0])]
        for row, beside in zip_longest(picture.rows, self._panel(view)):
            self.console.write(*(row or blank), *([GUTTER, *beside] if beside else []))
        if picture.hidden:
            self.console.say(
                "bridge.more", "dim", arrows=" ".join(map(glyphs.arrow, picture.hidden))
            )
        else:
            self.console.write()
        self.console.say("bridge.legend", "dim", arrow=glyphs.arrow("R"), plank=glyphs.plank)

    def _panel(self, view: View) -> list[list[Span]]:
        text = self.text
        lines: list[list[Span]] = []
        for seat, player in enumerate(view["players"], 1):
            status = text("bridge.panel.score", score=player["score"])
            if player["place"]:
                status += "  " + text(f"bridge.place.{player['place']}")
            if seat == view["turn"]:
                status += "  " + text("bridge.panel.turn")
            holds = text("bridge.panel.holds", cards=player["bridge_cards"], **player["tools"])
            lines.append([textboard.piece(seat), " ", (status, "bold")])
            lines.append([f"    {holds}"])
        lines.append([])
        if view["steps"]:
            lines.append(
                [(text("bridge.panel.roll", roll=view["roll"], steps=view["steps"]), "bold")]
            )
        elif view["roll"]:
            lines.append([text("bridge.panel.last-roll", roll=view["roll"])])
        if view["forward_only"] and not view["over"]:
            lines.append([(text("bridge.panel.forward-only"), "yellow")])
        return lines

    def _show_examples(self, view: View, player: PlayerView, steps: int) -> None:
        """The walks that go furthest, go furthest with no bridge, and pay the most."""
        track = mapfile.parse(view["track"])
        spent = spent_cells(view, player)

        def points(walk: Walk) -> int:
            return 0 if walk.last in spent else TOOL_POINTS.get(track.cells[walk.last].kind, 0)

        walks = track.outcomes(player["cell"], steps, forward_only=view["forward_only"])
        walks.sort(key=lambda walk: (-walk.last, walk.crossings))
        examples = (min(walks, key=lambda walk: walk.crossings), walks[0], max(walks, key=points))
        for walk in dict.fromkeys(examples):
            effects = _effects(track, walk, paid=points(walk) > 0)
            self.console.say("bridge.example.path", path=walk.path, effects=effects)

    def _show_result(self, view: View) -> None:
        self.console.write()
        scores = [
            Message("bridge.result.score", seat=seat, score=player["score"])
            for seat, player in enumerate(view["players"], 1)
        ]
        self.console.say("bridge.result.scores", scores=scores)
        key = "bridge.result.winner" if len(view["winners"]) == 1 else "bridge.result.tie"
        self.console.say(key, "bold green", seats=view["winners"])


def _effects(track: Track, walk: Walk, *, paid: bool) -> list[Message]:
    gain = walk.last - walk.cells[0]
    where = "ahead" if gain > 0 else "back" if gain < 0 else "same"
    if walk.last == track.end:
        where = "end"
    effects = [Message(f"bridge.example.{where}", cells=abs(gain))]
    if walk.crossings:
        effects.append(Message("bridge.example.cards", cards=walk.crossings))
    if paid:
        kind = track.cells[walk.last].kind
        tool = Message(f"bridge.tool.{kind.value}")
        effects.append(Message("bridge.example.tool", tool=tool, points=TOOL_POINTS[kind]))
    return effects
