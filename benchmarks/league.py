"""A class's tournament: `benchmark league [budget] [sample]`.

`budget` enters twelve Bridge bots, half of them broken, at tables of four with `--minutes 2`.
`sample` ranks bots of known strength by a sample and by the full schedule.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.puzzles import rank_correlation

# It rests when it holds a card, and plays a random action as often as it is careless.
CARELESS = """import random
def choose(view):
    if random.random() < {careless}:
        return random.choice(view["legal"])
    has_cards = view["players"][int(view["seat"]) - 1]["bridge_cards"]
    return ("stay" if has_cards else "roll") if "roll" in view["legal"] else view["legal"][0]
"""
BROKEN = {
    "loops": "def choose(view):\n    while True: pass",
    "loads": "while True: pass",
    "crashes": "def choose(view):\n    return 'roll' if 'roll' in view['legal'] else view['path']",
    "illegal": "def choose(view):\n    return 'roll'",
    "prints": "def choose(view):\n    print(view['legal'][0])",
    "syntax": "def choose(view)\n    return 'roll'",
}
GRADED = {f"careless_{n}": CARELESS.format(careless=n / 8) for n in range(6)}


def hold(bots, *flags):
    """The standings, and the seconds that the whole command took."""
    with TemporaryDirectory() as folder:
        for name, code in bots.items():
            Path(folder, f"{name}.py").write_text(code)
        command = [sys.executable, "-m", "oraksil", "arena", "bridge", ".", "--json", *flags]
        variables, began = os.environ | {"ORAKSIL_HOME": f"{folder}/home"}, time.monotonic()
        done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, check=True)
    return json.loads(done.stdout), time.monotonic() - began


def report(title, table, seconds):
    played = [row for row in table if not row["rejected"]]
    truth = [list(GRADED).index(Path(row["name"]).stem) + 1 for row in played]
    covered = sum(
        r["best_place"] <= t <= r["worst_place"] for r, t in zip(played, truth, strict=True)
    )
    print(f"{title}: {seconds:.0f} s, {sum(row['games'] for row in table) // 4} games")
    print(f"  rejected: {len(table) - len(played)}; forfeits: {sum(r['forfeits'] for r in table)}")
    print(f"  true places in its order: {truth}; scores: {[row['score'] for row in played]}")
    agreement = rank_correlation(range(len(truth)), truth)
    print(f"  rank correlation {agreement:.2f}; {covered} true places are within those told")


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("names", nargs="*", choices=[[], "budget", "sample"])
    names, flags = parser.parse_args().names or ["budget", "sample"], ("--players", "4")
    if "budget" in names:
        report("2 minutes", *hold(GRADED | BROKEN, *flags, "--minutes", "2", "--seed", "1"))
    if "sample" in names:
        report("The full schedule", *hold(GRADED, *flags, "--seed", "1000"))
        report("Half a minute", *hold(GRADED, *flags, "--minutes", "0.5", "--seed", "2000"))
