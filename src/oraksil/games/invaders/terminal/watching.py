"""A replay in the terminal."""

from collections.abc import Callable

from oraksil.arcade.arcade import Arcade
from oraksil.core.playback import Playback
from oraksil.core.replay import Replay
from oraksil.games.invaders.rules.levels import FIELD_HEIGHT
from oraksil.games.invaders.rules.view import View
from oraksil.games.invaders.screens.banners import paint_announcement
from oraksil.games.invaders.screens.field import paint_field
from oraksil.games.invaders.screens.painter import CENTRE, GREY, Painter, Size
from oraksil.games.invaders.screens.status import paint_status
from oraksil.games.invaders.terminal.link import open_link


def watch(arcade: Arcade, replay: Replay) -> None:
    playback = Playback(replay)
    deeds: dict[str, Callable[[], None]] = {
        "space": playback.toggle,
        "p": playback.toggle,
        "left": lambda: playback.skip(-1),
        "right": lambda: playback.skip(1),
        "up": lambda: playback.change_speed(1),
        "down": lambda: playback.change_speed(-1),
    }

    def paint(painter: Painter) -> None:
        view: View = replay.view()
        paint_field(painter, view)
        paint_status(painter, arcade.text, view, best=0)
        paint_announcement(painter, arcade.text, view, can_skip=False)
        line = arcade.text("invaders.terminal.replay", time=playback.clock, speed=playback.speed)
        painter.text(line, CENTRE, FIELD_HEIGHT - 1, GREY, Size.SMALL)

    with open_link(arcade.text) as link:
        while True:
            link.draw(paint)
            strokes, seconds = link.wait(is_moving=playback.is_running)
            for name in (stroke.letter for stroke in strokes if stroke.is_down):
                if name in ("q", "escape"):
                    return
                if name in deeds:
                    deeds[name]()
            playback.advance(seconds)
