import tracemalloc

import pytest

from oraksil.core.history import History, extended
from oraksil.core.match import Match
from oraksil.core.rules import Result
from oraksil.games.chess import GAME
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.square import SQUARES, Square
from tests.support import begin, english, refusal_of

BOTH = pytest.mark.parametrize("rules", ["king-capture", "standard"])
FOOLS_MATE = ("f3", "e5", "g4", "Qh4")
THERE_AND_BACK = ("g1f3", "g8f6", "f3g1", "f6g8")


def ending(match):
    return match.view()["result"], match.view()["reason"]


def placement(match):
    return match.view()["fen"].split()[0]


def test_squares_are_checked_for_range():
    assert len(set(SQUARES)) == 64
    for file, rank in ((8, 0), (0, 8), (-1, 0), (0, -1)):
        with pytest.raises(ValueError, match="off the board"):
            Square.at(file, rank)


@pytest.mark.parametrize(
    ("fen", "white", "black"),
    [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", 38, 38),
        ("1kr5/p1pb4/1p2q3/8/5NQ1/5P1P/5PP1/4RK2", 19.5, 20),
        ("4k3/8/P7/8/p7/P7/P7/4K3", 1.5, 1),
    ],
)
def test_score(fen, white, black):
    assert begin("chess", fen=fen).view()["score"] == {"white": white, "black": black}


@BOTH
def test_en_passant_removes_the_pawn(rules):
    match = begin("chess", "e4", "a6", "e5", "d5", "exd6", rules=rules)
    assert placement(match) == "rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR"


@pytest.mark.parametrize(("rules", "shown"), [("king-capture", "c6"), ("standard", "-")])
def test_en_passant_is_shown_only_when_it_can_be_played(rules, shown):
    match = begin("chess", "c5", rules=rules, fen="4k3/2p5/8/KP5r/8/8/8/8 b")
    assert match.view()["fen"].split()[3] == shown


@BOTH
@pytest.mark.parametrize(
    ("fen", "code"),
    [
        ("4k2r/3P4/8/8/8/8/8/4K3 b k - 0 1", "check"),
        ("4k2r/4P3/8/8/8/8/8/4K3 b k", "check"),
        ("4k2r/7P/8/8/8/8/8/4K3 b k", "check"),
        ("4kb1r/8/8/8/8/8/8/4K3 b k", "illegal"),
        ("4k2r/8/8/8/8/8/8/4K3 b -", "illegal"),
        ("k3r3/8/8/8/8/8/8/K7 b", "illegal"),
    ],
)
def test_castling_is_refused(rules, fen, code):
    assert refusal_of(begin("chess", rules=rules, fen=fen), "O-O").code == code


@pytest.mark.parametrize(
    ("move", "code", "cause"),
    [
        ("e4 e5", "empty", "no piece on e4"),
        ("e7 e5", "not-yours", "White's turn"),
        ("e2 e5", "illegal", "does not move"),
        ("e2 e2", "illegal", "does not move"),
        ("e2 d3", "illegal", "only to capture"),
        ("a1 a4", "illegal", "blocked by the piece on a2"),
        ("b1 d2", "illegal", "own piece"),
        ("Nd2", "illegal", "own piece"),
        ("Nd4", "illegal", "No knight"),
        ("e2e4q", "illegal", "last rank"),
        ("move e2 e9", "syntax", '"e9" is not a square'),
        ("move i2 a3", "syntax", '"i2" is not a square'),
        ("move b2", "syntax", "where the piece on b2 goes"),
        ("resign red", "syntax", "resign white"),
        *[(text, "syntax", "not a move") for text in ("--", "Z0", "0000", "@@@@", "Qh9", "move")],
    ],
)
def test_a_refused_move_says_why(move, code, cause):
    refusal = refusal_of(begin("chess"), move)
    assert refusal.code == code
    assert cause in english(refusal.message)


def test_by_default_the_king_is_captured():
    match = begin("chess", *FOOLS_MATE)
    assert (match.view()["check"], match.over) == (True, False)
    match.act_all(["a3", "Qxe1"])
    assert ending(match) == ("0-1", "king-captured")
    assert match.view()["moves"] == []
    assert refusal_of(match, "a4").code == "over"
    assert match.log().result == Result(3, True, "king-capture", {"result": "0-1"})


def test_checkmate_ends_a_standard_game():
    assert ending(begin("chess", *FOOLS_MATE, rules="standard")) == ("0-1", "checkmate")


@pytest.mark.parametrize("move", ["a3", "a2a3", "Nf3", "Ng1f3"])
def test_standard_refuses_to_leave_the_king_attacked(move):
    match = begin("chess", rules="standard", fen="4r2k/8/8/8/8/8/P2N4/4K1N1")
    assert refusal_of(match, move).code == "check"


@pytest.mark.parametrize(
    ("fen", "king_capture", "standard"),
    [
        ("7k/5Q2/6K1/8/8/8/8/8 b", None, "stalemate"),
        ("k7/8/8/8/8/8/8/KN6", None, "insufficient-material"),
        ("kb6/8/8/8/8/8/8/K1B5", None, "insufficient-material"),
        ("kb6/8/8/8/8/8/8/KB6", None, None),
        ("kn6/8/8/8/8/8/8/KN6", None, None),
        ("KRRRRRRR/PPPPPPPP/8/8/8/8/8/7k w", "stalemate", "stalemate"),
        ("k7/8/8/8/8/8/8/KR6 w - - 149 90", None, None),
        ("k7/8/8/8/8/8/8/KR6 w - - 150 90", "seventy-five-moves", "seventy-five-moves"),
        ("R6k/8/6K1/8/8/8/8/8 b - - 150 90", "seventy-five-moves", "checkmate"),
    ],
)
def test_automatic_endings(fen, king_capture, standard):
    assert begin("chess", fen=fen).view()["reason"] == king_capture
    assert begin("chess", fen=fen, rules="standard").view()["reason"] == standard


@BOTH
def test_repetition(rules):
    def after(plies, *more):
        return ending(begin("chess", *(THERE_AND_BACK * 4)[:plies], *more, rules=rules))

    assert after(7, "draw") == after(15) == (None, None)
    assert after(8, "draw") == ("1/2-1/2", "threefold-repetition")
    assert after(16) == ("1/2-1/2", "fivefold-repetition")


@BOTH
@pytest.mark.parametrize(("plies", "reason"), [(99, None), (100, "fifty-moves")])
def test_fifty_moves_may_be_claimed(rules, plies, reason):
    match = begin("chess", "draw", rules=rules, fen=f"k7/8/8/8/8/8/8/KR6 w - - {plies} 60")
    assert match.view()["reason"] == reason


def test_an_offer_stands_through_the_offerers_move():
    match = begin("chess", "d4", "d5", "draw", "draw", "e4")
    assert (match.view()["offer"], match.over) == ("white", False)
    match.act("draw")
    assert match.log().result == Result(2, False, "king-capture", {"result": "1/2-1/2"})


def test_moving_declines_an_offer():
    assert begin("chess", "draw", "e4", "e5").view()["offer"] is None
    assert not begin("chess", "draw", "e4", "e5", "d4", "draw").over


@pytest.mark.parametrize(
    ("action", "result"), [("resign", "1-0"), ("resign black", "1-0"), ("Resign  WHITE", "0-1")]
)
def test_resignation(action, result):
    assert ending(begin("chess", "e4", action)) == (result, "resignation")


def test_a_chosen_position_is_assisted():
    assert begin("chess", fen="k7/8/8/8/8/8/8/KR6").assisted
    assert not begin("chess", rules="standard").assisted


ALMOST_THREE_TIMES = (THERE_AND_BACK * 2)[:7]


@BOTH
@pytest.mark.parametrize("claim", [["draw Ng8"], ["DRAW move f6 g8"], ["draw", "Ng8"]])
def test_a_claim_may_rest_on_the_move_about_to_be_made(rules, claim):
    match = begin("chess", *ALMOST_THREE_TIMES, *claim, rules=rules)
    assert ending(match) == ("1/2-1/2", "threefold-repetition")
    assert (match.actions[-1], match.view()["history"][-1]) == ("draw f6g8", "f6g8")
    assert Match.restore(GAME, match.log()).view() == match.view()


def test_a_stored_draw_and_its_move_are_still_an_offer():
    match = begin("chess", *ALMOST_THREE_TIMES)
    match.act_all(["draw", "f6g8"])
    assert (match.view()["offer"], match.over) == ("black", False)


@pytest.mark.parametrize(
    ("move", "reason"), [("Ra2", "fifty-moves"), ("Ra8", "checkmate"), ("b3", None)]
)
def test_the_fiftieth_move_may_carry_the_claim(move, reason):
    fen = "7k/8/6K1/8/8/8/1P6/R7 w - - 99 60"
    assert begin("chess", f"draw {move}", rules="standard", fen=fen).view()["reason"] == reason


def test_a_claim_that_fails_plays_its_move_and_stands_as_an_offer():
    match = begin("chess", "a3", "a6", "draw e4")
    assert (match.view()["history"][2:], match.view()["offer"]) == (["e2e4"], "white")
    assert refusal_of(match, "draw e7e4").code == "illegal"
    match.act("draw e5")
    assert ending(match) == ("1/2-1/2", "agreement")


@pytest.mark.parametrize("actions", ["resign black", "resign", "draw|resign", "e4|resign white"])
def test_a_winner_who_never_moved_earns_no_record(actions):
    match = begin("chess", *actions.split("|"))
    assert (match.over, match.log().result) == (True, None)


def test_giving_up_at_once_to_the_computer_is_still_a_loss():
    assert begin("chess", "resign", black="computer").log().result.won is False


def test_length_is_in_moves():
    actions = begin("chess", "draw", "e4", "e5", "draw Nf3", "resign").actions
    assert english(GAME.length({}, actions)) == "2 moves"


def test_a_long_history_reads_as_a_tuple():
    moves = tuple(map(str, range(1000)))
    history = extended(moves[:-1], moves[-1])
    assert (history, len(history), history[-3:]) == (moves, 1000, moves[-3:])
    assert [history[index] for index in range(-1000, 1000)] == [*moves, *moves]


def test_a_late_move_does_not_copy_the_history():
    state = GAME.rules.start({"rules": "standard", "fen": None}, 0)
    state = state._replace(history=History(THERE_AND_BACK * 25_000))
    tracemalloc.start()
    GAME.rules.apply(state, "g1f3")
    _, most_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert most_bytes < len(state.history)


def test_a_scoresheet_follows_a_different_line():
    sheet = Scoresheet(begin("chess", "e4", "e5", "Nf3").view())
    assert sheet.san(2) == "e5"
    sheet.follow(["e2e4", "c7c5"])
    assert (sheet.latest, sheet.san(2)) == (2, "c5")
