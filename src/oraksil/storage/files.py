"""Reading and writing the text files that players name."""

from pathlib import Path

from oraksil.core.message import Refusal

MEGABYTE = 2**20


def read_text(path: Path, megabytes: int) -> str:
    """A file's text, with plain line ends. Bytes that are not UTF-8 become U+FFFD."""
    limit = megabytes * MEGABYTE
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            # A pipe or a device reports no size, so the read is bounded too.
            text = None if path.stat().st_size > limit else file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise _failure("common.cannot-read", path, error) from None
    if text is None or len(text) > limit:
        raise Refusal("file", "common.too-large", path=str(path), megabytes=megabytes)
    return text


def _failure(key: str, path: Path, error: Exception) -> Refusal:
    if isinstance(error, FileNotFoundError):
        return Refusal("file", "common.not-found", path=str(path))
    return Refusal(
        "file", key, path=str(path), cause=getattr(error, "strerror", None) or str(error)
    )


def write_text(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8", errors="replace")
    except (OSError, ValueError) as error:
        raise _failure("common.cannot-write", path, error) from None
