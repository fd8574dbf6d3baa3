"""The environments and the arena: `benchmark learning [chess] [invaders] [arena] [example]`."""

import random
import runpy
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pettingzoo

from benchmarks._peers import installed
from benchmarks.speed import ratio, report, run, seconds
from oraksil import envs
from tests.support import COMMAND

CHESS_STEPS, INVADERS_STEPS = 4000, 50_000
EXAMPLE = Path(__file__).parents[1] / "examples" / "learn_invaders.py"


def chess():
    """Random games. Every step reads the observation, and draws its move from the mask."""

    def play(env):
        rng = random.Random(1)
        env.reset(seed=1)
        for _ in range(CHESS_STEPS):
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.reset()
            else:
                env.step(rng.choice(np.flatnonzero(seen["action_mask"])))

    ours, theirs = envs.aec("chess", rules="standard"), pettingzoo.make("aec", "classic/chess-v6")
    speed = ratio(partial(play, theirs), partial(play, ours))
    report("Chess steps / PettingZoo's", speed, least=3)


def invaders():
    """Random keys. Every step makes an observation, and resets are part of the time."""
    source = Path(installed("minatar==1.0.15"), "minatar/environments/space_invaders.py")
    peer, rng = runpy.run_path(str(source))["Env"](), random.Random(1)
    actions = [rng.randrange(6) for _ in range(INVADERS_STEPS)]

    def play_ours(env):
        env.reset(seed=1)
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()

    def play_theirs():
        for action in actions:
            if peer.act(action)[1]:
                peer.reset()
            peer.state()

    for skip in (1, 4):
        ours = partial(play_ours, envs.make("invaders", frame_skip=skip))
        report(f"Invaders steps of {skip} ticks / MinAtar's", ratio(play_theirs, ours), least=2)


def arena():
    """The whole command, with its start and the storing of its games."""
    with tempfile.TemporaryDirectory() as folder:
        run(*COMMAND, "arena", "chess", "--starter", starter := f"{folder}/mine.py")
        words = ("arena", "chess", starter, "computer:1", "computer:2", "--rules", "standard")
        play = partial(run, *COMMAND, *words, "--games", "16", "--seed", "1", "--workers")
        speed = ratio(partial(play, "1"), partial(play, "2"), rounds=3)
    report("Arena games, two workers / one", speed, least=1.7)


def example():
    with tempfile.TemporaryDirectory() as folder:
        taken = seconds(lambda: print(run(sys.executable, EXAMPLE, cwd=folder).splitlines()[-2]))
    report("Learning Invaders", taken, most=120, unit=" s")


def main():
    every = {part.__name__: part for part in (chess, invaders, arena, example)}
    for name in sys.argv[1:] or every:
        every[name]()
