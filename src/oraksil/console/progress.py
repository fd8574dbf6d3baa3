"""A progress bar, for work that turns out to be long."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from oraksil.core.progress import Progress, no_progress
from oraksil.text.translator import printable

_LONG_SECONDS = 0.4


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """It is drawn on standard error, and only if that is a terminal."""
    if not sys.stderr.isatty():
        yield no_progress
        return
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
    )
    task = bar.add_task(printable(label), total=1)
    show_at = time.monotonic() + _LONG_SECONDS

    def report(share: float) -> None:
        bar.update(task, completed=share)
        if time.monotonic() > show_at:
            bar.start()

    try:
        yield report
    finally:
        if bar.live.is_started:
            bar.stop()
