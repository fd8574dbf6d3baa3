"""Saving, resuming, undo and replay, for every game."""

import pytest

from oraksil import registry
from oraksil.core.replay import Replay
from tests.modes import modes
from tests.players import play_as_people, play_on
from tests.support import begin, flags, own


def some_actions(game, options):
    match = begin(game, seed=3, **options)
    return play_as_people(match, 8)


def saves(oraksil):
    return oraksil("saves", "--json").replies[0]


@modes()
def test_a_match_resumes_where_it_stopped(oraksil, game, options):
    actions, views = some_actions(game, options)
    oraksil(game, "--json", "--seed", 3, *flags(options), typed=actions[:5])
    play_as_people(so_far := begin(game, seed=3, **options), 5)
    assert saves(oraksil) == [
        {"id": 1, "game": game, "over": False, "assisted": True, "actions": len(so_far.actions)}
    ]
    assert own(*oraksil("resume", "--json", typed=actions[5:]).replies) == views[5:]
    assert own(*oraksil("replay", 1, "--json").replies) == views[-1:]
    assert len(saves(oraksil)) == 1


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_match_with_no_action_is_not_stored(oraksil, game):
    oraksil(game, "--json", typed=["nonsense", "undo", "new"])
    assert saves(oraksil) == []


@modes(lambda game, options: not game.real_time and options.get("mode") not in ("versus", "race"))
def test_undo_goes_back_and_changes_no_chance(oraksil, game, options):
    actions, views = some_actions(game, options)
    count = len(actions)
    typed = [*actions, *["UNDO"] * (count + 1), *actions]
    replies = own(*oraksil(game, "--json", "--seed", 3, *flags(options), typed=typed).replies)
    assert replies[count : 2 * count + 1] == views[::-1]
    assert replies[2 * count + 1]["error"] == "undo"
    assert replies[2 * count + 2 :] == views[1:]
    [stored] = saves(oraksil)
    assert own(*oraksil("resume", stored["id"], "--json").replies) == views[-1:]


def test_undo_assists_for_good(oraksil):
    oraksil("chess", typed=["e2e4"])
    assert not saves(oraksil)[0]["assisted"]
    oraksil("resume", typed=["undo", "d2d4"])
    oraksil("resume", typed=["resign"])
    assert [(match["assisted"], match["over"]) for match in saves(oraksil)] == [(True, True)]


def test_undoing_the_end_leaves_one_record(oraksil):
    oraksil("baseball", "--json", "--secret", "421", typed=["123", "421", "undo", "456", "421"])
    assert [record["score"] for record in oraksil("records", "--json").replies[0]] == [3]


def test_a_real_time_game_has_no_undo(oraksil):
    assert oraksil("invaders", "--json", typed=["wait", "undo"]).replies[-1]["error"] == "undo"


def test_resume_takes_the_latest_played_and_the_launcher_offers_it(oraksil):
    assert oraksil("resume").status == oraksil("resume", 10**30).status == 2
    assert "Continue" not in oraksil().out
    oraksil("chess", typed=["e2e4"])
    oraksil("baseball", "--secret", "421", typed=["128"])
    assert "128  1 strike 1 ball" in oraksil(typed=["6", "1"]).out
    oraksil("resume", 1, typed=["e7e5"])
    assert "fen" in oraksil("resume", "--json").replies[0]


def test_a_match_outlives_its_map_file(oraksil, tmp_path):
    path = tmp_path / "gone.map"
    path.write_text("S R\n" + "C L R\n" * 20 + "E\n")
    last = oraksil("bridge", "--json", "--map", path, typed=["roll"]).replies[-1]
    path.unlink()
    assert oraksil("resume", "--json").replies == [last]


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_replay_goes_forward_and_back(game):
    match = begin(game, seed=3)
    views = [match.view(), *play_on(match, 40)]
    replay = Replay(match.game, match.log())
    for count in (len(match.actions), 3, 30, 29, 0, 35):
        actions = match.actions[:count]
        replay.seek(sum(match.game.rules.unfold(action)[1] for action in actions))
        assert replay.view() == views[len(actions)]


def test_the_console_replay_takes_its_keys(oraksil):
    oraksil("baseball", "--secret", "421", typed=["128", "953", "421"])
    out = oraksil("replay", 1, typed=["", "e", "b", "0", "what", "q"]).out
    assert [line[:3] for line in out.splitlines() if "/3>" in line] == [
        "0/3", "1/3", "3/3", "2/3", "0/3", "0/3",
    ]  # fmt: skip
    assert "1 strike 1 ball" in out
