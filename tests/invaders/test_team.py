import pygame
import pytest
from pygame.event import Event

from oraksil.games.invaders.bot import GameBot
from oraksil.games.invaders.rules.ship import Bullet
from tests.support import begin, refusal_of


@pytest.fixture
def team():
    match = begin("invaders", "wait*360", players=2, level=2, seed=1)
    match._state._next_shot = 10**9
    return match


def each(match, field):
    return [ship[field] for ship in match.view()["ships"]]


def kill(match, seat, times=3):
    for _ in range(times):
        match._state.bullets.append(Bullet(each(match, "x")[seat] + 13, 485, 4))
        match.act("wait*61")


def test_each_set_of_keys_flies_its_own_ship(team):
    team.act("left, Right+fire*10")
    team.act("right*2")
    assert team.actions[1:] == ["left,right+fire*10", "right,wait*2"]
    assert (each(team, "x"), team.view()["shots"]) == ([112 - 16, 312 + 20], 1)
    assert team.view()["ship"] == {"x": 96, "y": 490, "hit": False}
    assert refusal_of(team, "left,left,left").code == "players"


def test_each_has_a_score_and_the_team_has_their_sum(team):
    for ship, y in zip(team._state.ships, (260, 100), strict=True):
        team._state.bullets.append(Bullet(32, y, -6, ship))
    team.act("wait")
    assert (each(team, "score"), team.view()["score"], team.view()["kills"]) == ([10, 30], 40, 2)


def test_one_plays_on_when_the_other_is_out(team):
    kill(team, 0)
    kill(team, 0, times=1)
    team.act("left+fire,left+fire")
    assert (each(team, "lives"), each(team, "out"), team.view()["lives"]) == (
        [0, 3],
        [True, False],
        3,
    )
    assert (each(team, "x"), team.view()["shots"]) == ([112, 310], 1)
    kill(team, 1)
    team.act("wait*90")
    assert (team.over, team.view()["won"]) == (True, False)


def test_a_bonus_life_brings_a_player_back(team):
    kill(team, 1)
    for enemy in team.view()["enemies"]:
        team._state.bullets.append(Bullet(enemy["x"] + 12, enemy["y"], -6, team._state.ships[0]))
    team.act("wait*91")
    assert (team.view()["level"], each(team, "lives")) == (3, [3, 1])
    assert each(team, "score") == [5 * (30 + 20 + 20 + 10 + 10) + 200, 0]


def test_a_hint_is_for_both(team):
    assert GameBot(team.options).hint(team.view()).action.count(",") == 1


def test_two_share_a_keyboard(window):
    live = window.begin("invaders", players=2, mode="plus")
    window.check_layout()
    window.press("space", "enter")
    for key in ("a", "right", "enter"):
        window.hold(key)
    window.wait(0.5)
    assert live.match.actions[-1] == "left,right+fire*30"
    window.check_layout()


def test_each_gamepad_is_a_player(window):
    live = window.begin("invaders", players=2)
    window.press("space", "enter")
    window.post(
        Event(pygame.JOYHATMOTION, instance_id=7, hat=0, value=(1, 0)),
        Event(pygame.JOYHATMOTION, instance_id=9, hat=0, value=(-1, 0)),
        Event(pygame.JOYBUTTONDOWN, instance_id=9, button=0),
    )
    window.wait(0.5)
    assert live.match.actions[-1] == "right,left+fire*30"
