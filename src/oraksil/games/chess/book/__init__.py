"""The opening book: what an opening is called, and which moves are well known in it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import rtoml

from oraksil.core.message import Message
from oraksil.core.rng import Rng
from oraksil.games.chess.rules.board import Board, RepetitionKey
from oraksil.games.chess.rules.fen import START, read_fen
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.notation import read_move
from oraksil.games.chess.rules.ruleset import Standard

LAST_MOVE = 15
"""No line is longer, so later positions need no look at the book."""


class Opening(NamedTuple):
    name: str
    moves: list[str]
    """In SAN, up to the position that bears the name."""
    lines: list[list[str]]
    """From the first move to the end of each continuation."""
    is_offbeat: bool


class _Book(NamedTuple):
    names: dict[RepetitionKey, str]
    moves: dict[RepetitionKey, Counter[Move]]
    """With how often the computer plays each, which may be never."""


def openings() -> Iterator[Opening]:
    entries = rtoml.loads(files(__name__).joinpath("openings.toml").read_text("utf-8"))
    for name, entry in entries.items():
        lines = [f"{entry['moves']} {line}".split() for line in entry.get("lines", [""])]
        yield Opening(name, entry["moves"].split(), lines, entry.get("offbeat", False))


def is_known(board: Board, move: Move) -> bool:
    return board.move_number <= LAST_MOVE and move in _book().moves.get(board.position, ())


def choose(board: Board, rng: Rng) -> Move | None:
    if board.move_number > LAST_MOVE:
        return None
    moves = list(_book().moves.get(board.position, Counter()).elements())
    return rng.choice(moves) if moves else None


def name_of(boards: Sequence[Board]) -> Message | None:
    """By the last named position of a game, in whatever order its moves came."""
    names = _book().names
    found = [names[board.position] for board in boards[: 2 * LAST_MOVE] if board.position in names]
    return Message(f"chess.opening.{found[-1]}") if found else None


@cache
def _book() -> _Book:
    book, rules = _Book({}, defaultdict(Counter)), Standard()

    @cache  # Most lines begin alike.
    def play(board: Board, san: str) -> tuple[Move, Board]:
        move = read_move(san, board, rules)
        return move, rules.settled(board.after(move))

    start = read_fen(START, rules)
    for opening in openings():
        for line in opening.lines:
            board = start
            for ply, san in enumerate(line, 1):
                move, reached = play(board, san)
                is_shunned = opening.is_offbeat and ply <= len(opening.moves)
                book.moves[board.position][move] += not is_shunned
                if ply == len(opening.moves):
                    book.names[reached.position] = opening.name
                board = reached
    return book
