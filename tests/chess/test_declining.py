"""Saying no to a draw without moving."""

import pytest

from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.games.chess import GAME, files
from tests.support import begin, english, refusal_of


def test_declining_withdraws_the_offer_and_leaves_the_turn():
    match = begin("chess", "e4", "e5", "draw Nf3")
    assert match.is_idle("decline")
    assert list(map(english, match.act("decline"))) == ["Black declines the draw."]
    assert (match.view()["offer"], match.to_act) == (None, ("black",))
    match.act("draw")  # There is nothing left to accept, so this is Black's own offer.
    assert (match.view()["offer"], match.over) == ("black", False)
    assert Match.restore(GAME, match.log()).view() == match.view()


def test_declining_needs_no_turn_and_costs_the_other_side_no_time():
    match = begin("chess", "e4 @0", "e5 @1000", "draw @2000", clock="1+5")
    left = match.view()["clock"]
    match.act("decline @0", seat="black")
    assert (match.view()["offer"], match.view()["clock"]) == (None, left)


def test_only_an_offer_that_was_made_to_you_can_be_declined():
    assert refusal_of(begin("chess", "e4"), "decline").code == "illegal"
    assert refusal_of(begin("chess", "draw", black="computer"), "decline").code == "illegal"
    match = begin("chess", "e4", "e5", "draw")
    for action in ("decline", "decline black"):
        with pytest.raises(Refusal):
            match.act(action, seat="white")
    assert match.view()["offer"] == "white"


def test_a_declined_draw_leaves_no_trace_in_pgn_or_in_the_length():
    plain = begin("chess", "e4 @0", "e5 @0", "Nf3 @0", "Nc6 @0", clock="1+0").log()
    asked = begin("chess", "e4 @0", "e5 @0", "draw Nf3 @0", "decline @0", "Nc6 @0", clock="1+0")
    assert files.write(asked.log()) == files.write(plain)
    assert english(GAME.length(asked.options, asked.actions)) == "2 moves"


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_window_declines(window, language):
    window.shell.arcade.text.language = language
    live = window.begin("chess", "d4", "d5", "draw e4")
    window.check_layout()
    window.click("chess.window.decline")
    assert live.view()["offer"] is None
