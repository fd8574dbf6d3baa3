"""Where each game's computer skills stand on the scale of ratings.

Each skill plays the one below, with seats swapped. A share s of the points is a gap of
400 log10(s / (1 - s)). One draw is added to each pairing, so that a clean sweep gives a finite gap.
Chess has a ladder of opponents instead, whose ratings are tied to Stockfish's: see `_ladder.py`.
"""

import argparse
import math
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import accumulate, pairwise

from benchmarks import _ladder
from oraksil import registry
from oraksil.arcade.room import Room
from oraksil.core.bot import SKILLS
from oraksil.core.match import Match
from oraksil.core.seating import Occupant
from oraksil.programs import find_program

NEWCOMERS_SKILL, NEWCOMERS_RATING = 2, 1000
LONGEST_MATCH = 400
# Each game's options, and how many games each pairing plays, from the weakest up.
PAIRINGS = {
    "baseball": ({"mode": "versus"}, (600, 600, 600, 600)),
    "bridge": ({}, (600, 600, 400, 400)),
}


def points(name, skills, seed):
    """Those of the first skill, which has the first seat on even seeds."""
    game = registry.load(name)
    match = Match(game, game.configure(PAIRINGS[name][0], seed), seed)
    own, other = match.seats[:: -1 if seed % 2 else 1]
    sitters = dict(
        zip((own, other), (Occupant("computer", skill) for skill in skills), strict=True)
    )
    for _ in Room(match, occupants=sitters).computer_turns():
        if len(match.actions) >= LONGEST_MATCH:
            return 0.5
    paid = match.payoffs
    return 0.5 + 0.5 * (paid[own] > paid[other]) - 0.5 * (paid[own] < paid[other])


def place(name):
    gaps = []
    for (weaker, stronger), games in zip(pairwise(SKILLS), PAIRINGS[name][1], strict=True):
        with ProcessPoolExecutor() as pool:
            won = sum(pool.map(partial(points, name, (stronger, weaker)), range(games)))
        gaps.append(400 * math.log10((won + 0.5) / (games - won + 0.5)))
        print(
            f"  {name}, {stronger} against {weaker}: {won} of {games}, {gaps[-1]:+.0f}", flush=True
        )
    ladder = list(accumulate(gaps, initial=0))
    shift = NEWCOMERS_RATING - ladder[SKILLS.index(NEWCOMERS_SKILL)]
    print(f"{name}: {[round((rung + shift) / 10) * 10 for rung in ladder]}")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", choices=[[], *PAIRINGS, "chess"])
    for name in parser.parse_args().games or [*PAIRINGS, "chess"]:
        if name != "chess":
            place(name)
        elif find_program("stockfish"):
            print(f"chess: {_ladder.ratings()}")
        else:
            print("Stockfish is not installed, and chess's ratings are tied to it.")
