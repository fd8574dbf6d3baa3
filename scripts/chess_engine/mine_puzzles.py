"""Keeps `puzzles.txt`: `python -m scripts.chess_engine.mine_puzzles COMMAND`.

find FIRST LAST      Plays those batches of games, and appends the puzzles that there is room for.
                     A batch's number is its seed, so take numbers that have not been played.
find-hard FIRST LAST The same, for those that begin with a quiet or a backward move.
rate                 Rates every puzzle anew.
recheck COUNT SEED   Searches a random sample far more deeply, and names those that fail.
"""

import random
import sys
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from oraksil.core.puzzle import Puzzle
from oraksil.games.chess import puzzles
from oraksil.games.chess.tactics.motifs import motifs_of
from scripts.chess_engine.batch_search import Stockfish
from scripts.chess_engine.puzzle_games import build_sieve, candidates
from scripts.chess_engine.puzzle_proof import PROOF, RECHECK, ends_in_mate, set_up, solved, stands
from scripts.chess_engine.puzzle_rating import Model, sights_of

PATH = Path(puzzles.__file__).with_name("puzzles.txt")
RATINGS, LOWEST_RATING = range(500, 2201), 400
MOST_IN_A_BAND = 150
"""Of 100 points. A full band still takes puzzles of a theme that has too few."""
THEMES = {"mate", "hangingPiece", "fork", "pin", "skewer", "discoveredAttack"}
FEWEST_OF_A_THEME = 150
HARDEST_SINGLE_CAPTURE = 1000
"""Lichess has no puzzle that ends with its first capture, so a high rating for one is a guess."""
_LEAST_DIFFERENCE = 12
"""Between two puzzles of one game, in pieces that either has and the other lacks on that square."""


def ratings_of(tasks):
    model = Model.load()
    return [max(LOWEST_RATING, int(round(model.rate(each), -1))) for each in sights_of(tasks)]


def _themes_of(task):
    return THEMES.intersection(motifs_of(*set_up(task)))


def _pieces_of(task):
    return frozenset(set_up(task)[0].piece_map().items())


class Collection:
    """The puzzles so far, and what there is still room for."""

    def __init__(self):
        self.bands, self.themes, self.positions = Counter(), Counter(), set()
        self.by_game = defaultdict(list)
        self.last_number = max(int(each.name[1:]) for each in puzzles.built_in())
        for each in puzzles.built_in():
            self._count(each.rating, each.task)

    def wants(self, game, rating, task):
        pieces = _pieces_of(task)
        if rating not in RATINGS or pieces in self.positions:
            return False
        if any(len(pieces ^ other) < _LEAST_DIFFERENCE for other in self.by_game[game]):
            return False
        if len(set_up(task)[1]) == 1 and rating > HARDEST_SINGLE_CAPTURE and not ends_in_mate(task):
            return False
        has_rare_theme = any(self.themes[each] < FEWEST_OF_A_THEME for each in _themes_of(task))
        return has_rare_theme or self.bands[rating // 100] < MOST_IN_A_BAND

    def append(self, game, rating, task):
        self.last_number += 1
        self._count(rating, task)
        self.by_game[game].append(_pieces_of(task))
        with PATH.open("a", encoding="utf-8", newline="\n") as file:
            print(Puzzle(f"o{self.last_number}", rating, task), file=file)

    def _count(self, rating, task):
        self.bands[rating // 100] += 1
        self.themes.update(_themes_of(task))
        self.positions.add(_pieces_of(task))


def add_proved(collection, engine, found):
    """The proof costs the most, so only what is wanted gets one. Hard puzzles are the scarcest."""
    rated = zip(ratings_of([task for _, task in found]), found, strict=True)
    changed = []
    for rating, (game, task) in sorted(rated, reverse=True):
        if not collection.wants(game, rating, task):
            continue
        [proved] = solved(engine, [task], PROOF)
        if proved == task:
            collection.append(game, rating, task)
        elif proved:
            changed.append((game, proved))
    for rating, (game, task) in zip(ratings_of([t for _, t in changed]), changed, strict=True):
        if collection.wants(game, rating, task):
            collection.append(game, rating, task)


def find(kind, first, last):
    collection = Collection()
    with TemporaryDirectory() as folder, Stockfish() as engine:
        sieve = build_sieve(folder)
        for batch in range(first, last + 1):
            add_proved(collection, engine, candidates(engine, sieve, kind, batch))
            print(f"Batch {batch}:", sorted(collection.bands.items()), flush=True)


def rate():
    known = puzzles.built_in()
    rated = zip(known, ratings_of([each.task for each in known]), strict=True)
    lines = [f"{each._replace(rating=rating)}\n" for each, rating in rated]
    PATH.write_text("".join(lines), "utf-8", newline="\n")


def recheck(count, seed):
    with Stockfish(hash_megabytes=64) as engine:
        sample = random.Random(seed).sample(puzzles.built_in(), count)
        failed = [each.name for each in sample if not stands(engine, each.task, RECHECK)]
    print(f"{count - len(failed)} of {count} stand. These fail:", *failed)


if __name__ == "__main__":
    commands = {"find": partial(find, "any"), "find-hard": partial(find, "hard")}
    commands |= {"rate": rate, "recheck": recheck}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    commands[sys.argv[1]](*map(int, sys.argv[2:]))
