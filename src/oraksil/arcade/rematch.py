"""The options of a rematch, and who sits where in it."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from oraksil.core.match import Match
from oraksil.core.opponents import OPPONENT, Opponent
from oraksil.core.options import Options
from oraksil.core.rng import fresh_seed
from oraksil.core.rules import Seat
from oraksil.core.seating import Occupant


class StepUp(NamedTuple):
    """The next skill; or in a game with named opponents, the next of those."""

    skill: int
    opponent: Opponent | None = None

    @property
    def options(self) -> Options:
        return {"skill": self.skill, **({OPPONENT: self.opponent.name} if self.opponent else {})}


def next_match(
    old: Match,
    staying: Mapping[Seat, Occupant],
    harder: StepUp | None,
    typed: Mapping[str, str],
    own_bots: Collection[Seat | None],
) -> tuple[Match, dict[Seat, Occupant]]:
    """After a finished match, rivals move on by a seat. A team stays as it sat.

    The occupants that it returns are those of the seats which the options leave to people.
    """
    # A seeded run stays repeatable, without dealing the same secret again.
    game, is_seeded = old.game, "seed" in typed
    seed = old.seed + 1 if is_seeded else fresh_seed()
    options: Options = {**game.for_rematch(old.options, seed), **(harder.options if harder else {})}
    moving = [seat for seat in old.seats if seat not in (*old.computer_seats, *own_bots)]
    people = [staying.get(seat) for seat in moving]
    if old.over and not game.real_time:
        people = people[-1:] + people[:-1]
        # The computer changes sides too, unless the command line has said where it sits.
        options = (None if typed or own_bots else game.swapped(options)) or options
    # A game with an option `players` goes on with fewer. In any other, seats are left empty.
    counts = next((o for o in game.options if o.name == "players"), None)
    if counts and len(staying) in counts.choices and len(staying) >= int(counts.offers(options)[0]):
        options, people = {**options, "players": len(staying)}, [who for who in people if who]
    match = Match(game, options, seed, assisted=is_seeded)
    seats = [seat for seat in match.seats if seat not in (*match.computer_seats, *own_bots)]
    return match, {seat: who for seat, who in zip(seats, people, strict=False) if who}
