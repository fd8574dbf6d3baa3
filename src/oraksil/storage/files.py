"""Reading and writing the text files that players name."""

import codecs
import errno
import glob
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from oraksil.core.message import Message, Refusal

MEGABYTE = 2**20
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp1252")
"""Those that our players' editors save in. Every further one makes a wrong guess likelier."""


class Decoded(NamedTuple):
    text: str
    """With plain line ends, and no byte-order mark."""
    notes: list[Message]
    """What the player should know of how it was read."""


def read_text(path: Path, megabytes: int) -> str:
    """Kept for outside programs."""
    return read_decoded(path, megabytes).text


def read_decoded(path: Path, megabytes: int, encoding: str | None = None) -> Decoded:
    """A file's text, in the encoding that the player names, or else in the one that it seems."""
    data = _read_bytes(path, megabytes)
    name, notes = _known(encoding) if encoding else _detected(data, path), []
    if not encoding and not name.startswith("utf-8"):
        notes.append(Message("files.encoding.detected", encoding=name))
    try:
        text = data.decode(name)
    except UnicodeDecodeError as error:
        line = _plain(error.object[: error.start].decode(name, "replace")).count("\n") + 1
        if not encoding:
            refusal = Refusal("encoding", "files.encoding.bad-byte", encoding=name)
            refusal = refusal.within("common.at-line", line=line)
            raise refusal.within("common.in-file", path=str(path)) from None
        text = data.decode(name, "replace")
        notes.append(Message("files.encoding.replaced", encoding=name, line=line))
    return Decoded(_plain(text), notes)


def would_replace(path: Path) -> bool:
    """A device, a pipe or an empty file, such as one from `mktemp`, has nothing to lose."""
    with suppress(OSError, ValueError):
        return path.is_file() and path.stat().st_size > 0
    return False


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.replace("\n", os.linesep).encode("utf-8", "replace"))


def write_bytes(path: Path, data: bytes) -> None:
    """Replace a file whole, or not at all: a full disk must not cost the one that was there."""
    import shutil

    try:
        if path.exists() and not path.is_file():  # A device or a pipe has nothing to lose.
            path.write_bytes(data)
            return
        target = path.resolve()  # A link stays a link.
        if target.exists() and not os.access(target, os.W_OK):  # A rename would not ask.
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        draft = target.with_name(f".oraksil-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError, RuntimeError) as error:
        raise _failure("common.cannot-write", path, error) from None


def _read_bytes(path: Path, megabytes: int) -> bytes:
    limit = megabytes * MEGABYTE
    try:
        with path.open("rb") as file:
            # A pipe or a device reports no size, so the read is bounded too.
            data = None if path.stat().st_size > limit else file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise _failure("common.cannot-read", path, error) from None
    if data is None or len(data) > limit:
        raise Refusal("file", "common.too-large", path=str(path), megabytes=megabytes)
    return data


def _detected(data: bytes, path: Path) -> str:
    if not (telling := _telling(data)):
        return "utf-8"
    import chardet  # It takes longer to load than a game.

    name = chardet.detect(telling, include_encodings=_ENCODINGS)["encoding"]
    if name is None:
        raise Refusal("encoding", "files.encoding.not-text").within(
            "common.in-file", path=str(path)
        )
    return codecs.lookup(name).name.removesuffix("-sig")


def _telling(data: bytes) -> bytes:
    """What chardet should see. It reads only the start, and one bad byte rules UTF-8 out for it."""
    lines = b"\n".join(line for line in data.split(b"\n") if b"\0" in line or not line.isascii())
    sound = lines.decode("utf-8", "ignore")
    letters = len(sound) - len(sound.encode("ascii", "ignore"))
    strays = len(lines.decode("utf-8", "replace")) - len(sound)
    return sound.encode() if letters >= strays and b"\0" not in lines else lines


def _known(encoding: str) -> str:
    try:
        b"text".decode(encoding, "replace")  # Not every codec is for text.
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise Refusal("option", "files.encoding.unknown", encoding=encoding) from None


def _plain(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _failure(key: str, path: Path, error: Exception) -> Refusal:
    if isinstance(error, FileNotFoundError):
        return Refusal("file", "common.not-found", path=str(path))
    return Refusal(
        "file", key, path=str(path), cause=getattr(error, "strerror", None) or str(error)
    )


def matching(pattern: str) -> list[str]:
    """Windows' shells leave `*.pgn` to the program."""
    return [pattern] if os.path.lexists(pattern) else sorted(glob.glob(pattern)) or [pattern]  # noqa: PTH207
