"""Reviews of finished matches, for the games that offer them."""

import os
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import Any

from oraksil import registry
from oraksil.arcade.players.people import seat_label
from oraksil.arcade.training import review_results
from oraksil.core.bot import Review
from oraksil.core.coach import Study
from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.progress import Progress
from oraksil.core.rng import fresh_seed
from oraksil.core.rules import Seat
from oraksil.core.seating import Seating
from oraksil.storage.store import Store
from oraksil.storage.tables import fingerprints, studies
from oraksil.text.translator import Translator


def can_review(log: MatchLog, *, was_played_here: bool = True) -> bool:
    """Not in mid-game, where a review would be a hint that left no mark."""
    has_ended = log.over or not was_played_here
    if log.occasion.lesson:
        return False
    is_game = bool(log.actions) and not (log.occasion.puzzle or log.occasion.puzzle_run)
    return registry.has_part(log.game, "review") and is_game and has_ended


def has_study(game: str) -> bool:
    return registry.has_part(game, "coach")


def review(
    log: MatchLog, progress: Progress, store: Store | None = None, *, was_played_here: bool = True
) -> Review:
    """With a store, the grades of its players are kept."""
    view = final_view(log, was_played_here=was_played_here)
    reviewed = registry.review_part(log.game).review(log, view, progress)
    if store and not has_study(log.game):  # Such a match waits for its coach, who makes the cards.
        review_results.keep_grades(store, log, reviewed.grades)
    return reviewed


def final_view(log: MatchLog, *, was_played_here: bool = True) -> Any:
    game = registry.load(log.game)
    if not can_review(log, was_played_here=was_played_here):
        raise Refusal("review", "common.no-review")
    return Match.restore(game, log).view()


def usual_engine() -> str | None:
    return os.environ.get("ORAKSIL_ENGINE") or None


def study(
    log: MatchLog,
    progress: Progress,
    store: Store | None = None,
    engine: str | None = None,
    *,
    was_played_here: bool = True,
) -> Study:
    """With a store, the grades and the mistakes of its players are kept."""
    view = final_view(log, was_played_here=was_played_here)
    engine = registry.coach_part(log.game).engine_for(view, engine, usual_engine())
    studied = _study_once(log, view, engine, progress, store)
    if store:
        review_results.keep_study(store, studied, engine)
    return studied


def _study_once(
    log: MatchLog, view: Any, engine: str, progress: Progress, store: Store | None
) -> Study:
    """Worked out once, and from then on read from the store."""
    coach = registry.coach_part(log.game)
    digest = fingerprints.of_study(registry.load(log.game), log, f"{coach.METHOD} {engine}")
    with suppress(ValueError):  # What is damaged is worked out again.
        if store and (kept := store.peek(partial(studies.read, digest=digest), None)):
            return coach.study_of(log, view, engine, kept)
    findings = coach.examine(view, engine, progress)
    if store:
        of_match = fingerprints.of_match(registry.load(log.game), log)
        store.write(lambda db: studies.write(db, digest, of_match, findings))
    return coach.study_of(log, view, engine, findings)


def seats_to_retry(studied: Study) -> list[Seat]:
    """The people who made a mistake."""
    match = Match(registry.load(studied.log.game), studied.log.options, studied.log.seed)
    people = [seat for seat in match.seats if seat not in match.computer_seats]
    return [seat for seat in people or match.seats if studied.as_puzzles([seat])]


def retry_offers(studied: Study, text: Translator) -> dict[Seat, str]:
    """Against the computer they are "my" mistakes. Between people, each seat's."""
    game, seats = registry.load(studied.log.game), seats_to_retry(studied)
    match = Match(game, studied.log.options, studied.log.seed)
    if len(match.seats) - len(match.computer_seats) == 1:
        return dict.fromkeys(seats, text("puzzles.retry"))
    return {seat: text("puzzles.retry-of", seat=seat_label(game, text, seat)) for seat in seats}


def retry(studied: Study, seats: Collection[Seat] = ()) -> Match:
    """The first mistake as a puzzle, with the others waiting behind it."""
    game = registry.load(studied.log.game)
    known = Match(game, studied.log.options, studied.log.seed).seats
    for seat in set(seats) - set(known):
        raise Refusal("seat", "common.no-such-seat", seat=seat, seats=known)
    if not (options := studied.as_puzzles(seats or seats_to_retry(studied))):
        raise Refusal("review", "puzzles.no-mistakes")
    return Match(game, game.with_defaults(options), fresh_seed())


def _with_names(message: Message, seating: Seating, text: Translator) -> Message:
    """Rules know only seats. A game's `web.named` texts say the same with a player's name."""
    details = {
        key: _with_names(value, seating, text) if isinstance(value, Message) else value
        for key, value in message.details.items()
    }
    named_key = message.key.replace(".", ".web.named.", 1)
    for seat, who, _ in seating:
        if seat == details.get("seat") and who.name and text.knows(named_key):
            return Message(named_key, **details, name=who.name)
    return Message(message.key, **details)


def as_json(reviewed: Review, text: Translator, seating: Seating = ()) -> dict[str, Any]:
    """With a `seating`, the players are called by their names."""

    def say(message: Message) -> str:
        return text(_with_names(message, seating, text))

    remarks = [
        {"step": remark.step, "kind": remark.kind, "message": say(remark.message), **remark.facts}
        for remark in reviewed.remarks
    ]
    summary, grades = say(reviewed.summary), dict(reviewed.grades)
    return {"summary": summary, "remarks": remarks, "curve": reviewed.curve, "grades": grades}
