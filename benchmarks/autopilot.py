"""The autopilot over many seeds: `benchmark autopilot [classic] [plus] [--games N]`."""

import argparse
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from oraksil.games.invaders.bot import GameBot
from tests.support import begin

PLUS_GAMES = 40


def play(options, seed):
    """The final view, and the lives lost in each level."""
    match, losses = begin("invaders", seed=seed, **options), Counter()
    bot = GameBot(match.options)
    while not (view := match.view())["over"]:
        for event in match.act(bot.hint(view).action, merge=True):
            losses[view["level"]] += event.key == "invaders.event.hit"
    return view, losses


def classic(pool, games):
    won = [end["won"] for end, _ in pool.map(partial(play, {}), range(games or 100))]
    print(f"classic: won {sum(won)} of {len(won)}", flush=True)


def plus(pool, games):
    for players in (1, 2):
        runs = partial(play, {"mode": "plus", "players": players})
        ends, losses = zip(*pool.map(runs, range(games or PLUS_GAMES)), strict=True)
        waves = sorted(end["level"] for end in ends)
        early = sum(lost[wave] for lost in losses for wave in (1, 2, 3, 4))
        print(
            f"plus, {players}P, {len(ends)} runs: ended in waves {waves[0]} to {waves[-1]}, "
            f"median {statistics.median(waves):g}; {sum(end['landed'] for end in ends)} landings; "
            f"{early} lives lost in waves 1 to 4",
            flush=True,
        )


def main():
    modes = {"classic": classic, "plus": plus}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("modes", nargs="*")
    parser.add_argument("--games", type=int)
    arguments = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for mode in arguments.modes or modes:
            modes[mode](pool, arguments.games)
