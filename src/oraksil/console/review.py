"""A review in the console."""

from collections.abc import Iterator, Sequence

from oraksil.arcade import reviews
from oraksil.console.io import Console, can_print
from oraksil.console.progress import progress_bar
from oraksil.core.match import MatchLog

_COLUMNS = 70
_ROWS_A_SIDE = 4


def show_review(console: Console, log: MatchLog, *, was_played_here: bool = True) -> None:
    with progress_bar(console.text("common.review")) as progress:
        review = reviews.review(log, progress, was_played_here=was_played_here)
    console.write()
    console.say(review.summary, "bold")
    for row in filter(None, plot(review.curve, "█─" if can_print("█─") else "#-")):
        console.write("  ", (row, "cyan"))
    for remark in review.remarks:
        console.write_prose(console.text(remark.message), indent=2)


def plot(curve: Sequence[float], ink: str) -> Iterator[str]:
    """Columns above and below an axis.

    >>> [row for row in plot([0.3, 0, -0.3], "#-") if row]
    ['#', '---', '  #']
    """
    if not curve:
        return
    width = min(len(curve), _COLUMNS)
    heights = [round(curve[(i + 1) * len(curve) // width - 1] * _ROWS_A_SIDE) for i in range(width)]
    for level in range(_ROWS_A_SIDE, -_ROWS_A_SIDE - 1, -1):
        cells = (ink[0] if level and height / level >= 1 else " " for height in heights)
        yield "".join(cells).rstrip() if level else ink[1] * width
