"""It looks no move ahead: it values each point by the lines that it makes, and that it blocks."""

from oraksil.core.bot import Bot, Hint, IsCancelled, never_cancelled
from oraksil.core.message import Message
from oraksil.core.rng import Rng
from oraksil.core.rules import Seat
from oraksil_omok import rules
from oraksil_omok.rules import Point, View

_CARELESSNESS = {1: 0.5, 2: 0.3, 3: 0.15, 4: 0.05, 5: 0.0}
"""By skill, how often it forgets to look at the other side's lines."""
_WIN = 10**8
"""More than any number of shorter lines are worth."""


class GameBot(Bot[View]):
    def hint(self, view: View, is_cancelled: IsCancelled = never_cancelled) -> Hint:
        name = rules.name_of(_best_points(view, blocks=True)[0])
        return Hint(name, Message("omok.hint", point=name))

    def choose(self, view: View, rng: Rng, is_cancelled: IsCancelled = never_cancelled) -> str:
        blocks = rng.fraction() >= _CARELESSNESS[rules.typed(self.options)["skill"]]
        return rules.name_of(rng.choice(_best_points(view, blocks=blocks)))


def _best_points(view: View, *, blocks: bool) -> list[Point]:
    board, middle = rules.board_of(view["stones"]), view["size"] // 2
    free = dict.fromkeys(point for point in rules.points(view["size"]) if point not in board)
    rival = rules.WHITE if view["turn"] == rules.BLACK else rules.BLACK

    def promise(point: Point, seat: Seat) -> int:
        """A stone more in a line counts for more than a second open end."""
        lines = [rules.line_through(board, point, way, seat) for way in rules.DIRECTIONS]
        return sum(
            _WIN
            if length >= rules.WINNING_LENGTH
            else 10**length * sum(e in free for e in ends) ** 2
            for length, ends in lines
        )

    def worth(point: Point) -> tuple[int, int]:
        """Its own line comes before blocking an equal one, and then the middle before the edge."""
        lines = 2 * promise(point, view["turn"]) + blocks * promise(point, rival)
        return lines, -max(abs(point[0] - middle), abs(point[1] - middle))

    worths = {point: worth(point) for point in free}
    best = max(worths.values())
    return [point for point in free if worths[point] == best]
