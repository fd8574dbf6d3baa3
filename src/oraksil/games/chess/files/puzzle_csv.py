"""Reads the CSV of Lichess's puzzle database."""

import csv
import io
import re

import chess

from oraksil.core.contents import Contents, PartlyBad, Progress
from oraksil.core.message import Message, Refusal
from oraksil.core.puzzle import Puzzle

_COLUMNS = ("puzzleid", "fen", "moves", "rating")
"""Where they stand in a file that has no heading."""
_MOST_NOTES = 20


def read(text: str, progress: Progress) -> Contents:
    delimiter = re.search("[,;\t]|$", text.strip())
    rows = csv.reader(io.StringIO(text), delimiter=(delimiter and delimiter[0]) or ",", strict=True)
    places, puzzles, faults = list(range(len(_COLUMNS))), [], []
    lines = text.count("\n") + 1
    try:
        for row in rows:
            cells = [cell.strip("\ufeff \t") for cell in row]
            if _COLUMNS[0] in (heading := [cell.lower() for cell in cells]):
                places = _places(heading)
            elif any(cells):
                try:
                    puzzles.append(_puzzle(cells, places))
                except Refusal as fault:
                    faults.append(fault.within("common.at-line", line=rows.line_num))
            if rows.line_num % 500 == 0:
                progress(rows.line_num / lines)
    except csv.Error:
        raise _bad("quotes").within("common.at-line", line=rows.line_num) from None
    notes = [Message("chess.pgn.skipped", cause=fault.message) for fault in faults[:_MOST_NOTES]]
    if len(faults) > _MOST_NOTES:
        notes.append(Message("chess.csv.more-skipped", count=len(faults) - _MOST_NOTES))
    contents = Contents("chess", notes=notes, puzzles=puzzles)
    if faults:
        raise PartlyBad(faults[0], contents)
    if not puzzles:
        raise _bad("empty")
    return contents


def _places(heading: list[str]) -> list[int]:
    for column in _COLUMNS:
        if heading.count(column) != 1:
            raise _bad("heading", column=column)
    return [heading.index(column) for column in _COLUMNS]


def _puzzle(cells: list[str], places: list[int]) -> Puzzle:
    if len(cells) <= max(places):
        raise _bad("short", count=len(cells))
    name, fen, moves, rating = (cells[place] for place in places)
    if not re.fullmatch("[A-Za-z0-9_-]{1,30}", name):
        raise _bad("name", text=name)
    if not re.fullmatch("[1-9][0-9]{0,3}", rating):
        raise _bad("rating", text=rating)
    try:
        board = chess.Board(fen)
    except ValueError:
        raise _bad("fen") from None
    if not board.is_valid() or max(board.halfmove_clock, board.fullmove_number) > 9999:
        raise _bad("fen")
    fen, played = board.fen(), []
    for uci in moves.lower().split():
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
    return Puzzle(name, int(rating), f"{fen},{' '.join(played)}")


def _bad(cause: str, **details: object) -> Refusal:
    return Refusal("file", f"chess.csv.{cause}", **details)
