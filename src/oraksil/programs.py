"""Finding another program, from a command as the player typed it."""

import os

_DEBIAN_GAMES = "/usr/games"  # Where Debian puts chess engines. It is often not on the PATH.
_BACKSLASH_IS_IN_PATHS = os.name == "nt"


def find_program(name: str) -> str | None:
    from shutil import which

    return which(name) or which(name, path=_DEBIAN_GAMES)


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


def _expanded(word: str) -> str:
    """No shell sees a "~" that follows "uci:" or "run:"."""
    return os.path.expanduser(word)  # noqa: PTH111 (A Path would drop the "./" of a program.)
