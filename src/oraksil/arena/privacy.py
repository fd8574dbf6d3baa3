"""What a report leaves out: the students' code, and the folders of the teacher's computer."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

_ROOT = r"(?:~?/|(?:\.\.[\\/])+|[A-Za-z]:[\\/]|\\\\)"
_QUOTED_FOLDERS = re.compile(rf"""(?<=["']){_ROOT}[^"'\n]*[\\/]""")
_FOLDERS = re.compile(rf"""(?<![\w./\\)]){_ROOT}(?:[^\s"'\\/]+[\\/]+)+""")
_SHORTEST_QUOTATION = 12
"""A shorter line is code only if it is a whole line of it. A bot may well print "1" or "roll"."""


def without_paths(text: str) -> str:
    r"""Each path from outside the current folder is cut down to the name of its file.

    >>> without_paths('File "/home/ms kim/class/a.py", line 3: see C:\\bots\\b.txt, or 8/8/k7')
    'File "a.py", line 3: see b.txt, or 8/8/k7'
    """
    for folder in (Path.cwd(), Path.home()):  # Only so is a folder with a space in it found whole.
        text = text.replace(str(folder), "/-") if folder.name else text
    return _FOLDERS.sub("", _QUOTED_FOLDERS.sub("", text))


def without_code(lines: Iterable[str], sources: Sequence[str]) -> list[str]:
    """A traceback keeps its line numbers and its error, and loses the lines that it quotes."""
    whole_lines = {line.strip() for source in sources for line in source.splitlines()}

    def is_code(line: str) -> bool:
        is_quoted = line.startswith("    ") or (text := line.strip()) in whole_lines
        return is_quoted or (len(text) >= _SHORTEST_QUOTATION and any(text in s for s in sources))

    return [without_paths(line) for line in lines if not is_code(line)]
