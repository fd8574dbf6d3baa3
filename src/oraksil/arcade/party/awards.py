"""The awards beside the podium. One is given only if the results really show it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from oraksil.arcade.party.record import PartyRecord, PlayedRound, standings_after
from oraksil.core.message import Message

_MOST_WINNERS = 3
"""An award that more people share says nothing."""


class Award(NamedTuple):
    kind: str
    members: list[int]
    words: Message


def awards_of(record: PartyRecord, members: Sequence[int]) -> list[Award]:
    found = [*_comeback(record, members), *_fastest(record, members), *_most_wins(record, members)]
    return [award for award in found if len(award.members) <= _MOST_WINNERS]


def _best(values: Mapping[int, float]) -> list[int]:
    return [member for member, value in values.items() if value == max(values.values())]


def _comeback(record: PartyRecord, members: Sequence[int]) -> Iterator[Award]:
    """The most places gained since one's lowest. Rounds before one's first do not count."""
    rounds, lowest, have_played = record.ended_rounds, dict[int, int](), set[int]()
    for number, played in enumerate(rounds, 1):
        have_played |= {result.id for result in played.results or () if result.played}
        for member, (place, _) in standings_after(rounds[:number], members).items():
            if member in have_played:
                lowest[member] = max(place, lowest.get(member, 0))
    final = standings_after(rounds, members)
    gains = {member: place - final[member][0] for member, place in lowest.items()}
    if (best := _best(gains)) and gains[best[0]] > 0:
        yield Award("comeback", best, Message("server.party.comeback", places=gains[best[0]]))


def _fastest(record: PartyRecord, members: Sequence[int]) -> Iterator[Award]:
    """Of those who finished a timed heat with a result before its time was up."""
    solves = [
        (result.seconds, plan.game, result.id)
        for plan, played in zip(record.plans, record.ended_rounds, strict=False)
        for result in played.results or ()
        if result.is_solve and result.seconds is not None and result.id in members
    ]
    if solves:
        seconds, game, _ = min(solves)
        best = sorted({member for *solve, member in solves if solve == [seconds, game]})
        details = {"seconds": f"{seconds:.1f}", "game": Message(f"{game}.title")}
        yield Award("fastest", best, Message("server.party.fastest", **details))


def _most_wins(record: PartyRecord, members: Sequence[int]) -> Iterator[Award]:
    winners = (member for played in record.ended_rounds for member in _winners_of(played))
    wins = Counter(member for member in winners if member in members)
    if (best := _best(wins)) and wins[best[0]] > 1:
        yield Award("most-wins", best, Message("server.party.most-wins", count=wins[best[0]]))


def _winners_of(played: PlayedRound) -> list[int]:
    """A win takes someone who played and lost, so a bye, a walkover or an all-round tie is none."""
    if played.boards:
        return [
            member
            for board in played.boards
            for member, halves in zip(board[:2], board.halves, strict=True)
            if board.was_played and halves == 2 and member is not None
        ]
    places = {result.id: result.place for result in played.results or () if result.played}
    first = [member for member, place in places.items() if place == 1]
    return first if len(first) < len(places) else []
