"""A file that a player adds in set-up, for the option that `takes_file`."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from oraksil.storage.formats.files import would_replace, write_bytes


class OwnFiles(NamedTuple):
    megabytes: int
    read: Callable[[str, bytes], Mapping[str, str]]
    """From a file's name and bytes, the options that hold its contents. It refuses a faulty one.
    A worker runs it, so it must be a function at the top of a module."""
    place_for: Callable[[str], Path]
    """Where the owner's file of that name is kept, so that set-up lists it from then on."""


def keep(path: Path, data: bytes, *, may_replace: bool) -> bool:
    """False if a different file is there, which is then left as it is."""
    with suppress(OSError):  # If it matters, the writing fails too, and says why.
        path.parent.mkdir(exist_ok=True)
        if path.read_bytes() == data:
            return True
    if would_replace(path) and not may_replace:
        return False
    write_bytes(path, data)
    return True
