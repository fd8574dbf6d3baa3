"""How true the answers to wrong moves are: `benchmark refutations FILE.csv [--half odd|even]`.

In each of Lichess's puzzles, two wrong moves are tried at one of the solver's turns: a check or a
capture, which tempts people, and any other. python-chess plays each claim out. Stockfish judges.
"""

import argparse
import json
import statistics
import time
from collections import Counter
from itertools import pairwise
from pathlib import Path

import chess
from chess.engine import Limit, SimpleEngine

from oraksil import registry
from oraksil.core.match import Match
from oraksil.core.rng import Rng
from oraksil.games.chess import files, puzzles
from oraksil.games.chess.coach.chances import chance
from oraksil.games.chess.puzzles.explaining import refutation_in
from oraksil.programs import find_program
from oraksil.text.translator import Translator

JUDGES_NODES, MATE = 60_000, 100_000
LEVEL, AHEAD = 200, 150
"""In Stockfish's hundredths of a pawn: the most that is neither won nor lost, and a clear lead."""
VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}


class Judge:
    def __init__(self, engine, known):
        self.engine, self.known = engine, known

    def __call__(self, board, side):
        """The score for that side, and the line that Stockfish expects."""
        if (fen := board.fen()) not in self.known:
            told = self.engine.analyse(board, Limit(nodes=JUDGES_NODES), game=fen)
            score = told["score"].white().score(mate_score=MATE)
            self.known[fen] = score, [move.uci() for move in told.get("pv", [])]
        score, line = self.known[fen]
        return score if side else -score, [*map(chess.Move.from_uci, line)]


def after(board, *moves):
    board = board.copy()
    for move in moves:
        assert board.is_legal(move)
        board.push(move)
    return board


def lead(board, side):
    pieces = board.piece_map().values()
    return sum(VALUES.get(p.piece_type, 0) * (1 if p.color == side else -1) for p in pieces)


def wrong_moves(puzzle):
    """Each with the board, the moves that the solver has made, and the right move."""
    fen, moves = puzzle.task.split(",")
    rng, line = Rng(0, puzzle.name), [*map(chess.Move.from_uci, moves.split())]
    turn = rng.choice([1, *range(1, len(line), 2)])
    board = after(chess.Board(fen), *line[:turn])
    wrong = [m for m in board.legal_moves if m != line[turn] and not after(board, m).is_checkmate()]
    tempting = [move for move in wrong if board.is_capture(move) or board.gives_check(move)]
    for some in filter(None, (tempting, [move for move in wrong if move not in tempting])):
        yield board, line[1:turn:2], rng.choice(sorted(some, key=str)), line[turn]


def claim_in(refutation):
    kind = refutation.message.key.rpartition(".")[2]
    if kind != "because":
        return kind
    return "mated" if "mate" in refutation.message.details["reason"].key else "loses-material"


def is_true(claim, refutation, board, move, judge):
    side, reached = board.turn, after(board, move)
    if claim == "stalemate":
        return reached.is_stalemate()
    reply, moves = chess.Move.from_uci(refutation.plies[1].move.uci), refutation.message.details
    answered = after(reached, reply)
    score, line = judge(answered, side)
    match claim:
        case "mated":
            return answered.is_checkmate() or score < -MATE / 2
        case "loses-material":  # At two plies running, so that it is not the middle of a trade.
            if len(line) < 4 and not (end := after(answered, *line)).is_game_over():
                line += judge(end, side)[1]
            leads = [lead(after(answered, *line[:n]), side) for n in range(len(line[:9]) + 1)]
            is_down = any(max(pair) < lead(board, side) for pair in pairwise(leads))
            return (is_down or score < -MATE / 2) and score < LEVEL
        case "not-mate" | "no-mate":
            return score <= MATE - moves["moves"]
        case "also-mates":
            return judge(reached, side)[0] > MATE / 2
        case "level":
            return abs(judge(reached, side)[0]) <= LEVEL
        case "missed":
            return judge(reached, side)[0] < judge(board, side)[0] - AHEAD
        case "ahead":
            return score >= AHEAD
    raise ValueError(claim)


def shows(refutation, board, right):
    """Whether the words or the arrows have the right move in them."""
    words = Translator("en")(refutation.message).replace(",", " ").replace(". ", " ").split()
    arrows = [mark.origin.name + mark.target.name for mark in refutation.marks]
    # A pawn's move looks like a square's name, so it counts only where a line is spelt out.
    san = board.san(right)
    is_named = any(
        word.rstrip(".") == san and before not in ("on", "from", "to", "with", "answer", "answers")
        for before, word in pairwise(words)
    )
    return is_named or right.uci()[:4] in arrows


def measure(chosen, judge, *, lists_faults):
    game, counts, true, seconds = registry.load("chess"), Counter(), Counter(), []
    for puzzle in chosen:
        for board, made, move, right in wrong_moves(puzzle):
            match = Match(game, game.with_defaults(puzzles.options_for(puzzle)), 0)
            match.act_all(map(str, made))
            events, began = match.act(move.uci()), time.process_time()
            refutation = refutation_in(events, match.view())
            seconds.append(time.process_time() - began)
            claim = claim_in(refutation)
            checks = {
                claim: is_true(claim, refutation, board, move, judge),
                "keeps the solution secret": not shows(refutation, board, right),
            }
            if claim in ("mated", "loses-material"):
                stands = judge(after(board, move), board.turn)[0]
                checks["a punished move leaves the solver worse"] = stands < 0
            if refutation.plies[1:]:
                reached = after(board, move)
                answered = after(reached, chess.Move.from_uci(refutation.plies[1].move.uci))
                best, ours = (chance(judge(each, reached.turn)[0]) for each in (reached, answered))
                checks["reply within 10 points of the best"] = best - ours < 10
            for name, holds in checks.items():
                counts[name] += 1
                true[name] += bool(holds)
                if holds is False and lists_faults:
                    print(name, board.fen(), Translator("en")(refutation.message), sep=" | ")
    for name, count in counts.most_common():
        print(f"{name}: {true[name]} of {count}")
    print(f"seconds: median {statistics.median(seconds):.2f}, longest {max(seconds):.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--half", choices=("odd", "even"), default="even")
    parser.add_argument("--puzzles", type=int, default=200)
    parser.add_argument("--truth", type=Path, help="keeps Stockfish's findings for the next run")
    parser.add_argument("--faults", action="store_true", help="lists the claims that are false")
    asked = parser.parse_args()
    found = files.read(asked.file.read_text("utf-8")).puzzles
    chosen = found[asked.half == "even" :: 2][: asked.puzzles]
    known = json.loads(asked.truth.read_text()) if asked.truth and asked.truth.exists() else {}
    with SimpleEngine.popen_uci(find_program("stockfish")) as engine:
        measure(chosen, Judge(engine, known), lists_faults=asked.faults)
    if asked.truth:
        asked.truth.write_text(json.dumps(known))
