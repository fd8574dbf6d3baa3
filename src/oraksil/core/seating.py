"""Who sits where in a match, and what each was paid."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from oraksil.core.game import Game
from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Refusal
from oraksil.core.opponents import Opponent
from oraksil.core.options import Options
from oraksil.core.player import PlayerId
from oraksil.core.rules import Payoffs, Seat


class Occupant(NamedTuple):
    kind: Literal["person", "computer"] = "person"
    skill: int | None = None
    name: str | None = None
    """A person's, if it is known; or an outside program's."""
    player: PlayerId = None
    """The named player whose results and rating this seat counts for."""
    account: int | None = None
    """On a server, the guest or the owner whose token may play this seat."""
    forfeited: bool = False
    """Whether a referee took it out of the match. The rules know that only as a resignation."""

    @property
    def is_person(self) -> bool:
        return self.kind == "person"


class Sitting(NamedTuple):
    """One seat of a stored match."""

    seat: Seat
    occupant: Occupant
    payoff: int | None = None
    """None until the match has ended."""


Seating = tuple[Sitting, ...]


def skills_of(options: Options, computer_seats: Sequence[Seat]) -> dict[Seat, int | None]:
    """
    >>> skills_of({"skill": 3, "skills": "1,5"}, ("2", "3")), skills_of({"skill": 3}, ("2",))
    ({'2': 1, '3': 5}, {'2': 3})
    """
    if not options.get("skills"):
        return dict.fromkeys(computer_seats, options.get("skill"))
    skills = [int(skill) for skill in options["skills"].split(",")]
    if len(skills) != len(computer_seats):
        raise Refusal("option", "common.skill-count", given=len(skills), seats=len(computer_seats))
    return dict(zip(computer_seats, skills, strict=True))


def opponent_of(game: Game, options: Options, who: Occupant) -> Opponent | None:
    """Which of the game's named opponents this is. An outside engine has a name, and is none."""
    return None if who.is_person or who.name else game.ladder.playing(options, who.skill)


def opponents_in(game: Game, options: Options, seating: Seating) -> dict[Seat, Opponent]:
    return {seat: found for seat, who, _ in seating if (found := opponent_of(game, options, who))}


def occupants_of(match: Match) -> dict[Seat, Occupant]:
    """Those that the match's options ask for."""
    skills = skills_of(match.options, match.computer_seats)
    names = match.game.seat_names(match.options)
    return {
        seat: Occupant(
            "computer" if seat in skills else "person", skills.get(seat), names.get(seat)
        )
        for seat in match.seats
    }


def occupants_to_go_on(match: Match, seating: Seating) -> dict[Seat, Occupant]:
    """Those of a stored match. Where someone's own bot sat, ours plays under its own name."""
    occupants = occupants_of(match)
    for seat, who, _ in seating:
        if who.is_person or who.skill:
            occupants[seat] = who._replace(account=None)
        elif occupants[seat].is_person:
            occupants[seat] = Occupant("computer", match.options.get("skill"))
    return occupants


def seating_of(occupants: Mapping[Seat, Occupant], payoffs: Payoffs | None) -> Seating:
    return tuple(Sitting(seat, who, (payoffs or {}).get(seat)) for seat, who in occupants.items())


def forfeits_in(seating: Seating) -> list[Seat]:
    return [seat for seat, who, _ in seating if who.forfeited]


def solo_player(seating: Seating) -> PlayerId:
    """The player of a match for one person, such as a puzzle or a daily challenge."""
    return next((each.occupant.player for each in seating if each.occupant.player), None)


def worked_out(game: Game, log: MatchLog) -> Seating:
    """The seating of a match that came without one: from a file, or from database 1."""
    match = Match(game, game.with_defaults(log.options), log.seed)
    payoffs = game.recorded_payoffs(match.options) if log.over else None
    if log.over and payoffs is None:
        match.act_all(log.actions)
        payoffs = match.payoffs
    return seating_of(occupants_of(match), payoffs)
