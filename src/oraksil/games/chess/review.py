"""A review by our own engine, with nothing kept. `coach` does the work."""

from oraksil.core.bot import Review
from oraksil.core.match import MatchLog
from oraksil.core.progress import Progress
from oraksil.games.chess.coach import examine, study_of
from oraksil.games.chess.rules.seats import COMPUTER
from oraksil.games.chess.rules.view import View


def review(log: MatchLog, view: View, progress: Progress) -> Review:
    return study_of(log, view, COMPUTER, examine(view, COMPUTER, progress)).review
