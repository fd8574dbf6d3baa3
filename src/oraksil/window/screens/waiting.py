"""A progress bar over some long work. Going back cancels it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import FRect

from oraksil.core.message import Message
from oraksil.core.progress import Progress
from oraksil.window import theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.job import Job
from oraksil.window.page import Page
from oraksil.window.scene import Scene
from oraksil.window.shell import Shell

T = TypeVar("T")


class Waiting(Page, Generic[T]):
    def __init__(
        self,
        shell: Shell,
        title: Message,
        work: Callable[[Progress], T],
        then: Callable[[T], Scene],
    ) -> None:
        super().__init__(shell, title)
        self._then = then
        self._job: Job[T] = Job(lambda job: work(job.report))

    @property
    def is_moving(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        if self._job.outcome.done():
            self.shell.back()  # First, in case the work was refused.
            self.shell.push(self._then(self._job.outcome.result()))

    def draw_body(self, canvas: Canvas) -> None:
        bar, share = FRect(180, 350, 600, 20), self._job.share_done
        widgets.progress_bar(canvas, bar, share)
        canvas.text(f"{share:.0%}", (bar.centerx, bar.top - 30), theme.HEADING, align="centre")

    def close(self) -> None:
        self._job.cancel()
