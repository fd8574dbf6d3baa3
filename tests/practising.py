"""Playing today's practice, for the tests of each front end."""

from oraksil.core.puzzle import puzzle_in
from oraksil.games.baseball.rules.digits import judge
from oraksil.games.baseball.rules.drill import read_task

FOOLS_MATE = ("f3", "e5", "g4", "Qh4")
"""White's second move is a blunder, and Black makes none."""


def solution(game, options):
    """The solver's actions, read off a chess puzzle's text or found by trying every secret."""
    task = puzzle_in(options).task
    if game == "chess":
        return [ply.split("|")[0] for ply in task.partition(",")[2].split()[1::2]]
    clues = read_task(task)
    digits = len(clues[0][0])
    numbers = map(str, range(10 ** (digits - 1), 10**digits))
    return [
        next(
            number
            for number in numbers
            if len(set(number)) == digits and all(judge(number, g) == count for g, count in clues)
        )
    ]
