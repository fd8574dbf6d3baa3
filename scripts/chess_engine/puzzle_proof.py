"""Stockfish's proof of a puzzle: at each of the solver's moves, one move wins and no other does.

Where the solver is asked to mate, one move mates and no other does. The last move of a longer
mate may have equals, since any mate is accepted.
"""

from typing import NamedTuple

import chess

from oraksil.games.chess.coach.chances import chance
from oraksil.games.chess.tactics.material import lead

MOST_MOVES = 4
_LEAST_GAIN, _LEAST_GAP = 2, 18
"""In pawns, and in points of winning chance between the best move and the next."""


class Standard(NamedTuple):
    limit: str
    winning: int
    """The best move scores at least this, in centipawns."""
    not_winning: int
    """No other scores more than this."""


SIEVE = Standard("depth 7", 210, 130)
PROOF = Standard("depth 12 nodes 60000", 260, 110)
RECHECK = Standard("depth 40 nodes 1000000", 200, 170)
"""Scores drift as a search deepens, so the two above keep a margin inside these bounds."""


def set_up(task):
    """The position that the solver sees, with the blunder on its stack; and the solution."""
    fen, _, moves = task.partition(",")
    board, (blunder, *solution) = chess.Board(fen), map(chess.Move.from_uci, moves.split())
    board.push(blunder)
    return board, solution


def positions(task):
    """Each in which the solver is to move, with that move."""
    board, solution = set_up(task)
    for ply, move in enumerate(solution):
        if ply % 2 == 0:
            yield board.copy(), move
        board.push(move)


def ends_in_mate(task):
    *_, (board, move) = positions(task)
    board.push(move)
    return board.is_checkmate()


def is_only_win(lines, standard, *, is_first):
    best, *others = lines
    if not others:
        return False
    if best.mate_in:
        return not others[0].mate_in or (best.mate_in == 1 and not is_first)
    is_clear = chance(best.score) - chance(others[0].score) >= _LEAST_GAP
    return is_clear and best.score >= standard.winning and others[0].score <= standard.not_winning


class _Attempt:
    """A solution as it grows. It ends in mate, or with a move that has won material for good."""

    def __init__(self, task):
        self.board, known = set_up(task)
        # Looking for a move beyond the end of a known solution is costly, and seldom finds one.
        self.most_moves = (len(known) + 1) // 2 or MOST_MOVES
        self.solver, self.before = self.board.turn, self.board.root()
        self.mate_in, self.settled = None, []

    def goes_on(self, lines, standard):
        board, best = self.board, lines[0]
        number = len(board.move_stack) // 2
        self.mate_in = self.mate_in if number else best.mate_in
        if best.mate_in != (self.mate_in and self.mate_in - number):
            self.settled = []  # There is a mate that the first search did not see.
            return False
        if (self.mate_in or 0) > MOST_MOVES or not is_only_win(
            lines, standard, is_first=not number
        ):
            return False
        # Any mate will do for the last move, so that needs no search of its own.
        is_ending = best.mate_in in (1, 2) and len(best.moves) == 2 * best.mate_in - 1
        for move in best.moves if is_ending else best.moves[:1]:
            board.push_uci(move)
        if board.is_checkmate():
            self.settled = board.move_stack[:]
        if is_ending or len(best.moves) < 2:
            return False
        board.push_uci(best.moves[1])
        # Counting from before the blunder keeps a plain recapture from being a gain.
        gain = lead(board, self.solver) - lead(self.before, self.solver)
        if gain >= _LEAST_GAIN and not self.mate_in:
            self.settled = board.move_stack[:-1]
        return number + 1 < (self.mate_in or self.most_moves)

    def task(self):
        return f"{self.before.fen()},{' '.join(map(str, self.settled))}" if self.settled else None


def solved(engine, tasks, standard):
    """Each task with the solution that Stockfish finds after its blunder, or None."""
    attempts = going = [_Attempt(task) for task in tasks]
    while going:
        answers = engine.search([each.board.fen() for each in going], standard.limit, lines=2)
        pairs = zip(going, answers, strict=True)
        going = [each for each, depths in pairs if depths and each.goes_on(depths[-1], standard)]
    return [each.task() for each in attempts]


def stands(engine, task, standard):
    """Whether each of the solver's moves is still the only one, and a mate is as long."""
    steps, is_mate = list(positions(task)), ends_in_mate(task)
    for number, (board, move) in enumerate(steps):
        lines = engine.search([board.fen()], standard.limit, lines=2)[0][-1]
        left = len(steps) - number
        if is_mate:
            is_right = lines[0].mate_in == left and (left == 1 or lines[0].moves[0] == move.uci())
        else:
            is_right = lines[0].moves[0] == move.uci()
            # A mate that is found so deep down does not excuse a second move that wins.
            is_right &= lines[-1].score <= standard.not_winning
        if not (is_right and is_only_win(lines, standard, is_first=not number)):
            return False
    return True
