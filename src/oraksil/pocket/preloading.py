"""Loads all that can go into a snapshot of Python's memory, from which later visits start.

A snapshot cannot hold a compiled extension, so whatever needs msgspec is left to each start.
"""

import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from oraksil import registry
from oraksil.text.translator import catalogue

_PACKAGES = "core", "storage", "arcade", "contests", "server", "web"
_LIBRARY = "asyncio concurrent.futures.thread hashlib secrets ipaddress pickle gzip uuid decimal"
_SECTIONS = "common web server files daily challenge players puzzles practice records review"


def preload() -> None:
    sys.modules["msgspec"] = None  # type: ignore[assignment]
    names = [*_LIBRARY.split(), *(f"{game}.web" for game in registry.GAMES.values())]
    own = Path(__file__).parents[1]
    for path in (path for name in _PACKAGES for path in (own / name).rglob("[!_]*.pyc")):
        names.append(".".join(path.relative_to(own.parent).with_suffix("").parts))
    for name in names:
        with suppress(ImportError):
            import_module(name)
    del sys.modules["msgspec"]
    for section in (*_SECTIONS.split(), *registry.names()):
        catalogue(section)
