"""Import and export, from the window."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from oraksil.core.contents import Progress
from oraksil.core.match import MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.storage import exchange
from oraksil.window.screens.browser import Browser
from oraksil.window.screens.reading import Reading
from oraksil.window.screens.waiting import Waiting
from oraksil.window.shell import Shell

_IMPORT = Message("window.import")
_MOST_NOTES = 200


def ask_to_import(shell: Shell) -> None:
    shell.push(Browser(shell, _IMPORT, lambda path: import_files(shell, [path])))


def import_files(shell: Shell, paths: Sequence[Path]) -> None:
    def work(progress: Progress) -> list[Message]:
        report = []
        for path in paths:
            try:
                notes = exchange.import_file(shell.arcade.store.database, path, progress)
            except Refusal as refusal:
                notes = [refusal.message]
            report += notes[-_MOST_NOTES:]
        return report

    shell.push(Waiting(shell, _IMPORT, work, lambda report: Reading(shell, _IMPORT, report)))


def ask_to_export(shell: Shell, log: MatchLog, played_at: float | None) -> None:
    def export(path: Path) -> None:
        # The name is ours, not the player's, so it must never replace one of their files.
        others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        while path.exists():
            path = next(others)
        exchange.export_file(log, played_at, path)
        shell.notify(Message("files.exported", path=str(path)))

    names = [f"oraksil-{log.game}{suffix}" for suffix in exchange.suffixes(log.game)]
    shell.push(Browser(shell, Message("window.export"), export, save_as=names))
