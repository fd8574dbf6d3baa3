"""Our moves against the published perft counts, and against python-chess."""

import chess
import pytest

from oraksil.core.message import Refusal
from oraksil.core.rng import Rng
from oraksil.games.chess.rules.fen import START, read_fen
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.games.chess.rules.square import SQUARES
from tests.support import begin

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
ENDGAME = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"
PROMOTIONS = "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"

# From the Chess Programming Wiki's "Perft Results".
PERFT = {
    START: (3, 8902),
    KIWIPETE: (2, 2039),
    ENDGAME: (4, 43238),
    PROMOTIONS: (3, 9467),
    "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8": (2, 1486),
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10": (2, 2079),
}


def perft(board, depth):
    moves = list(RULE_SETS["standard"].legal_moves(board))
    return len(moves) if depth == 1 else sum(perft(board.after(m), depth - 1) for m in moves)


@pytest.mark.parametrize("fen", PERFT)
def test_perft(fen):
    depth, count = PERFT[fen]
    assert perft(read_fen(fen, RULE_SETS["standard"]), depth) == count


def expected(oracle, rules):
    """The FEN, result and moves, by python-chess."""
    if rules == "standard":
        fen, result, moves = oracle.fen(), oracle.result(), oracle.legal_moves
    else:
        fen, result, moves = oracle.fen(en_passant="xfen"), "*", oracle.pseudo_legal_moves
        if oracle.king(oracle.turn) is None:
            result = "0-1" if oracle.turn else "1-0"
        elif not any(moves) or oracle.halfmove_clock >= 150 or oracle.is_repetition(5):
            result = "1/2-1/2"
    return (fen, None, sorted(m.uci() for m in moves)) if result == "*" else (fen, result, [])


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("fen", [START, KIWIPETE, ENDGAME, PROMOTIONS])
@pytest.mark.parametrize("seed", range(2))
def test_random_games_agree_with_python_chess(rules, fen, seed):
    match, oracle, rng = begin("chess", rules=rules, fen=fen), chess.Board(fen), Rng(seed, fen)
    while True:
        view = match.view()
        assert (view["fen"], view["result"], view["moves"]) == expected(oracle, rules)
        if view["over"]:
            break
        move = chess.Move.from_uci(rng.choice(view["moves"]))
        match.act(oracle.san(move) if rules == "standard" else move.uci())
        assert match.actions[-1] == move.uci()
        oracle.push(move)


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("fen", [KIWIPETE, ENDGAME, PROMOTIONS])
def test_every_pair_of_squares_is_judged_as_python_chess_does(rules, fen):
    rule_set = RULE_SETS[rules]
    board = read_fen(fen, rule_set)

    def is_played(move):
        try:
            return bool(rule_set.play(board, move))
        except Refusal:
            return False

    moves = (Move(origin, target) for origin in SQUARES for target in SQUARES)
    assert sorted(m.uci for m in moves if is_played(m)) == expected(chess.Board(fen), rules)[2]
