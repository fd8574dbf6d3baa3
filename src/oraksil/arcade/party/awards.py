"""The awards beside the podium. One is given only if the results really show it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from oraksil.arcade.party.record import PartyRecord, standings_after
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
    times: dict[int, float] = {}
    games: dict[int, str] = {}
    for plan, played in zip(record.plans, record.ended_rounds, strict=False):
        for result in played.results or ():
            is_solve = result.id in members and result.seconds is not None and result.is_solve
            if is_solve and (result.seconds or 0) < times.get(result.id, float("inf")):
                times[result.id], games[result.id] = result.seconds or 0, plan.game
    if best := _best({member: -seconds for member, seconds in times.items()}):
        seconds, game = f"{times[best[0]]:.1f}", Message(f"{games[best[0]]}.title")
        yield Award("fastest", best, Message("server.party.fastest", seconds=seconds, game=game))


def _most_wins(record: PartyRecord, members: Sequence[int]) -> Iterator[Award]:
    wins = Counter(
        result.id
        for played in record.ended_rounds
        for result in played.results or ()
        if result.place == 1 and result.id in members and not played.boards
        if any(other.place > 1 and other.played for other in played.results or ())
    )
    if (best := _best(wins)) and wins[best[0]] > 1:
        yield Award("most-wins", best, Message("server.party.most-wins", count=wins[best[0]]))
