"""The picture of a game in progress."""

from oraksil.games.invaders.rules.plus.boss import BOSS_WIDTH
from oraksil.games.invaders.rules.plus.bunkers import BLOCK
from oraksil.games.invaders.rules.view import View
from oraksil.games.invaders.screens import sprites
from oraksil.games.invaders.screens.painter import (
    BUNKER_COLOUR,
    KIND_COLOURS,
    OUR_BULLET_COLOUR,
    SHIP_COLOURS,
    THEIR_BULLET_COLOUR,
    WHITE,
    Painter,
)

_OURS = sprites.OUR_BULLET, OUR_BULLET_COLOUR
_THEIRS = sprites.THEIR_BULLET, THEIR_BULLET_COLOUR


def paint_field(painter: Painter, view: View) -> None:
    for block in view["bunkers"]:
        painter.rectangle(block["x"], block["y"], BLOCK, BLOCK, BUNKER_COLOUR)
    _paint_invaders(painter, view)
    _paint_ships(painter, view)
    for drop in view["drops"]:
        kind = drop["kind"]
        painter.sprite(sprites.DROPS[kind], drop["x"], drop["y"], KIND_COLOURS[kind])
    for bullet in view["bullets"]:
        sprite, colour = _OURS if bullet["speed"] < 0 else _THEIRS
        painter.sprite(sprite, bullet["x"], bullet["y"], colour)


def _paint_invaders(painter: Painter, view: View) -> None:
    for enemy in view["enemies"]:
        frames = sprites.ENEMIES[enemy["kind"]]
        sprite = frames[view["frame"]] if enemy["alive"] else sprites.EXPLOSION
        painter.sprite(sprite, enemy["x"], enemy["y"], KIND_COLOURS[enemy["kind"]])
    if special := view["special"]:
        sprite = sprites.SPECIAL if special["alive"] else sprites.SPECIAL_EXPLOSION
        painter.sprite(sprite, special["x"], special["y"], KIND_COLOURS["special"])
    if boss := view["boss"]:
        health = max(BOSS_WIDTH * boss["health"] // boss["full_health"], 2)
        painter.rectangle(boss["x"], boss["y"] - 14, health, 4, WHITE)
        painter.sprite(sprites.BOSS, boss["x"], boss["y"], KIND_COLOURS["boss"])


def _paint_ships(painter: Painter, view: View) -> None:
    for seat, ship in enumerate(view["ships"]):
        # The last wrecks of a lost game stay on the field.
        if ship["out"] and view["lives"]:
            continue
        if ship["shield"] and not ship["hit"]:
            painter.sprite(sprites.SHIELD, ship["x"], ship["y"] - 8, KIND_COLOURS["shield"])
        sprite = sprites.WRECK if ship["hit"] else sprites.SHIPS[seat]
        painter.sprite(sprite, ship["x"], ship["y"], SHIP_COLOURS[seat])
