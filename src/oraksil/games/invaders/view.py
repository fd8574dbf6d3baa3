"""All that a screen or a program may know of a game."""

from typing import TypedDict

from oraksil.games.invaders.ship import SHIP_Y, SPECIAL_Y
from oraksil.games.invaders.simulation import Phase, Simulation


class ShipView(TypedDict):
    x: int
    y: int
    hit: bool


class EnemyView(TypedDict):
    x: int
    y: int
    kind: str
    alive: bool


class BulletView(TypedDict):
    x: int
    y: int
    speed: int


class SpecialView(TypedDict):
    x: int
    y: int
    alive: bool


class View(TypedDict):
    tick: int
    level: int
    phase: Phase
    ticks_left: int
    """Of the countdown or the ending; 0 during play."""
    bonus_life: bool
    score: int
    lives: int
    shots: int
    kills: int
    ship: ShipView
    enemies: list[EnemyView]
    frame: int
    """Which of their two pictures the enemies show."""
    march: dict[str, int]
    bullets: list[BulletView]
    special: SpecialView | None
    decided: bool
    """Whether only the ending is left to run."""
    won: bool
    over: bool


def view_of(game: Simulation) -> View:
    ship, special = game.ships[0], game.special
    return {
        "tick": game.ticks,
        "level": game.level,
        "phase": game.phase,
        "ticks_left": max(game.phase_ends - game.clock, 0),
        "bonus_life": game.bonus_life,
        "score": game.score,
        "lives": game.lives,
        "shots": sum(each.shots for each in game.ships),
        "kills": sum(each.kills for each in game.ships),
        "ship": {
            "x": ship.x,
            "y": SHIP_Y,
            "hit": game.clock < ship.wrecked_until or ship.lives == 0,
        },
        "enemies": [
            {"x": x, "y": y, "kind": kind, "alive": alive}
            for x, y, kind, alive in game.formation.enemies()
        ],
        "frame": game.formation.frame,
        "march": game.formation.march._asdict(),
        "bullets": [{"x": each.x, "y": each.y, "speed": each.speed} for each in game.bullets],
        "special": {"x": special.x, "y": SPECIAL_Y, "alive": special.alive} if special else None,
        "decided": game.is_decided,
        "won": game.over and game.lives > 0,
        "over": game.over,
    }
