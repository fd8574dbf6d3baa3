"""The scripts that find, prove and rate our puzzles."""

import pytest

from benchmarks.puzzles import rank_correlation
from oraksil.programs import find_program
from scripts.chess_engine import puzzle_proof
from scripts.chess_engine.batch_search import MATE, Line, Stockfish
from scripts.chess_engine.mine_puzzles import ratings_of

needs_stockfish = pytest.mark.skipif(not find_program("stockfish"), reason="needs Stockfish")
QUICK = puzzle_proof.PROOF._replace(limit="depth 8")
BACK_RANK = "6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1,a7a6 e1e8"
TWO_MATES = "6k1/p4ppp/8/8/8/8/8/1R2R1K1 b - - 0 1,a7a6 e1e8"
FORK = "2q3k1/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1,a7a6 d5e7 g8f8 e7c8"
SACRIFICE = "r5k1/p4ppp/8/1q6/8/8/4QPPP/4R1K1 b - - 0 1,b5b6 e2e8 a8e8 e1e8"


@pytest.mark.parametrize(
    ("best", "second", "is_first", "is_only"),
    [
        (500, 0, True, True),
        (500, 300, True, False),
        (100, -500, True, False),
        (MATE - 2, 900, True, True),
        (MATE - 2, MATE - 5, True, False),
        (MATE - 1, MATE - 1, True, False),
        (MATE - 1, MATE - 1, False, True),
    ],
)
def test_one_move_must_win_and_no_other(best, second, is_first, is_only):
    lines = [Line(best, []), Line(second, [])]
    assert puzzle_proof.is_only_win(lines, puzzle_proof.PROOF, is_first=is_first) is is_only


@needs_stockfish
def test_stockfish_finds_the_line_and_refuses_a_puzzle_with_two_answers():
    with Stockfish(hash_megabytes=1) as engine:
        *mates, fork = puzzle_proof.solved(engine, [BACK_RANK, TWO_MATES, SACRIFICE, FORK], QUICK)
        assert mates == [BACK_RANK, None, SACRIFICE]
        assert fork.split(",")[1].split()[1::2] == ["d5e7", "e7c8"]
        wrong = FORK.replace("d5e7 g8f8 e7c8", "d5f6")
        verdicts = [puzzle_proof.stands(engine, each, QUICK) for each in (FORK, TWO_MATES, wrong)]
        assert verdicts == [True, False, False]


@needs_stockfish
def test_a_quiet_key_move_is_rated_above_a_plain_mate_whatever_came_before():
    morphys_problem = "k1K5/ppb5/1P6/8/8/8/8/R7 b - - 0 1,c7b8 a1a6 b7a6 b6b7"
    plain, quiet, again = ratings_of([BACK_RANK, morphys_problem, BACK_RANK])
    assert plain == again < quiet


def test_rank_correlation_shares_the_places_of_ties():
    assert rank_correlation([1, 2, 3], [900, 30, 1]) == pytest.approx(-1)
    assert rank_correlation([5, 5, 7], [1, 2, 3]) == pytest.approx(3**0.5 / 2)
