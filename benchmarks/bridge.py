"""Two-player games of Bridge with seats swapped: `benchmark bridge [--games N] [MAP...]`."""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from oraksil.core.rng import Rng
from oraksil.games.bridge.bot import GameBot
from oraksil.games.bridge.rules import mapfile
from oraksil.games.bridge.rules.walks import mover, open_walks, tool_points
from tests.support import begin

PAIRINGS = [(5, "runner"), (5, "greedy"), (5, 4), (4, 3), (3, 2), (2, 1)]
SAMPLES = Path(__file__).parents[2] / "shared" / "samples" / "maps"


def runner(view, _rng):
    if not view["steps"]:
        return "roll"
    cells = mapfile.parse(view["track"]).cells[mover(view)["cell"] :]
    return "".join(cell.ahead for cell in cells[: view["steps"]])


def greedy(view, _rng):
    def worth(walk):
        finishes = walk.last == mapfile.parse(view["track"]).end
        return tool_points(view, walk) + 0.3 * walk.last - 1.35 * walk.crossings + 7 * finishes

    if not view["steps"]:
        return "stay" if mover(view)["bridge_cards"] else "roll"
    return max(open_walks(view), key=worth).path


def play(map_name, pairing, number):
    """Whether the first of the pair won outright, whether it tied, and the slowest decision."""
    players = [globals().get(name) or GameBot({"skill": name}).choose for name in pairing]
    seat, slowest = 1 + number % 2, 0
    match, rng = begin("bridge", map=map_name, seed=number // 2), Rng(number)
    while not (view := match.view())["over"]:
        began = time.perf_counter()
        action = players[view["turn"] != seat](view, rng)
        slowest = max(slowest, time.perf_counter() - began)
        match.act(action)
    return view["winners"] == [seat], len(view["winners"]) == 2, slowest


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("maps", nargs="*")
    parser.add_argument("--games", type=int, default=1000)
    arguments = parser.parse_args()
    samples = [path for name in ("course-default", "maze") for path in SAMPLES.glob(f"{name}.map")]
    with ProcessPoolExecutor() as pool:
        for map_name in arguments.maps or samples or ["default"]:
            for pairing in PAIRINGS:
                games = pool.map(partial(play, map_name, pairing), range(arguments.games))
                wins, ties, times = zip(*games, strict=True)
                print(
                    f"{Path(map_name).name}: skill {pairing[0]} against {pairing[1]}: "
                    f"won {sum(wins) / len(wins):.1%}, tied {sum(ties) / len(ties):.1%}; "
                    f"slowest decision {max(times):.3f} s",
                    flush=True,
                )
