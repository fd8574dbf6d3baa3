"""A review sorted by seat, as the console and the window lay it out."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from oraksil import registry
from oraksil.arcade.players.people import seat_label
from oraksil.core.bot import Remark, Review
from oraksil.core.match import Match, MatchLog
from oraksil.core.rules import Seat
from oraksil.text.translator import Translator, printable


class Section(NamedTuple):
    heading: str
    """Whose it is, and their grade. It is empty for the remarks that name no seat."""
    grade: float | None
    remarks: Sequence[Remark]


def sections_of(
    review: Review, log: MatchLog, text: Translator, names: Mapping[Seat, str] = {}
) -> list[Section]:
    """A remark belongs to the `seat` among its facts. Those without one come last."""
    match = Match(registry.load(log.game), log.options, log.seed)
    remarks: dict[Seat | None, list[Remark]] = {}
    for remark in review.remarks:
        remarks.setdefault(remark.facts.get("seat"), []).append(remark)

    def heading(seat: Seat) -> str:
        numbered = "players.computer-in" if seat in match.computer_seats else "files.player"
        name = printable(names.get(seat, "")) or seat_label(match.game, text, seat, numbered)
        if seat not in review.grades:
            return name
        key = "review.graded" if len(match.seats) > 1 else "review.grade"
        return text(key, name=name, grade=int(review.grades[seat]))

    seats = [seat for seat in match.seats if seat in review.grades or seat in remarks]
    named = [Section(heading(s), review.grades.get(s), remarks.get(s, ())) for s in seats]
    return [*named, Section("", None, remarks[None])] if None in remarks else named
