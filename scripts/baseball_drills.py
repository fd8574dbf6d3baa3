"""Writes baseball's drills: `python -m scripts.baseball_drills`. The same seed gives the same file.

Players' tries are stored by a drill's name, which comes from its clues. So a drill that is drawn
again keeps its name.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from zlib import crc32

import numpy as np

from oraksil.core.puzzle import Puzzle
from oraksil.core.rng import Rng
from oraksil.games.baseball import puzzles
from oraksil.games.baseball.bot.splitting import answers
from oraksil.games.baseball.puzzles.deduction import EFFORT, deduce
from oraksil.games.baseball.rules.digits import Evidence, fitting, judge
from oraksil.games.baseball.rules.drill import MOST_CLUES, write_task

EASIEST = {3: 400, 4: 650}
"""By length, the rating before any step is added."""
DRAWN = 3500
MOST_IN_A_BAND = 25
"""Of 100 rating points. Hard drills are rare, so their bands have fewer."""
MOST_STEPS = 7
"""So that an explanation fits a phone."""


def draw_clues(rng: Rng, digits: int) -> Evidence:
    """Random guesses until one secret fits, less those that the others make needless."""
    numbers = fitting(digits)
    everything = np.arange(len(numbers))
    secret, fits = rng.choice(range(len(numbers))), {}
    while not fits or np.all(list(fits.values()), axis=0).sum() > 1:
        if (guess := rng.choice(range(len(numbers)))) != secret:
            [codes] = answers(digits, np.array([guess]), everything)
            fits[guess] = codes == codes[secret]
    for guess in list(fits):
        others = [fits[other] for other in fits if other != guess]
        if others and np.all(others, axis=0).sum() == 1:
            del fits[guess]
    return tuple((numbers[guess], judge(numbers[secret], numbers[guess])) for guess in fits)


def estimated_rating(clues: Evidence) -> int:
    return EASIEST[len(clues[0][0])] + sum(EFFORT[step.rule] for step in deduce(clues))


def candidates() -> Iterator[Puzzle]:
    rng = Rng(1, "drills")
    while True:
        digits = rng.choice((3, 3, 4))
        if len(clues := draw_clues(rng, digits)) > MOST_CLUES:
            continue
        rules = [step.rule for step in deduce(clues)]
        if len(rules) <= MOST_STEPS and "search" not in rules:
            task = write_task(clues)
            yield Puzzle(f"{crc32(task.encode()):08x}", estimated_rating(clues), task)


def main() -> None:
    bands: dict[int, list[Puzzle]] = defaultdict(list)
    for drill in islice(candidates(), DRAWN):
        bands[drill.rating // 100].append(drill)
    kept = [drill for band in bands.values() for drill in band[:MOST_IN_A_BAND]]
    lines = [f"{drill}\n" for drill in sorted(kept, key=lambda drill: drill.rating)]
    Path(puzzles.__file__).with_name("drills.txt").write_text("".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
