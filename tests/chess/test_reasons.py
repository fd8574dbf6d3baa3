import chess
import pytest

from benchmarks._statements import Statement
from oraksil.games.chess import coach
from oraksil.games.chess.bot.engine.search import MATE, MATE_PLY
from oraksil.games.chess.bot.engine.thinking import Engine, Limits, Line
from oraksil.games.chess.coach.reasons import reason_against, reason_in, reason_of
from oraksil.games.chess.rules.fen import read_fen
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.ruleset import KingCapture, Standard
from oraksil.games.chess.rules.san import KingCaptureBoard
from oraksil.games.chess.tactics.motifs import motifs_of
from oraksil.text.translator import Translator
from tests.support import begin, english

FORK = "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1"
LADDER = "7k/8/8/8/8/8/R7/1R5K w - - 0 1"


def moves(board, sans):
    board = board.copy()
    return [board.push_san(san) for san in sans.split()]


def line(board, sans, score):
    return Line([Move.from_uci(move.uci()) for move in moves(board, sans)], score)


def against(board, san, refutation, better, you=chess.WHITE):
    """Each line is its moves and its score."""
    after = board.copy()
    move = after.push_san(san)
    return reason_against(board, move, line(after, *refutation), line(board, *better), you)


@pytest.mark.parametrize(
    ("fen", "sans", "motifs", "sentence"),
    [
        (FORK, "Nc7+ Kd7 Nxa8", ["fork"],
         "The knight forks your king and rook from c7, winning a rook."),
        (FORK, "Nc7+ Kd7 h3 h6 Nxa8", ["fork"],
         "The knight forks your king and rook from c7, winning a rook."),
        ("6k1/7p/8/2r1r3/8/2P5/3P3P/6K1 w - - 0 1", "d4 Rcd5 dxe5", ["fork"],
         "The pawn forks your two rooks from d4, winning a rook for a pawn."),
        ("4k3/7p/8/3b4/8/8/7P/3RK3 w - - 0 1", "Rxd5", ["hangingPiece"],
         "The rook takes your bishop on d5."),
        ("4k3/7p/4p3/3r4/8/2N5/7P/4K3 w - - 0 1", "Nxd5", [],
         "The knight takes your rook on d5, winning a rook for a knight."),
        ("4k3/7p/8/4q3/8/8/7P/R4K2 w - - 0 1", "Re1 Qxe1+ Kxe1", ["pin"],
         "The rook on e1 pins your queen on e5 to the king, winning a queen for a rook."),
        ("q7/7p/8/k7/8/8/2K4P/7R w - - 0 1", "Ra1+ Kb6 Rxa8", ["skewer"],
         "The rook skewers your king and queen from a1, winning a queen."),
        ("3q2k1/5ppp/8/8/8/3B4/5PPP/3R2K1 w - - 0 1", "Bxh7+ Kxh7 Rxd8", ["discoveredAttack"],
         "The bishop goes to h7 and uncovers the rook's attack on your queen, "
         "winning a queen and a pawn for a bishop."),
        ("6k1/7p/8/8/8/1P6/b1P4P/2K5 w - - 0 1", "Kb2 Bxb3 cxb3", ["trappedPiece"],
         "The king attacks your bishop on a2, which has no safe move, "
         "winning a bishop for a pawn."),
        ("6k1/5ppp/8/8/8/8/8/4R1K1 w - - 0 1", "Re8#", ["mate", "backRankMate"],
         "The rook gives a back-rank mate on e8."),
        (LADDER, "Ra7 Kg8 Rb8#", ["mate"], "White has mate in 2 with 1. Ra7 Kg8 2. Rb8#."),
        ("8/P6k/8/8/8/8/8/4K3 w - - 0 1", "a8=Q", ["promotion"], "The pawn promotes on a8."),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", "exd6", [], "The pawn takes your pawn on d5."),
    ],
)  # fmt: skip
def test_a_tactic_is_named_and_told_in_both_languages(fen, sans, motifs, sentence):
    board = chess.Board(fen)
    reason = reason_of(board, moves(board, sans), you=chess.BLACK)
    assert motifs_of(board, moves(board, sans)) == reason.motifs == motifs
    assert english(reason.message) == sentence
    assert Translator("ko")(reason.message).endswith("니다.")
    assert Translator("ko")(reason.message).count("상대 ") == sentence.startswith("The ")


def test_a_fork_is_drawn_and_its_particles_fit():
    board = chess.Board(FORK)
    reason = reason_of(board, moves(board, "Nc7+ Kd7 Nxa8"))
    assert (reason.arrows, reason.squares) == (["d5c7", "c7e8", "c7a8"], ["e8", "a8"])
    said = Translator("ko")(reason.message)
    assert said == "나이트가 c7에서 흑 킹과 룩에 포크를 걸어 룩을 얻습니다."


@pytest.mark.parametrize(
    ("fen", "sans"),
    [
        ("4k3/7p/4p3/3n4/8/8/7P/3RK3 w - - 0 1", "Rxd5"),  # The line stops before the recapture.
        ("4r1k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w - - 0 1", "Rxd5 Re1#"),
        ("7k/8/5Kn1/8/8/8/2Q5/8 w - - 0 1", "Qxg6"),  # Stalemate.
        (FORK, "Kd2 Kd7"),
    ],
)
def test_what_is_not_won_for_good_is_not_claimed(fen, sans):
    board = chess.Board(fen)
    reason = reason_of(board, moves(board, sans))
    assert (reason.is_claim, list(reason.motifs), list(reason.squares)) == (False, [], [])


def test_taking_back_is_a_trade_and_wins_nothing():
    board = chess.Board("3qk3/7p/8/8/8/8/7P/3QK3 w - - 0 1")
    board.push_san("Qxd8+")
    assert english(reason_of(board, moves(board, "Kxd8")).message) == "Black can answer 1... Kxd8."
    assert motifs_of(board, moves(board, "Kxd8")) == []


def test_a_mate_is_claimed_by_the_score_and_counted_only_when_it_is_shown():
    board = chess.Board(LADDER)
    assert not reason_in(board, line(board, "Ra7 Kg8 Rb8#", 900)).is_claim
    cut_short = reason_in(board, line(board, "Ra7", MATE - 3 * MATE_PLY))
    assert english(cut_short.message) == "White forces mate, beginning with 1. Ra7."
    assert cut_short.motifs == ["mate"]


def test_a_bad_move_is_told_by_what_it_missed_if_it_allows_nothing():
    mate = ("Ra7 Kg8 Rb8#", MATE - 3 * MATE_PLY)
    reason = against(chess.Board(LADDER), "Kg1", ("Kg7", -900), mate)
    assert english(reason.message) == "You missed mate in 2 with 1. Ra7 Kg8 2. Rb8#."
    assert (reason.is_missed, reason.motifs) == (True, [])
    reason = against(chess.Board(FORK), "h3", ("Kd7", 200), ("Nc7+ Kd7 Nxa8", 300), chess.BLACK)
    assert english(reason.message) == (
        "White missed 1. Nc7+: the knight forks your king and rook from c7, winning a rook."
    )


def test_a_piece_that_both_moves_take_was_not_missed():
    board = chess.Board("4k3/7p/8/3b4/8/2N5/7P/3RK3 w - - 0 1")
    assert not against(board, "Rxd5", ("Ke7", -300), ("Nxd5 Kf7", 600)).is_claim


def test_a_stalemate_is_the_reason_before_any_missed_mate():
    board = chess.Board("7k/5K2/8/8/8/8/8/6Q1 w - - 0 1")
    reason = against(board, "Qg6", ("", 0), ("Qg7#", MATE - MATE_PLY))
    assert english(reason.message) == "Black has no legal move, so it is a draw by stalemate."


def refutation_of(board, move):
    """What a move allows, by a short search of our engine."""
    after, is_king_capture = board.copy(), isinstance(board, KingCaptureBoard)
    after.push(move)
    rule_set = KingCapture() if is_king_capture else Standard()
    position = read_fen(after.fen(), rule_set, chess960=board.chess960, may_be_diagram=True)
    line = Engine(king_capture=is_king_capture).think([position], Limits(nodes=8000))
    return reason_in(after, line, board.turn)


def test_our_own_search_refutes_a_move():
    board = chess.Board()
    for san in ("e4", "e5", "Qh5", "Nc6"):
        board.push_san(san)
    reason = refutation_of(board, board.parse_san("Qxf7+"))
    assert english(reason.message) == "The king takes your queen on f7."
    assert (reason.arrows, reason.squares, reason.motifs) == (["e8f7"], ["f7"], ["hangingPiece"])


def test_in_king_capture_the_king_is_taken_and_never_mated():
    board = KingCaptureBoard("4r1k1/5ppp/8/8/8/8/3RBPPP/4K3 w - - 0 1")
    said = english(refutation_of(board, board.parse_san("Bc4")).message)
    assert said == "The rook takes your king on e1."
    board = KingCaptureBoard("4r1k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1")
    said = english(refutation_of(board, board.parse_san("Rd2")).message)
    assert said.endswith("your king cannot escape capture.")


def test_castling_onto_a_rook_in_chess960_captures_nothing():
    board = chess.Board("4k3/7p/8/8/8/8/7P/5KR1 w G - 0 1", chess960=True)
    reason = reason_of(board, moves(board, "O-O"))
    assert (english(reason.message), reason.is_claim) == ("White can answer 1. O-O.", False)
    board = chess.Board("1r2k3/7p/8/8/1N6/8/7P/1R3K2 w B - 0 1", chess960=True)
    said = english(refutation_of(board, board.parse_san("O-O-O")).message)
    assert said == "The rook takes your knight on b4."


@pytest.mark.parametrize(("sure", "told"), [(1, 1), (2, 3)])
def test_small_faults_are_told_only_beside_several_sure_ones(monkeypatch, sure, told):
    drops = [400] * sure + [0] * (3 - sure) + [100]

    def examine(self, ply):
        if drop := drops[ply - 1]:
            self.losses[ply] = drop / 11
            self.faults[ply] = coach.examination.Fault("mistake", 0, -drop, [])

    monkeypatch.setattr(coach.examination.Examination, "_examine", examine)
    monkeypatch.setattr(coach.examination, "GLANCE", 1)
    view = begin("chess", "a3", "a6", "h3", "h6").view()
    assert len(coach.examine(view, "computer", lambda share: None)["faults"]) == told


@pytest.mark.parametrize(
    ("sentence", "holds"),
    [
        ("The knight takes your rook on d5, winning a rook for a knight.", True),
        ("The knight takes your rook on d5.", False),
        ("The knight takes your queen on d5, winning a rook for a knight.", False),
        ("The knight takes your rook on d4, winning a rook for a knight.", False),
        ("The knight forks your king and rook from d5, winning a pawn.", False),
    ],
)
def test_the_benchmark_catches_a_false_statement(sentence, holds):
    board = chess.Board("3rk3/7p/4p3/8/8/2N5/7P/4K3 b - - 0 1")
    move, capture = moves(board, "Rd5 Nxd5")
    assert Statement(sentence, board, move, [capture]).holds(judge=None) is holds
