"""A tournament before it is played: who meets whom, in which seats, on which seeds."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from oraksil import registry
from oraksil.arena.entrants import Entrant, check_entry
from oraksil.core.game import TICKS_PER_SECOND
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.seating import occupants_of

ACTIONS_A_SEAT, MOST_TICKS = 1000, 10 * 60 * TICKS_PER_SECOND
"""After so many, a game that nobody has ended is stopped."""
_LONGEST_NAME = 40


class Fixture(NamedTuple):
    seed: int
    entrants: tuple[int, ...]
    """Their places in the plan, in the order of the seats."""


class Plan(NamedTuple):
    game: str
    typed: Mapping[str, str]
    entrants: Sequence[Entrant]
    games: int
    """For each pairing, or each table of more."""
    seed: int
    seconds: float

    def match(self, seed: int) -> Match:
        game = registry.load(self.game)
        return Match(game, game.configure(self.typed, seed), seed)

    @property
    def seat_count(self) -> int:
        """In a real-time game all play as one team, so one entrant holds everyone's keys."""
        match = self.match(self.seed)
        return 1 if match.game.real_time else len(match.seats)

    @property
    def game_count(self) -> int:
        return self.games * math.comb(len(self.entrants), self.seat_count)

    def name_in_seat(self, entrant: Entrant) -> str:
        """A file keeps its folders only if another has the same name."""
        namesakes = {each for each in self.entrants if each.short_name == entrant.short_name}
        return entrant.name[-_LONGEST_NAME:] if len(namesakes) > 1 else entrant.short_name

    def check(self) -> None:
        match, usual = self.match(self.seed), self._replace(typed={}).match(self.seed)
        occupants_of(match)
        if len(match.computer_seats) > len(usual.computer_seats):
            raise Refusal("option", "arena.refused.computers-seat")
        if len(self.entrants) < (fewest := max(2, self.seat_count)):
            raise Refusal("option", "arena.refused.too-few", count=fewest)
        for entrant in self.entrants:
            check_entry(entrant, match)

    def fixtures(self) -> Iterator[Fixture]:
        """Round by round, so that a tournament that is stopped early is still fair.

        Every table plays on the same seeds, and keeps each until all have had every seat.
        """
        count = self.seat_count
        for number in range(self.games):
            deal, turn = divmod(number, count)
            for table in combinations(range(len(self.entrants)), count):
                yield Fixture(self.seed + deal, table[turn:] + table[:turn])
