"""Reading and writing the files that players name."""

import errno
import glob
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, cast

from oraksil.core.message import Refusal
from oraksil.core.progress import Progress, no_progress
from oraksil.storage.formats.encodings import Decoded, decode

MEGABYTE = 2**20
_ZSTANDARD = b"\x28\xb5\x2f\xfd"
_ZSTANDARD_SKIPPABLE = b"\x50\x2a\x4d\x18"
"""A file that was compressed on several cores, as Lichess's are, begins with this instead."""
_LONGEST_LINE = MEGABYTE
_LINES_BETWEEN_REPORTS = 10_000


class InputFile:
    """An open file, decompressed if it is a `.zst`. It may be a pipe, so it is read only once."""

    def __init__(self, path: Path, file: io.BufferedReader) -> None:
        self.path = path
        self._file = self._contents = file
        self._size = os.fstat(file.fileno()).st_size
        self._damage: tuple[type[Exception], ...] = ()
        if file.peek(4).startswith((_ZSTANDARD, _ZSTANDARD_SKIPPABLE)):
            if sys.version_info >= (3, 14):
                from compression import zstd
            else:
                from backports import zstd
            self._contents = io.BufferedReader(cast(Any, zstd.ZstdFile(file)), 2**16)
            self._damage = (zstd.ZstdError, EOFError)

    def beginning(self) -> bytes:
        with self._reading():
            return self._contents.peek()

    def whole(self, megabytes: int) -> bytes:
        limit = megabytes * MEGABYTE
        with self._reading():
            # A pipe reports no size, and a compressed file grows, so the read is bounded too.
            data = None if self._size > limit else self._contents.read(limit + 1)
        if data is None or len(data) > limit:
            raise Refusal("file", "common.too-large", path=str(self.path), megabytes=megabytes)
        return data

    def lines(self, encoding: str, progress: Progress = no_progress) -> Iterator[str]:
        """One at a time, so that the file may be of any size."""
        text, number = io.TextIOWrapper(self._contents, encoding, "replace"), 0
        with self._reading():
            while line := text.readline(_LONGEST_LINE):
                number += 1
                if len(line) == _LONGEST_LINE:
                    refusal = Refusal("file", "files.long-line", limit=_LONGEST_LINE)
                    raise refusal.within("common.at-line", line=number)
                if self._size and number % _LINES_BETWEEN_REPORTS == 0:
                    progress(self._file.tell() / self._size)
                yield line.removeprefix("\ufeff")

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except self._damage:
            raise Refusal("file", "files.bad-zst", path=str(self.path)) from None


@contextmanager
def open_input(path: Path) -> Iterator[InputFile]:
    try:
        file = path.open("rb", buffering=2**16)
    except (OSError, ValueError) as error:
        raise _failure("common.cannot-read", path, error) from None
    with file:
        try:
            yield InputFile(path, cast(io.BufferedReader, file))
        except OSError as error:
            raise _failure("common.cannot-read", path, error) from None


def read_decoded(path: Path, megabytes: int, encoding: str | None = None) -> Decoded:
    """A file's text, in the encoding that the player names, or else in the one that it seems."""
    with open_input(path) as file:
        data = file.whole(megabytes)
    try:
        return decode(data, encoding)
    except Refusal as refusal:
        raise refusal.within("common.in-file", path=str(path)) from None


def would_replace(path: Path) -> bool:
    """A device, a pipe or an empty file, such as one from `mktemp`, has nothing to lose."""
    with suppress(OSError, ValueError):
        return path.is_file() and path.stat().st_size > 0
    return False


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.replace("\n", os.linesep).encode("utf-8", "replace"))


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write, which then takes the file's place.

    So a file is replaced whole or not at all: a full disk must not cost the one that was there.
    """
    import shutil

    try:
        if path.exists() and not path.is_file():  # A device or a pipe has nothing to lose.
            yield path
            return
        target = path.resolve()  # A link stays a link.
        if target.exists() and not os.access(target, os.W_OK):  # A rename would not ask.
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        draft = target.with_name(f".oraksil-{os.urandom(6).hex()}.tmp")
        try:
            draft.touch(exist_ok=False)
            if target.exists():
                shutil.copymode(target, draft)
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError, RuntimeError) as error:
        raise _failure("common.cannot-write", path, error) from None


def _failure(key: str, path: Path, error: Exception) -> Refusal:
    if isinstance(error, FileNotFoundError):
        return Refusal("file", "common.not-found", path=str(path))
    return Refusal(
        "file", key, path=str(path), cause=getattr(error, "strerror", None) or str(error)
    )


def matching(pattern: str) -> list[str]:
    """Windows' shells leave `*.pgn` to the program."""
    return [pattern] if os.path.lexists(pattern) else sorted(glob.glob(pattern)) or [pattern]  # noqa: PTH207
