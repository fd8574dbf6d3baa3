"""Bridge in the console: the board, a panel beside it, and paths to try."""

import shutil
from collections.abc import Sequence
from itertools import zip_longest

from oraksil.console.io import Console, Span, can_print
from oraksil.console.turns import TurnScreen
from oraksil.core.message import Message
from oraksil.games.bridge.console import textboard
from oraksil.games.bridge.rules import mapfile, walks
from oraksil.games.bridge.rules.track import TOOL_POINTS, Track
from oraksil.games.bridge.rules.view import View

MENU = {"1": "stay", "stay": "stay", "2": "roll", "move": "roll", "roll": "roll"}
GUTTER = "   "
PANEL_COLUMNS = 34
ROWS_AROUND_THE_BOARD = 10
FEWEST_SQUARES = 5


LARGEST_PREVIEW = 400


def _glyphs() -> textboard.Glyphs:
    return textboard.UNICODE if can_print("".join(textboard.UNICODE)) else textboard.ASCII


def _show_legend(console: Console) -> None:
    console.say("bridge.legend", "dim", arrow=_glyphs().arrow("R"), plank=_glyphs().plank)


def show_map(console: Console, track: Track) -> None:
    for row in textboard.draw_whole(track, _glyphs()):
        console.write(*row)
    console.write()
    _show_legend(console)


def summary(label: str, track: Track) -> Message:
    tools = [TOOL_POINTS[cell.kind] for cell in track.cells if cell.kind in TOOL_POINTS]
    xs, ys = {cell.x for cell in track.cells}, {cell.y for cell in track.cells}
    counts = {"cells": len(track.cells), "bridges": len(track.bridges), "tools": len(tools)}
    return Message(
        "bridge.map.summary", map=label, points=sum(tools), width=len(xs), height=len(ys), **counts
    )


class Screen(TurnScreen[View]):
    def preview(self, view: View) -> None:
        track = mapfile.parse(view["track"])
        self.console.write()
        if len(track.cells) <= LARGEST_PREVIEW:
            show_map(self.console, track)
        self.console.say(summary(view["map"], track))
        self.console.write()

    def show(self, view: View) -> None:
        self.console.write()
        self._show_board(view)
        if view["over"]:
            self._show_result(view)
        elif view["steps"] and not walks.mover(view)["bot"]:
            self._show_examples(view)

    def report(self, events: Sequence[Message], view: View) -> None:
        for event in events:
            self.console.say(event)
        # A bot's roll changes nothing on the board, and its move follows at once.
        if not (view["steps"] and walks.mover(view)["bot"]):
            self.show(view)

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
        glyphs, terminal = _glyphs(), shutil.get_terminal_size()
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
        _show_legend(self.console)

    def _panel(self, view: View) -> list[list[Span]]:
        text = self.text
        lines: list[list[Span]] = []
        for seat, player in enumerate(view["players"], 1):
            status = text("bridge.panel.score", score=player["score"])
            if player["bot"]:
                status += "  " + text("bridge.panel.bot")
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

    def _show_examples(self, view: View) -> None:
        """The walks that go furthest with no bridge, go furthest, and pay the most."""
        found = walks.open_walks(view)
        richest = max(found, key=lambda walk: walks.tool_points(view, walk))
        for walk in dict.fromkeys((min(found, key=lambda walk: walk.crossings), found[0], richest)):
            effects = walks.effects(view, walk)
            self.console.say("bridge.example.path", path=walk.path, effects=effects)

    def _show_result(self, view: View) -> None:
        self.console.write()
        for seat, player in enumerate(view["players"], 1):
            rolls = " ".join(map(str, player["rolls"])) or "-"
            self.console.say("bridge.result.rolls", "dim", seat=seat, rolls=rolls)
        scores = [
            Message("bridge.result.score", seat=seat, score=player["score"])
            for seat, player in enumerate(view["players"], 1)
        ]
        self.console.say("bridge.result.scores", scores=scores)
        key = "bridge.result.winner" if len(view["winners"]) == 1 else "bridge.result.tie"
        self.console.say(key, "bold green", seats=view["winners"])
