"""Questions about the files that a command reads and writes."""

from pathlib import Path

from oraksil.console.io import Console
from oraksil.core.message import Message, Refusal
from oraksil.storage.files import would_replace


def confirm_replacing(console: Console, path: Path, *, force: bool) -> None:
    """Raises unless the file is new, `--force` was given, or a person agrees to replace it."""
    if force or not would_replace(path):
        return
    if not console.can_ask:
        raise Refusal("file", "files.exists", path=str(path))
    if not console.confirm(Message("files.replace-question", path=str(path))):
        raise Refusal("file", "files.not-replaced", path=str(path))
