"""Resigning, agreeing a draw and winning on time, by the FIDE Laws of Chess."""

import chess
import pytest

from oraksil.arcade.room import Room
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.rng import Rng
from oraksil.games.chess import GAME, files
from oraksil.games.chess.bot import GameBot
from oraksil.games.chess.web import GamePresenter
from tests.support import begin, english

DRAW = "1/2-1/2"
BARE_BLACK_KING = "4k3/8/8/8/8/8/8/3QK3"


@pytest.mark.parametrize("clock", ["off", "5+0"])
@pytest.mark.parametrize("turn", ["w", "b"])
@pytest.mark.parametrize("side", ["white", "black"])
@pytest.mark.parametrize(
    "men", [BARE_BLACK_KING, "4k1n1/8/8/8/8/8/8/3QK3", "4k1n1/8/8/8/8/8/P7/4K3"]
)
def test_resigning_is_a_draw_if_the_other_side_could_never_mate(men, side, turn, clock):
    fen, is_white = f"{men} {turn} - - 0 40", side == "white"
    is_drawn = chess.Board(fen).has_insufficient_material(not is_white)
    expected = DRAW if is_drawn else "0-1" if is_white else "1-0"
    ways = [(f"resign {side}", None), ("resign", side), (f"Resign {side}", side)]
    for action, seat in ways + [("resign", None)] * side.startswith(turn):
        room = Room(begin("chess", rules="standard", fen=fen, clock=clock))
        room.act(action, seat)
        assert room.view()["result"] == expected
        assert Match.restore(GAME, room.match.log()).view() == room.view()
        assert f'[Result "{expected}"]' in files.write(room.match.log())


def test_a_bare_king_can_win_under_king_capture():
    room = Room(begin("chess", fen=BARE_BLACK_KING))
    room.act("resign white")
    assert room.view()["result"] == "0-1"


def test_a_seat_cannot_resign_into_a_draw_for_the_other():
    room = Room(begin("chess", rules="standard", fen=BARE_BLACK_KING))
    with pytest.raises(Refusal, match="forbidden"):
        room.act("resign white", "black")


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "White resigned, but Black cannot mate"),
        ("ko", "백이 기권했지만 흑이 메이트할 수 없어"),
    ],
)
def test_the_console_says_why_a_resignation_is_a_draw(oraksil, language, said):
    flags = ("--rules", "standard", "--fen", f"{BARE_BLACK_KING} b", "--lang", language)
    assert said in oraksil("chess", *flags, typed=["resign white"]).out


def test_the_pipe_and_the_page_call_it_a_draw(oraksil):
    flags = ("--rules", "standard", "--fen", BARE_BLACK_KING, "--json")
    view = oraksil("chess", *flags, typed=["resign"]).replies[-1]
    assert (view["result"], view["payoffs"]) == (DRAW, {"white": 0, "black": 0})
    assert "a draw" in english(GamePresenter().scene(view)["verdict"])


@pytest.mark.parametrize(
    ("before", "action", "seat"),
    [
        (["draw"], "draw black", None),
        (["draw"], "draw", "black"),
        (["draw", "e4"], "draw", None),
        (["draw e4"], "draw e5", None),
        (["draw e4"], "draw e5", "black"),
        (["e4", "draw"], "draw", "white"),
        (["e4", "draw white"], "DRAW", None),
    ],
)
@pytest.mark.parametrize("options", [{}, {"rules": "standard", "clock": "5+0", "chess960": 0}])
def test_a_draw_cannot_be_agreed_before_both_have_moved(before, action, seat, options):
    room = Room(begin("chess", *before, **options))
    with pytest.raises(Refusal) as caught:
        room.act(action, seat)
    assert "both sides have made a move" in english(caught.value.message)
    assert not room.over


def test_an_offer_with_blacks_first_move_can_be_accepted():
    room = Room(begin("chess"))
    for action in ("e4", "draw", "e5", "draw"):
        room.act(action)
    assert room.view()["reason"] == "agreement"


def test_the_computer_accepts_no_draw_before_it_has_moved():
    # White has three queens and no rooks, so Black would gladly take a draw.
    fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/QNBQKBNQ w kq - 0"
    answers = []
    for number in (1, 20):
        match = begin("chess", "draw Nf3", black="computer", fen=f"{fen} {number}")
        answers.append(GameBot(match.options).choose(match.view(), Rng(0)) == "draw")
    assert answers == [False, True]


@pytest.mark.parametrize(
    ("fen", "actions", "result"),
    [(BARE_BLACK_KING, ("resign white",), "0-1"), (None, ("draw", "e2e4", "draw"), DRAW)],
)
def test_a_stored_match_keeps_the_end_that_it_had(fen, actions, result):
    options = GAME.with_defaults({"rules": "standard", "fen": fen})
    log = Match(GAME, options, 0).log()._replace(actions=actions)
    assert Match.restore(GAME, log).view()["result"] == result
    assert f'[Result "{result}"]' in files.write(log)


def test_only_a_win_on_time_is_left_out_of_the_rankings():
    on_time = begin("chess", "e4", "e5 @60000", clock="1+0").log().result
    resigned = begin("chess", "e4", "resign @10", clock="1+0").log().result
    assert (on_time.won, on_time.details.get("unranked")) == (True, True)
    assert (resigned.won, resigned.details.get("unranked")) == (True, None)
