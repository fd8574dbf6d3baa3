"""Who meets whom, in which seats, on which seeds.

A schedule comes in blocks, each of which is fair by itself: a table with every entrant in every
seat on one seed, or in a game for one, everyone's game on one seed.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, count, permutations

from oraksil.arena.plan import Fixture, Plan, Purpose
from oraksil.core.rng import Rng

Block = list[Fixture]


def in_every_seat(table: Sequence[int], seed: int, purpose: Purpose = "table") -> Block:
    return [Fixture(seed, (*table[turn:], *table[:turn]), purpose) for turn in range(len(table))]


def full_size(plan: Plan, entrants: Sequence[int]) -> int:
    """How many games the full schedule has."""
    return plan.games_a_table * math.comb(len(entrants), plan.seat_count)


def full(plan: Plan, entrants: Sequence[int]) -> Iterator[Block]:
    """Every table plays the same seeds. It goes seed by seed, so that an early stop is fairer."""
    seats, games = plan.seat_count, plan.games_a_table
    for deal in range(math.ceil(games / seats)):
        if seats == 1:
            yield _alone(entrants, plan.seed + deal)
            continue
        for table in combinations(entrants, seats):
            # The last block may be cut short, and must not always seat the same entrant first.
            turn = (sum(table) - sum(range(seats))) % seats
            block = in_every_seat((*table[turn:], *table[:turn]), plan.seed + deal)
            yield block[: games - deal * seats]


def sample(plan: Plan, entrants: Sequence[int]) -> Iterator[Block]:
    """It never ends. Wherever it is stopped, no entrant has sat at two tables more than another.

    Each table takes those who have played least, and among them those who have met each other
    least. The seed changes once everyone has had a table.
    """
    seats, rng = plan.seat_count, Rng(plan.seed, "tables")
    if seats == 1:
        yield from (_alone(entrants, plan.seed + deal) for deal in count())
    tables, meetings = Counter[int](), Counter[tuple[int, ...]]()
    last_seed: dict[frozenset[int], int] = {}

    def next_to_join(table: Sequence[int]) -> int:
        def claim(number: int) -> tuple[float, ...]:
            return tables[number], sum(meetings[number, each] for each in table), rng.fraction()

        return min((each for each in entrants if each not in table), key=claim)

    for number in count():
        table: list[int] = []
        while len(table) < seats:
            table.append(next_to_join(table))
        tables.update(table)
        meetings.update(permutations(table, 2))
        # Among few entrants a table can come twice in a row, and must not play its games again.
        deal = max(number * seats // len(entrants), last_seed.get(frozenset(table), -1) + 1)
        last_seed[frozenset(table)] = deal
        yield in_every_seat(table, plan.seed + deal)


def _alone(entrants: Sequence[int], seed: int) -> Block:
    return [Fixture(seed, (number,)) for number in entrants]
