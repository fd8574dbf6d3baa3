"""Invaders in the window, worked through posted events."""

from itertools import groupby

import pygame
import pytest
from pygame.event import Event

from oraksil.core.message import Message
from oraksil.core.replay import Replay
from oraksil.games.invaders.screens.painter import GREEN
from oraksil.games.invaders.window import STAGE
from oraksil.games.invaders.window.canvas_painter import CanvasPainter
from oraksil.games.invaders.window.sounds import MARCH, SOUNDS
from oraksil.storage.tables import records
from oraksil.window.replay import ReplayScene

A, B, X, START = 0, 1, 2, 7
QUICK_DEFEAT = {"level": 7, "seed": 1062}


def screen(window):
    return window.scene.cabinet.screen.name


def stored(window):
    return [(r.name, r.score) for r in window.shell.arcade.store.read(records.history, None)]


def pad(window, *buttons):
    kinds = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)
    window.post(*(Event(kind, instance_id=0, button=b) for b in buttons for kind in kinds))


def hat(window, *positions):
    window.post(*(Event(pygame.JOYHATMOTION, instance_id=0, value=v) for v in positions))


def play_out(window):
    for _ in range(2000):
        if screen(window) == "result":
            return
        window.post(seconds=0.1)
    raise AssertionError("the game never ended")


def shoot_first_enemy(window, live):
    window.press("space", "enter")
    window.hold("space")
    while not live.view()["kills"]:
        window.post(seconds=0.1)


def sound(event):
    return SOUNDS[f"invaders.event.{event}"]


def test_a_game_by_keys(window):
    live = window.begin("invaders", **QUICK_DEFEAT)
    shoot_first_enemy(window, live)
    play_out(window)
    window.release("space")
    window.settle()
    window.press("m", "a", "p", "space")
    assert stored(window) == [("MAP", live.view()["score"])]
    assert not window.shell.settings.mute
    assert window.shows("Level 7")
    assert {sound(event) for event in ("shot", "kill", "hit", "defeat")} <= set(window.sounds)
    assert [effect for effect in window.sounds if effect in MARCH][:8] == MARCH * 2


def test_a_game_by_gamepad(window):
    live = window.begin("invaders", **QUICK_DEFEAT)
    pad(window, A, X, START)
    assert (screen(window), live.view()["phase"]) == ("pause", "play")
    pad(window, START)
    window.post(Event(pygame.JOYBUTTONDOWN, instance_id=0, button=A))
    play_out(window)
    window.settle()
    hat(window, (0, 1), (1, 0), (0, -1), (0, 0))
    pad(window, B)
    assert (screen(window), stored(window)) == ("title", [("BZA", live.view()["score"])])


def test_a_game_by_mouse(window):
    live = window.begin("invaders", **QUICK_DEFEAT)
    window.click("High scores")
    window.check_layout()
    window.click(window.text("invaders.high-scores.keys"))
    window.click(">  Play  <")
    window.click("Enter: start now")
    window.click("Pause")
    window.click(">  Continue  <")
    window.mouse(pygame.MOUSEBUTTONDOWN, (493, 600))
    play_out(window)
    window.click("Esc: title")
    assert screen(window) == "result"
    window.settle()
    window.click("▲")
    window.click("▲")
    window.click((422, 48 + 380 * 1.2))  # Under the first letter.
    window.check_layout()
    window.click("Space: play again")
    assert stored(window) == [("ZAC", live.view()["score"])]
    window.click("Pause")
    window.click("Quit to the title")
    window.click("Exit")
    assert not window.shell.scenes


def test_the_ship_follows_a_held_mouse_and_fires(window):
    live = window.begin("invaders")
    window.press("space", "enter")
    window.mouse(pygame.MOUSEBUTTONDOWN, (600, 600))
    window.point((480, 600))
    window.wait(0.5)
    window.mouse(pygame.MOUSEBUTTONUP, (480, 600))
    window.wait(0.5)
    assert live.match.actions == ["wait*360", "left+fire*6", "fire*24", "wait*30"]


def test_a_button_is_held_while_any_device_holds_it(window):
    live = window.begin("invaders")
    window.press("space", "enter")
    hat(window, (-1, 0))
    window.press("left")
    window.wait(0.1)
    window.post(Event(pygame.JOYDEVICEREMOVED, instance_id=0), seconds=0.05)
    assert live.match.actions == ["wait*360", "left*6", "wait*3"]


@pytest.mark.parametrize("key", [ord("a"), ord("ф"), ord("ㅁ")])
def test_keys_steer_by_their_place_and_are_let_go_with_the_focus(window, key):
    live = window.begin("invaders")
    window.press("space", "enter")
    window.post(Event(pygame.KEYDOWN, scancode=pygame.KSCAN_A, key=key, mod=0), seconds=0.05)
    window.post(Event(pygame.WINDOWFOCUSLOST), seconds=0.05)
    assert (screen(window), live.id) == ("pause", 1)
    window.press("p")
    window.wait(0.05)
    assert live.match.actions == ["wait*360", "left*3", "wait*3"]


def test_the_shell_keeps_its_keys_and_still_screens_rest(window):
    window.shell.settings.reduced_motion = True  # Or the demo would play.
    window.begin("invaders")
    assert not window.scene.is_moving
    window.press("space", "m", "f1")
    assert window.shell.settings.mute
    assert window.shows("Hold the mouse")
    window.press("escape")
    assert (screen(window), window.scene.is_moving) == ("pause", False)
    window.hold("down")
    assert window.scene.is_moving


def test_effects_leave_the_game_alone(window):
    seen = []
    for window.shell.settings.reduced_motion in (False, True):
        live = window.begin("invaders", **QUICK_DEFEAT)
        shoot_first_enemy(window, live)
        floats = window.shows("+10")
        window.wait(3, step=0.1)
        window.release("space")
        seen.append((floats, live.view()))
    assert seen == [(True, seen[0][1]), (False, seen[0][1])]


def test_a_replay_has_sound_and_effects_but_a_jump_has_neither(window):
    live = window.begin("invaders", "wait*360", "fire*300", **QUICK_DEFEAT)
    window.shell.push(ReplayScene(window.shell, Replay(live.game, live.match.log())))
    window.press("right")
    while not window.shows("+10") and window.scene.is_moving:
        window.post(seconds=0.1)
    assert sound("kill") in window.sounds
    assert window.shows("+10")
    window.check_layout()
    window.sounds.clear()
    window.press("end")
    assert not window.sounds
    assert not window.shows("+10")


def test_the_title_bonus_life_pause_and_victory_fit(window):
    live = window.begin("invaders", level=7)
    window.check_layout()
    game = live.match._state  # Set up by hand: no short run of keys wins.
    game.bonus_life = True
    window.press("space")
    assert window.shows("Bonus life!")
    window.check_layout()
    window.press("enter", "p")
    window.check_layout()
    window.press("p")
    game.formation.alive = 0
    play_out(window)
    assert window.shows("Victory!")
    assert sound("victory") in window.sounds
    window.check_layout()


@pytest.mark.parametrize(("size", "dot"), [((800, 600), 2), ((1280, 960), 3), ((1920, 1080), 4)])
def test_every_dot_is_the_same_whole_number_of_pixels(window, size, dot):
    window.begin("invaders")
    window.press("space")
    window.resize(size)
    y = size[1] // 2 + (502 - 260) * dot // 2 + 1  # The ship's row of ###.#####.###
    row = [window.shell.canvas.surface.get_at((x, y))[:3] == GREEN for x in range(size[0])]
    assert [len(list(run)) / dot for _, run in groupby(row)][1:-1] == [3, 1, 5, 1, 3]


@pytest.mark.parametrize("size", [(800, 600), (1280, 960), (1920, 1080)])
def test_a_notice_stays_off_the_field(window, size):
    window.begin("invaders")
    window.press("space", "enter")
    window.resize(size)
    window.shell.notify(Message("common.kept", id=1))
    window.post()
    area = window.scene.notice_area
    assert STAGE.contains(area)
    assert not area.colliderect(CanvasPainter(window.shell.canvas, STAGE).field)
    window.check_layout()


@pytest.mark.parametrize(
    ("place", "letter", "mod", "shown"),
    [
        (pygame.KSCAN_R, "p", 0, "pause"),  # These four are Dvorak's,
        (pygame.KSCAN_P, "l", 0, "game"),
        (pygame.KSCAN_J, "h", 0, "hint question"),
        (pygame.KSCAN_H, "d", 0, "game"),
        (pygame.KSCAN_H, "ㅗ", 0, "hint question"),  # and this is with Korean input on.
        (pygame.KSCAN_H, "h", pygame.KMOD_LGUI, "game"),
    ],
)
def test_commands_go_by_the_letter_on_the_key(window, place, letter, mod, shown):
    window.begin("invaders")
    window.press("space", "enter")
    window.post(Event(pygame.KEYDOWN, scancode=place, key=ord(letter), mod=mod))
    assert screen(window) == shown
