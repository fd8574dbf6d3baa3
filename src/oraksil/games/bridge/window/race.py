"""The mode `race` in the window. Paths are picked as in the other mode, and all move at once."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from oraksil.core.message import Message
from oraksil.games.bridge.rules import walks
from oraksil.games.bridge.rules.race import STAY
from oraksil.games.bridge.rules.view import View
from oraksil.games.bridge.screens import race
from oraksil.games.bridge.window import art, panels
from oraksil.games.bridge.window.turns import BOARD, DICE, LEGEND, SIDE, TurnsTable
from oraksil.window import theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.table import Host

_STEPS_A_SECOND = 7
_ROW_HEIGHT, _MOST_ROWS = 32, 9
_GOLDEN_ANGLE = 137.5


class RaceTable(TurnsTable):
    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self._steps_taken = math.inf
        """How far the pawns have got along their latest trails."""

    @property
    def is_moving(self) -> bool:
        return self._steps_taken < max(map(len, self.view["race"]["trails"]))

    def show(self, view: View, events: Sequence[Message] | None) -> None:
        has_moved = view["race"]["moves"] == self.view["race"]["moves"] + 1
        super().show(view, None)
        is_animated = has_moved and not self.host.shell.settings.reduced_motion
        self._steps_taken = 0 if is_animated else math.inf

    def update(self, seconds: float) -> None:
        self._steps_taken += seconds * _STEPS_A_SECOND

    def draw(self, canvas: Canvas) -> None:
        view, preview = self._shown, self._preview()
        own = self._own_seat(view)
        self.landscape.draw(canvas, view["players"][own - 1]["collected"])
        with canvas.clipped(self.landscape.area):
            if self._awaits_path:
                self._draw_reach(canvas, preview)
            self._draw_pawns(canvas, own)
        panels.draw_legend(canvas, LEGEND, self.text)
        self._draw_standings(canvas, view, own)
        if view["over"]:
            self._draw_result(canvas, own)
            return
        area = widgets.panel(canvas, DICE)
        art.draw_die(canvas, (area.left + 36, area.top + 36), 92, view["roll"] or 0)
        if not self.host.can_act or self.is_moving:
            return
        self._draw_steps(canvas, area.left + 86, area.top + 36)
        advice = self._advice(preview) if view["steps"] else self.text("bridge.race.only-stay")
        if race.is_shared_screen(view) and not preview:
            advice = self.text("bridge.race.one-screen")
        canvas.paragraph(advice, FRect(area.left, area.top + 76, area.width, 70), theme.SMALL)
        label = self.text(
            f"bridge.window.{'rest' if walks.mover(view)['bridge_cards'] else 'stay'}"
        )
        place, stay = FRect(area.left, area.bottom - 44, area.width, 44), partial(self._act, STAY)
        self.controls.button(canvas, place, label, stay, name=STAY, default=not view["steps"])

    def _own_seat(self, view: View) -> int:
        """The person who chooses next. The window does not follow the computer's turns."""
        people = [seat for seat, player in enumerate(view["players"], 1) if not player["bot"]]
        return view["turn"] if view["turn"] in people else next(iter(people), 1)

    def _draw_pawns(self, canvas: Canvas, own: int) -> None:
        places = [self._place_of(index) for index in range(len(self.view["players"]))]
        size = self.landscape.size
        for seat, place in enumerate(places, 1):
            if seat == own:
                continue
            if places.count(place) == 1:
                art.draw_piece(canvas, self.landscape.on_stage(place), size * 0.55, seat)
                continue
            # Those who share a cell stand around it, too small for their numbers.
            earlier = places[: seat - 1].count(place)
            aside = Vector2(0.4 + 0.006 * earlier, 0).rotate(earlier * _GOLDEN_ANGLE)
            art.draw_shape(canvas, self.landscape.on_stage(place + aside), size * 0.28, seat)
        at = self.landscape.on_stage(places[own - 1])
        canvas.circle(at, size * 0.36, theme.TEXT)
        art.draw_piece(canvas, at, size * 0.62, own)

    def _place_of(self, index: int) -> Vector2:
        place, trail = self.landscape.place, self.view["race"]["trails"][index]
        if self._steps_taken >= len(trail):
            return place(self.view["players"][index]["cell"])
        cells = [self._before["players"][index]["cell"], *trail]
        step, part = divmod(self._steps_taken, 1)
        return place(cells[int(step)]).lerp(place(cells[int(step) + 1]), part)

    def _name_of(self, seat: int) -> str:
        is_bot = self.view["players"][seat - 1]["bot"]
        key = "bridge.panel.bot" if is_bot else "bridge.window.player"
        return self.host.name_in(str(seat)) or self.text(key, seat=seat)

    def _draw_standings(self, canvas: Canvas, view: View, own: int) -> None:
        canvas.box(SIDE.move_to(height=DICE.top - SIDE.top - 8), theme.PANEL, radius=theme.RADIUS)
        left, right, y = SIDE.left + 14, SIDE.right - 14, SIDE.top + 28
        canvas.text(self.text(race.roll_number(view)), (left, y), 22, bold=True, room=right - left)
        y += 8
        for rank, seat in race.listed(view, own, _MOST_ROWS):
            y, colour = y + _ROW_HEIGHT, theme.ACCENT if seat == own else theme.TEXT
            canvas.text(str(rank), (left + 20, y), theme.SMALL, colour, align="right")
            art.draw_piece(canvas, (left + 40, y), 26, seat)
            canvas.text(self._name_of(seat), (left + 60, y), 17, colour, room=right - left - 94)
            score = str(view["players"][seat - 1]["score"])
            canvas.text(score, (right, y), 17, colour, align="right", bold=True)

    def _draw_result(self, canvas: Canvas, own: int) -> None:
        panels.draw_verdict(
            canvas, BOARD, self.text, self.view, self.host.verdict_colour, self._names()
        )
        left, right, y = BOARD.left + 36, BOARD.right - 36, BOARD.top + 66
        for _, seat in race.listed(self.view, own, _MOST_ROWS):
            y, colour = y + _ROW_HEIGHT + 10, theme.ACCENT if seat == own else theme.TEXT
            art.draw_piece(canvas, (left + 16, y), 32, seat)
            canvas.text(self._name_of(seat), (left + 44, y), 17, colour, room=190)
            canvas.text(
                self.text(race.sum_of(self.view, seat)), (left + 244, y), 17, colour, room=290
            )
            score = str(self.view["players"][seat - 1]["score"])
            canvas.text(score, (right, y), 22, colour, align="right", bold=True)
        self._offer_rematch(canvas)
