"""Which files an entrant may read: the system's, its own, and those beside it."""

# ruff: noqa: PTH110, PTH113

import os
import re
import site
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from os.path import exists, isfile  # Unlike a Path's, these never raise.
from pathlib import Path

from oraksil.programs import DEBIAN_GAMES

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/snap", "/nix")
# The rest of /proc shows the command lines of other programs, and the arena's may hold its seed.
_HARDWARE = (
    *("/sys/devices/system", "/sys/fs/cgroup", "/sys/kernel/mm", "/dev/random", "/dev/urandom"),
    *("/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/proc/sys"),
)
_PARTS_OF_AN_INSTALLATION = (
    *("bin", "lib", "lib64", "libexec", "conf", "pyvenv.cfg"),
    *("shims", "versions", "version", "installs", "plugins", "pyenv.d"),
)
"""What an interpreter or a version manager needs beside its `bin` folder. The folder above `bin`
is not opened whole, because it may be someone's home."""


@cache
def system_paths(program: Path) -> Sequence[Path]:
    """The operating system, this Python, and whatever is installed on the PATH or as `program`."""
    # Without -P, the first entry of sys.path is the current folder.
    python = sys.path if sys.flags.safe_path else sys.path[1:]
    folders = [Path(each) for each in os.get_exec_path() if Path(each).is_absolute()]
    folders += [Path(sys.executable).parent, Path(sys.executable).resolve().parent]
    folders += [each for each in (program.parent, program.resolve().parent) if each.name == "bin"]
    installed = [each.parent / part for each in folders for part in _PARTS_OF_AN_INSTALLATION]
    named = map(Path, (*_SYSTEM, *_HARDWARE, *python, site.getusersitepackages()))
    found = {each.resolve() for each in (*named, *folders, *installed) if exists(each)}
    return sorted(found - {Path.home().resolve(), *Path.home().resolve().parents})


def paths_named_in(arguments: Sequence[str]) -> list[Path]:
    """The files and folders that a command names, also inside a word such as `lib/a.jar:.`.

    An installed program such as Python is left out, since it does not belong to one entrant.
    """
    words = dict.fromkeys(
        part for word in arguments for part in (word, *re.split(r"[\s:=]", word)) if part
    )
    # `python -m bot`, `java Bot` and `node bot` leave out the file's ending.
    words |= dict.fromkeys(word + ending for word in words for ending in (".py", ".class", ".js"))
    home = Path.home().resolve()
    return [
        path
        for path in map(Path, filter(exists, words))
        if not _is_installed(path) and not home.is_relative_to(path.resolve())
    ]


def _is_installed(path: Path) -> bool:
    folders = (*os.get_exec_path(), DEBIAN_GAMES)
    is_in_place = path.parent.name == "bin" or str(path.parent) in folders
    return is_in_place and path.is_file() and os.access(path, os.X_OK)


def files_in(folder: Path) -> list[Path]:
    """Its files and its packages of code.

    Other folders and hidden files are left out, since the entrant may lie in someone's home. So are
    links, which could lead anywhere.
    """
    return [
        each
        for each in _entries(folder)
        if not each.name.startswith(".")
        and (each.is_file() or each.name == "node_modules" or isfile(each / "__init__.py"))
    ]


def excluding(paths: Iterable[Path], hidden: Collection[Path]) -> Iterator[Path]:
    """Landlock can only allow a whole folder, so one that holds a hidden path is taken apart."""
    holders = {parent for each in hidden for parent in each.parents}
    waiting = list(paths)
    while waiting:
        if (path := waiting.pop()) in holders:
            waiting += _entries(path)
        elif path not in hidden:
            yield path


def _entries(folder: Path) -> list[Path]:
    with suppress(OSError):
        return [each for each in folder.iterdir() if not each.is_symlink()]
    return []
