"""A tournament before it is played: its game, its entrants, and how much is to be played."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from oraksil import registry
from oraksil.arena.entrants import Entrant, check_entry, read_entrant
from oraksil.core.game import TICKS_PER_SECOND
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.seating import occupants_of

ACTIONS_A_SEAT, MOST_TICKS = 1000, 10 * 60 * TICKS_PER_SECOND
"""After so many, a game that nobody has ended is stopped."""
RANDOM = -1
"""In a fixture, our `random` as an entrant's partner in its trial."""
_GAMES_A_SEAT = 5
_LONGEST_NAME = 40

Purpose = Literal["trial", "boss", "table"]
"""Only the games at a table count in the standings."""


def boss_number(skill: int) -> int:
    """What stands in a fixture for our computer at that skill, where it is not an entrant."""
    return RANDOM - skill


class Fixture(NamedTuple):
    seed: int
    entrants: tuple[int, ...]
    """Their places in the plan, in the order of the seats."""
    purpose: Purpose = "table"


class Plan(NamedTuple):
    game: str
    typed: Mapping[str, str]
    entrants: Sequence[Entrant]
    games: int | None
    """For each pairing, or each table of more, if that was asked for."""
    seed: int
    seconds: float
    """For each decision."""
    minutes: float | None = None
    """For the whole tournament."""
    bosses: Mapping[int, int] = {}
    """In a league: for each entrant that is to challenge one, the skill of its next boss."""

    def match(self, seed: int) -> Match:
        game = registry.load(self.game)
        return Match(game, game.configure(self.typed, seed), seed)

    @property
    def seat_count(self) -> int:
        """In a real-time game all play as one team, so one entrant holds everyone's keys."""
        match = self.match(self.seed)
        return 1 if match.game.real_time else len(match.seats)

    @property
    def games_a_table(self) -> int:
        return self.games or _GAMES_A_SEAT * max(2, self.seat_count)

    @property
    def fewest_entrants(self) -> int:
        return max(2, self.seat_count)

    def entrant(self, number: int) -> Entrant:
        if number >= 0:
            return self.entrants[number]
        return read_entrant("random" if number == RANDOM else f"computer:{RANDOM - number}")

    def public_name(self, number: int) -> str:
        """For a seat or a report. A file keeps its own folder only if another has the same name."""
        entrant = self.entrant(number)
        namesakes = {each.detail for each in self.entrants if each.short_name == entrant.short_name}
        if entrant.kind == "file" and len(namesakes) > 1:
            return "/".join(Path(entrant.detail).parts[-2:])[-_LONGEST_NAME:]
        return entrant.short_name

    def check(self, fewest_entrants: int) -> None:
        match, usual = self.match(self.seed), self._replace(typed={}).match(self.seed)
        occupants_of(match)
        if len(match.computer_seats) > len(usual.computer_seats):
            raise Refusal("option", "arena.refused.computers-seat")
        if len(self.entrants) < fewest_entrants:
            raise Refusal("option", "arena.refused.too-few", count=fewest_entrants)
        for entrant in self.entrants:
            check_entry(entrant, match)
