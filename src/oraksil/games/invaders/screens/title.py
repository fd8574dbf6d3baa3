"""The title screen."""

from oraksil.games.invaders.rules.formation import POINTS
from oraksil.games.invaders.rules.levels import FIELD_HEIGHT
from oraksil.games.invaders.rules.ship import SPECIAL_POINTS
from oraksil.games.invaders.screens import sprites
from oraksil.games.invaders.screens.controls import Button
from oraksil.games.invaders.screens.demo import Demo
from oraksil.games.invaders.screens.painter import (
    CENTRE,
    GREEN,
    GREY,
    KIND_COLOURS,
    Painter,
    Size,
)
from oraksil.games.invaders.screens.screen import Machine, MenuScreen


class TitleScreen(MenuScreen):
    name = "title"
    menu_top = FIELD_HEIGHT * 2 // 3

    def __init__(self, cabinet: Machine) -> None:
        entries = {
            "menu.play": cabinet.show_game,
            "menu.high-scores": cabinet.show_high_scores,
            "menu.exit": cabinet.close,
        }
        super().__init__(cabinet, entries)
        self.demo = Demo(cabinet.mode, cabinet.players) if cabinet.shows_effects else None

    @property
    def is_moving(self) -> bool:
        return self.demo is not None

    def tick(self) -> None:
        if self.demo:
            self.demo.tick()

    def press(self, button: Button) -> None:
        if button is Button.BACK:
            self.cabinet.close()
        else:
            super().press(button)

    def paint(self, painter: Painter) -> None:
        if self.demo:
            self.demo.paint(painter)
        self._paint_points(painter)
        if self.cabinet.mode == "plus":
            self._paint_powers(painter)
        painter.text(self.say("title"), CENTRE, FIELD_HEIGHT // 3, GREEN, Size.LARGE)
        self.paint_category(painter, 216)
        painter.text(self.say("menu.keys"), CENTRE, FIELD_HEIGHT // 2, GREY, Size.SMALL)
        self.paint_menu(painter)
        steering = "controls.steer" if self.cabinet.players == 1 else "controls.team"
        for row, key in enumerate(filter(None, (steering, "controls.pause", self.cabinet.tip))):
            painter.text(self.say(key), CENTRE, 460 + row * painter.pitch(24), GREY, Size.SMALL)

    def _paint_points(self, painter: Painter) -> None:
        targets = [(sprites.ENEMIES[kind][0], kind, points) for kind, points in POINTS.items()]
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
