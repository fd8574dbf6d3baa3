"""Reads the CSV of Lichess's puzzle database, a line at a time."""

import csv
import re
from bisect import insort
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from operator import itemgetter

import chess

from oraksil.core.contents import MOST_NOTES, Contents, PartlyBad
from oraksil.core.message import Message, Refusal
from oraksil.core.progress import Progress
from oraksil.core.puzzle import Puzzle
from oraksil.games.chess.files.puzzle_columns import (
    COLUMNS,
    MOST_LINES_ABOVE,
    TableStart,
    find_table,
    is_heading,
    places_of,
)
from oraksil.games.chess.files.puzzle_sample import Row, Sample

MOST_PUZZLES = 100_000
_NAME = re.compile("[A-Za-z0-9_-]{1,30}")
_RATING = re.compile(r"([1-9])(?:[.,'\s]?([0-9]{3})|([0-9]{0,2}))(?:[.,]0{1,2})?")
"""A spreadsheet may have added decimal places, or a separator of thousands."""


class _Faults:
    """Counts the bad rows, and remembers only the first few."""

    def __init__(self) -> None:
        self.first: list[tuple[int, Refusal]] = []
        self._count = 0

    def add(self, line: int, fault: Refusal) -> None:
        self._count += 1
        insort(self.first, (line, fault.within("common.at-line", line=line)), key=itemgetter(0))
        del self.first[MOST_NOTES:]

    def notes(self) -> list[Message]:
        notes = [Message("chess.pgn.skipped", cause=fault.message) for _, fault in self.first]
        if more := self._count - len(notes):
            notes.append(Message("chess.csv.more-skipped", count=more))
        return notes


def read(lines: Iterable[str], progress: Progress) -> Contents:
    """Playing the moves through is slow, so that waits until the rows have been chosen.

    `progress` follows that second part alone, since the number of lines is not known.
    """
    lines = iter(lines)
    beginning = list(islice(lines, MOST_LINES_ABOVE))
    if (start := find_table(beginning)) is None:
        raise _bad("empty")
    faults = _Faults()
    sample = _choose(_rows(chain(beginning[start.line :], lines), start), faults)
    puzzles, chosen = [], sample.rows()
    for done, row in enumerate(chosen):
        if done % 500 == 0:
            progress(done / len(chosen))
        try:
            puzzles.append(_puzzle(row))
        except Refusal as fault:
            faults.add(row.line, fault)
    notes = [Message("chess.csv.title", line=line) for line in start.title_lines] + faults.notes()
    if sample.offered > len(chosen):
        notes.append(Message("chess.csv.sampled", count=len(puzzles), total=sample.offered))
    contents = Contents("chess", notes=notes, puzzles=puzzles)
    if faults.first:
        raise PartlyBad(faults.first[0][1], contents)
    if not puzzles:
        raise _bad("empty")
    return contents


def _rows(lines: Iterator[str], start: TableStart) -> Iterator[tuple[int, list[str]]]:
    """Each with the number of the line on which it begins."""
    lines = chain([next(lines).lstrip("\ufeff")], lines)
    reader = csv.reader(lines, delimiter=start.delimiter, skipinitialspace=True, strict=True)
    line = start.line + 1
    try:
        for cells in reader:
            yield line, cells
            line = start.line + reader.line_num + 1
    except csv.Error:
        raise _bad("quotes").within("common.at-line", line=line) from None


def _choose(rows: Iterable[tuple[int, list[str]]], faults: _Faults) -> Sample:
    sample, places = Sample(MOST_PUZZLES), list(range(len(COLUMNS)))
    for line, cells in rows:
        try:
            sample.offer(line, *_fields(cells, places))
        except Refusal as fault:
            if is_heading(cells):  # Files that were joined together have several.
                places = _places_at(line, cells)
            elif "".join(cells).strip("\ufeff\x1a \t"):
                faults.add(line, fault)
    return sample


def _places_at(line: int, heading: list[str]) -> list[int]:
    try:
        return places_of(heading)
    except Refusal as refusal:
        raise refusal.within("common.at-line", line=line) from None


def _fields(cells: list[str], places: list[int]) -> tuple[str, int, str, str]:
    """A row's name, rating, FEN and moves, after those checks that are quick."""
    try:
        name, fen, moves, rating = (cells[place].strip() for place in places)
    except IndexError:
        raise _bad("short", count=len(cells)) from None
    if not _NAME.fullmatch(name := name.lstrip("\ufeff")):
        raise _bad("name", text=name)
    if not (whole := _RATING.fullmatch(rating)):
        raise _bad("rating", text=rating)
    return name, int("".join(whole.groups(""))), fen, moves


def _puzzle(row: Row) -> Puzzle:
    try:
        board = chess.Board(row.fen)
    except ValueError:
        raise _bad("fen") from None
    if not board.is_valid() or max(board.halfmove_clock, board.fullmove_number) > 9999:
        raise _bad("fen")
    fen, played = board.fen(), []
    for uci in row.moves.lower().split():
        try:
            move = board.parse_uci(uci)
        except ValueError:
            move = chess.Move.null()
        if not move:
            raise _bad("move", text=uci)
        played.append(board.uci(move))
        board.push(move)
    if not played or len(played) % 2:
        raise _bad("length", count=len(played))
    return Puzzle(row.name, row.rating, f"{fen},{' '.join(played)}")


def _bad(cause: str, **details: object) -> Refusal:
    return Refusal("file", f"chess.csv.{cause}", **details)
