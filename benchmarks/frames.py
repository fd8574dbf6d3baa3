"""The time of a frame in each game's busiest scene, and the cost of a board at rest.

It uses the display if there is one, and otherwise SDL's dummy driver.
"""

import os
import random
import statistics
import time
from itertools import pairwise

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame
from pygame.event import Event

from oraksil.arcade.arcade import Arcade
from oraksil.storage.home import data_folder
from oraksil.storage.store import Store
from oraksil.text.translator import Translator
from oraksil.window.input import SCANCODES
from oraksil.window.screens.play import scene_for
from oraksil.window.shell import FRAME_SECONDS
from oraksil.window.start import open_shell
from tests.players import play_on, random_action
from tests.support import begin

FRAMES = 1200
REST_SECONDS = 2
# Each game's options, and how many actions are played before the clock starts.
SCENES = {
    "baseball": ({"digits": 5}, 30),
    "bridge": ({"players": 4}, 16),
    "chess": ({"rules": "standard"}, 60),
    "invaders": ({"level": 7}, 0),
}


def key(name, kind=pygame.KEYDOWN):
    return Event(kind, scancode=SCANCODES[name], key=0, mod=0)


def open_scene(shell, game):
    options, actions = SCENES[game]
    match = begin(game, seed=11, **options)
    list(play_on(match, actions))
    shell.push(scene_for(shell, shell.arcade.host(match)))
    if match.game.real_time:
        for _ in ("play", "skip the countdown"):
            shell.frame([key("enter"), key("enter", pygame.KEYUP)], FRAME_SECONDS)
        shell.frame([key("space", pygame.KEYUP), key("space")], FRAME_SECONDS)
    return match


def busy_frames(shell, game):
    """The mouse never rests, and an action is played and stored each second."""
    match, rng, times = open_scene(shell, game), random.Random(1), []
    for frame in range(FRAMES):
        if match.over:
            shell.back()
            match = open_scene(shell, game)
        events = [Event(pygame.MOUSEMOTION, pos=(100 + frame * 7 % 700, 150 + frame * 3 % 600))]
        action = None
        if not match.game.real_time and frame % 60 == 0:
            action = random_action(match, rng)
        start = time.perf_counter()
        if action:
            shell.scenes[-1].act(action)
        shell.frame(events, FRAME_SECONDS)
        times.append(time.perf_counter() - start)
    assert match.actions
    shell.quit()
    return times


def thinking_frames(shell):
    """The time from one frame to the next while the computer plays itself at skill 5."""
    match = begin("chess", white="computer", black="computer", skill=5, seed=1)
    shell.push(scene_for(shell, shell.arcade.host(match)))
    ends, flip = [], shell.frame

    def timed_frame(events, seconds):
        flip(events if len(ends) < FRAMES else [Event(pygame.QUIT)], seconds)
        ends.append(time.perf_counter())

    shell.frame = timed_frame
    shell.run()
    shell.frame = flip
    assert match.actions
    return [later - earlier for earlier, later in pairwise(ends[:-1])]


def share_of_a_core_at_rest(shell, game):
    open_scene(shell, game)
    shell.frame([], 0)
    pygame.event.clear()
    pygame.time.set_timer(pygame.QUIT, REST_SECONDS * 1000, loops=1)
    processor, wall = time.process_time(), time.perf_counter()
    shell.run()
    return (time.process_time() - processor) / (time.perf_counter() - wall)


def main():
    if not os.environ.get("DISPLAY") and os.name == "posix":
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    arcade = Arcade(Translator("ko"), Store(data_folder()))
    with open_shell(arcade, (1280, 960)) as shell:
        print(f"1280×960 on {pygame.display.get_driver()}; shares of a 60 Hz frame, target 0.50")
        for game in SCENES:
            cuts = statistics.quantiles(busy_frames(shell, game), n=100)
            median, slow = cuts[49] / FRAME_SECONDS, cuts[98] / FRAME_SECONDS
            print(f"{game:<9} median {median:.2f}  99th percentile {slow:.2f}", flush=True)
        gaps = thinking_frames(shell)
        rate, slow = 1 / statistics.mean(gaps), statistics.quantiles(gaps, n=100)[98] * 1000
        print(f"while the engine thinks: {rate:.0f} frames a second, 99% within {slow:.0f} ms")
        for game in ("baseball", "bridge", "chess"):
            print(f"{game:<9} at rest {share_of_a_core_at_rest(shell, game):.1%} of a core")
