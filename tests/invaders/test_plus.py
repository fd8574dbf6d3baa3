"""One test for each rule of plus. The figures are those of the manual."""

from itertools import pairwise
from pathlib import Path

import pytest

from oraksil.core.replay import Replay
from oraksil.games.invaders import GAME
from oraksil.games.invaders.bot.autopilot import steer_all
from oraksil.games.invaders.rules.plus.powers import Drop
from oraksil.games.invaders.rules.plus.simulation import PlusSimulation
from oraksil.games.invaders.rules.plus.waves import wave
from oraksil.games.invaders.rules.ship import Bullet, SpecialShip
from oraksil.games.invaders.rules.view import view_of
from oraksil.storage.formats.exchange import read_file
from tests.support import begin


def run(game, action):
    GAME.rules.apply(game, action)
    return view_of(game)


def playing(level=1, seed=1):
    """Just after the countdown, with the formation's guns and the red ship held back."""
    game = PlusSimulation(seed, level)
    run(game, "wait*360")
    game._next_shot = game._next_special = 10**9
    return game


def shoot(game, x, y):
    game.bullets.append(Bullet(x, y, -6, game.ships[0]))
    return run(game, "wait")


def shoot_enemies(game, count):
    for _ in range(count):
        enemy = next(each for each in view_of(game)["enemies"] if each["alive"])
        view = shoot(game, enemy["x"] + 12, enemy["y"] + 3)
    return view


def catch(game, kind):
    game.drops.append(Drop(game.ships[0].x + 13, 480, kind))
    return run(game, "wait")


def be_shot(game):
    game.bullets.append(Bullet(game.ships[0].x + 13, 485, 4))
    return run(game, "wait")


def test_the_countdown_and_the_plain_ship_are_classics():
    for actions in (["wait*359"], ["wait*360"], ["wait*360", "right+fire*3", "fire*44"]):
        plus, classic = (begin("invaders", *actions, mode=m).view() for m in ("plus", "classic"))
        for field in ("phase", "ship", "lives", "shots"):
            assert plus[field] == classic[field]
    assert (plus["shots"], plus["ship"]["x"], classic["bunkers"]) == (2, 230, [])


@pytest.mark.parametrize(("start", "speed", "lost_y"), [(400, 4, 440), (490, -6, 464)])
def test_a_bullet_from_either_side_takes_a_block_and_stops(start, speed, lost_y):
    game = playing()
    before = view_of(game)["bunkers"]
    game.bullets.append(Bullet(44, start, speed, game.ships[0] if speed < 0 else None))
    view = run(game, "wait*12")
    assert len(before) == 80
    assert [block for block in before if block not in view["bunkers"]] == [{"x": 40, "y": lost_y}]
    assert view["bullets"] == []


@pytest.mark.slow
def test_invaders_crush_the_bunkers_and_land():
    game = playing()
    while not (view := run(game, "wait"))["landed"]:
        assert max(enemy["y"] for enemy in view["enemies"]) + 16 <= 490
    assert max(enemy["y"] for enemy in view["enemies"]) + 16 > 490
    assert (view["bunkers"], view["lives"], view["phase"]) == ([], 0, "ending")
    view = run(game, "wait*90")
    assert (view["over"], view["won"], view["score"]) == (True, False, 0)


def test_the_waves_go_on_past_the_seventh_and_the_bunkers_stay_worn():
    game = playing(7)
    game.bunkers.wear(0, 0, 100, 520)
    shoot_enemies(game, 35)
    view = run(game, "wait*90")
    assert (view["level"], view["over"], len(view["bunkers"])) == (8, False, 60)


def test_each_wave_is_harder():
    def dangers(level):
        delays = (level.base, level.fastest, level.shot_interval)
        sizes = (level.columns, len(level.rows), level.top, level.bullet_speed)
        return [*sizes, *(-delay for delay in delays)]

    for earlier, later in pairwise(number for number in range(1, 100) if number % 5):
        before, after = dangers(wave(earlier)), dangers(wave(later))
        assert all(a <= b for a, b in zip(before, after, strict=True))
        assert before != after or earlier > 30


def test_the_autopilot_finds_the_first_wave_easy_and_the_fortieth_too_much():
    def fly(level):
        game = PlusSimulation(1, level, players=2)
        while game.level == level and not game.over:
            game.tick(steer_all(view_of(game)))
        return game

    assert fly(1).lives == 6
    assert fly(41).landed


def test_a_boss_comes_every_fifth_wave():
    waves = [n for n in range(1, 17) if view_of(PlusSimulation(1, n))["boss"]]
    assert waves == [5, 10, 15]


def test_a_boss_fires_three_at_once():
    game = playing(5)
    assert run(game, "wait*149")["bullets"] == []
    assert len(run(game, "wait")["bullets"]) == 3


def test_a_boss_takes_many_hits_and_leaves_a_life_and_new_bunkers():
    game = playing(5)
    be_shot(game)
    game.bunkers.wear(0, 0, 448, 520)
    assert shoot_enemies(game, 12)["phase"] == "play"
    for health in range(10, 0, -1):
        game.gear[game.ships[0]].streak, score = 0, game.score
        assert view_of(game)["boss"]["health"] == health
        view = shoot(game, game.boss.x + 32, 100)
    assert (view["boss"], view["phase"], view["score"] - score) == (None, "ending", 500)
    view = run(game, "wait*90")
    assert (view["level"], view["lives"], len(view["bunkers"])) == (6, 3, 80)


def test_a_boss_sinks_once_its_escort_is_gone_and_lands():
    game = playing(5)
    game._hit_ship = lambda bullet: False
    assert run(game, "wait*400")["boss"]["y"] == 96
    shoot_enemies(game, 12)
    assert run(game, "wait*345")["boss"]["y"] == 116
    view = run(game, "wait*10000")
    assert (view["landed"], view["enemies"], view["over"]) == (True, [], True)


def test_the_red_ship_drops_each_of_three_power_ups():
    kinds = set()
    for seed in range(12):
        game = playing(seed=seed)
        game.special = SpecialShip()
        game.special.x = 300
        [drop] = shoot(game, 316, 62)["drops"]
        assert run(game, "wait*10")["drops"] == [drop | {"y": 80}]
        view = run(game, "wait*230")
        assert (view["drops"], view["ships"][0]["shield"]) == ([], False)
        kinds.add(drop["kind"])
    assert kinds == {"rapid", "triple", "shield"}


def test_rapid_reloads_in_20_ticks_for_ten_seconds():
    game = playing()
    game.ships[0].x = 420
    catch(game, "rapid")
    assert run(game, "fire*61")["shots"] == 4
    assert run(game, "wait*538")["ships"][0]["rapid"] == 1
    run(game, "wait")
    assert run(game, "fire*45")["shots"] == 5


def test_triple_fires_three_side_by_side():
    game = playing()
    catch(game, "triple")
    view = run(game, "fire")
    assert (sorted(bullet["x"] for bullet in view["bullets"]), view["shots"]) == (
        [214, 234, 254],
        3,
    )
    run(game, "wait*600")
    assert run(game, "fire")["shots"] == 4


def test_a_shield_takes_one_hit_and_a_wreck_loses_its_power_ups():
    game = playing()
    catch(game, "rapid")
    assert catch(game, "shield")["ships"][0]["shield"]
    view = be_shot(game)
    assert (view["lives"], view["ship"]["hit"], view["ships"][0]["shield"]) == (3, False, False)
    view = be_shot(game)
    assert (view["lives"], view["ships"][0]["rapid"]) == (2, 0)


def test_every_fifth_hit_in_a_row_earns_more_up_to_a_limit():
    game, bonuses = playing(7), []
    for _ in range(6):
        events = []
        game._report = lambda event, events=events, **details: events.append((event, details))
        before = game.score
        shoot_enemies(game, 5)
        bonuses.append(game.score - before - sum(d["points"] for e, d in events if e == "kill"))
    assert bonuses == [50, 100, 150, 200, 200, 200]


@pytest.mark.parametrize(
    "mishap", [lambda game: shoot(game, 440, 42), lambda game: shoot(game, 44, 466), be_shot]
)
def test_a_miss_a_bunker_or_a_wreck_ends_the_streak(mishap):
    game = playing()
    assert shoot_enemies(game, 3)["ships"][0]["streak"] == 3
    assert mishap(game)["ships"][0]["streak"] == 0


def test_an_outer_bullet_ends_no_streak():
    game = playing()
    shoot_enemies(game, 3)
    catch(game, "triple")
    view = run(game, "fire*10")  # The right-hand bullet meets a bunker.
    assert (len(view["bullets"]), view["ships"][0]["streak"]) == (2, 3)


def test_each_mode_and_team_has_its_own_table(oraksil):
    lines = ["fire*99999", "new --players 2", "fire,fire*99999", "new --mode classic", "fire*99999"]
    oraksil("invaders", "--mode", "plus", "--json", "--seed", 1, typed=lines)
    found = oraksil("records", "invaders", "--json").replies[0]
    assert [(r["mode"], r["players"]) for r in found] == [("plus", 1), ("plus", 2), ("classic", 1)]
    assert "Plus, two players" in oraksil("records", "invaders").out


def test_a_replay_goes_back_to_the_same_picture():
    log = read_file(Path(__file__).parents[1] / "golden" / "invaders-plus-team.json").matches[0]
    jumping, straight = Replay(GAME, log), Replay(GAME, log)
    jumping.seek(jumping.length)
    for tick in (700, 2500, 4000):
        jumping.seek(tick)
        straight.seek(tick)
        assert jumping.view() == straight.view()
        jumping.seek(jumping.length)
