"""The matches that are reviewed without the player's asking."""

import datetime
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

from oraksil import registry
from oraksil.arcade.arcade import checked
from oraksil.arcade.practice.day import day_in_words
from oraksil.arcade.training import review_results, reviews
from oraksil.core.match import MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.player import PlayerId
from oraksil.core.progress import no_progress
from oraksil.core.trend import MOST_GRADES
from oraksil.storage.store import Store
from oraksil.storage.tables import dailies, grades, matches

_REVIEWS_A_DAY = 2
_OLDEST_DAYS = 30
_SECONDS_FOR_GRADING = 2
_MOST_ACTIONS_TO_GRADE = 60
"""Even a quick review takes long for a match that went on and on, so that waits to be asked for."""


class Unreviewed(NamedTuple):
    log: MatchLog
    played_on: datetime.date

    @property
    def label(self) -> Message:
        return Message("practice.reviewing", when=day_in_words(self.played_on, dailies.today()))


def before_practice(db: Connection, player: PlayerId) -> list[Unreviewed]:
    """The latest, whose mistakes may then be in today's plan. Any reviewed today make it fewer."""
    today, found = dailies.today(), list[Unreviewed]()
    for game in registry.with_part("coach"):
        most = _REVIEWS_A_DAY - grades.count_reviewed_on(db, player, game, str(today))
        found += _latest(db, player, game, most)
    return [each for each in found if (today - each.played_on).days <= _OLDEST_DAYS]


def to_grade(db: Connection, player: PlayerId) -> list[MatchLog]:
    """Of the games whose reviews are quick, the latest first."""
    games = [
        game
        for game in registry.having("review", registry.with_part("review"))
        if getattr(registry.review_part(game), "IS_QUICK", False)
    ]
    logs = [each.log for game in games for each in _latest(db, player, game, MOST_GRADES)]
    return [log for log in logs if len(log.actions) <= _MOST_ACTIONS_TO_GRADE]


def grade_some(store: Store, player: PlayerId) -> None:
    """As many as there is time for. The rest wait for the next look at the player's page."""
    deadline = time.monotonic() + _SECONDS_FOR_GRADING
    for log in store.peek(lambda db: to_grade(db, player), ()):
        try:  # Help leaves no grade, so there is nothing to work out.
            given = {} if log.assisted else reviews.review(log, no_progress).grades
        except Refusal:  # It no longer replays. Noting that keeps it from being tried each time.
            given = {}
        review_results.keep_grades(store, log, given)
        if time.monotonic() > deadline:
            return


def _latest(db: Connection, player: PlayerId, game: str, most: int) -> list[Unreviewed]:
    def reviewable() -> Iterator[Unreviewed]:
        for match_id in grades.unreviewed_matches(db, player, game):
            with suppress(Refusal):  # It is damaged.
                log, _, played_at = checked(matches.load(db, match_id))
                if played_at and reviews.can_review(log):
                    yield Unreviewed(log, datetime.date.fromtimestamp(played_at))

    return list(islice(reviewable(), max(0, most)))
