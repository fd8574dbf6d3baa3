"""Bridge turn by turn in the console: the board, a panel beside it, and paths to try."""

from collections.abc import Sequence
from functools import cached_property
from itertools import zip_longest

from oraksil.console.io import Console, Span, can_print, terminal_size
from oraksil.console.turns import TurnScreen
from oraksil.core.message import Message
from oraksil.core.player import characters_of
from oraksil.games.bridge.console import textboard
from oraksil.games.bridge.rules import PLACE_POINTS, mapfile, walks
from oraksil.games.bridge.rules.options import map_title
from oraksil.games.bridge.rules.track import TOOL_POINTS, Track, Walk
from oraksil.games.bridge.rules.view import View
from oraksil.games.bridge.screens import recap
from oraksil.games.bridge.screens.lessons import Tutor
from oraksil.text.korean import as_keys

MENU = {"1": "stay", "stay": "stay", "2": "roll", "move": "roll", "roll": "roll"}
MENU |= {as_keys("쉬기"): "stay", as_keys("이동"): "roll"}
GUTTER = "   "
PANEL_COLUMNS = 34
ROWS_AROUND_THE_BOARD = 10
FEWEST_SQUARES = 5
MOST_PATHS_LISTED = 5
LARGEST_PREVIEW = 400
_WIDE_CHARACTERS_IN_PANEL = 13
_LEGEND_AND_PROMPT_ROWS, _LESSON_ROWS = 4, 2


def _glyphs() -> textboard.Glyphs:
    return textboard.UNICODE if can_print("".join(textboard.UNICODE)) else textboard.ASCII


def shortened(name: str, most: int = _WIDE_CHARACTERS_IN_PANEL) -> str:
    """So that it fits the panel even if each of its characters takes two columns."""
    return name if name.isascii() else "".join(characters_of(name)[:most])


def _show_legend(console: Console) -> None:
    console.say("bridge.legend", "dim", arrow=_glyphs().arrow("R"), plank=_glyphs().plank)


def show_map(console: Console, track: Track) -> None:
    for row in textboard.draw_whole(track, _glyphs()):
        console.write(*row)
    console.write()
    _show_legend(console)


def summary(label: Message | str, track: Track) -> Message:
    tools = [TOOL_POINTS[cell.kind] for cell in track.cells if cell.kind in TOOL_POINTS]
    xs, ys = {cell.x for cell in track.cells}, {cell.y for cell in track.cells}
    counts = {"cells": len(track.cells), "bridges": len(track.bridges), "tools": len(tools)}
    return Message(
        "bridge.map.summary", map=label, points=sum(tools), width=len(xs), height=len(ys), **counts
    )


def _listed(view: View) -> list[Walk]:
    """The walks that go furthest with no bridge, go furthest, and pay the most."""
    found = walks.open_walks(view)
    paying = [walk for walk in found if walks.tool_points(view, walk)]
    paying.sort(key=lambda walk: -walks.tool_points(view, walk))
    plainest = min(found, key=lambda walk: walk.crossings)
    return list(dict.fromkeys((plainest, found[0], *paying)))[:MOST_PATHS_LISTED]


class TurnsScreen(TurnScreen[View]):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._latest_turns: list[Message] = []

    @cached_property
    def _tutor(self) -> Tutor:
        return Tutor(self.store)

    def preview(self, view: View) -> None:
        track = mapfile.parse(view["track"])
        self.console.write()
        if len(track.cells) <= LARGEST_PREVIEW:
            show_map(self.console, track)
        self.console.say(summary(map_title(view["map"]), track))
        self.console.write()

    def show(self, view: View) -> None:
        self._latest_turns = []  # The match is a new one, or has jumped.
        self._draw(view)

    def report(self, events: Sequence[Message], view: View) -> None:
        if not (self.console.is_terminal and self.is_playing):
            for event in events:
                self.console.say(event)
        elif turn := recap.of_turn(events, view):
            # These stand below the board, where drawing it again cannot scroll them away.
            self._latest_turns = [*self._latest_turns, turn][-len(view["players"]) :]
        # Another's roll changes nothing on the board, and their move follows.
        is_anothers = self.seat not in (None, str(view["turn"]))
        if not (view["steps"] and (walks.mover(view)["bot"] or is_anothers)):
            self._draw(view)

    def prompt(self, view: View) -> str:
        for_path = "bridge.ask.pick" if self.console.has_person else "bridge.ask.path"
        key = for_path if view["steps"] else "bridge.ask.menu"
        return self.text(key, seat=view["turn"], steps=view["steps"])

    def interpret(self, line: str, view: View) -> str | None:
        if view["steps"] and line.isdecimal():
            paths = {str(number): walk.path for number, walk in enumerate(_listed(view), 1)}
            if line not in paths:
                self.console.warn("bridge.refused.number")
            return paths.get(line)
        if line.lower() in MENU:
            return MENU[line.lower()]
        if view["steps"]:
            return line
        self.console.warn("bridge.refused.menu")
        return None

    def _draw(self, view: View) -> None:
        lesson = self._tutor.teach(view) if self.console.has_person and self.is_playing else None
        lines = self.paths(view) if view["steps"] else self._latest_turns
        self.console.write()
        rows_below = len(lines) + _LESSON_ROWS * bool(lesson)
        self.show_board(view, self._panel(view), rows_below)
        for line in lines:
            self.console.say(line)
        if lesson:
            self.console.say("bridge.lesson.tip", "cyan", lesson=lesson)
        if view["over"]:
            self._show_result(view)

    def show_board(self, view: View, panel: list[list[Span]], rows_below: int) -> None:
        glyphs, terminal = _glyphs(), terminal_size()
        width = max((terminal.columns - PANEL_COLUMNS) // textboard.SQUARE_WIDTH, FEWEST_SQUARES)
        around = max(ROWS_AROUND_THE_BOARD, _LEGEND_AND_PROMPT_ROWS + rows_below)
        height = max(terminal.lines - around, FEWEST_SQUARES)
        picture = textboard.draw(view, glyphs, width, height)
        blank: list[Span] = [" " * textboard.SQUARE_WIDTH * len(picture.rows[0])]
        for row, beside in zip_longest(picture.rows, panel):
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
            if seat in view.get("resigned", ()):
                status += "  " + text("bridge.panel.resigned")
            if seat == view["turn"]:
                status += "  " + ("<" if player["bot"] else text("bridge.panel.turn"))
            holds = text("bridge.panel.holds", cards=player["bridge_cards"], **player["tools"])
            if not player["bot"] and str(seat) in self.names:
                name = text("files.player", seat=seat)
                lines.append([textboard.piece(seat), " ", (shortened(name), "bold")])
                lines.append([(f"    {status}", "bold")])
            else:
                lines.append([textboard.piece(seat), " ", (status, "bold")])
            if player["place"]:  # Bridge cards no longer matter, and the line above is full.
                place = Message(f"bridge.place.{player['place']}")
                holds = text("bridge.panel.home", place=place, **player["tools"])
            lines.append([f"    {holds}"])
        lines.append(self._hidden_piece(view))
        if view["roll"]:
            lines.append(self.roll_line(view))
        if view["forward_only"] and not view["over"]:
            lines.append([(text("bridge.panel.forward-only"), "yellow")])
        return lines

    def roll_line(self, view: View) -> list[Span]:
        if view["steps"] is None:
            return [self.text("bridge.panel.last-roll", roll=view["roll"])]
        cards = walks.mover(view)["bridge_cards"]
        key = "bridge.panel.roll-less" if cards else "bridge.panel.roll"
        return [(self.text(key, roll=view["roll"], cards=cards, steps=view["steps"]), "bold")]

    def _hidden_piece(self, view: View) -> list[Span]:
        """A shared cell shows its highest number, so this says where the piece to move is."""
        if (turn := view["turn"]) is None:
            return []
        cell = walks.mover(view)["cell"]
        top = max(seat for seat, player in enumerate(view["players"], 1) if player["cell"] == cell)
        words = self.text("bridge.panel.under", seat=turn, top=top)
        return [(words, f"bold {textboard.SEAT_COLOURS[turn]}")] if top != turn else []

    def paths(self, view: View) -> list[Message]:
        if walks.mover(view)["bot"] or self.seat not in (None, str(view["turn"])):
            return []
        return [
            Message(
                "bridge.example.path", number=n, path=walk.path, effects=walks.effects(view, walk)
            )
            for n, walk in enumerate(_listed(view), 1)
        ]

    def _show_result(self, view: View) -> None:
        self.console.write()
        for seat, player in enumerate(view["players"], 1):
            rolls = " ".join(map(str, player["rolls"])) or "-"
            self.console.say("bridge.result.rolls", "dim", seat=seat, rolls=rolls)
        for seat, player in enumerate(view["players"], 1):
            points = {"finish": PLACE_POINTS.get(player["place"] or 0, 0), "score": player["score"]}
            self.console.say(
                Message("bridge.result.breakdown", seat=seat, **points, **player["tools"])
            )
        scores = [
            Message("bridge.result.score", seat=seat, score=player["score"])
            for seat, player in enumerate(view["players"], 1)
        ]
        self.console.say("bridge.result.scores", scores=scores)
        self.show_verdict(view)

    def show_verdict(self, view: View) -> None:
        key = "bridge.result.winner" if len(view["winners"]) == 1 else "bridge.result.tie"
        self.console.say(key, self.verdict_style, seats=view["winners"])
