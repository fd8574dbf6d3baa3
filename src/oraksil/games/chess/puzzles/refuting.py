"""Why a wrong move in a puzzle fails. `benchmarks/refutations.py` checks what this claims."""

import chess

from oraksil.core.message import Message
from oraksil.games.chess.bot.engine.thinking import Line
from oraksil.games.chess.coach.reasons import Reason, reason_in
from oraksil.games.chess.puzzles.analyst import (
    Analyst,
    arrow,
    is_decisive,
    marks_of,
    material_won,
)
from oraksil.games.chess.puzzles.explanation import Refutation
from oraksil.games.chess.rules.move import Move

_LEAST_LOSS = 2
"""In pawns. A puzzle is about more than one, so a lost pawn is not why a move fails."""
_LEVEL, _AHEAD = 80, 350
"""Scores. Between the two, a short search cannot tell how the solver stands."""
_LONGEST_MATE_SEEN = 3
_LONGEST_LINE_TOLD = 3


def refute(analyst: Analyst, ply: int, uci: str, mate_in: int | None) -> Refutation:
    """Of a move that was tried after that ply, where a mate in so many may have been asked for."""
    sheet, board, move = analyst.sheet, analyst.board_after(ply), chess.Move.from_uci(uci)
    tried = sheet.after(sheet.plies[ply], Move.from_uci(uci))
    line = analyst.best_line(tried.board)
    said = {"move": board.san(move), "side": tried.board.turn.label, "moves": mate_in}
    if not line.moves:  # Under king capture, a side with no safe move loses.
        kind = "also-mates" if line.score else "stalemate"
        return Refutation(Message(f"chess.refuted.{kind}", **said), [tried], [])
    reply, after = line.moves[0], board.copy()
    after.push(move)
    said["reply"] = after.san(chess.Move.from_uci(reply.uci))
    plies = [tried, sheet.after(tried, reply)]
    if (reason := punishment(board, move, line)) is None:
        puzzle = analyst.view["puzzle"]
        # The better move after one's own mistake may be a defence, and so no chance to miss.
        kind = _shortfall(line, mate_in) or ("missed" if puzzle and puzzle["rating"] else "weaker")
    elif _is_long(reason) or _names_a_candidate(reason, board, after):
        kind = "mated" if line.mate_in else "loses-material"
    else:
        message = Message("chess.refuted.because", reason=reason.message, **said)
        return Refutation(message, plies, marks_of(reason, "red"))
    return Refutation(Message(f"chess.refuted.{kind}", **said), plies, [arrow("red", reply.uci)])


def punishment(board: chess.Board, move: chess.Move, line: Line) -> Reason | None:
    """The mate or the material that a move gives away, if the line of replies is sure of one."""
    after = board.copy()
    after.push(move)
    reason = reason_in(after, line, board.turn)
    if is_decisive(reason, line):
        return reason
    is_costly = material_won(board, [move, *reason.line]) <= -_LEAST_LOSS
    return reason if reason.is_claim and is_costly and line.score > -_LEVEL else None


def _shortfall(line: Line, mate_in: int | None) -> str | None:
    """The word for a move that gives nothing away, as far as the search can see."""
    score, own_mate = -line.score, -(line.mate_in or 0)
    if mate_in and 0 < own_mate < mate_in:  # An imported puzzle may have a second solution.
        return "also-mates"
    if mate_in == 1:
        return "not-mate"
    if mate_in and mate_in <= _LONGEST_MATE_SEEN:
        return "no-mate"
    return "ahead" if score >= _AHEAD else "level" if abs(score) <= _LEVEL else None


def _is_long(reason: Reason) -> bool:
    """Its point lies too far on for the board to show what is in danger."""
    return not reason.squares and len(reason.line) > _LONGEST_LINE_TOLD


def _names_a_candidate(reason: Reason, puzzle: chess.Board, after: chess.Board) -> bool:
    """Whether it shows a move of the solver's that is open to them now: it may be the solution."""
    board, words = after.copy(stack=False), repr(reason.message)
    for move in reason.line:
        is_shown = move.uci()[:4] in reason.arrows or f" {board.san(move)}" in words
        if is_shown and board.turn == puzzle.turn and puzzle.is_legal(move):
            return True
        board.push(move)
    return False
