"""Finds the map that a player names: one of ours, or a file."""

import unicodedata
from pathlib import Path
from typing import NamedTuple

from oraksil.core.message import Refusal
from oraksil.games.bridge import mapfile
from oraksil.storage.files import read_text
from oraksil.text.translator import printable

NUMBERED = {"1": "default", "2": "another"}
MAX_MEGABYTES = 1


class Map(NamedTuple):
    label: str
    """What the records call it. Never a path."""
    text: str


def load(name: str) -> Map:
    """A map in its normal form. A file wins over a name of ours, but never over a number.

    >>> load("2").label
    'another'
    """
    word = unicodedata.normalize("NFKC", name).strip().lower()
    # No shell has expanded a path that was typed at the set-up question.
    path = Path.home() / name[2:] if name.startswith("~/") else Path(name)
    if word in NUMBERED:
        return _ours(NUMBERED[word])
    if (stem := word.removesuffix(".map")) in NUMBERED.values() and not path.is_file():
        return _ours(stem)
    return Map(printable(path.name), _read(path))


def _ours(label: str) -> Map:
    return Map(label, _read(Path(__file__).with_name("maps") / f"{label}.map"))


def _read(path: Path) -> str:
    text = read_text(path, MAX_MEGABYTES)
    try:
        return mapfile.write(mapfile.parse(text))
    except Refusal as refusal:
        raise refusal.within("common.in-file", path=str(path)) from None
