"""When a mistake should come back, by the FSRS model of forgetting. It counts in whole days."""

import datetime
from typing import NamedTuple

_LONGEST_WAIT_DAYS = 365


class Memory(NamedTuple):
    """How well one card was known after its latest try."""

    tried_on: datetime.date
    stability: float
    """The days until the chance of recalling it has fallen to 90%."""
    difficulty: float


def after_try(
    before: Memory | None, day: datetime.date, *, is_solved: bool
) -> tuple[Memory, datetime.date]:
    """The card's memory, and the day on which it is due again.

    >>> str(after_try(None, datetime.date(2026, 12, 25), is_solved=False)[1])
    '2026-12-26'
    """
    import fsrs  # Late, so that it is no part of start-up.

    def noon(date: datetime.date) -> datetime.datetime:
        return datetime.datetime.combine(date, datetime.time(12), datetime.UTC)

    # With no learning steps, a card never comes back on the same day.
    scheduler = fsrs.Scheduler(
        learning_steps=(),
        relearning_steps=(),
        maximum_interval=_LONGEST_WAIT_DAYS,
        enable_fuzzing=False,
    )
    card = fsrs.Card(card_id=0)
    if before:
        card.state, card.step, card.last_review = fsrs.State.Review, None, noon(before.tried_on)
        card.stability, card.difficulty = before.stability, before.difficulty
    answer = fsrs.Rating.Good if is_solved else fsrs.Rating.Again
    card, _ = scheduler.review_card(card, answer, noon(day))
    assert card.stability is not None
    assert card.difficulty is not None
    return Memory(day, card.stability, card.difficulty), card.due.date()
