"""Invaders in a browser."""

from collections.abc import Mapping

from oraksil.games.invaders.rules import formation, levels, ship
from oraksil.games.invaders.rules.plus import boss, bunkers, heat, powers
from oraksil.games.invaders.rules.view import View
from oraksil.games.invaders.screens import painter, sprites
from oraksil.web.presenter import Presenter, Way

_ONE_COLOUR = {
    "explosion": sprites.EXPLOSION,
    "special": sprites.SPECIAL,
    "special-explosion": sprites.SPECIAL_EXPLOSION,
    "boss": sprites.BOSS,
    "wreck": sprites.WRECK,
    "bubble": sprites.SHIELD,
    "ours": sprites.OUR_BULLET,
    "theirs": sprites.THEIR_BULLET,
}


class GamePresenter(Presenter[View]):
    ways = (
        Way("solo", ["mode"]),
        Way("friend", ["mode"], settles=lambda _: {"players": "2"}),
        Way("shared", ["mode"], settles=lambda _: {"players": "2"}),
    )

    def supplies(self) -> Mapping[str, object]:
        frames = {
            f"{kind}{frame}": sprite
            for kind, pair in sprites.ENEMIES.items()
            for frame, sprite in enumerate(pair)
        }
        ships = {f"ship{index}": sprite for index, sprite in enumerate(sprites.SHIPS)}
        colours = painter.KIND_COLOURS | {
            "ours": painter.OUR_BULLET_COLOUR,
            "theirs": painter.THEIR_BULLET_COLOUR,
            "bunker": painter.BUNKER_COLOUR,
            **dict(zip(ships, painter.SHIP_COLOURS, strict=True)),
        }
        return {
            "sprites": _ONE_COLOUR | frames | ships | sprites.DROPS,
            "colours": {name: f"#{bytes(colour).hex()}" for name, colour in colours.items()},
            "points": {**formation.POINTS, "special": ship.SPECIAL_POINTS},
            "hit_cost": heat.HIT_COST,
            "sizes": {
                "dot": [sprites.DOT, sprites.DOT],
                "field": [levels.FIELD_WIDTH, levels.FIELD_HEIGHT],
                "ship": [ship.SHIP_WIDTH, ship.SHIP_HEIGHT],
                "bullet": [ship.BULLET_WIDTH, ship.BULLET_HEIGHT],
                "enemy": [formation.ENEMY_WIDTH, formation.ENEMY_HEIGHT],
                "special": [ship.SPECIAL_WIDTH, ship.SPECIAL_HEIGHT],
                "boss": [boss.BOSS_WIDTH, boss.BOSS_HEIGHT],
                "block": [bunkers.BLOCK, bunkers.BLOCK],
            },
            # The page draws a moment ahead of the server, so it must know how things move.
            "motion": {
                "ship": ship.SHIP_SPEED,
                "leftmost": ship.LEFTMOST,
                "rightmost": ship.RIGHTMOST,
                "bullet": ship.OUR_BULLET_SPEED,
                "reload": ship.RELOAD_TICKS,
                "rapid_reload": powers.RAPID_RELOAD_TICKS,
                "wing_span": powers.WING_SPAN,
                "special": ship.SPECIAL_SPEED,
                "drop": powers.DROP_SPEED,
                "side_step": formation.SIDE_STEP,
                "down_step": formation.DOWN_STEP,
                "left_wall": formation.LEFT_WALL,
                "right_wall": formation.RIGHT_WALL,
                "top": levels.FIELD_TOP,
            },
        }
