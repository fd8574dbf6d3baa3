"""A review in the console."""

from collections.abc import Iterator, Sequence

from oraksil.arcade.training import reviews
from oraksil.arcade.training.review_sections import sections_of
from oraksil.console.io import Console, can_print
from oraksil.console.progress import progress_bar
from oraksil.core.coach import Study
from oraksil.core.match import MatchLog
from oraksil.storage.store import Store

_COLUMNS = 60
_ROWS_A_SIDE = 4


def show_review(
    console: Console, log: MatchLog, *, was_played_here: bool = True, store: Store | None = None
) -> None:
    if reviews.has_study(log.game):
        show_study(console, study(console, log, store, was_played_here=was_played_here))
        return
    with progress_bar(console.text("common.review")) as progress:
        review = reviews.review(log, progress, store, was_played_here=was_played_here)
    console.write()
    if review.curve:
        _show_chart(console, log.game, review.curve)
    for number, line in enumerate(console.text(review.summary).split("\n")):
        console.write_prose(line, "" if number else "bold")
    for heading, _, remarks in sections_of(review, log, console.text):
        if heading:
            console.write()
            console.write_prose(heading, "bold cyan")
        for remark in remarks:
            _show_remark(console, console.text(remark.message))


def _show_remark(console: Console, words: str) -> None:
    """Its later lines are indented further, so that one long remark is told from the next."""
    lines = [part for line in words.split("\n") for part in console.wrapped(line, indent=4)]
    for number, line in enumerate(lines):
        console.write("    " if number else "  ", line)


def study(
    console: Console,
    log: MatchLog,
    store: Store | None,
    engine: str | None = None,
    *,
    was_played_here: bool = True,
) -> Study:
    with progress_bar(console.text("common.review")) as progress:
        return reviews.study(log, progress, store, engine, was_played_here=was_played_here)


def show_study(console: Console, studied: Study) -> None:
    console.write()
    _show_chart(console, studied.log.game, studied.review.curve)
    for fact in studied.facts:
        console.say(fact)
    headings, *rows = [
        [cell if isinstance(cell, str) else console.text(cell) for cell in row]
        for row in studied.table()
    ]
    if rows:
        console.table(console.text("common.review"), headings, rows)
        console.write()
        for explanation in studied.explanations():
            console.write_prose(console.text(explanation), indent=2)
    else:
        console.say("common.no-remarks", "bold")
    console.write()


def _show_chart(console: Console, game: str, curve: Sequence[float]) -> None:
    """A game may name the two sides of the axis, as `review.above` and `review.below`."""
    text, (block, line, up, down) = console.text, "█─↑↓" if can_print("█─↑↓") else "#-^v"

    def label(arrow: str, key: str) -> None:
        if text.knows(key):
            console.write("  ", (f"{arrow} {text(key)}", "dim"))

    stretch = max(1, _COLUMNS // len(curve))
    label(up, f"{game}.review.above")
    for row in filter(None, plot([value for value in curve for _ in range(stretch)], block + line)):
        beside = f" {text('common.chart-axis')}" if row.startswith(line) else ""
        console.write("  ", (row, "cyan"), (beside, "dim"))
    label(down, f"{game}.review.below")
    console.write()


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
