"""Finds the map that a player names: one of ours, a random one, or a file."""

import os.path
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from oraksil.core.message import Message, Refusal
from oraksil.games.bridge.rules import mapfile
from oraksil.games.bridge.rules.options import RACE_MAP, RANDOM, by_content, ranked_as
from oraksil.storage.home import data_folder
from oraksil.text.translator import printable

NUMBERED = {"1": "default", "2": "another"}
MAX_MEGABYTES = 1
_LONGEST_STEM = 50


class Map(NamedTuple):
    label: str
    """What the records call it. Never a path."""
    text: str


def on_offer() -> list[str]:
    return [*NUMBERED, RANDOM, *map(str, _players_own())]


def is_built_in(name: str) -> bool:
    """Whether it names a map that no file can stand in for."""
    return _plain(name) in (*NUMBERED, RANDOM)


def load(name: str, seed: int = 0, encoding: str | None = None) -> tuple[Map, list[Message]]:
    """A map in its normal form, and what the player should know of how its file was read.

    A file wins over a name, but never over a number or `random`.

    >>> load("2")[0].label
    'another'
    """
    from oraksil.games.bridge.setup import generator

    word = _plain(name)
    if word in NUMBERED:
        return _ours(NUMBERED[word]), []
    if word == RANDOM:
        return Map(RANDOM, mapfile.write(generator.generate(generator.DEFAULT_CELLS, seed))), []
    # No shell has expanded a path that was typed at the set-up question.
    path = Path.home() / name[2:] if name.startswith("~/") else Path(name)
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for a name that is too long.
        stem = word.removesuffix(".map")
        if stem in NUMBERED.values():
            return _ours(stem), []
        path = next((own for own in _players_own() if _plain(own.stem) == stem), path)
    return _read(path, encoding)


def race_map() -> Map:
    return Map(RACE_MAP, _ours("race").text)


def from_bytes(name: str, data: bytes) -> str:
    """The normal form of a map file that was sent to us. A refusal calls the file by `name`."""
    from oraksil.storage.formats.encodings import decode

    try:
        return _normal_form(decode(data).text)
    except Refusal as refusal:
        raise refusal.within("common.in-file", path=name) from None


def place_for(name: str) -> Path:
    """Where a file of that name is kept among the player's own maps, on any system.

    >>> place_for("../Long way?.txt").name
    'Long way_.map'
    """
    stem = re.sub(r'[<>:"\\|?*]', "_", printable(Path(name).stem))[:_LONGEST_STEM].strip(". ")
    return _own_folder() / f"{stem or '_'}.map"


def label_beside(name: str, text: str) -> str:
    """For a map that comes with its text, so that no file has to be read again."""
    return _label(Path(name), text) if name in map(str, _players_own()) else name


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip().lower()


def _own_folder() -> Path:
    return data_folder() / "maps"


def _players_own() -> list[Path]:
    return sorted(_own_folder().glob("[!.]*.[mM][aA][pP]"))


def _ours(label: str) -> Map:
    path = Path(__file__).with_name("maps") / f"{label}.map"
    return Map(label, _normal_form(path.read_text("utf-8")))


def _read(path: Path, encoding: str | None) -> tuple[Map, list[Message]]:
    from oraksil.storage.formats.files import read_decoded

    written, notes = read_decoded(path, MAX_MEGABYTES, encoding)
    try:
        text = _normal_form(written)
    except Refusal as refusal:
        raise refusal.within("common.in-file", path=str(path)) from None
    return Map(_label(path, text), text), notes


def _normal_form(written: str) -> str:
    return mapfile.write(mapfile.parse(written))


def _label(path: Path, text: str) -> str:
    name = printable(path.name)
    return by_content(name, text) if name in (RANDOM, RACE_MAP) else ranked_as(name, text)
