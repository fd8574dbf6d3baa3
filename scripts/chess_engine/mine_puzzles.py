"""Finds puzzles in our engine's weak games: `mine_puzzles FILE [COUNT]` appends to FILE.

At each of the solver's moves, Stockfish must find that one move wins and no other does. A rating
is an estimate, from what makes a line hard to see.
"""

import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from pathlib import Path

import chess
from chess.engine import Limit, SimpleEngine

from oraksil.core.rng import Rng
from oraksil.games.chess import book
from oraksil.games.chess.bot.engine import skills
from oraksil.games.chess.bot.engine.thinking import Engine
from oraksil.games.chess.coach.chances import chance
from oraksil.games.chess.rules.fen import read_fen
from oraksil.games.chess.rules.ruleset import Standard
from oraksil.games.chess.setup.seat_options import find_program

COUNT, GAMES_A_BATCH = 520, 20
GLANCE, SIEVE, PROOF = (Limit(nodes=nodes) for nodes in (1_500, 8_000, 250_000))
MATE, WINNING, NOT_WINNING, GAP = 100_000, 260, 170, 25
"""Scores, and then the points of winning chance between the best move and the next."""
MOST_MOVES = 4
MOST_OF_A_KIND = {("mate", 1): 70, ("win", 1): 130, ("win", 2): 220}
LINES = [line for opening in book.openings() for line in opening.lines]
WORTH = dict(zip(chess.PIECE_TYPES, (1, 3, 3, 5, 9, 0), strict=True))


def ask(engine, board, limit, **how):
    """Without the moves so far, which take longer to send than a glance does."""
    return engine.analyse(board.copy(stack=False), limit, **how)


def score(told):
    return told["score"].relative.score(mate_score=MATE)


def only_win(engine, board, limit, is_first):
    """The line of the one winning move, if there is just one."""
    best, *others = ask(engine, board, limit, multipv=2)
    if others and not is_first and score(best) > MATE / 2:  # A mate that is begun must be finished.
        return best["pv"] if score(best) == MATE - 1 or score(others[0]) < MATE / 2 else None
    if not others or score(best) < WINNING or score(others[0]) > NOT_WINNING:
        return None
    return best["pv"] if chance(score(best)) - chance(score(others[0])) >= GAP else None


def lead(board, side):
    return sum(
        WORTH[p.piece_type] * (1 if p.color == side else -1) for p in board.piece_map().values()
    )


def solution(engine, start, limit):
    """It ends in mate, or with a move that has won material for good."""
    board, moves, settled = start.copy(), [], []
    while len(moves) < 2 * MOST_MOVES and (line := only_win(engine, board, limit, not moves)):
        board.push(line[0])
        if board.is_checkmate():
            return [*moves, line[0]]
        if len(line) < 2:
            break
        board.push(line[1])
        moves += line[:2]
        if lead(board, start.turn) - lead(start, start.turn) >= 2:
            settled = moves[:-1]
    is_mating = settled and score(ask(engine, board, GLANCE)) > MATE / 2
    return [] if is_mating else settled


def kind_of(board, moves):
    end = board.copy()
    for move in moves:
        end.push(move)
    return "mate" if end.is_checkmate() else "win", (len(moves) + 1) // 2


def rating(start, moves):
    """Each further move adds to it; so do quiet moves, sacrifices, and tempting wrong ones."""
    board, points = start.copy(), 400 + 330 * (len(moves) // 2)
    points += 22 * sum(board.is_capture(m) or board.gives_check(m) for m in board.legal_moves)
    for ply, move in enumerate(moves):
        if ply % 2 == 0:
            victim = WORTH.get(board.piece_type_at(move.to_square), 0)
            is_offered = moves[ply + 1 : ply + 2] and moves[ply + 1].to_square == move.to_square
            points += 260 * bool(
                is_offered and WORTH[board.piece_type_at(move.from_square)] > victim + 1
            )
            points += 240 * (not (victim or move.promotion or board.gives_check(move)))
            points += 90 * ((move.to_square // 8 < move.from_square // 8) == board.turn)
        board.push(move)
    return round(points + 5 * len(start.piece_map()), -1)


def weak_move(board, rng):
    boards = [read_fen(board.fen(), Standard())]
    line = skills.play(Engine(), boards, rng.choice((1, 2, 2)), Rng(rng.getrandbits(32)))
    return chess.Move.from_uci(line.moves[0].uci)


def play(engine, rng):
    """Yields the position after each blunder. Then it is taken back, which keeps the game alive."""
    board = chess.Board()
    for san in rng.choice(LINES)[: rng.randrange(4, 16)]:
        board.push_san(san)
    before = ask(engine, board, GLANCE)
    while not board.is_game_over() and board.ply() < 100 and board.halfmove_clock < 20:
        board.push(weak_move(board, rng))
        after = ask(engine, board, GLANCE)
        if score(after) > WINNING and -score(before) < NOT_WINNING:
            yield board
        if score(after) > NOT_WINNING:
            board.pop()
            board.push(before["pv"][0])
            if score(after := ask(engine, board, GLANCE)) > 2 * WINNING:
                return
        before = after


def mine(seed, full):
    rng, found = random.Random(seed), []
    with SimpleEngine.popen_uci(find_program("stockfish")) as engine:
        for _ in range(GAMES_A_BATCH // 2):
            first_moves = set()
            for board in play(engine, rng):
                likely = solution(engine, board, SIEVE)
                is_recapture = len(likely) == 1 and likely[0].to_square == board.peek().to_square
                if not likely or is_recapture or kind_of(board, likely) in full:
                    continue
                if likely[0] not in first_moves and (moves := solution(engine, board, PROOF)):
                    first_moves.add(moves[0])
                    before = board.copy()
                    line = " ".join(move.uci() for move in [before.pop(), *moves])
                    task = f"{before.fen()},{line}"
                    found.append((kind_of(board, moves), rating(board, moves), task))
    return found


if __name__ == "__main__":
    path, wanted = Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else COUNT
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    kinds, seeds, known = Counter(), count(1000 * len(lines)), {line.split()[2] for line in lines}
    with ProcessPoolExecutor() as pool:
        while kinds.total() < wanted:
            full = {kind for kind, most in MOST_OF_A_KIND.items() if kinds[kind] >= most}
            for found in pool.map(mine, islice(seeds, 2), [full] * 2):
                for kind, points, task in found:
                    if kind not in full and task.split()[0] not in known:
                        kinds[kind] += 1
                        known.add(task.split()[0])
                        lines.append(f"o{len(lines) + 1} {points} {task}")
            path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
            print(dict(kinds), flush=True)
