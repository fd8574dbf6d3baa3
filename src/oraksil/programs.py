"""Finding another program from a command as the player typed it, and ending it again."""

import os
import sys
from contextlib import suppress
from typing import Any, BinaryIO

NO_CONSOLE_WINDOW: dict[str, Any] = {"creationflags": 0x08000000} if sys.platform == "win32" else {}
"""Keyword arguments for starting a program, or Windows would open a console for each one.

Elsewhere there are none, since uvloop refuses even `creationflags=0`.
"""

DEBIAN_GAMES = "/usr/games"  # Where Debian puts chess engines. It is often not on the PATH.
_BACKSLASH_IS_IN_PATHS = os.name == "nt"


def find_program(name: str) -> str | None:
    from shutil import which

    return which(name) or which(name, path=DEBIAN_GAMES)


def arguments_of(command: str) -> list[str]:
    """It raises a ValueError if a quote is left open."""
    import shlex

    if whole := find_program(_expanded(command)):  # A path may hold spaces.
        return [whole]
    if _BACKSLASH_IS_IN_PATHS:
        words = [word.strip("\"'") for word in shlex.split(command, posix=False)]
    else:
        words = shlex.split(command)
    program, *rest = map(_expanded, words)
    return [find_program(program) or program, *rest]


def private_input() -> BinaryIO:
    """Takes standard input for a thread that waits on it, and leaves an empty one in its place.

    On Windows, loading numpy inspects standard input, and hangs while another thread reads it.
    """
    taken = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return taken


def kill_process_tree(pid: int) -> None:
    """End a process that was started in a group of its own, and all that it has started."""
    import psutil

    family: list[psutil.Process] = []
    with suppress(psutil.Error):
        parent = psutil.Process(pid)
        family = [parent, *parent.children(recursive=True)]
    if sys.platform != "win32":
        import signal

        # The group also holds those whose parent has ended. macOS answers with a PermissionError
        # when only zombies are left in it.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
    for process in family:
        with suppress(psutil.Error):
            process.kill()


def _expanded(word: str) -> str:
    """No shell sees a "~" that follows "uci:" or "run:"."""
    return os.path.expanduser(word)  # noqa: PTH111 (A Path would drop the "./" of a program.)
