"""The faces of named opponents. They are the drawings that the pages show."""

from functools import cache
from importlib.resources import files

from pygame import FRect

from oraksil import registry
from oraksil.core.opponents import Opponent
from oraksil.window.canvas import Canvas


@cache
def _drawing(opponent: Opponent) -> str:
    folder = files(registry.GAMES[opponent.game]) / "web"
    return folder.joinpath(opponent.face).read_text("utf-8")


def draw_face(canvas: Canvas, opponent: Opponent, area: FRect) -> None:
    canvas.svg(_drawing(opponent), area)
