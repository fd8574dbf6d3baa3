"""A league's standings over all its finished rounds, and each member's way through them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from oraksil.arena import bosses
from oraksil.arena.league.rounds import Round
from oraksil.arena.standings import standings
from oraksil.core.player import name_key

POINTS_A_ROUND = 100
"""For winning every game. So a round counts the same however many games it had."""


class Appearance(NamedTuple):
    points: int | None
    """None if it passed the check, but the round had no game for it."""
    version: str
    is_rejected: bool
    challenges: Sequence[bosses.Challenge]


@dataclass
class Member:
    name: str
    rounds: dict[int, Appearance] = field(default_factory=dict)
    """By their numbers. One that it missed is left out."""

    @property
    def points(self) -> int:
        return sum(self.scores)

    @property
    def scores(self) -> list[int]:
        return [each.points for each in self.rounds.values() if each.points is not None]

    @property
    def average(self) -> float:
        """Of the rounds that it entered, so that joining late or missing a week costs nothing."""
        return self.points / max(1, len(self.scores))

    @property
    def versions(self) -> list[str]:
        """The oldest first."""
        return list(dict.fromkeys(each.version for each in self.rounds.values()))

    @property
    def boss(self) -> int:
        """The skill of the strongest that it has passed, or 0."""
        fought = (fight for each in self.rounds.values() for fight in each.challenges)
        return max((fight.skill for fight in fought if fight.is_passed), default=0)

    def has_failed(self, skill: int, version: str) -> bool:
        return any(
            (each.version, fight.skill, fight.is_passed) == (version, skill, False)
            for each in self.rounds.values()
            for fight in each.challenges
        )


def members_of(rounds: Sequence[Round]) -> list[Member]:
    """Best first."""
    members: dict[str, Member] = {}
    for each in rounds:
        plan, games = each.tournament.plan, each.tournament.games
        by_fixture = {game.fixture: game for game in games}
        for own in standings(plan, games) if each.row.is_over else ():
            entry, is_rejected = each.entries[own.number], bool(own.failed_trial)
            member = members.setdefault(name_key(entry.name), Member(entry.name))
            fights = [] if is_rejected else bosses.challenges(plan, own.number, by_fixture)
            points = round(POINTS_A_ROUND * own.score) if own.games or is_rejected else None
            member.rounds[each.number] = Appearance(points, entry.version, is_rejected, fights)
    return sorted(members.values(), key=lambda each: (-each.points, -each.average, each.name))


def place_of(member: Member, members: Sequence[Member]) -> int:
    return 1 + sum(other.points > member.points for other in members)


def find(members: Sequence[Member], name: str) -> Member | None:
    return next((each for each in members if name_key(each.name) == name_key(name)), None)


def losing_a_boss(rounds: Sequence[Round], deleted: Round) -> list[str]:
    """The names of those whose strongest boss was passed in that round alone."""
    after = members_of([each for each in rounds if each is not deleted])
    return [
        each.name
        for each in members_of(rounds)
        if each.boss > (find(after, each.name) or Member(each.name)).boss
    ]


def next_boss(game: str, member: Member | None, version: str) -> int | None:
    """A version that a boss has stopped gets no second try, or in time luck would pass it."""
    passed = member.boss if member else 0
    skill = next((each for each in bosses.skills_of(game) if each > passed), None)
    return None if skill and member and member.has_failed(skill, version) else skill
