"""The file dialog. It is made of our own buttons, so a keyboard or gamepad can work it."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from string import ascii_uppercase

from pygame import FRect

from oraksil.core.message import Message
from oraksil.window import theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.controls import Callback, split_row
from oraksil.window.input import Key
from oraksil.window.page import Page, body_area
from oraksil.window.shell import Shell

_COLUMNS, _ROWS = 3, 10


def _drives() -> list[str]:
    """On Windows, no folder is above them all."""
    roots = [f"{letter}:\\" for letter in ascii_uppercase] if os.name == "nt" else []
    return list(filter(os.path.isdir, roots))


class Browser(Page):
    """Picks a file; or, given labels for `save_as`, a folder and one of those file names."""

    def __init__(
        self,
        shell: Shell,
        title: Message,
        pick: Callable[[Path], object],
        save_as: Sequence[str] = (),
    ) -> None:
        super().__init__(shell, title)
        self._pick = pick
        self._save_as = save_as
        self._pager = widgets.Pager(_COLUMNS * _ROWS)
        self._folder = shell.folder
        self._entries: list[tuple[bool, str]] = []
        self._enter(shell.folder)

    def tools(self) -> Sequence[tuple[str, Callback | None]]:
        return [
            ("window.files.up", partial(self._enter, self._folder.parent)),
            ("window.files.home", partial(self._enter, Path.home())),
        ]

    def scroll(self, notches: int) -> None:
        self._pager.turn(notches)

    def key_down(self, key: Key) -> bool:
        if key.name == "backspace":
            self._enter(self._folder.parent)
        return key.name == "backspace"

    def draw_body(self, canvas: Canvas) -> None:
        area = body_area()
        path = str(self._folder)
        path = path if len(path) <= 70 else f"…{path[-70:]}"
        canvas.text(path, (area.left, area.top + 16), theme.SMALL, theme.MUTED, room=area.width)
        shown = self._entries[self._pager.shown(len(self._entries))]
        for index, (is_file, name) in enumerate(shown):
            column, row = divmod(index, _ROWS)
            place = split_row(FRect(area.left, area.top + 42 + row * 52, area.width, 44), _COLUMNS)
            action = partial(self._choose if is_file else self._enter, self._folder / name)
            self.controls.button(
                canvas,
                place[column],
                name if is_file else f"▶ {name.rstrip(os.sep)}/",
                None if is_file and self._save_as else action,
                default=index == 0,
                size=theme.SMALL,
                align="left",
            )
        if not shown:
            canvas.text(self.text("window.files.empty"), area.center, align="centre")
        footer = FRect(area.left, area.bottom - 44, 240, 44)
        self._pager.draw(canvas, self.controls, footer)
        for index, name in enumerate(reversed(self._save_as)):
            button = FRect(area.right - 320 - index * 332, footer.top, 320, 44)
            label = self.text("window.files.save-as", name=name)
            save = partial(self._choose, self._folder / name)
            self.controls.button(canvas, button, label, save, primary=True, default=True, size=16)

    def _enter(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as found:
                entries = [(not e.is_dir(), e.name) for e in found if not e.name.startswith(".")]
        except OSError as error:
            self.shell.notify(Message("common.cannot-read", path=str(folder), cause=error.strerror))
            return
        if folder == folder.parent:
            entries += [(False, drive) for drive in _drives() if drive != folder.anchor]
        self._entries = sorted(entries, key=lambda entry: (entry[0], entry[1].casefold()))
        self._folder = self.shell.folder = folder
        self._pager.page, self.controls.focus = 0, None

    def _choose(self, path: Path) -> None:
        self.shell.back()
        self._pick(path)
