"""A party's heat. The figures are those of the manual."""

import pytest

from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.replay import Replay
from oraksil.games.invaders import GAME
from oraksil.games.invaders.bot.autopilot import steer_all
from oraksil.games.invaders.party import FORMS
from oraksil.games.invaders.rules.plus.heat import Heat
from oraksil.games.invaders.rules.ship import Bullet
from oraksil.games.invaders.rules.view import view_of
from oraksil.text.translator import Translator
from oraksil.window.replay import ReplayScene

[FORM] = FORMS


def heat(seconds=90):
    return Match(GAME, FORM.options({}, 1, 1, seconds), 1)


def run(game, action):
    return {event.key.split(".")[-1]: event for event in GAME.rules.apply(game, action).events}


def clear_wave(game):
    game.boss = None
    for enemy in view_of(game)["enemies"]:
        game.formation.strike(Bullet(enemy["x"] + 12, enemy["y"], -6))


def test_it_starts_at_once_and_ends_by_itself_after_its_seconds():
    match = heat(seconds=2)
    match.act("fire")
    assert (match.view()["shots"], match.view()["time_left"], match.idle_ticks) == (1, 119, 0)
    match.act("wait*1000")
    assert (match.over, match.view()["tick"], match.view()["won"]) == (True, 120, False)
    assert match.log().result.is_unranked


@pytest.mark.parametrize(("score", "cost"), [(120, 50), (30, 30), (0, 0)])
def test_a_hit_costs_points_and_a_second_but_no_life(score, cost):
    game = Heat(1, 1, 1, 90)
    [ship] = game.ships
    ship.score, start = score, ship.x
    game.bullets.append(Bullet(ship.x + 13, 490, 4))
    assert run(game, "wait")["penalty"].details["cost"] == cost
    run(game, "left*60")
    assert (game.score, game.lives, ship.x) == (score - cost, 3, start)
    run(game, "left")
    assert ship.x < start


def test_nothing_lands_and_nobody_is_out_however_long_it_lasts():
    game = Heat(1, 3, 1, 200)
    boss = game.boss
    clear_wave(game)
    game.boss = boss  # It sinks once its escort is gone.
    run(game, "wait*11999")
    assert not game.over
    assert game.boss.y < 400


def test_waves_never_end_and_a_boss_leads_every_third():
    game, bosses = Heat(1, 1, 1, 90), []
    for number in range(1, 31):
        assert (game.level, game.phase) == (number, "play")
        bosses += [number] * bool(game.boss)
        clear_wave(game)
        run(game, "wait*31")
    assert bosses == list(range(3, 31, 3))


def test_the_autopilot_holds_its_fire_between_two_waves():
    game = Heat(1, 1, 1, 90)
    clear_wave(game)
    assert not steer_all(view_of(game))[0].fire


def test_the_window_replays_it_with_the_seconds_the_cost_and_the_end(window):
    match = heat()
    while not match.view()["ship"]["hit"] or match.view()["score"] < 50:
        events = match.act("fire", merge=True)
        assert not match.over
    replay = Replay(GAME, match.log())
    window.shell.push(ReplayScene(window.shell, replay))
    window.post(seconds=0)
    assert window.shows("90 s")
    window.scene.table.show(match.view(), events)
    window.post(seconds=0)
    assert window.shows("-50")
    match.act(FORM.time_up)
    window.shell.push(ReplayScene(window.shell, Replay(GAME, match.log())))
    window.press("end")
    assert window.shows("Time is up!")
    window.check_layout()


def test_red_ships_and_their_power_ups_are_the_same_however_one_plays():
    def red_ships(is_quick):
        game, seen = Heat(7, 1, 1, 40), []
        while not game.over:
            if "special" in run(game, "wait"):
                seen.append((game.ticks, None))
                if is_quick or len(seen) > 2:
                    game.bullets.append(Bullet(game.special.x + 16, 60, -6, game.ships[0]))
                    run(game, "wait")
                    seen[-1] = (seen[-1][0], game.drops[-1].kind)
                if is_quick:
                    clear_wave(game)
        return seen

    quick, slow = red_ships(True), red_ships(False)
    assert quick[0][0] == 120
    assert len(quick) >= 4
    assert quick[2:] == slow[2:]


def test_time_up_ends_it_as_it_stands_and_replays():
    match = heat()
    match.act("fire*300")
    score = match.view()["score"]
    with pytest.raises(Refusal):
        match.act(FORM.time_up, seat="1")
    match.act(FORM.time_up, merge=True)
    assert match.payoffs == {"1": score}
    replay = Replay(GAME, match.log())
    replay.seek(replay.length)
    assert replay.view() == match.view() == Match.restore(GAME, match.log()).view()
    text = Translator("en")
    assert text(GAME.caption(match.options)) == "Party heat"
    assert text(GAME.length(match.options, match.actions)) == "5 s"


def test_other_matches_know_nothing_of_it():
    match = Match.begin(GAME, {"mode": "plus"})
    with pytest.raises(Refusal):
        match.act(FORM.time_up)
    assert "time_left" not in match.view()
    assert "seconds" not in GAME.as_first_released(match.options)


@pytest.mark.parametrize("seconds", [0, -1, 3601, "soon"])
def test_a_file_cannot_give_it_an_impossible_length(seconds):
    with pytest.raises(Refusal):
        GAME.restore({"seconds": seconds})
