import sys

import pytest

from oraksil.console.io import Console
from oraksil.core.rng import Rng
from oraksil.games.bridge.bot import GameBot
from oraksil.games.bridge.console import Screen
from oraksil.games.bridge.rules import mapfile
from oraksil.text.translator import Translator
from tests.support import begin


def play_out(match):
    bot, rng = GameBot(match.options), Rng(1)
    for _ in range(3000):
        if not match.over:
            match.act(bot.choose(match.view(), rng))
    return match.over


@pytest.mark.parametrize("tools", ["once", "always"])
@pytest.mark.parametrize("skill", [1, 2, 3, 4, 5])
def test_games_of_bots_end(skill, tools):
    players = 2 + skill % 3
    assert play_out(begin("bridge", map=2, players=players, bots=players, skill=skill, tools=tools))


def test_bots_finish_every_sample_map(samples):
    for path in sorted((samples / "maps").iterdir()):
        assert play_out(begin("bridge", map=path, bots=2, skill=5, seed=1)), path.name


@pytest.mark.parametrize(("rival_score", "finishes"), [(6, True), (8, False)])
@pytest.mark.parametrize("players", [2, 3])
def test_it_ends_the_game_only_to_win(rival_score, finishes, players):
    view = begin("bridge", map=2, players=players).view()
    if players == 3:
        view["resigned"], view["players"][2]["score"] = [3], 50
    track = mapfile.parse(view["track"])
    view["steps"], view["players"][0]["cell"] = 2, track.end - 2
    view["players"][1]["score"] = rival_score
    path = GameBot({}).hint(view).action
    assert (track.walk(track.end - 2, path, 2).last == track.end) == finishes


def test_bots_take_the_last_seats_and_undo_passes_over_them(oraksil):
    arguments = "bridge", "--json", "--players", 3, "--bots", 2, "--seed", 1
    opening, after, undone = oraksil(*arguments, typed=["stay", "undo"]).replies
    assert [len(player["rolls"]) for player in after["players"]] == [0, 1, 1]
    assert (after["turn"], undone) == (1, opening)
    assert oraksil("bridge", "--bots", 3).status == 2


def test_a_game_of_bots_alone_shows_the_rolls_and_is_nobodys_record(oraksil):
    out = oraksil("bridge", "--bots", 2, "--map", 2).out
    [view] = oraksil("replay", 1, "--json").replies
    assert " ".join(map(str, view["players"][1]["rolls"])) in out
    assert oraksil("records", "--json").replies == [[]]


def test_the_window_shows_a_bots_turn_at_a_pace_and_takes_no_input_for_it(window):
    live = window.begin("bridge", bots=1, seed=1)
    window.click("bridge.window.stay")
    window.press("enter")
    window.wait(0.2)
    assert live.match.actions == ["stay"]
    window.settle()
    assert (len(live.match.actions), live.view()["turn"]) == (3, 1)
    window.press("enter")
    window.settle()
    window.press("h")
    window.settle()
    window.check_layout()
    hint = live.hint().action
    window.press("enter")
    assert live.match.actions[-1] == hint


def test_a_late_turn_of_a_long_race_is_no_more_work_than_one_of_a_short_race():
    def lines_run(cells):
        match = begin("bridge", track="S R\n" + "H L R\n" * cells + "E", bots=2, skill=5, seed=1)
        while match.view()["players"][0]["cell"] < cells - 150:
            match.act("roll")
            match.act("R" * match.view()["steps"])
        bot, screen, count = GameBot(match.options), Screen(Console(Translator("en"))), 0

        def tally(*_):
            nonlocal count
            count += 1
            return tally

        for tracer in (None, tally):  # The first pass fills the caches.
            trial, before = match.branch(), sys.gettrace()
            sys.settrace(tracer)
            try:
                trial.act("roll")
                trial.act(bot.choose(trial.view(), Rng(1)))
                screen.show(trial.view())
            finally:
                sys.settrace(before)
        return count

    assert lines_run(3000) < 1.3 * lines_run(300)
