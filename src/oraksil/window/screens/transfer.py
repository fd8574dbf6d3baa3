"""Import, from the window."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from pygame import FRect

from oraksil.core.contents import Contents, Progress
from oraksil.core.message import Message, Refusal
from oraksil.storage import exchange
from oraksil.storage.listings import Filter
from oraksil.window.canvas import Canvas
from oraksil.window.controls import Callback
from oraksil.window.page import body_area
from oraksil.window.screens.browser import Browser
from oraksil.window.screens.library import Library
from oraksil.window.screens.reading import Reading
from oraksil.window.screens.records import Records
from oraksil.window.screens.waiting import Waiting
from oraksil.window.shell import Shell

_IMPORT = Message("window.import")
_MOST_NOTES = 200


@dataclass
class _Outcome:
    notes: list[Message] = field(default_factory=list)
    partly_bad: list[Path] = field(default_factory=list)
    latest: Contents | None = None


def ask_to_import(shell: Shell) -> None:
    shell.push(Browser(shell, _IMPORT, lambda path: import_files(shell, [path])))


def import_files(shell: Shell, paths: Sequence[Path], *, skip_bad: bool = False) -> None:
    def work(progress: Progress) -> _Outcome:
        outcome = _Outcome()
        for path in paths:
            try:
                contents = exchange.read_file(path, progress, skip_bad=skip_bad)
                notes = exchange.add_contents(shell.arcade.store.database, contents, path)
                outcome.latest = contents
            except exchange.CouldSkip as refusal:
                notes = [Message("window.partly-bad", path=path.name, cause=refusal.fault)]
                outcome.partly_bad.append(path)
            except Refusal as refusal:
                notes = [refusal.message]
            outcome.notes += notes[-_MOST_NOTES:]
        return outcome

    shell.push(Waiting(shell, _IMPORT, work, partial(ImportReport, shell)))


class ImportReport(Reading):
    """What was imported, and the way to it."""

    def __init__(self, shell: Shell, outcome: _Outcome) -> None:
        super().__init__(shell, _IMPORT, outcome.notes)
        self._outcome = outcome

    def draw_body(self, canvas: Canvas) -> None:
        super().draw_body(canvas)
        area = body_area()
        place = FRect(area.right - 310, area.bottom - 38, 310, 44)
        for key, action in self._ways_on().items():
            label = self.text(key)
            self.controls.button(canvas, place, label, action, primary=True, default=True, size=17)
            place = place.move_to(left=area.left)

    def _ways_on(self) -> dict[str, Callback]:
        shell, latest = self.shell, self._outcome.latest
        ways: dict[str, Callback] = {}
        if self._outcome.partly_bad:
            ways["window.skip-bad"] = self._import_the_rest
        if latest and latest.scores:
            ways["window.see-records"] = lambda: shell.replace(Records(shell, latest.game))
        elif latest and latest.matches:
            only = Filter(latest.game)
            ways["window.see-games"] = lambda: shell.replace(Library(shell, only=only))
        return ways

    def _import_the_rest(self) -> None:
        self.shell.back()
        import_files(self.shell, self._outcome.partly_bad, skip_bad=True)
