"""Explains a try at a puzzle. Import this module late: it loads python-chess and the engine."""

from collections.abc import Sequence

from oraksil.core.bot import IsCancelled, never_cancelled
from oraksil.core.message import Message
from oraksil.games.chess.puzzles.analyst import Analyst
from oraksil.games.chess.puzzles.explanation import Explanation, Idea, Refutation, miss_in
from oraksil.games.chess.puzzles.ideas import idea_of
from oraksil.games.chess.puzzles.refuting import refute
from oraksil.games.chess.rules.view import View


def explain(
    events: Sequence[Message], view: View, is_cancelled: IsCancelled = never_cancelled
) -> Explanation:
    """Of the action that had these events. It searches, so keep it out of any event loop.

    It is given no solution: a view holds none until the puzzle is over.
    """
    return Explanation(refutation_in(events, view, is_cancelled), idea_in(view, is_cancelled))


def refutation_in(
    events: Sequence[Message], view: View, is_cancelled: IsCancelled = never_cancelled
) -> Refutation | None:
    if (miss := miss_in(events)) is None:
        return None
    tried = miss.details
    return refute(Analyst(view, is_cancelled), tried["ply"], tried["move"], tried["mate_in"])


def idea_in(view: View, is_cancelled: IsCancelled = never_cancelled) -> Idea | None:
    return idea_of(Analyst(view, is_cancelled)) if view.get("puzzle") and view["over"] else None
