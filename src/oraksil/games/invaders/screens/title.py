"""The title screen. Left alone, it takes turns with a demo."""

from oraksil.core.game import TICKS_PER_SECOND
from oraksil.core.message import Message
from oraksil.games.invaders.rules.formation import POINTS
from oraksil.games.invaders.rules.levels import FIELD_HEIGHT, FIELD_TOP, FIELD_WIDTH
from oraksil.games.invaders.rules.ship import SPECIAL_POINTS
from oraksil.games.invaders.screens import sprites
from oraksil.games.invaders.screens.controls import Button
from oraksil.games.invaders.screens.demo import Demo
from oraksil.games.invaders.screens.painter import (
    CENTRE,
    GOLD,
    GREEN,
    GREY,
    KIND_COLOURS,
    Painter,
    Size,
)
from oraksil.games.invaders.screens.screen import Machine, MenuScreen

TITLE_TICKS = 10 * TICKS_PER_SECOND
DEMO_TICKS = 15 * TICKS_PER_SECOND
POSE_TICKS = TICKS_PER_SECOND // 2


class TitleScreen(MenuScreen):
    name = "title"
    menu_top = FIELD_HEIGHT * 2 // 3

    def __init__(self, cabinet: Machine, news: Message | None = None) -> None:
        entries = {
            "menu.play": cabinet.show_game,
            "menu.high-scores": cabinet.show_high_scores,
            "menu.exit": cabinet.close,
        }
        super().__init__(cabinet, entries)
        self.demo = Demo(cabinet.mode, cabinet.players) if cabinet.shows_effects else None
        self._news = news
        self._idle_ticks = 0

    @property
    def is_moving(self) -> bool:
        return self.demo is not None

    @property
    def shows_demo(self) -> bool:
        return self._idle_ticks >= TITLE_TICKS

    def tick(self) -> None:
        if self.demo:
            self._idle_ticks = (self._idle_ticks + 1) % (TITLE_TICKS + DEMO_TICKS)
            self.demo.tick()

    def press(self, button: Button) -> None:
        ends_demo, self._idle_ticks = self.shows_demo, 0
        if ends_demo:
            if button in (Button.FIRE, Button.ENTER):
                self.cabinet.show_game()
        elif button is Button.BACK:
            self.cabinet.close()
        else:
            super().press(button)

    def point(self, x: int, y: int) -> None:
        self._idle_ticks = 0
        super().point(x, y)

    def click(self, x: int, y: int) -> None:
        if self.shows_demo:
            self._idle_ticks = 0
        else:
            super().click(x, y)

    def paint(self, painter: Painter) -> None:
        if self.demo and self.shows_demo:
            self._paint_demo(painter, self.demo)
            return
        self._paint_points(painter)
        if self.cabinet.mode == "plus":
            self._paint_powers(painter)
        painter.text(self.say("title"), CENTRE, FIELD_HEIGHT // 3, GREEN, Size.LARGE)
        self.paint_category(painter, 216)
        painter.text(self.say("menu.keys"), CENTRE, FIELD_HEIGHT // 2, GREY, Size.SMALL)
        self.paint_menu(painter)
        self._paint_notes(painter)
        steering = "controls.steer" if self.cabinet.players == 1 else "controls.team"
        lines = steering, self.cabinet.other_keys, self.cabinet.tip
        for row, key in enumerate(filter(None, lines)):
            painter.text(self.say(key), CENTRE, 460 + row * painter.pitch(24), GREY, Size.SMALL)

    def _paint_demo(self, painter: Painter, demo: Demo) -> None:
        demo.paint(painter)
        painter.text(self.say("demo"), CENTRE, FIELD_TOP // 2, GOLD, Size.SMALL)
        painter.rectangle(0, FIELD_TOP - 2, FIELD_WIDTH, 2, GREEN)

    def _paint_notes(self, painter: Painter) -> None:
        arcade = self.cabinet.arcade
        notes = [arcade.text(self._news)] if self._news else []
        if arcade.saving and self.cabinet.live.match.assisted:
            notes.append(self.say("practice"))
        for row, note in enumerate(notes):
            painter.text(note, CENTRE, 284 + row * painter.pitch(22), GOLD, Size.SMALL)

    def _paint_points(self, painter: Painter) -> None:
        pose = self._idle_ticks // POSE_TICKS % 2
        targets = [(sprites.ENEMIES[kind][pose], kind, points) for kind, points in POINTS.items()]
        targets.append((sprites.SPECIAL, "special", SPECIAL_POINTS))
        for index, (sprite, kind, points) in enumerate(targets):
            x = CENTRE - 120 + index * 80
            painter.sprite(sprite, x - len(sprite[0]) * sprites.DOT // 2, 60, KIND_COLOURS[kind])
            painter.text(self.say("points", points=points), x, 96, GREY, Size.SMALL)

    def _paint_powers(self, painter: Painter) -> None:
        for index, (kind, sprite) in enumerate(sprites.DROPS.items()):
            x = 74 + index * 110
            painter.sprite(sprite, x, 119, KIND_COLOURS[kind])
            painter.text(self.say(f"power.{kind}"), x + 26, 128, GREY, Size.SMALL, "left")
