"""First steps in chess. python-chess judges what is legal, and what is check, mate or stalemate."""

import random

import chess
import pytest

from oraksil.arcade.training.lessons import match_of
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.games.chess import GAME
from oraksil.games.chess.lessons import words
from oraksil.games.chess.lessons.course import LESSONS, Aim
from oraksil.games.chess.lessons.hints import hint_for
from oraksil.games.chess.lessons.paths import STANDARD
from oraksil.games.chess.lessons.queen_mate import advice, defence
from oraksil.games.chess.rules.fen import read_fen
from oraksil.text.translator import Translator

SOLUTIONS = {
    "rook": "d2d7; b2b6 b6g6 g6g3; d2e2 e2e7 e7d7; c2c6 c6g6 g6g3",
    "bishop": "c1g5; c1e3 e3b6 f1c4 c4g8; b2f6 f6h4 h4e1",
    "queen": "d1d5 d5g8; b2g7 g7c7 c7c4 c4f1; e2b5 b5b8 b8g3 g3g7",
    "king": "e2e3 e3f4; c2c3 c3d4 d4d5; e2d3 d3c4 c4d5 d5e5",
    "knight": "d3e5; g1f3 f3d4 d4b5; b1c3 c3e4; c2e3 e3f5 f5g7",
    "pawn": "e3e4 e4e5; d2d4; e4d5; b2b4 b4c5 c5d6",
    "promotion": "e6e7 e7e8q; b7c8r; f7f8n",
    "check": "a1e1; f1b5; d5e7",
    "escape": "e1d2; c2c3; e3f2; e5a1",
    "checkmate": "e1e8; b2b8; h4e7; h5h7",
    "stalemate": "c2c7; b1h1; a2a8",
    "castling": "e1g1; e1c1; e1g1; e1c1; e1g1; d1e2",
    "en-passant": "e5d6; b5c6; e5f6",
    "queen-mate": "e1e4; f4f5 f5g6 e7g7; d1d3 d3d5 d5c4 c4d4 d4e4 e4g6 e1f2 g6g3",
}
"""A stored lesson is only its name and such moves, so these must finish it for ever."""
EXERCISES = [
    (name, number, exercise)
    for name, lesson in LESSONS.items()
    for number, exercise in enumerate(lesson.exercises, 1)
]
TEXTS = Translator("en"), Translator("ko")


def actions_of(name):
    return SOLUTIONS[name].replace(";", " next").split()


def at_exercise(name, number):
    match = match_of("chess", name)
    for moves in SOLUTIONS[name].split(";")[: number - 1]:
        match.act_all([*moves.split(), "next"])
    return match


def lesson_after(match, *actions):
    trial = match.branch()
    for action in actions:
        trial.act(action)
    return trial.view()["lesson"]


def cases(is_wanted):
    found = [each for each in EXERCISES if is_wanted(each[2].aim)]
    return pytest.mark.parametrize(
        ("name", "number", "exercise"), found, ids=[f"{n}-{i}" for n, i, _ in found]
    )


@pytest.mark.parametrize("name", LESSONS)
def test_the_known_moves_finish_each_lesson_and_earn_no_record(name):
    match = match_of("chess", name)
    for action in actions_of(name):
        view = match.view()
        assert action in match.legal_actions()
        if action != "next":
            assert set(view["moves"]) == {m.uci() for m in chess.Board(view["fen"]).legal_moves}
        for event in [words.task(view["lesson"]), *match.act(action)]:
            assert all("{" not in text(event) for text in TEXTS)
        assert match.view()["lesson"]["objection"] is None
    assert (match.over, match.seats, match.log().result) == (True, ("white",), None)
    assert Match.restore(GAME, match.log()).view() == match.view()


@cases(lambda aim: True)
def test_hints_finish_each_exercise_even_after_wandering(name, number, exercise):
    match, chance = at_exercise(name, number), random.Random(f"{name} {number}")
    for turn in range(40):
        view = match.view()
        if view["lesson"]["phase"] == "done":
            break
        hint = hint_for(view)
        assert all("{" not in text(hint.message) for text in TEXTS)
        match.act(chance.choice(match.legal_actions()) if turn < 3 else hint.action)
    assert match.view()["lesson"]["phase"] == "done"


def meets(exercise, board, move):
    after = board.copy()
    after.push(move)
    is_safe = all(reply.to_square != move.to_square for reply in after.legal_moves)
    return {
        Aim.ANSWER: move.uci() == exercise.answer,
        Aim.CHECK: after.is_check() and is_safe,
        Aim.ESCAPE: board.is_check(),
        Aim.MATE: after.is_checkmate(),
        Aim.STALEMATE: after.is_stalemate(),
        Aim.CASTLE: board.is_castling(move),
        Aim.EN_PASSANT: board.is_en_passant(move),
    }[exercise.aim]


@cases(lambda aim: aim not in (Aim.VISIT, Aim.QUEEN_MATE))
def test_just_the_right_moves_are_accepted_and_each_answer_is_true(name, number, exercise):
    match = at_exercise(name, number)
    board = chess.Board(match.view()["fen"])
    assert board.is_valid() or name == "pawn"
    for move in board.legal_moves:
        lesson, after = lesson_after(match, move.uci()), board.copy()
        assert lesson["phase"] == ("done" if meets(exercise, board, move) else "missed"), move
        assert all("{" not in text(words.answer(lesson)) for text in TEXTS)
        if why := lesson["objection"]:
            after.push(move)
            assert after.is_check() == why["key"].startswith(
                ("check-", "mate-")
            ) or exercise.aim in (
                Aim.ANSWER,
                Aim.CASTLE,
            )
            assert after.is_stalemate() or why["key"] != "stalemate"
        if why and why["arrow"]:
            reply = after.parse_uci(why["arrow"])
            assert after.piece_at(reply.from_square).symbol() == why["piece"]
            assert after.is_capture(reply) or not why["key"].endswith("captured")


def test_what_the_words_claim_of_their_positions():
    def board_at(name, number, *moves):
        board = chess.Board(at_exercise(name, number).view()["fen"])
        for move in moves:
            board.push_uci(move)
        return board

    assert board_at("stalemate", 3, "a2f7").is_stalemate()
    assert {chess.D7, chess.H7} <= set(board_at("promotion", 3, "f7f8n").attacks(chess.F8))
    ways_out = [{m.uci() for m in board_at("escape", n).legal_moves} for n in (2, 3, 4)]
    assert ways_out == [{"c2c3", "d1d2"}, {"e3f2"}, {"e5a1"}]
    assert board_at("castling", 4).is_attacked_by(chess.BLACK, chess.F1)


@pytest.mark.parametrize(
    ("name", "number", "move", "said", "arrow"),
    [
        ("rook", 1, "d2e3", "A rook goes only straight", None),
        ("rook", 1, "a1a2", "no piece on a1", None),
        ("rook", 3, "d2d7", "The piece on d4 is in the way", None),
        ("rook", 3, "d2d4", "Your own piece is on d4", None),
        ("rook", 4, "c6e5", "Yours are the white ones", None),
        ("rook", 1, "d2d8q", "Only a pawn", None),
        ("king", 3, "e2f3", "The black knight attacks f3", "g5f3"),
        ("pawn", 1, "e3e5", "two on its first move", None),
        ("pawn", 3, "e4e5", "A pawn captures only diagonally", None),
        ("pawn", 3, "e4f5", "f5 is empty", None),
        ("escape", 1, "e1g1", "only one square", None),
        ("escape", 4, "h2h3", "rook would still attack your king", "a1g1"),
        ("castling", 1, "e1h1", "move the king two squares", None),
        ("castling", 3, "e1c1", "The piece on b1 is in the way", None),
        ("castling", 4, "O-O", "The black rook attacks f1", "f8f1"),
        ("castling", 5, "e1c1", "have never moved", None),
        ("castling", 6, "e1g1", "may not castle out of check", "e8e1"),
        ("en-passant", 3, "e5d6", "Too late", None),
    ],
)
def test_an_illegal_move_moves_nothing_and_is_explained(name, number, move, said, arrow):
    match = at_exercise(name, number)
    fen = match.view()["fen"]
    with pytest.raises(chess.IllegalMoveError):
        chess.Board(fen).parse_uci("e1g1" if move == "O-O" else move.replace("e1h1", "e1h2"))
    [event] = match.act(move)
    view = match.view()
    assert said in TEXTS[0](event)
    assert (view["fen"], view["lesson"]["phase"]) == (fen, "asking")
    assert not arrow or view["lesson"]["threats"] == [arrow]
    assert Match.restore(GAME, match.log()).view() == view


@pytest.mark.parametrize(
    ("name", "number", "moves", "key"),
    [
        ("pawn", 4, "b2b4 b4b5", "passed"),
        ("queen-mate", 2, "e7g7", "loses-queen"),
        ("queen-mate", 2, "e7f7", "stalemate"),
    ],
)
def test_a_miss_stays_on_the_board_until_it_is_taken_back(name, number, moves, key):
    match, (*sound, wrong) = at_exercise(name, number), moves.split()
    start = match.view()
    match.act_all(sound)
    fen = match.view()["fen"]
    match.act(wrong)
    assert (match.view()["lesson"]["objection"]["key"], match.legal_actions()) == (key, ["next"])
    assert match.view()["fen"] != fen
    match.act("next")
    assert match.view()["fen"] == fen
    match.act("again")
    assert match.view() == start


def test_nothing_but_the_moves_gets_a_learner_on():
    match = match_of("chess", "rook")
    for action in ("next", "resign", "draw", "", "verdict 1-0", "hello"):
        with pytest.raises(Refusal):
            match.act(action)
    match.act("d2d7")
    with pytest.raises(Refusal):
        match.act("d7d8")
    assert match.actions == ["d2d7"]
    for options in ({"lesson": "dragon"}, {"lesson": "rook", "daily": "2026-12-31"}):
        with pytest.raises(Refusal):
            Match.begin(GAME, options)


def can_be_mated(board, reply):
    board = board.copy()
    board.push(reply)
    for move in board.legal_moves:
        board.push(move)
        if board.is_checkmate():
            return True
        board.pop()
    return False


def test_the_lone_king_avoids_a_mate_and_makes_for_the_centre():
    board = chess.Board("6k1/8/5K2/8/8/8/8/Q7 b")
    reply = chess.Move.from_uci(defence(read_fen(board.fen(), STANDARD)).uci)
    assert any(can_be_mated(board, each) for each in board.legal_moves)
    assert not can_be_mated(board, reply)
    assert defence(read_fen("8/8/2k5/8/8/8/8/4KQ2 b", STANDARD)).uci == "c6d5"


@pytest.mark.parametrize("seed", range(4))
def test_the_advice_mates_any_defence(seed):
    chance, board = random.Random(seed), chess.Board(None)
    while not board.is_valid():
        pieces = map(chess.Piece.from_symbol, "KQk")
        board.set_piece_map(dict(zip(chance.sample(chess.SQUARES, 3), pieces, strict=True)))
    while not board.is_game_over() and board.fullmove_number < 30:
        if board.turn == chess.WHITE:
            board.push_uci(advice(read_fen(board.fen(), STANDARD))[0].uci)
        else:
            board.push(chance.choice(list(board.legal_moves)))
    assert board.is_checkmate()
