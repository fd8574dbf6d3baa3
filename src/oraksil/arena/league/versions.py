"""A version of a bot: the files that it played with, and a digest that tells it from others."""

import hashlib
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from oraksil.arena import sources
from oraksil.arena.entrants import Entrant
from oraksil.core.message import Refusal
from oraksil.storage.formats.files import MEGABYTE, write_bytes

MOST_MEGABYTES = 100
OWN_FILE = ""
"""The path of a Python bot's own file, whose name is no part of its version."""


class Version(NamedTuple):
    digest: str
    files: Mapping[str, bytes]


def name_of(entrant: Entrant) -> str:
    """Its file's, without folder or suffix. A command goes by the first file that it names."""
    named = [path.stem for path in entrant.paths if path.is_file()]
    if entrant.is_ours:
        named = [":".join(filter(None, (entrant.kind, entrant.detail)))]
    # A Mac stores Korean names as separate letters.
    return unicodedata.normalize("NFC", named[0] if named else entrant.short_name)


def version_of(entrant: Entrant) -> Version:
    paths = _files_of(entrant)
    if sum(path.stat().st_size for path in paths.values()) > MOST_MEGABYTES * MEGABYTE:
        raise Refusal("file", "league.refused.too-large", name=entrant.name, most=MOST_MEGABYTES)
    files = {name: path.read_bytes() for name, path in sorted(paths.items())}
    digest = hashlib.sha256(b"" if entrant.kind == "file" else entrant.short_name.encode())
    for name, content in files.items():
        digest.update(hashlib.sha256(f"{name}\0".encode() + _meaning(name, content)).digest())
    return Version(digest.hexdigest(), files)


def _files_of(entrant: Entrant) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in filter(Path.is_file, entrant.paths):
        files[OWN_FILE if entrant.kind == "file" else path.name] = path
        if entrant.kind == "file" or path.suffix == ".py":
            files |= _files_used_by(path.resolve(), entrant.rivals)
    return files


def _files_used_by(bot: Path, rivals: frozenset[Path]) -> dict[str, Path]:
    used = sources.files_used_by(bot, hidden=rivals)
    inside = [path for each in used for path in (each, *each.rglob("*"))]
    return {
        path.relative_to(bot.parent).as_posix(): path
        for path in inside
        if path.is_file() and not path.is_symlink() and path.suffix != ".pyc"
    }


def _meaning(name: str, content: bytes) -> bytes:
    """Code that is saved again with other line endings or a BOM is the same version."""
    with suppress(SyntaxError, ValueError):
        if name == OWN_FILE or name.endswith(".py"):
            return decode_source(content).encode()
    return content


def write_into(folder: Path, own_name: str, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        path = folder / inside_only(name or own_name)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_bytes(path, content)


def inside_only(name: str) -> PurePosixPath:
    """A league may come from a stranger's backup, and its paths must not lead out of a folder."""
    for path in (PurePosixPath(name), PureWindowsPath(name)):
        if path.anchor or ".." in path.parts:
            raise Refusal("storage", "league.refused.damaged")
    return PurePosixPath(name)
