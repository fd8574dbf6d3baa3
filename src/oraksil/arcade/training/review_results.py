"""What a review leaves behind for the players of a match: a grade, and their mistakes as cards."""

from collections.abc import Mapping
from sqlite3 import Connection

from oraksil.core.coach import Study
from oraksil.core.match import MatchLog
from oraksil.core.occasion import Occasion
from oraksil.core.options import Options
from oraksil.core.player import PlayerId
from oraksil.core.rules import Seat
from oraksil.storage.store import Store
from oraksil.storage.tables import cards, dailies, grades, matches

_FEWEST_ACTIONS_FOR_A_COACH = 10
"""In a shorter match nobody has had to decide much, so its grades say nothing."""


def keep_grades(store: Store, log: MatchLog, given: Mapping[Seat, float]) -> None:
    _keep(store, log, given, None, "")


def keep_study(store: Store, studied: Study, engine: str) -> None:
    is_long_enough = len(studied.log.actions) >= _FEWEST_ACTIONS_FOR_A_COACH
    _keep(store, studied.log, studied.review.grades if is_long_enough else {}, studied, engine)


def _keep(
    store: Store, log: MatchLog, given: Mapping[Seat, float], studied: Study | None, judge: str
) -> None:
    """Only a match's first review counts, and only if the match was played here."""

    def unreviewed(db: Connection) -> tuple[int, dict[Seat, PlayerId]]:
        match_id = matches.own_copy(db, log)
        return (match_id, grades.unreviewed_seats(db, match_id)) if match_id else (0, {})

    def write(db: Connection) -> None:
        # Asked again under the lock: the match or its player may have gone meanwhile.
        (match_id, seats), today = unreviewed(db), str(dailies.today())
        for seat, player in seats.items():
            grades.add(db, match_id, seat, player, today, judge, given.get(seat))
            cards.add(db, player, log.game, match_id, _mistakes(studied, seat), today)

    if store.peek(unreviewed, (0, {}))[1]:
        store.write(write)


def _mistakes(studied: Study | None, seat: Seat) -> list[Options]:
    """Each as a puzzle of its own."""
    if not (together := studied.as_puzzles([seat]) if studied else None):
        return []
    return [Occasion(puzzle=str(each)).added_to(together) for each in Occasion.of(together).puzzles]
