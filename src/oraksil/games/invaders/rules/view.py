"""All that a screen or a program may know of a game."""

from typing import NotRequired, TypedDict

from oraksil.games.invaders.rules.plus.boss import Boss
from oraksil.games.invaders.rules.plus.heat import Heat
from oraksil.games.invaders.rules.plus.powers import Gear
from oraksil.games.invaders.rules.plus.simulation import PlusSimulation
from oraksil.games.invaders.rules.ship import SHIP_Y, SPECIAL_Y, Ship
from oraksil.games.invaders.rules.simulation import Phase, Simulation


class Position(TypedDict):
    x: int
    y: int


class ShipView(Position):
    hit: bool


class PlayerView(ShipView):
    out: bool
    loaded: bool
    """Whether it could fire now."""
    lives: int
    score: int
    rapid: int
    triple: int
    shield: bool
    streak: int


class DropView(Position):
    kind: str


class BossView(Position):
    speed: int
    health: int
    full_health: int


class EnemyView(Position):
    kind: str
    alive: bool


class BulletView(Position):
    speed: int


class SpecialView(Position):
    alive: bool


class View(TypedDict):
    mode: str
    tick: int
    level: int
    phase: Phase
    ticks_left: int
    """Of the countdown or the ending; 0 during play."""
    bonus_life: bool
    score: int
    lives: int
    shots: int
    hits: int
    kills: int
    ship: ShipView
    """Player one's."""
    ships: list[PlayerView]
    enemies: list[EnemyView]
    frame: int
    """Which of their two pictures the enemies show."""
    march: dict[str, int]
    bullets: list[BulletView]
    special: SpecialView | None
    bunkers: list[Position]
    drops: list[DropView]
    boss: BossView | None
    landed: bool
    decided: bool
    """Whether only the ending is left to run."""
    won: bool
    over: bool
    time_left: NotRequired[int]
    """In ticks. Only a heat has it."""


def view_of(game: Simulation) -> View:
    plus, special = game if isinstance(game, PlusSimulation) else None, game.special
    ships = [_player(ship, plus.gear[ship] if plus else Gear(), game.clock) for ship in game.ships]
    view: View = {
        "mode": game.mode,
        "tick": game.ticks,
        "level": game.level,
        "phase": game.phase,
        "ticks_left": max(game.phase_ends - game.clock, 0),
        "bonus_life": game.bonus_life,
        "score": game.score,
        "lives": game.lives,
        "shots": sum(each.shots for each in game.ships),
        "hits": sum(each.hits for each in game.ships),
        "kills": sum(each.kills for each in game.ships),
        "ship": {"x": ships[0]["x"], "y": SHIP_Y, "hit": ships[0]["hit"]},
        "ships": ships,
        "enemies": [
            {"x": x, "y": y, "kind": kind, "alive": alive}
            for x, y, kind, alive in game.formation.enemies()
        ],
        "frame": game.formation.frame,
        "march": game.formation.march._asdict(),
        "bullets": [{"x": each.x, "y": each.y, "speed": each.speed} for each in game.bullets],
        "special": {"x": special.x, "y": SPECIAL_Y, "alive": special.alive} if special else None,
        "bunkers": [{"x": x, "y": y} for x, y in plus.bunkers] if plus else [],
        "drops": [{"x": d.x, "y": d.y, "kind": d.kind} for d in plus.drops] if plus else [],
        "boss": _boss(plus.boss) if plus and plus.boss else None,
        "landed": bool(plus and plus.landed),
        "decided": game.is_decided,
        "won": game.is_won,
        "over": game.over,
    }
    if isinstance(game, Heat):
        view["time_left"] = game.time_left
    return view


def _player(ship: Ship, gear: Gear, now: int) -> PlayerView:
    return {
        "x": ship.x,
        "y": SHIP_Y,
        "hit": now < ship.wrecked_until or ship.lives == 0,
        "out": ship.is_out(now),
        "loaded": now >= ship.loaded_at and now >= ship.wrecked_until,
        "lives": ship.lives,
        "score": ship.score,
        "rapid": gear.rapid,
        "triple": gear.triple,
        "shield": gear.shield,
        "streak": gear.streak,
    }


def _boss(boss: Boss) -> BossView:
    return {
        "x": boss.x,
        "y": boss.y,
        "speed": boss.speed,
        "health": boss.health,
        "full_health": boss.full_health,
    }
