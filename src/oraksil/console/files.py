"""Questions about the files that a command reads and writes."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from oraksil.console.io import Console
from oraksil.core.message import Message, Refusal
from oraksil.storage.formats.encodings import UnsureEncoding
from oraksil.storage.formats.files import would_replace

T = TypeVar("T")


def confirm_replacing(console: Console, path: Path, *, force: bool) -> None:
    """Raises unless the file is new, `--force` was given, or a person agrees to replace it."""
    if force or not would_replace(path):
        return
    if not console.can_ask:
        raise Refusal("file", "files.exists", path=str(path))
    if not console.confirm(Message("files.replace-question", path=str(path))):
        raise Refusal("file", "files.not-replaced", path=str(path))


def asking_for_encoding(console: Console, path: Path, read: Callable[[str | None, bool], T]) -> T:
    """`read` gets the encoding that a person has picked, and whether anyone could be asked."""
    try:
        return read(None, console.can_ask and path.is_file())  # A pipe cannot be read again.
    except UnsureEncoding as unsure:
        readings = unsure.readings
        title = console.text("common.in-file", path=path.name, cause=unsure.message)
    labels = [
        console.text("files.encoding.reading", encoding=e, words=readings[e]) for e in readings
    ]
    if (picked := console.choose(title, labels)) is None:
        refusal = Refusal("encoding", "files.encoding.none-right")
        raise refusal.within("common.in-file", path=str(path))
    return read(list(readings)[picked], False)
