"""Runs in Pyodide. It puts bytecode in place of source, which a phone would compile at each start.

Bytecode is larger, so of the libraries only the modules that Oraksil imports get it. The parts of
the standard library that it does not import are set aside, to be fetched only if they are needed.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

WORK = Path("/work")
_LOADED_BY_ORAKSIL = """numpy numpy.random numpy.typing chardet chess.pgn chess.svg filelock fsrs
    msgspec.json openskill.models asyncio sqlite3 logging pickle secrets ipaddress tempfile csv
    difflib statistics gzip locale queue signal importlib.resources urllib.parse hashlib fractions
    encodings.utf_8_sig unicodedata"""


def _compiled(source: bytes, name: str) -> bytes:
    """The libraries lose their docstrings and assertions."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if "oraksil" in name else 2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _replace(path: Path, packages: Path) -> None:
    name = path.relative_to(packages).as_posix()
    path.with_suffix(".pyc").write_bytes(_compiled(path.read_bytes(), name))
    path.unlink()


def libraries() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(packages := WORK / "packages"))
    for name in _LOADED_BY_ORAKSIL.split():
        importlib.import_module(name)
    used = {str(getattr(each, "__file__", "")).removesuffix("c") for each in sys.modules.values()}
    for path in list(packages.rglob("*.py")):
        if str(path) in used:
            _replace(path, packages)
    library = next(each for each in sys.path if each.endswith(".zip"))
    needed = {_package_of(path.removeprefix(f"{library}/")) for path in used}
    with zipfile.ZipFile(library) as old, zipfile.ZipFile(WORK / "library.zip", "w") as new:
        for name in old.namelist():
            if f"{library}/{name}" in used:
                new.writestr(zipfile.ZipInfo(f"{name}c"), _compiled(old.read(name), name))
            elif _package_of(name) in needed:
                new.writestr(zipfile.ZipInfo(name), old.read(name))
            else:
                old.extract(name, WORK / "rest-of-library")


def _package_of(name: str) -> str:
    return name.partition("/")[0].removesuffix(".py")


def own() -> None:
    for path in list(WORK.rglob("*.py")):
        _replace(path, WORK)
