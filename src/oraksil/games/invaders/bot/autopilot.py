"""Flies a ship with a player's keys: it dodges first, and hunts with the freedom that is left."""

from collections.abc import Iterator
from typing import NamedTuple

from oraksil.games.invaders.rules import formation
from oraksil.games.invaders.rules.actions import Keys
from oraksil.games.invaders.rules.formation import ENEMY_HEIGHT, ENEMY_WIDTH, March
from oraksil.games.invaders.rules.plus.boss import BOSS_HEIGHT, BOSS_WIDTH
from oraksil.games.invaders.rules.plus.powers import DROP_SIZE, DROP_SPEED
from oraksil.games.invaders.rules.ship import (
    BULLET_HEIGHT,
    BULLET_WIDTH,
    LEFTMOST,
    OUR_BULLET_SPEED,
    RIGHTMOST,
    SHIP_HEIGHT,
    SHIP_SPEED,
    SHIP_WIDTH,
    SHIP_Y,
    SPECIAL_SPEED,
    SPECIAL_WIDTH,
)
from oraksil.games.invaders.rules.view import ShipView, View

FORESIGHT_TICKS = 36
MARGINS = (8, 0)
"""The room that it leaves around a bullet: plenty if it can, none if it must."""
ON_TARGET = 9

Places = int
"""A set of the places where a ship can be, one bit for each."""


class Target(NamedTuple):
    x: int
    """Where its middle will be when a bullet fired now gets there."""
    y: int


def steer_all(view: View) -> tuple[Keys, ...]:
    return tuple(steer(view, ship) for ship in view["ships"])


def steer(view: View, ship: ShipView) -> Keys:
    if view["phase"] != "play":
        return Keys()
    gun = ship["x"] + SHIP_WIDTH // 2
    targets = list(_targets(view))
    # A low enemy is worth a longer way: its shots leave the least time to dodge.
    best = min(targets, key=lambda target: abs(target.x - gun) - target.y, default=None)
    gap = best.x - gun if best else 0  # A heat plays on between two waves.
    for drop in view["drops"]:
        # It sets out for a power-up as late as it can.
        way, ticks = drop["x"] + DROP_SIZE // 2 - gun, (SHIP_Y - drop["y"]) // DROP_SPEED
        if abs(ticks - abs(way) // SHIP_SPEED) < FORESIGHT_TICKS:
            gap = way
    wish = (gap > SHIP_SPEED) - (gap < -SHIP_SPEED)
    is_lined_up = any(abs(target.x - gun) <= ON_TARGET for target in targets)
    return Keys(_dodge(view, ship["x"], wish), is_lined_up)


def _targets(view: View) -> Iterator[Target]:
    # Enemies are listed down each column, so the last one seen is the lowest.
    lowest = {enemy["x"]: enemy["y"] for enemy in view["enemies"] if enemy["alive"]}
    march = March(**view["march"])
    for x, y in lowest.items():
        ticks = _flight_ticks(y + ENEMY_HEIGHT)
        yield Target(x + ENEMY_WIDTH // 2 + _drift(march, min(lowest), max(lowest), ticks), y)
    if (special := view["special"]) and special["alive"]:
        lead = SPECIAL_SPEED * _flight_ticks(special["y"])
        yield Target(special["x"] + SPECIAL_WIDTH // 2 + lead, special["y"])
    if boss := view["boss"]:
        x = boss["x"] + boss["speed"] * _flight_ticks(boss["y"] + BOSS_HEIGHT)
        # What it would fly beyond a wall, it flies back.
        left, right = formation.LEFT_WALL, formation.RIGHT_WALL - BOSS_WIDTH
        yield Target(2 * min(max(x, left), right) - x + BOSS_WIDTH // 2, boss["y"])


def _flight_ticks(y: int) -> int:
    return (y - SHIP_Y) // OUR_BULLET_SPEED


def _drift(march: March, left: int, right: int, ticks: int) -> int:
    """How far sideways the formation will have gone. At a wall it stays a while, descending."""
    steps = max(0, (march.waited + ticks) // march.every - march.down)
    if march.heading > 0:
        room = formation.RIGHT_WALL - ENEMY_WIDTH - right
    else:
        room = left - formation.LEFT_WALL
    return march.heading * min(steps * formation.SIDE_STEP, max(room, 0))


def _dodge(view: View, x: int, wish: int) -> int:
    """The direction nearest to the wish that leaves a way past every bullet."""
    for margin in MARGINS:
        safe = _safe_places(view, margin)
        for direction in sorted((0, -1, 1), key=lambda other: abs(other - wish)):
            place = x + direction * SHIP_SPEED
            if safe & _places(place, place):
                return direction
    return wish


def _safe_places(view: View, margin: int) -> Places:
    """Where the ship may be after this tick. It is worked out backwards from the last foreseen."""
    struck: dict[int, Places] = {}
    for bullet in view["bullets"]:
        if (speed := bullet["speed"]) > 0:
            left, right = bullet["x"] - SHIP_WIDTH + 1, bullet["x"] + BULLET_WIDTH - 1
            first = (SHIP_Y - BULLET_HEIGHT - margin - bullet["y"]) // speed + 1
            last = (SHIP_Y + SHIP_HEIGHT - 1 - bullet["y"]) // speed
            for tick in range(max(first, 0), min(last, FORESIGHT_TICKS) + 1):
                struck[tick] = struck.get(tick, 0) | _places(left - margin, right + margin)
    safe = anywhere = _places(LEFTMOST, RIGHTMOST)
    for tick in range(max(struck, default=-1), -1, -1):
        safe = (safe | safe << 1 | safe >> 1) & anywhere & ~struck.get(tick, 0)
    return safe


def _places(left: int, right: int) -> Places:
    """Those from `left` to `right`.

    >>> bin(_places(3, 8))
    '0b11100'
    """
    first, last = -(-max(left, 0) // SHIP_SPEED), right // SHIP_SPEED
    return (2 << last) - (1 << first)
