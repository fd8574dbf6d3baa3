"""Finds where the table begins in a CSV of puzzles, and which of its columns holds what."""

import csv
import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from oraksil.core.message import Refusal
from oraksil.games.chess.files.pgn_tokens import TAG_LINE

COLUMNS = ("PuzzleId", "FEN", "Moves", "Rating")
"""In the order that they have in a file with no heading."""
MOST_LINES_ABOVE = 50
"""How far down the table may begin, below titles and empty lines."""

_DELIMITERS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'[\s\ufeff"]*sep=([^"\r\n])', re.IGNORECASE)
_PLACEMENT = re.compile(r"\s*(?:[pnbrqk1-8]+/){7}", re.IGNORECASE)


class TableStart(NamedTuple):
    line: int
    """The index of the heading, or else of the first row."""
    delimiter: str
    title_lines: Sequence[int]
    """The numbers of the lines above it that say something."""


def find_table(lines: Iterable[str]) -> TableStart | None:
    """
    >>> find_table(["sep=;", "Club puzzles", "", "Puzzle Id;FEN;Moves;Rating"])
    TableStart(line=3, delimiter=';', title_lines=[2])
    """
    delimiters, titles = _DELIMITERS, list[int]()
    for index, line in enumerate(islice(lines, MOST_LINES_ABOVE)):
        if TAG_LINE.match(line):
            return None
        if stated := _SEPARATOR_LINE.match(line):
            delimiters = stated[1] + _DELIMITERS
            continue
        for delimiter in delimiters:
            cells = _cells(line, delimiter)
            if is_heading(cells) or _is_puzzle(cells):
                return TableStart(index, delimiter, titles)
        if any(letter.isalnum() for letter in line):
            titles.append(index + 1)
    return None


def is_heading(cells: Sequence[str]) -> bool:
    """Two of our columns are enough, so that a refusal can name the one that is missing."""
    found = set(map(_plain, cells)) & set(map(_plain, COLUMNS))
    return len(found) > 1 and not found.isdisjoint({"puzzleid", "fen"})


def places_of(heading: Sequence[str]) -> list[int]:
    """The index of each of the `COLUMNS`."""
    names = list(map(_plain, heading))
    if "puzzleid" not in names:
        names = ["puzzleid" if name == "id" else name for name in names]
    for column in COLUMNS:
        if names.count(_plain(column)) != 1:
            raise Refusal("file", "chess.csv.heading", column=column)
    return [names.index(_plain(column)) for column in COLUMNS]


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line.lstrip("\ufeff")], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return []


def _is_puzzle(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and bool(
        re.fullmatch(r"[\w-]+", cells[0].strip()) and _PLACEMENT.match(cells[1])
    )


def _plain(name: str) -> str:
    """
    >>> _plain("Puzzle Id"), _plain("puzzle_id")
    ('puzzleid', 'puzzleid')
    """
    return re.sub(r'[\s\ufeff"_.#-]', "", name).lower()
