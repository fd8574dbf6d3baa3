"""python-chess is the oracle."""

import io
import random

import chess
import chess.engine
import chess.pgn
import pytest

from oraksil.core.message import Refusal
from oraksil.games.chess import files
from oraksil.games.chess.bot.engine.generation import legal_moves
from oraksil.games.chess.bot.engine.position import after, decoded, encoded, from_board
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.scoresheet import Scoresheet
from tests.chess.test_window import by_drag
from tests.support import COMMAND, begin


def test_every_number_has_its_position():
    for number in range(960):
        fen = begin("chess", rules="standard", chess960=number).view()["fen"]
        assert fen == chess.Board.from_chess960_pos(number).fen()


@pytest.mark.parametrize("typed", ["960", "-1", "fischer", "1.5", ""])
def test_a_bad_number_is_refused(typed):
    with pytest.raises(Refusal, match="chess960"):
        begin("chess", chess960=typed)


def eager_to_castle(board, rng):
    moves = list(board.legal_moves)
    calm = [m for m in moves if board.piece_type_at(m.from_square) not in (chess.KING, chess.ROOK)]
    clearing = [m for m in calm if chess.square_rank(m.from_square) in (0, 7)]
    castlings = [m for m in moves if board.is_castling(m) and rng.random() < 0.4]
    return rng.choice(castlings or clearing * 4 + calm or moves)


@pytest.mark.slow
def test_the_rules_the_engine_and_pgn_agree_with_the_oracle():
    rng, castlings = random.Random(1), 0
    for number in rng.sample(range(960), 30):
        match = begin("chess", rules="standard", chess960=number)
        board = chess.Board.from_chess960_pos(number)
        position = from_board(Scoresheet(match.view()).boards[0])
        while board.ply() < 40 and not match.over:
            expected = sorted(move.uci() for move in board.legal_moves)
            assert (match.view()["fen"], match.legal_actions()) == (board.fen(), expected)
            assert sorted(decoded(move).uci for move in legal_moves(position)) == expected
            move = eager_to_castle(board, rng)
            castlings += board.is_castling(move)
            position = after(position, encoded(Move.from_uci(move.uci())))
            match.act(board.san_and_push(move))
        assert position.sums == from_board(Scoresheet(match.view()).boards[-1]).sums
        game = chess.pgn.read_game(io.StringIO(files.write(match.log())))
        assert (game.errors, game.end().board().fen()) == ([], board.fen())
        [log] = files.read(str(chess.pgn.Game.from_board(board))).matches
        assert list(log.actions) == match.actions
    assert castlings > 25


def test_king_capture_is_played_from_a_shuffled_start_too():
    match = begin("chess", "e4", "e5", chess960=0)
    [log] = files.read(files.write(match.log())).matches
    assert type(match).restore(match.game, log).view() == match.view()
    assert (match.view()["rules"], match.view()["fen"][:8]) == ("king-capture", "bbqnnrkr")


def test_the_engine_castles_over_uci():
    board = chess.Board("2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", chess960=True)
    with chess.engine.SimpleEngine.popen_uci([*COMMAND, "uci"], timeout=60) as engine:
        assert board.san(engine.play(board, chess.engine.Limit(depth=3)).move) == "O-O-O#"


def test_the_window_castles_by_putting_the_king_on_its_rook(window):
    live = window.begin("chess", rules="standard", chess960=0, fen="1k6/8/8/8/8/8/8/5KR1 w G - 0 1")
    by_drag(window, "f1g1")
    window.settle()
    assert live.view()["fen"].startswith("1k6/8/8/8/8/8/8/5RK1 b -")


def test_a_random_colour_gives_either_side():
    drawn = [begin("chess", black="computer", colour="random", seed=n) for n in range(20)]
    assert {match.computer_seats for match in drawn} == {("white",), ("black",)}


SHUFFLED = "rk4r1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1 w KQkq - 0 1"
BY_FILES = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w HAha - 0 1"


@pytest.mark.parametrize(
    ("fen", "moves"),
    [
        (SHUFFLED, "1. O-O *"),
        (SHUFFLED, "1. e4 O-O-O 1-0"),
        (SHUFFLED, "1. e4 *"),
        (SHUFFLED, "1. e4 e5 (1... O-O) 1-0"),
        (SHUFFLED.replace("KQkq", "K"), "1. O-O *"),
        (BY_FILES, "1. O-O O-O-O *"),
        (BY_FILES.replace("HAha", "Hq"), "1. e4 1-0"),
    ],
)
def test_with_no_variant_castling_is_read_as_python_chess_reads_it(fen, moves):
    def as_read(text):
        game = chess.pgn.read_game(io.StringIO(text))
        return game.errors, game.board().chess960, game.board().fen(), game.end().board().fen()

    text = f'[FEN "{fen}"]\n\n{moves}'
    [log] = files.read(text).matches
    assert as_read(files.write(log)) == as_read(text)
    assert files.read(files.write(log)).matches[0].actions == log.actions


@pytest.mark.parametrize(
    ("fen", "result", "stored"),
    [
        (SHUFFLED, "1-0", SHUFFLED.replace("KQkq", "-")),
        ("r4rk1/pppppppp/8/8/8/8/PPPPPPPP/R4RK1 w KQkq - 0 1", "*", None),
    ],
)
def test_rights_that_cannot_matter_leave_a_game_as_libraries_hold_it(fen, result, stored):
    [log] = files.read(f'[FEN "{fen}"]\n\n1. e4 {result}').matches
    expected = stored or fen.replace("KQkq", "-")
    assert (log.options["fen"], log.options["chess960"]) == (expected, "off")


@pytest.mark.parametrize(("fen", "castling"), [(SHUFFLED, "b1g1"), (BY_FILES, "e1g1")])
def test_a_typed_fen_castles_as_its_pieces_stand(fen, castling):
    assert begin("chess", "O-O", fen=fen).actions == [castling]


def test_a_stored_game_with_rights_by_file_still_opens():
    match = begin("chess")
    log = match.log()._replace(options={**match.options, "fen": BY_FILES}, actions=("e1h1",))
    assert type(match).restore(match.game, log).view()["fen"].split()[0].endswith("/R4RK1")
