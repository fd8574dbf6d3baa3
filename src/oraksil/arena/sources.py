"""What can be told of a Python bot by reading it, without running it."""

import ast
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from glob import escape
from importlib.util import decode_source
from pathlib import Path, PurePath

from oraksil.arena.sandbox.paths import files_in


def is_bot(path: Path) -> bool:
    """Whether it gives the name `choose` a value. A file that cannot be read may well be a bot."""
    if (tree := _parsed(path)) is None:
        return True
    return any(
        "choose" in (getattr(node, "name", None), getattr(node, "asname", None))
        or (isinstance(node, ast.Name) and node.id == "choose")
        for node in ast.walk(tree)
    )


def files_used_by(bot: Path) -> list[Path]:
    """The files and packages beside it that it imports or names, and those that these do."""
    beside, used, waiting = files_in(bot.parent), list[Path](), [bot]
    while waiting:
        reader = waiting.pop()
        modules = sorted(reader.rglob("*.py")) if reader.is_dir() else [reader]
        patterns = {each for module in modules for each in _names_in(module)}
        for path in sorted(beside):
            is_named = any(fnmatchcase(path.name, pattern) for pattern in patterns)
            if is_named and path != bot and path not in used:
                used.append(path)
                waiting += [path] * (path.is_dir() or path.suffix == ".py")
    return used


def code_of(own_files: Iterable[Path]) -> Iterator[bytes]:
    """What is in an entrant's files, and in the modules that these import."""
    for file in filter(Path.is_file, own_files):
        used = (path for each in files_used_by(file) for path in (each, *each.rglob("*.py")))
        for path in (file, *(each for each in used if each.suffix == ".py")):
            with suppress(OSError):
                yield path.read_bytes()


def _names_in(module: Path) -> Iterator[str]:
    """Patterns for the names of files."""
    for node in ast.walk(_parsed(module) or ast.Pass()):
        match node:
            case ast.Import(names):
                yield from _modules(*(each.name for each in names))
            case ast.ImportFrom(str(name)):
                yield from _modules(name)
            case ast.Constant(str(text)) if name := PurePath(text).name:
                yield from (escape(name), escape(f"{name}.zip"))  # Stable-Baselines3 adds that.
            case ast.JoinedStr([*_, ast.Constant(str(end))] as parts) if "." in end:
                texts = (getattr(part, "value", None) for part in parts)
                pattern = "".join(escape(text) if isinstance(text, str) else "*" for text in texts)
                yield pattern.rpartition("/")[2]


def _modules(*names: str) -> Iterator[str]:
    for name in names:
        yield from (name.partition(".")[0] + ending for ending in ("", ".py"))


def _parsed(path: Path) -> ast.Module | None:
    with (
        suppress(OSError, SyntaxError, ValueError, RecursionError, MemoryError),
        warnings.catch_warnings(action="ignore"),  # They are its author's to see.
    ):
        return ast.parse(decode_source(path.read_bytes()))
    return None
