from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oraksil.games.invaders import GAME
from oraksil.games.invaders.rules.actions import Keys
from oraksil.games.invaders.rules.formation import Formation
from oraksil.games.invaders.rules.levels import LEVELS
from oraksil.games.invaders.rules.ship import Bullet
from oraksil.games.invaders.rules.simulation import Simulation
from oraksil.games.invaders.rules.view import view_of
from oraksil.games.invaders.screens import sprites
from tests.support import begin, refusal_of

TABLE = [
    (1, 5, "CBBA", 60, 120),
    (2, 5, "CBBAA", 50, 150),
    (3, 6, "CBBAA", 40, 90),
    (4, 6, "CCBBAA", 30, 90),
    (5, 7, "CCBBAA", 20, 60),
    (6, 7, "CCBBBAA", 10, 60),
    (7, 8, "CCBBBAA", 2, 30),
]


class Harmless(Simulation):
    def _hit_ship(self, bullet):
        return False


def run(game, action):
    GAME.rules.apply(game, action)
    return view_of(game)


def playing(level=1, kind=Simulation, seed=1):
    game = kind(seed, level)
    run(game, "wait*360")
    return game


def times_of(event, game, ticks):
    for _ in range(ticks):
        game.tick([Keys()])
        if any(each.key == f"invaders.event.{event}" for each in game.take_events()):
            yield game.ticks


def destroy(formation, enemies):
    for enemy in list(enemies):
        formation.strike(Bullet(enemy.x + 12, enemy.y, -6))


def clear_level(game):
    destroy(game.formation, game.formation.enemies())
    return run(game, "wait")


def shoot_ship(game):
    game.bullets.append(Bullet(game.ships[0].x + 13, 490, 4))
    return run(game, "wait")


@pytest.mark.parametrize(("level", "columns", "rows", "base", "interval"), TABLE)
def test_each_level_follows_the_table(level, columns, rows, base, interval):
    game = playing(level, Harmless)
    assert {(e["x"], e["y"], e["kind"]) for e in view_of(game)["enemies"]} == {
        (20 + 40 * column, 100 + 40 * row, kind)
        for column in range(columns)
        for row, kind in enumerate(rows)
    }
    assert next(times_of("step", game, 100)) == 360 + base + 10
    gaps = [b - a for a, b in pairwise(times_of("enemy-shot", game, interval * 300))]
    assert interval * 0.8 <= min(gaps) < interval * 0.85
    assert interval * 1.15 < max(gaps) <= interval * 1.2
    assert sum(gaps) / len(gaps) == pytest.approx(interval, rel=0.03)


def test_nothing_moves_in_the_countdown():
    match = begin("invaders")
    opening = match.view()
    match.act("left+fire*359")
    assert match.view() == opening | {"tick": 359, "ticks_left": 1}
    match.act("wait")
    assert match.view()["phase"] == "play"


def test_the_march_of_level_one():
    game = playing(kind=Harmless)
    for tick, corner in {
        69: (20, 100),
        70: (28, 100),
        1960: (244, 100),
        2310: (244, 120),
        2380: (236, 120),
    }.items():
        first = run(game, f"wait*{360 + tick - game.ticks}")["enemies"][0]
        assert (first["x"], first["y"]) == corner


def test_the_formation_never_lands():
    formation = Formation(LEVELS[7])
    for _ in range(10_000):
        formation.tick()
    assert max(enemy.y + 16 for enemy in formation.enemies()) == 456


def test_an_explosion_counts_for_the_wall_until_the_next_step():
    game = playing(kind=Harmless)
    run(game, "wait*1960")
    destroy(game.formation, (e for e in game.formation.enemies() if e.x == 404))
    assert len(run(game, "wait*47")["enemies"]) == 20  # 60 × 16² / 20² + 10 = 48
    enemies = run(game, "wait")["enemies"]
    assert (len(enemies), enemies[0]["x"], enemies[0]["y"]) == (16, 244, 104)


def test_frames_switch_at_a_step_once_30_ticks_have_passed():
    game = playing(7)
    assert [run(game, "wait*12")["frame"] for _ in range(6)] == [0, 0, 1, 1, 1, 0]


@given(st.integers(0, 220), st.integers(80, 250))
def test_the_grid_finds_what_comparing_rectangles_finds(x, y):
    formation = Formation(LEVELS[1])
    expected = [
        enemy._replace(alive=False)
        for enemy in formation.enemies()
        if x < enemy.x + 24 and enemy.x < x + 6 and y < enemy.y + 16 and enemy.y < y + 10
    ]
    assert [formation.strike(Bullet(x + 3, y, -6))] == (expected or [None])
    assert formation.strike(Bullet(x + 3, y, -6)) is None


def test_the_lowest_living_enemy_fires():
    game = playing()
    destroy(game.formation, (e for e in game.formation.enemies() if e.y == 220 or e.x == 20))
    shots = [game.formation.fire(game._shot_rng) for _ in range(60)]
    assert {(s.x, s.y, s.speed) for s in shots} == {(x, 180, 4) for x in (69, 109, 149, 189)}


def test_the_ship_moves_and_fires():
    game = playing(kind=Harmless)
    assert run(game, "fire")["bullets"] == [{"x": 234, "y": 484, "speed": -6}]
    assert run(game, "fire*44")["shots"] == 1
    assert run(game, "fire")["shots"] == 2
    assert run(game, "left*10")["ship"]["x"] == 204
    assert run(game, "left*300")["ship"]["x"] == 2
    assert run(game, "right*300")["ship"]["x"] == 420


@pytest.mark.parametrize(("y", "points"), [(100, 30), (140, 20), (220, 10)])
def test_a_bullet_scores_and_stops(y, points):
    game = playing()
    game.bullets.append(Bullet(30, y, -6, game.ships[0]))
    view = run(game, "wait")
    assert (view["score"], view["kills"], view["bullets"]) == (points, 1, [])


def test_a_wreck_is_helpless_and_safe_for_60_ticks():
    game = playing()
    assert shoot_ship(game)["ship"]["hit"]
    run(game, "left+fire*59")
    view = shoot_ship(game)
    assert (view["lives"], view["shots"], view["ship"]["x"], view["bullets"]) == (2, 0, 224, [])
    assert run(game, "left")["ship"] == {"x": 222, "y": 490, "hit": False}


def test_the_special_ship_crosses_and_comes_again():
    game = Harmless(1)
    entries = [0, *times_of("special", game, 40_000)]
    assert all(600 <= b - a <= 1800 for a, b in pairwise(entries))
    next(times_of("special", game, 1800))
    assert view_of(game)["special"] == {"x": -32, "y": 60, "alive": True}
    assert run(game, "wait*240")["special"]["x"] == 448
    assert run(game, "wait")["special"] is None


def test_the_special_ship_scores_100_and_explodes_for_30_ticks():
    game = Harmless(1)
    next(times_of("special", game, 1800))
    run(game, "wait*50")
    game.bullets.append(Bullet(80, 62, -6, game.ships[0]))
    assert run(game, "wait*30")["special"] == {"x": 70, "y": 60, "alive": False}
    view = run(game, "wait")
    assert (view["special"], view["score"]) == (None, 100)


def test_the_ending_is_harmless_and_pays_for_spare_lives():
    game = playing()
    assert clear_level(game)["phase"] == "ending"
    assert shoot_ship(game)["lives"] == 3
    assert run(game, "left*88")["ship"]["x"] == 224
    view = run(game, "wait")
    assert (view["level"], view["phase"], view["score"]) == (2, "countdown", 200)


@pytest.mark.parametrize("level", range(2, 8))
def test_levels_3_and_6_give_a_life_back(level):
    game = playing(level - 1)
    shoot_ship(game)
    clear_level(game)
    view = run(game, "wait*90")
    assert (view["lives"], view["bonus_life"]) == ((3, True) if level in (3, 6) else (2, False))


def test_seven_levels_win():
    game = Simulation(1)
    for _ in range(7):
        run(game, "wait*360")
        clear_level(game)
        view = run(game, "wait*90")
    assert (view["won"], view["over"], view["lives"]) == (True, True, 3)
    assert GAME.rules.result(game)[:3] == (7 * 200, True, "classic")


def test_dying_costs_no_points_and_nothing_is_no_record():
    match = begin("invaders", "wait*1000000", level=7, seed=1)
    view = match.view()
    assert (view["over"], view["won"], view["lives"], view["score"]) == (True, False, 0, 0)
    assert match.log().result is None
    assert match.actions == [f"wait*{view['tick']}"]
    assert refusal_of(match, "wait").code == "over"


@pytest.mark.parametrize(
    "action",
    [
        *("", "jump", "left+right", "left,fire", "*3"),
        *("fire*", "fire*0", "fire*-1", "fire*²", "fire*2*2", "fire*1000001"),
    ],
)
def test_a_bad_action_is_refused(action):
    assert refusal_of(begin("invaders"), action).code in ("keys", "ticks", "players")


@given(st.lists(st.sampled_from(["left*70", "right+fire*90", "fire", "wait*9"]), max_size=8))
def test_merged_actions_replay_the_same(actions):
    match = begin("invaders", "wait*360", seed=5)
    for action in actions:
        match.act(action, merge=True)
    assert begin("invaders", *match.actions, seed=5).view() == match.view()


def test_a_merged_action_stays_within_the_limit():
    assert GAME.rules.merge("wait*1000000", "wait") is None


def test_the_pipe_plays_to_a_record(oraksil):
    typed = ["FIRE * 361", "dance", "fire*1000000"]
    _, first, refused, last = oraksil("invaders", "--json", "--seed", 1, typed=typed).replies
    assert (first["shots"], refused["error"], last["over"]) == (1, "keys", True)
    ((record,),) = oraksil("records", "invaders", "--json").replies
    assert (record["score"], record["name"], record["assisted"]) == (last["score"], "AAA", True)


def test_sprites_fill_their_rectangles():
    for size, pictures in {
        (26, 16): [sprites.SHIP, sprites.WRECK],
        (24, 16): [sprites.EXPLOSION, *(s for pair in sprites.ENEMIES.values() for s in pair)],
        (32, 14): [sprites.SPECIAL, sprites.SPECIAL_EXPLOSION],
        (6, 10): [sprites.OUR_BULLET, sprites.THEIR_BULLET],
    }.items():
        assert {(len(row) * 2, len(each) * 2) for each in pictures for row in each} == {size}
