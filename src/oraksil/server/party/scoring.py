"""Reads a round's tables: how everyone is getting on, and at its end their places and points."""

from typing import NamedTuple

import msgspec

from oraksil.arcade.party import forms
from oraksil.arcade.party.record import PlayedRound, Result
from oraksil.contests import points, swiss
from oraksil.contests.points import Rank
from oraksil.core.forms import Progress
from oraksil.core.message import Message
from oraksil.core.rules import Seat
from oraksil.protocol import codec
from oraksil.server.party.party import Party
from oraksil.server.table.table import Table

_POINTS_IN_PAIRS = {
    "won": points.WIN,
    "drawn": points.DRAW,
    "lost": points.LOSS,
    "walkover": points.WALKOVER,
    "bye": points.WALKOVER,
}
_HALVES = {"won": 2, "drawn": 1, "walkover": 2}


class Entry(NamedTuple):
    """One member in the round that is running."""

    progress: Progress
    has_acted: bool
    is_done: bool
    seconds: float | None = None
    """When they reached their score, where that breaks ties."""
    is_solve: bool = False
    """Whether `seconds` is the time that it took them to solve the round's one task."""
    outcome: str = ""
    """Only in `pairs`."""

    @property
    def rank(self) -> Rank:
        score = self.progress.score
        return (0,) if score is None else (1, score, -(self.seconds or 0))


def entries_of(party: Party) -> dict[int, Entry]:
    """Someone who has been removed has none, so they cost nobody any points."""
    played, form = party.record.running, forms.own_forms(party.plan.game).get(party.plan.form)
    assert played
    entries = {b.first: _in_pairs("bye") for b in played.boards if b.second is None}
    for seated in played.tables:
        table = party.tables[seated.room]
        view, terms = form and table.match.view(), table.state.party
        assert terms
        for member, seat in zip(seated.members, table.match.seats, strict=True):
            if form is None:
                entries[member] = _in_pairs(_outcome(table, seat))
                continue
            progress, has_acted = form.progress(view, seat), seat in table.state.acted
            is_timed = form.time_breaks_ties and bool(progress.score)
            seconds = terms.scored_after if is_timed else None
            is_solve = is_timed and form.ends_with_solve
            entries[member] = Entry(progress, has_acted, bool(table.payoffs), seconds, is_solve)
    return {each: e for each, e in entries.items() if party.members[each].status != "removed"}


def _outcome(table: Table, seat: Seat) -> str:
    if not (payoffs := table.payoffs):
        return "playing"
    assert table.state.party
    [other] = payoffs.keys() - {seat}
    if seat in table.never_acted:
        is_walkover = payoffs[seat] > payoffs[other] and seat in table.state.party.have_come
        return "walkover" if is_walkover else "absent"
    if other in table.never_acted and payoffs[seat] >= payoffs[other]:
        return "walkover"
    if payoffs[seat] == payoffs[other]:
        return "drawn"
    return "won" if payoffs[seat] > payoffs[other] else "lost"


def _in_pairs(outcome: str) -> Entry:
    progress = Progress(_POINTS_IN_PAIRS.get(outcome), Message(f"server.party.outcome.{outcome}"))
    return Entry(progress, outcome != "absent", outcome != "playing", outcome=outcome)


def places_so_far(entries: dict[int, Entry]) -> dict[int, int]:
    return points.places_of({member: entry.rank for member, entry in entries.items()})


def results_of(party: Party, played: PlayedRound) -> list[Result]:
    """Best first."""
    entries = {member: entry for member, entry in entries_of(party).items() if entry.has_acted}
    ranks = {member: entry.rank for member, entry in entries.items()}
    places, factor = points.places_of(ranks), 2 if played.is_double else 1
    if played.boards:
        given = {member: _POINTS_IN_PAIRS[entry.outcome] for member, entry in entries.items()}
    else:
        given = points.points_of(ranks)
    results = [
        Result(
            id=member,
            place=places[member],
            points=factor * given[member],
            played=True,
            words=_as_json(entry.progress.words),
            seconds=entry.seconds and round(entry.seconds, 2),
            is_solve=entry.is_solve,
        )
        for member, entry in entries.items()
    ]
    absent = _as_json(Message("server.party.outcome.absent"))
    idlers = [
        m for m in played.members if m not in entries and party.members[m].status != "removed"
    ]
    results += [Result(member, len(entries) + 1, 0, False, absent) for member in idlers]
    return sorted(results, key=lambda result: result.place)


def scored_boards(party: Party, played: PlayedRound) -> list[swiss.Board]:
    tables = {seated.members[0]: party.tables[seated.room] for seated in played.tables}
    scored = []
    for board in played.boards:
        if not (table := tables.get(board.first)):
            scored.append(board)
            continue
        first, second = (_outcome(table, seat) for seat in table.match.seats)
        halves = _HALVES.get(first, 0), _HALVES.get(second, 0)
        scored.append(board._replace(halves=halves, was_played=not table.never_acted))
    return scored


def _as_json(words: Message) -> codec.Json:
    return msgspec.json.decode(codec.encode(words), type=dict)
