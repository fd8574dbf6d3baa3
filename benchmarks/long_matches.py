"""Whether ten times the match costs ten times the time: `benchmark long_matches [NAME...]`.

Each side is the real command in a new process and a new data folder. `--size` scales the inputs.
"""

import argparse
import json
import os
from functools import partial
from itertools import cycle, islice

from benchmarks.speed import medians, new_folder, report, run, seconds
from oraksil.games.baseball.rules.digits import fitting
from oraksil.games.bridge.rules import mapfile
from oraksil.games.bridge.setup import generator
from oraksil.storage.formats import matchfile
from tests.players import play_as_people
from tests.support import COMMAND, begin

MOST_FOR_TENFOLD = 15
KNIGHT_SHUFFLE = ("Nf3", "Nf6", "Ng1", "Ng8")


def oraksil(*words, home=None, typed=""):
    variables = os.environ | {"ORAKSIL_HOME": str(home or new_folder())}
    return run(*COMMAND, *map(str, words), env=variables, input=typed)


def compare(what, first, second, most):
    one, other = medians(partial(seconds, first), partial(seconds, second), rounds=3)
    report(what, one / other, most=most)
    print(f"  {one:.2f} s against {other:.2f} s", flush=True)


def tenfold(what, prepare, size):
    """`prepare` makes an input of some size, and returns the work to time."""
    title = f"{what.format(size)} / {size // 10:,}"
    compare(title, prepare(size), prepare(size // 10), MOST_FOR_TENFOLD)


def long_chess(plies):
    """Only an imported game goes on past the fifth repetition."""
    moves = " ".join(islice(cycle(KNIGHT_SHUFFLE), plies))
    (path := new_folder() / "long.pgn").write_text(f'[Event "Long"]\n\n1. {moves} 1/2-1/2\n')
    return path


def long_baseball(guesses):
    secret, *misses = fitting(3)
    actions = tuple(islice(cycle(misses), guesses))
    log = begin("baseball", secret=secret).log()._replace(actions=actions)
    (path := new_folder() / "long.json").write_text(matchfile.write(log))
    return path


def chess(scale):
    def prepare(plies):
        path = long_chess(plies)
        oraksil("import", path, home=path.parent)
        return partial(go_to_the_end, path.parent, plies)

    def go_to_the_end(home, plies):
        steps = plies + 1  # The last is the recorded result.
        assert f"{steps}/{steps}" in oraksil("replay", 1, home=home, typed="e\n")

    tenfold("Opening chess of {:,} plies", prepare, round(100_000 * scale))


def baseball(scale):
    def prepare(guesses):
        return partial(oraksil, "import", long_baseball(guesses))

    tenfold("Importing {:,} baseball guesses", prepare, round(100_000 * scale))


def replay(scale):
    def prepare(write, length):
        return partial(oraksil, "replay", write(length), "--json")

    for unit, write in (("baseball guesses", long_baseball), ("plies", long_chess)):
        tenfold("replay --json of {:,} " + unit, partial(prepare, write), round(100_000 * scale))


def undo(scale):
    def cost(guesses):
        match = begin("baseball", *["123"] * guesses, secret="421")
        return partial(seconds, lambda: [(match.undo(), match.act("123")) for _ in range(300)])

    size = round(100_000 * scale) // 64 * 64
    long, short = medians(cost(size + 16), cost(64 + 16), rounds=5)
    report(f"An undo after {size + 16:,} guesses / 80", long / short, most=2)


def bridge(scale):
    def prepare(cells):
        (path := new_folder() / "long.map").write_text(mapfile.write(generator.generate(cells, 1)))
        return partial(play_out, path)

    def play_out(path):
        replies = oraksil("bridge", "--map", path, "--bots", 2, "--skill", 5, "--seed", 1, "--json")
        assert json.loads(replies)["over"]

    tenfold("Two skill-5 bots on {:,} cells", prepare, round(10_000 * scale))


def pipe(scale):
    games, lines = max(1, round(100 * scale)), []
    for seed in range(games):
        typed, _ = play_as_people(begin("bridge", seed=seed), 100_000, seed)
        lines += [f"new --seed {seed}", *typed]

    def play(*flags):
        replies = oraksil("bridge", "--json", *flags, typed="\n".join(lines)).splitlines()
        assert sum('"over": true' in reply for reply in replies) == games

    title = f"{games} Bridge games through the pipe / --no-save"
    compare(title, play, partial(play, "--no-save"), most=5)


def main():
    every = {part.__name__: part for part in (chess, baseball, replay, undo, bridge, pipe)}
    parser = argparse.ArgumentParser(prog="benchmark long_matches")
    parser.add_argument("names", nargs="*", metavar="|".join(every))
    parser.add_argument("--size", type=float, default=1, help="0.1 for inputs a tenth as large")
    arguments = parser.parse_args()
    for name in arguments.names or every:
        every[name](arguments.size)
