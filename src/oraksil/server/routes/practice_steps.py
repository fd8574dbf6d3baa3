"""An item of today's practice in a request's language, for its own page and for its room."""

from sqlite3 import Connection

from oraksil.arcade.practice.day import Step, day_of
from oraksil.protocol.replies.practice import PracticeStep
from oraksil.server.http.request import Request
from oraksil.storage.tables import practice_items


def in_words(request: Request, step: Step) -> PracticeStep:
    text = request.text
    label = text(f"practice.mark.{step.mark}")
    return PracticeStep(
        step.game, text(step.place), text(step.why), step.mark, label, text(step.onward)
    )


def step_played_in(request: Request, match_id: int) -> PracticeStep | None:
    """If that match is part of the visitor's own practice today."""

    def read(db: Connection) -> Step | None:
        if not (request.visitor and (seed := practice_items.seed_of_match(db, match_id))):
            return None
        day = day_of(db, request.caller.player)
        return next((day.step_of(item) for item in day.items if item.seed == seed), None)

    step = request.app.batcher.read(read)
    return step and in_words(request, step)
