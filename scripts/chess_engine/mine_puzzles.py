"""Finds puzzles in the games of Stockfish at depth 1: `mine_puzzles FILE` appends to FILE.

At each of the solver's moves, Stockfish must find that one move wins and no other does, or that
only one mates. A rating is an estimate, from what makes a line hard to see.
"""

import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, count, islice
from pathlib import Path

import chess
from chess.engine import Limit, SimpleEngine
from label_positions import LINES, judged

from oraksil.games.chess.coach.chances import chance
from oraksil.programs import find_program

GAMES_A_BATCH, DEEPER = 800, 4
SIEVE, PROOF = Limit(depth=8), Limit(depth=24, nodes=250_000)
MATE, WINNING, NOT_WINNING, GAP = 100_000, 260, 170, 25
"""Scores, and then the points of winning chance between the best move and the next."""
MOST_MOVES = 4
WANTED = {("mate", 1): 80, ("mate", 2): 110, ("mate", 3): 70, ("mate", 4): 25}
WANTED |= {("win", 1): 120, ("win", 2): 160, ("win", 3): 50, ("win", 4): 10}
SPARE = 120
"""Some kinds are rare, so it stops this many short of them all."""
WORTH = dict(zip(chess.PIECE_TYPES, (1, 3, 3, 5, 9, 0), strict=True))


def ask(engine, board, limit, **how):
    """Without the moves so far, which take longer to send than a short search does."""
    return engine.analyse(board.copy(stack=False), limit, **how)


def score(told):
    return told["score"].relative.score(mate_score=MATE)


def only_win(engine, board, limit, is_first):
    """The line of the one winning move, if there is just one."""
    best, *others = ask(engine, board, limit, multipv=2)
    if others and score(best) > MATE / 2:  # The solver is told to mate, so other wins will not do.
        is_last = score(best) == MATE - 1 and not is_first
        return best["pv"] if is_last or score(others[0]) < MATE / 2 else None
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
    is_mating = settled and score(ask(engine, board, SIEVE)) > MATE / 2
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


def opened(rng):
    board = chess.Board()
    for san in rng.choice(LINES)[: rng.randrange(4, 16)]:
        board.push_san(san)
    for _ in "wb":
        board.push(rng.choice(list(board.legal_moves)))
    return board


def verdicts(boards, depth, place=1):
    for unit, worth, uci in judged(boards, depth, place) if boards else ():
        yield int(worth) if unit == "cp" else MATE if int(worth) > 0 else -MATE, uci


def blunders(rng):
    """The position after each, with its score and the number of its game."""
    games = [(number, opened(rng), MATE) for number in range(GAMES_A_BATCH)]
    while len(games) > GAMES_A_BATCH // 5:
        boards, going = [board for _, board, _ in games], []
        looks = zip(games, verdicts(boards, 1), verdicts(boards, DEEPER), strict=True)
        for (number, board, before), (_, move), (worth, best) in looks:
            is_new_mate = worth == MATE and before > -MATE and lead(board, board.turn) < 6
            if is_new_mate or (worth > WINNING and -before < NOT_WINNING):
                yield board.copy(stack=1), worth, number
            if abs(worth) < MATE and board.halfmove_clock < 16 and best != "(none)":
                # A leader who is careless keeps the game alive.
                is_careless = rng.random() < (0.3 if worth > 150 else 0.02)
                careless = is_careless and rng.choice(list(board.legal_moves))
                board.push(careless or board.parse_uci(move))
                going.append((number, board, worth))
        games = going


def mine(seed, room):
    """At most one from a game, and of each kind no more than there is `room` for."""
    rng, found, room = random.Random(seed), {}, Counter(room)
    candidates = list(blunders(rng))
    rng.shuffle(candidates)
    seconds = verdicts([board for board, _, _ in candidates], DEEPER + 1, place=2)
    with SimpleEngine.popen_uci(find_program("stockfish")) as engine:
        for (board, worth, number), (second, best) in zip(candidates, seconds, strict=True):
            is_recapture = best[2:4] == board.peek().uci()[2:4]
            has_rival = second == MATE if worth == MATE else second > NOT_WINNING
            if number in found or is_recapture or has_rival:
                continue
            likely = solution(engine, board, SIEVE)
            if likely and room[kind_of(board, likely)] > 0:
                moves = solution(engine, board, PROOF)
                if moves and room[kind := kind_of(board, moves)] > 0:
                    room[kind] -= 1
                    points, line = rating(board, moves), [board.pop(), *moves]
                    found[number] = kind, points, f"{board.fen()},{' '.join(map(str, line))}"
    return list(found.values())


if __name__ == "__main__":
    path = Path(sys.argv[1])
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    wanted, seeds = Counter(WANTED), count(1000 * len(lines))
    known = {line.split()[2] for line in lines}
    with ProcessPoolExecutor() as pool:
        while wanted.total() > SPARE:
            shares = [{kind: -(-left // 2) for kind, left in wanted.items()}] * 2
            for kind, points, task in chain(*pool.map(mine, islice(seeds, 2), shares)):
                if task.split()[0] not in known:
                    wanted -= Counter([kind])
                    known.add(task.split()[0])
                    lines.append(f"o{len(lines) + 1} {points} {task}")
            path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
            print(len(lines), "so far; still wanted:", dict(wanted), flush=True)
