"""What can be told of a Python bot by reading it, without running it."""

import ast
import warnings
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from glob import escape
from importlib.util import decode_source
from pathlib import Path

from oraksil.arena.sandbox.paths import files_in

_ANY = "\0"
"""No file has this character in its name."""


def is_bot(path: Path) -> bool:
    """Whether it defines `choose` at the top level. A file that cannot be read may be a bot."""
    if (tree := _parsed(path)) is None:
        return True
    return any(
        "choose" in (getattr(node, "name", None), getattr(node, "asname", None))
        or (isinstance(node, ast.Name) and node.id == "choose")
        for node in _top_level(tree)
    )


def _top_level(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            yield from _top_level(child)


def files_used_by(bot: Path, hidden: Collection[Path] = ()) -> list[Path]:
    """The files and packages beside it that it imports or names, and those that these do."""
    unused = sorted(set(files_in(bot.parent)) - {bot, *hidden})
    used, waiting = list[Path](), [bot]
    while waiting:
        reader = waiting.pop()
        modules = sorted(reader.rglob("*.py")) if reader.is_dir() else [reader]
        names = {each for module in modules for each in _names_in(module)}
        # A bot may hold a table of many thousand strings, too many to make a pattern of each.
        patterns = [escape(name).replace(_ANY, "*") for name in names if _ANY in name]
        for path in unused.copy():
            if path.name in names or any(fnmatchcase(path.name, each) for each in patterns):
                unused.remove(path)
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
    """What may be names of files. `_ANY` stands for a part that is worked out when it runs."""
    for node in ast.walk(_parsed(module) or ast.Pass()):
        match node:
            case ast.Import(names):
                yield from _modules(*(each.name for each in names))
            case ast.ImportFrom(str(name)):
                yield from _modules(name)
            case ast.Constant(str(text)) if _ANY not in text:
                name = text.rpartition("/")[2]
                yield from (name, f"{name}.zip")  # Stable-Baselines3 adds that ending.
            case ast.JoinedStr([*_, ast.Constant(str(end))] as parts) if "." in end:
                texts = (getattr(part, "value", None) for part in parts)
                yield "".join(t if isinstance(t, str) else _ANY for t in texts).rpartition("/")[2]
            case ast.BinOp(_, ast.Add(), ast.Constant(str(end))) if "." in end:
                yield f"{_ANY}{end}".rpartition("/")[2]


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
