"""Reviews of finished matches, for the games that offer them."""

from oraksil import registry
from oraksil.core.bot import Review
from oraksil.core.contents import Progress
from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Refusal


def can_review(log: MatchLog, *, was_played_here: bool = True) -> bool:
    """Not in mid-game, where a review would be a hint that left no mark."""
    has_ended = log.over or not was_played_here
    return registry.has_part(log.game, "review") and bool(log.actions) and has_ended


def review(log: MatchLog, progress: Progress, *, was_played_here: bool = True) -> Review:
    game = registry.load(log.game)
    if not can_review(log, was_played_here=was_played_here):
        raise Refusal("review", "common.no-review")
    view = Match.restore(game, log).view()
    return registry.review_part(log.game).review(log, view, progress)
