"""Bridge turn by turn in the window."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from oraksil.core.message import Message
from oraksil.core.options import Options
from oraksil.games.bridge.rules import mapfile, walks
from oraksil.games.bridge.rules.events import Happening
from oraksil.games.bridge.rules.options import typed
from oraksil.games.bridge.rules.track import Walk
from oraksil.games.bridge.rules.view import View, spent_cells
from oraksil.games.bridge.screens.lessons import Tutor
from oraksil.games.bridge.window import art, panels
from oraksil.games.bridge.window.landscape import Landscape
from oraksil.games.bridge.window.timeline import Timeline
from oraksil.window import sound, theme, widgets
from oraksil.window.canvas import Canvas, Point
from oraksil.window.controls import CONFIRM_KEYS
from oraksil.window.input import Key
from oraksil.window.table import AREA, Host, Table

BOARD = FRect(AREA.left, AREA.top, 664, AREA.height - 40)
LEGEND = FRect(BOARD.left, BOARD.bottom + 8, BOARD.width, 32)
LESSON = BOARD.move_to(height=66)
BOARD_BELOW_LESSON = FRect(LESSON.left, LESSON.bottom + 8, BOARD.width, BOARD.height - 74)
SIDE = FRect(BOARD.right + 12, AREA.top, AREA.right - BOARD.right - 12, AREA.height)
DICE = FRect(SIDE.left, SIDE.bottom - 224, SIDE.width, 224)

_LETTERS = {
    "up": "U",
    "down": "D",
    "left": "L",
    "right": "R",
    "w": "U",
    "s": "D",
    "a": "L",
    "d": "R",
}
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def draw_picture(canvas: Canvas, area: FRect, options: Options) -> None:
    landscape = Landscape(mapfile.parse(typed(options)["track"]), area, smallest=2)
    landscape.draw(canvas)


class TurnsTable(Table[View]):
    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.landscape = Landscape(mapfile.parse(view["track"]), BOARD)
        self._timeline = Timeline(host)
        self._before = view
        self._walks = walks.open_walks(view)
        self._keyed: list[Walk] = []
        """The path being built with the keys, after each of its steps."""
        self._tutor = Tutor(host.shell.arcade.store)
        self._lesson: Message | None = None
        """The latest. It stays up, faded, so that the board does not jump at every turn."""
        self._is_lesson_new = False
        self._may_teach = True

    @property
    def is_moving(self) -> bool:
        return bool(self._timeline.events)

    @property
    def _shown(self) -> View:
        """Scores and turns wait for the animation, so that it gives nothing away."""
        return self._before if self.is_moving else self.view

    @property
    def _awaits_path(self) -> bool:
        return bool(self._walks) and self.host.can_act and not self.is_moving

    def show(self, view: View, events: Sequence[Message] | None) -> None:
        self._before, self.view = self.view, view
        self._walks, self._keyed = walks.open_walks(view), []
        self._is_lesson_new, self._may_teach = False, True
        self._timeline.start(events or ())
        self._timeline.update(0)

    def suggest(self, action: str) -> None:
        self.controls.shows_focus = True
        self.controls.focus = None if self._walks else action
        for walk in self._walks:
            if walk.path == action:
                steps = range(1, len(action))
                self._keyed = [*(self.landscape.track.start_of(walk, n) for n in steps), walk]
                self.host.say(Message("bridge.hint.drawn", effects=walks.effects(self.view, walk)))

    def update(self, seconds: float) -> None:
        self._timeline.update(seconds)

    def key_down(self, key: Key) -> bool:
        if key.name == "backspace":
            del self._keyed[-1:]
            return True
        if self.is_moving and (key.name in _LETTERS or key.name in CONFIRM_KEYS):
            self._timeline.finish()
            return key.name in CONFIRM_KEYS or not self._awaits_path or self._steer(key)
        return False

    def pointer_down(self, at: Point) -> None:
        if self.is_moving:
            self._timeline.finish()
        elif self._awaits_path and (walk := self._walk_to(at)):
            self._act(walk.path)

    def draw(self, canvas: Canvas) -> None:
        if self._may_teach and self.host.can_act and not self.is_moving:
            self._teach()  # Here, so that a lesson counts as given only once it is on screen.
        view = self._shown
        places = self._places(view)
        self.landscape.follow(places[(view["turn"] or 1) - 1])
        self.landscape.draw(canvas, spent_cells(view, walks.mover(view)) if view["turn"] else ())
        preview = self._preview()
        with canvas.clipped(self.landscape.area):
            if self._awaits_path:
                self._draw_reach(canvas, preview)
            self._draw_pieces(canvas, places)
        panels.draw_legend(canvas, LEGEND, self.text)
        for seat in range(1, len(view["players"]) + 1):
            top = SIDE.top + (seat - 1) * (panels.CARD_HEIGHT + 8)
            card = FRect(SIDE.left, top, SIDE.width, panels.CARD_HEIGHT)
            panels.draw_player(canvas, card, self.text, view, seat, self.host.name_in(str(seat)))
        if not view["over"]:
            if self._lesson:
                lesson = self.text("bridge.lesson.tip", lesson=self._lesson)
                panels.draw_lesson(canvas, LESSON, lesson, is_new=self._is_lesson_new)
            self._draw_dice(canvas, widgets.panel(canvas, DICE), preview)
            return
        panels.draw_verdict(canvas, BOARD, self.text, view, self.host.verdict_colour, self._names())
        panels.draw_podium(canvas, BOARD, self.text, view)
        self._offer_rematch(canvas)

    def _names(self) -> list[str | None]:
        return [self.host.name_in(str(seat + 1)) for seat in range(len(self.view["players"]))]

    def _offer_rematch(self, canvas: Canvas) -> None:
        if self.host.is_playing:
            self.host.offer_rematch(canvas, FRect(BOARD.centerx - 230, BOARD.bottom - 72, 460, 54))

    def _teach(self) -> None:
        self._may_teach = False
        if lesson := self._tutor.teach(self.view):
            if self._lesson is None:
                self.landscape = Landscape(self.landscape.track, BOARD_BELOW_LESSON)
            self._lesson, self._is_lesson_new = lesson, True

    def _act(self, action: str) -> None:
        self.controls.focus = None  # The next player must not find "stay" under their finger.
        self.host.act(action)

    def _walk_to(self, at: Point) -> Walk | None:
        cell = self.landscape.cell_at(at)
        return next((walk for walk in self._walks if walk.last == cell), None)

    def _preview(self) -> Walk | None:
        if not self._awaits_path:
            return None
        pointed = None if self.controls.shows_focus else self._walk_to(self.controls.pointer)
        return pointed or (self._keyed[-1] if self._keyed else None)

    def _is_whole(self, walk: Walk) -> bool:
        return len(walk.path) == self.view["steps"] or walk.last == self.landscape.track.end

    def _steer(self, key: Key) -> bool:
        walk = self._keyed[-1] if self._keyed else Walk("", (walks.mover(self.view)["cell"],))
        if key.name in CONFIRM_KEYS:
            if not key.is_repeat:
                self._confirm(walk)
        elif key.name in _LETTERS:
            steps = self.landscape.track.continuations(walk, self.view["forward_only"])
            longer = [step for step in steps if step.path == walk.path + _LETTERS[key.name]]
            is_possible = bool(longer) and not self._is_whole(walk)
            self._keyed += longer if is_possible else []
            self.host.shell.speaker.play(sound.TICK if is_possible else sound.REFUSED)
        return key.name in CONFIRM_KEYS or key.name in _LETTERS

    def _confirm(self, walk: Walk) -> None:
        if self._is_whole(walk):
            self._act(walk.path)
        else:  # The rules' own refusal counts letters, and none were typed here.
            self.host.say(Message("bridge.window.unfinished", steps=self.view["steps"]))
            self.host.shell.speaker.play(sound.REFUSED)

    def _places(self, view: View) -> list[Vector2]:
        place = self.landscape.place
        places = [place(player["cell"]) for player in view["players"]]
        if self.is_moving and (seat := view["turn"]):
            places[seat - 1] = place(self.view["players"][seat - 1]["cell"])
            if (share := self._timeline.share_done(Happening.MOVED)) is not None:
                cells = self._timeline.events[0].details["cells"]
                step, part = divmod(share * (len(cells) - 1), 1)
                hop = Vector2(0, -0.25 * math.sin(part * math.pi))
                places[seat - 1] = (
                    place(cells[int(step)]).lerp(place(cells[int(step) + 1]), part) + hop
                )
        return places

    def _draw_pieces(self, canvas: Canvas, places: list[Vector2]) -> None:
        for seat, place in enumerate(places, 1):
            is_shared = places.count(place) > 1
            centre = place + Vector2(_CORNERS[seat - 1]) * (0.22 if is_shared else 0)
            size = self.landscape.size * (0.6 if is_shared else 0.8)
            art.draw_piece(canvas, self.landscape.on_stage(centre), size, seat)

    def _draw_reach(self, canvas: Canvas, preview: Walk | None) -> None:
        self.controls.add("board", self.landscape.area, on_key=self._steer, default=True)
        seat = self.view["turn"] or 1
        colour, size = art.colour_of(seat), self.landscape.size
        for walk in self._walks:
            mark = art.reach_mark(seat, is_ahead=walk.last > walk.cells[0])
            canvas.svg(mark, art.square(self.landscape.centre_of(walk.last), size * 1.12))
        if preview:
            points = [self.landscape.centre_of(cell) for cell in preview.cells]
            canvas.lines(points, theme.BACKGROUND, size / 7)
            for point in points[1:]:
                canvas.circle(point, size / 7, theme.BACKGROUND)
            canvas.circle(points[-1], size / 9, colour)

    def _draw_dice(self, canvas: Canvas, area: FRect, preview: Walk | None) -> None:
        view, centre = self.view, (area.left + 36, area.top + 36)
        if (share := self._timeline.share_done(Happening.ROLLED)) is not None:
            turn = int(share * 9)
            art.draw_die(canvas, centre, 92, turn * 5 % 6 + 1, turn * 40)
            return
        art.draw_die(canvas, centre, 92, view["roll"] or 0)
        if view["roll"] is None:
            canvas.text("?", centre, 40, theme.FAINT, align="centre", bold=True)
        if view["steps"]:
            self._draw_steps(canvas, area.left + 86, centre[1])
        rest = FRect(area.left, area.top + 84, area.width, area.height - 84)
        if self._awaits_path:
            canvas.paragraph(self._advice(preview), rest.move_to(height=rest.height - 36), 17)
            key = FRect(rest.left, rest.bottom - 30, rest.width, 30)
            panels.draw_reach_key(canvas, key, self.text, view["turn"] or 1)
        elif self.host.can_act and not self.is_moving:
            self._draw_choices(canvas, rest)

    def _draw_steps(self, canvas: Canvas, x: float, y: float) -> None:
        if cards := walks.mover(self.view)["bridge_cards"]:
            less = self.text("bridge.window.less", roll=self.view["roll"], cards=cards)
            canvas.text(less, (x, y - 16), theme.BODY, theme.ACCENT, room=118)
            y += 14
        key = "bridge.window.equals" if cards else "bridge.window.steps"
        steps = self.text(key, steps=self.view["steps"])
        canvas.text(steps, (x, y), theme.HEADING, bold=True, room=118)

    def _draw_choices(self, canvas: Canvas, area: FRect) -> None:
        staying = "rest" if walks.mover(self.view)["bridge_cards"] else "stay"
        for row, (action, key) in enumerate((("roll", "roll"), ("stay", staying))):
            place, label = (
                area.move_to(height=52).move(0, row * 62),
                self.text(f"bridge.window.{key}"),
            )
            act, is_first = partial(self._act, action), row == 0
            self.controls.button(
                canvas, place, label, act, name=action, primary=is_first, default=is_first
            )

    def _advice(self, preview: Walk | None) -> str:
        if preview is None:
            advice = "forward-only" if self.view["forward_only"] else "choose"
            return self.text(f"bridge.window.{advice}")
        if not self._is_whole(preview):
            left = (self.view["steps"] or 0) - len(preview.path)
            return self.text("bridge.window.so-far", steps=left)
        return "\n".join(map(self.text, walks.effects(self.view, preview)))
