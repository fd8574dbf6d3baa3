"""The mode `race`: its rules, bots, console and window."""

import random

import pytest

from oraksil import envs
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.replay import Replay
from oraksil.core.rng import Rng
from oraksil.games.bridge.bot import GameBot
from oraksil.games.bridge.party import Race
from oraksil.games.bridge.rules import walks
from oraksil.games.bridge.web import GamePresenter
from oraksil.protocol import codec
from tests.bridge.race_model import AHEAD, Model
from tests.support import begin


def race(players, seed=1, **options):
    return begin("bridge", mode="race", players=players, seed=seed, **options)


def refusal(match, action, seat=None):
    before = list(match.actions)
    with pytest.raises(Refusal) as caught:
        match.act(action, seat=seat)
    assert match.actions == before
    return caught.value.code


@pytest.mark.parametrize(("players", "races"), [(1, 5), (3, 12), (8, 3), (40, 1)])
def test_the_rules_agree_with_a_model(players, races):
    for seed in range(races):
        match, model, rng = race(players, seed), Model(players), random.Random(seed)
        while not model.over:
            assert set(match.to_act) == model.racing
            die, choices = match.view()["roll"], {}
            for seat in rng.sample(match.to_act, len(match.to_act)):
                paths = model.paths(seat, die)
                assert sorted(match.legal_actions(seat)) == sorted([*paths, "stay"])
                ahead = AHEAD[model.pawns[seat].cell :][: max(0, die - model.pawns[seat].cards)]
                assert match.default_action(seat) == (ahead or "stay")
                if rng.random() < 0.01:
                    match.act("resign", seat=seat)
                    model.racing.remove(seat)
                    continue
                furthest = max(paths, key=paths.get, default="stay")
                choices[seat] = rng.choice([furthest, furthest, rng.choice([*paths, "stay"])])
                match.act(choices[seat], seat=seat)
            model.move(die, choices)
            assert [
                (each["cell"], each["bridge_cards"], each["score"], each["place"])
                for each in match.view()["players"]
            ] == [(each.cell, each.cards, each.score, each.place) for each in model.pawns.values()]
        assert match.payoffs == {
            seat: pawn.score if pawn.place or seat in model.racing else -1
            for seat, pawn in model.pawns.items()
        }
        assert Match.restore(match.game, match.log()).view() == match.view()


def test_a_race_in_which_nobody_moves_ends_after_15_rolls():
    match = race(2)
    match.act_all(["stay"] * 30)
    assert match.payoffs == {"1": 0, "2": 0}


def everything_shown(match, events, seat):
    view, presenter = match.view_for(seat), GamePresenter()
    events = match.game.rules.events_for(events, seat)
    legal, told = match.legal_actions(seat), presenter.tell(events, view)
    stage = Race().picture(match.view()), [Race().progress(match.view(), s) for s in match.seats]
    return codec.encode([view, events, legal, presenter.scene(view), told, stage])


def test_no_page_or_stage_shows_a_choice_or_a_die_to_come():
    seed = next(s for s in range(2, 99) if race(3, s).view() == race(3, 1).view())
    one, other = race(3, 1), race(3, seed)
    events = one.act(one.default_action("2"), seat="2"), other.act("stay", seat="2")
    for seat in (None, "1", "3"):
        assert everything_shown(one, events[0], seat) == everything_shown(other, events[1], seat)
    assert other.view_for("2")["race"]["choice"] == "stay"
    replay = Replay(one.game, one.log())
    replay.seek(1)
    assert (replay.last_action, one.can_undo) == ("", False)


def test_a_seat_speaks_only_for_itself_and_only_once():
    match = race(3)
    for action in ("time_up", " TIME_UP ", "resign 2", "2,stay"):
        assert refusal(match, action, "1") == "forbidden"
    for action, code in {
        "roll": "phase",
        "X": "letter",
        "1,resign": "letter",
        "U": "off-track",
    }.items():
        assert refusal(match, action, "1") == code
    match.act("stay", seat="2")
    assert refusal(match, "stay", "2") == refusal(match, "7,stay") == "turn"
    match.act("stay")
    assert (match.actions, match.to_act) == (["2,stay", "1,stay"], ("3",))


def test_time_up_drops_the_open_choices_and_wins_no_record():
    match = race(2)
    match.act_all([match.default_action("1"), "time_up"])
    assert [player["cell"] for player in match.view()["players"]] == [0, 0]
    assert (match.over, match.log().result.won, match.log().result.is_unranked) == (
        True,
        False,
        True,
    )


def test_whoever_leaves_after_arriving_keeps_the_score():
    match = race(2)
    while "1" in match.to_act:
        match.act_all([match.default_action("1"), "stay"])
    score = match.view()["players"][0]["score"]
    match.act_all(["resign 1", "resign 2"])
    assert score >= 10
    assert match.payoffs == {"1": score, "2": -1}


@pytest.mark.parametrize(
    "options",
    [
        {"players": 1},
        {"players": 5},
        {"mode": "race", "players": 41},
        {"mode": "race", "map": 2},
        {"mode": "race", "tools": "always"},
    ],
)
def test_options_that_do_not_fit_the_mode_are_refused(options):
    with pytest.raises(Refusal) as caught:
        begin("bridge", **options)
    assert caught.value.code == "option"


def test_a_learning_environment_refuses_a_race():
    with pytest.raises(ValueError, match="only the mode"):
        envs.aec("bridge", mode="race").reset()


def test_the_best_bot_outscores_the_worst_and_someone_who_follows_the_track():
    totals = {"1": 0, "2": 0, "3": 0}
    for seed in range(3):
        match, rng = race(3, seed), Rng(seed)
        bots = {"1": GameBot({"skill": 5}), "2": GameBot({"skill": 1})}
        while not match.over:
            bot, view = bots.get(seat := match.to_act[0]), match.view_for(seat)
            match.act(bot.choose(view, rng) if bot else match.default_action(seat))
        totals = {seat: total + match.payoffs[seat] for seat, total in totals.items()}
    assert totals["1"] > max(totals["2"], totals["3"])


def test_the_console_plays_a_race(oraksil):
    words = ["--mode", "race", "--players", 1, "--seed", 1]
    out = oraksil("bridge", *words, typed=["9", "roll", *["0"] * 15]).out
    for part in (
        "Roll 1 of 15",
        "No listed path",
        "rolls by itself",
        "0 (did not finish) + 0 (tools) = 0",
    ):
        assert part in out


def test_the_window_plays_a_race_of_twelve(window):
    window.shell.settings.reduced_motion = True
    live = window.begin("bridge", mode="race", players=12, seed=1)
    furthest = walks.open_walks(live.view())[0]
    window.click(window.scene.table.landscape.centre_of(furthest.last))
    window.click("bridge.window.stay")
    assert live.match.actions == [f"1,{furthest.path}", "2,stay"]
    window.check_layout()
    while not live.over:
        live.act(live.match.default_action(live.match.to_act[0]))
    window.open(live.match)
    window.settle()
    assert window.shows("finished 1st")
    window.check_layout()
