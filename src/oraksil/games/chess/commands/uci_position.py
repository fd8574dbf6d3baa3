"""Reads UCI's `position` command, as leniently as GUIs expect of an engine."""

from itertools import takewhile

from oraksil.core.message import Refusal
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.castling_rights import with_usual_rights
from oraksil.games.chess.rules.fen import START, read_fen, write_fen
from oraksil.games.chess.rules.notation import read_move
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import RULE_SETS

NULL_MOVE = "0000"
_STANDARD = RULE_SETS["standard"]


def boards_of(words: list[str], chess960: bool) -> list[Board]:
    """The positions of the game so far, which the engine needs in order to see repetitions."""
    start = list(takewhile(lambda word: word.lower() != "moves", words))
    is_usual = [word.lower() for word in start] == ["startpos"]
    boards = [_first_board(START.split() if is_usual else start[1:], chess960)]
    for word in words[len(start) + 1 :]:
        if word == NULL_MOVE:  # No position from before it counts as repeated.
            boards = [_after_passing(boards[-1])]
        else:
            boards.append(_STANDARD.play(boards[-1], read_move(word, boards[-1], _STANDARD)))
    return boards


def _first_board(fields: list[str], chess960: bool) -> Board:
    def read(fen: str) -> Board:
        return read_fen(fen if chess960 else with_usual_rights(fen), _STANDARD, chess960=chess960)

    try:
        return read(" ".join(fields))
    except Refusal:
        if len(fields) < 4:
            raise
    # A GUI's board editor may leave the en-passant square of an earlier position in the FEN.
    return read(" ".join([*fields[:3], "-", *fields[4:]]))


def _after_passing(board: Board) -> Board:
    passed = board._replace(
        turn=board.turn.opponent,
        en_passant=None,
        quiet_plies=board.quiet_plies + 1,
        move_number=board.move_number + (board.turn is Side.BLACK),
    )
    # Reading it again refuses the position if the side that passed is in check.
    return read_fen(write_fen(passed), _STANDARD, chess960=board.is_chess960)
