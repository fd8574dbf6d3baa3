"""The autopilot over many seeds: `benchmark autopilot [--games N]`."""

import argparse
from concurrent.futures import ProcessPoolExecutor

from oraksil.games.invaders.bot import GameBot
from tests.support import begin


def play(seed):
    match = begin("invaders", seed=seed)
    bot = GameBot(match.options)
    while not (view := match.view())["over"]:
        match.act(bot.hint(view).action, merge=True)
    return view


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--games", type=int, default=100)
    arguments = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        ends = list(pool.map(play, range(arguments.games)))
    print(f"classic: won {sum(end['won'] for end in ends)} of {len(ends)}")
