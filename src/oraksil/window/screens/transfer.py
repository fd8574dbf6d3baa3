"""Import, from the window."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from pygame import FRect

from oraksil.core.contents import Contents
from oraksil.core.message import Message, Refusal
from oraksil.core.progress import Progress
from oraksil.storage.formats import exchange
from oraksil.storage.formats.encodings import UnsureEncoding
from oraksil.storage.imports.importing import import_file
from oraksil.storage.tables.listings import Filter
from oraksil.window.canvas import Canvas
from oraksil.window.controls import Callback
from oraksil.window.page import Page, body_area
from oraksil.window.screens.browser import Browser
from oraksil.window.screens.library import Library
from oraksil.window.screens.reading import Reading
from oraksil.window.screens.records import Records
from oraksil.window.screens.waiting import Waiting
from oraksil.window.shell import Shell

_IMPORT = Message("window.import")
_MOST_NOTES = 200
_SECONDS_OF_A_DOUBLE_CLICK = 0.5


@dataclass
class _Outcome:
    notes: list[Message] = field(default_factory=list)
    partly_bad: dict[Path, str | None] = field(default_factory=dict)
    unsure: dict[Path, UnsureEncoding] = field(default_factory=dict)
    latest: Contents | None = None


def ask_to_import(shell: Shell) -> None:
    shell.push(Browser(shell, _IMPORT, lambda path: import_files(shell, [path])))


def import_files(
    shell: Shell, files: Sequence[Path] | Mapping[Path, str | None], *, skip_bad: bool = False
) -> None:
    """A mapping gives each file the encoding that the player has picked for it."""
    encodings = files if isinstance(files, Mapping) else dict.fromkeys(files)

    def work(progress: Progress) -> _Outcome:
        outcome, database = _Outcome(), shell.arcade.store.database
        for path, encoding in encodings.items():
            try:
                notes, outcome.latest = import_file(
                    database, path, progress, encoding=encoding, skip_bad=skip_bad, can_ask=True
                )
            except UnsureEncoding as unsure:
                notes, outcome.unsure[path] = [], unsure
            except exchange.CouldSkip as refusal:
                notes = [Message("window.partly-bad", path=path.name, cause=refusal.fault)]
                outcome.partly_bad[path] = encoding
            except Refusal as refusal:
                notes = [refusal.message]
            outcome.notes += notes[-_MOST_NOTES:]
        return outcome

    shell.push(Waiting(shell, _IMPORT, work, partial(_next_page, shell)))


class EncodingQuestion(Page):
    """Shows a few words of a file in each likely encoding, for the player to pick the right one."""

    def __init__(self, shell: Shell, outcome: _Outcome) -> None:
        super().__init__(shell, _IMPORT)
        self._outcome = outcome
        self._path, self._unsure = next(iter(outcome.unsure.items()))
        self._age = 0.0

    @property
    def is_moving(self) -> bool:
        return self._age < _SECONDS_OF_A_DOUBLE_CLICK

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw_body(self, canvas: Canvas) -> None:
        area = body_area()
        question = self.text("common.in-file", path=self._path.name, cause=self._unsure.message)
        canvas.paragraph(question, FRect(area.topleft, (area.width, 70)))
        for row, (encoding, words) in enumerate(self._unsure.readings.items()):
            place = FRect(area.left, area.top + 80 + row * 62, area.width, 52)
            label = self.text("files.encoding.reading", encoding=encoding, words=words)
            self.controls.button(canvas, place, label, partial(self._pick, encoding))

    def _pick(self, encoding: str) -> None:
        if self._age < _SECONDS_OF_A_DOUBLE_CLICK:  # That click was still meant for the file.
            return
        self.shell.back()
        del self._outcome.unsure[self._path]
        if self._outcome.unsure or self._outcome.notes:  # These are shown after this file's report.
            self.shell.push(_next_page(self.shell, self._outcome))
        import_files(self.shell, {self._path: encoding})


def _next_page(shell: Shell, outcome: _Outcome) -> Page:
    return EncodingQuestion(shell, outcome) if outcome.unsure else ImportReport(shell, outcome)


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
        elif latest and not latest.puzzles:  # A backup names no one game.
            only = Filter(latest.game or None, with_puzzles=False)
            ways["window.see-games"] = lambda: shell.replace(Library(shell, only=only))
        return ways

    def _import_the_rest(self) -> None:
        self.shell.back()
        import_files(self.shell, self._outcome.partly_bad, skip_bad=True)
