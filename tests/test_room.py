"""The room: who may do what, the computer's turns, and several callers at once."""

import sys
import threading
from contextlib import closing, suppress

import pytest

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.room import Room
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.seating import Occupant, Sitting
from oraksil.games.bridge.bot import GameBot
from oraksil.storage.store import Store
from oraksil.text.translator import Translator
from tests.support import begin

PERSON = Occupant()


@pytest.fixture
def arcade(home):
    with closing(Store(home)) as store:
        yield Arcade(Translator("en"), store)


def code_of(call, *arguments, **how):
    with pytest.raises(Refusal) as caught:
        call(*arguments, **how)
    return caught.value.code


def test_a_seat_speaks_only_for_itself_and_needs_no_turn_to_resign():
    room = Room(begin("chess"))
    assert code_of(room.act, "resign black", "white") == "forbidden"
    assert code_of(room.act, "draw black", "white") == "forbidden"
    room.act("resign", "black")
    assert (room.match.actions, room.match.payoffs) == (["resign black"], {"white": 1, "black": -1})


def test_a_draw_is_offered_and_accepted_out_of_turn():
    room = Room(begin("chess", "e4"))
    room.act("draw", "white")
    assert (room.match.actions[-1], room.view()["offer"]) == ("draw white", "white")
    room.act("e5", "black")
    assert room.view()["offer"] is None
    room.act("draw", "white")
    room.act("draw", "black")
    assert room.view()["reason"] == "agreement"


def test_nobody_speaks_for_the_computer():
    room = Room(begin("chess", black="computer"))
    assert code_of(room.act, "draw black") == code_of(room.act, "resign black") == "not-yours"
    room.act("e4")
    assert (code_of(room.act, "e5"), code_of(room.act, "e5", "black")) == ("turn", "seat")


def test_a_seat_in_invaders_flies_only_its_own_ship():
    room = Room(begin("invaders", "wait*360", players=2))
    assert code_of(room.act, "left,left", "1") == "forbidden"
    room.act("left*5", "2")
    assert [ship["x"] for ship in room.view()["ships"]] == [112, 302]


def test_help_is_forbidden_to_a_seat_that_plays_a_person_but_not_to_one_keyboard():
    room = Room(begin("chess", "e4", "e5"))
    assert code_of(room.hint, seat="white") == code_of(room.undo, "black") == "forbidden"
    assert not room.match.assisted
    room.undo()
    assert (room.match.actions, room.revision, room.match.assisted) == (["e2e4"], 1, True)


def test_a_bot_can_be_given_any_seat_but_the_match_is_then_unranked(arcade):
    bot = Occupant("computer", skill=1)
    live = arcade.host(begin("baseball", mode="versus"), occupants={"1": bot})
    for action in ("secret 421", "123"):
        list(live.computer_turns())
        live.act(action, "2")
    assert live.match.assisted
    resumed = arcade.resume(live.id)
    assert (resumed.occupants, len(list(resumed.computer_turns()))) == ({"1": bot, "2": PERSON}, 1)
    resumed.undo("2")
    assert (resumed.match.to_act, len(resumed.match.actions)) == (("2",), 3)


def test_a_decision_that_comes_too_late_is_dropped():
    room = Room(begin("chess", "e4", black="computer", skill=1))
    late = room.decide()
    room.undo()
    room.act("d4")
    assert (room.commit(late), room.match.actions) == (None, ["d2d4"])
    timely = room.decide()
    assert room.commit(timely)
    assert (room.commit(timely), len(room.match.actions)) == (None, 2)


def test_each_computer_seat_has_its_own_skill(oraksil, arcade, monkeypatch):
    seen, choose = set(), GameBot.choose

    def spy(bot, view, *more):
        seen.add((view["turn"], bot.options["skill"]))
        return choose(bot, view, *more)

    monkeypatch.setattr(GameBot, "choose", spy)
    oraksil("bridge", "--players", 3, "--bots", 2, "--skill", "1, 3", "--json", typed=["stay"])
    assert seen == {(2, 1), (3, 3)}
    assert [sitting.occupant.skill for sitting in arcade.seating(1)] == [None, 1, 3]


@pytest.mark.parametrize("skills", ["1,2,3", "1,9", "1,"])
def test_a_list_of_skills_must_fit_the_seats(oraksil, skills):
    run = oraksil("chess", "--white", "computer", "--black", "computer", "--skill", skills)
    assert (run.status, "skill" in run.err) == (2, True)


def test_the_store_keeps_who_sat_where_and_what_each_was_paid(oraksil, arcade):
    oraksil("chess", "--black", "computer", "--skill", 1, typed=["e4"])
    bot = Occupant("computer", 1)
    assert arcade.load(1).stored.seating == (Sitting("white", PERSON), Sitting("black", bot))
    oraksil("resume", typed=["resign"])
    assert arcade.load(1).stored.seating == (Sitting("white", PERSON, -1), Sitting("black", bot, 1))
    oraksil("resume", 1, typed=["undo"])
    assert [sitting.payoff for sitting in arcade.load(1).stored.seating] == [None, None]


def race(play):
    """Two threads open at once, each with a move of White's. Returns how many were accepted."""
    start, accepted = threading.Barrier(2), []

    def send(move):
        start.wait()
        with suppress(Refusal):
            play(move)
            accepted.append(move)

    threads = [threading.Thread(target=send, args=[move]) for move in ("e2e4", "d2d4")]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        for step in (threading.Thread.start, threading.Thread.join):
            list(map(step, threads))
    finally:
        sys.setswitchinterval(interval)
    return accepted


def test_two_callers_at_once_cannot_corrupt_a_match(arcade):
    for _ in range(200):
        live = arcade.host(begin("chess"))
        accepted = race(live.act)
        assert len(accepted) == 1
        assert live.match.actions == accepted == list(arcade.load(live.id).log.actions)
        assert Match.restore(live.game, live.match.log()).view() == live.view()


def test_a_take_back_from_long_ago_plays_the_match_through_only_once(monkeypatch):
    match = begin("bridge", "stay", "resign 1", *["stay"] * 200, players=3)
    played, apply = [], match.game.rules.apply
    monkeypatch.setattr(match.game.rules, "apply", lambda *step: played.append(1) or apply(*step))
    assert Room(match).before_turn_of("1").actions == []
    assert len(played) <= len(match.actions)


def names_in(room):
    return [who.name if who.is_person else "computer" for who in room.occupants.values()]


@pytest.mark.parametrize(
    ("game", "options", "typed", "actions", "after"),
    [
        ("chess", {}, {}, ["e4", "resign"], ["Lee", "Kim"]),
        ("chess", {}, {"clock": "5+0"}, ["e4", "resign"], ["Lee", "Kim"]),
        ("chess", {}, {}, ["e4"], ["Kim", "Lee"]),
        ("chess", {"black": "computer"}, {}, ["resign"], ["computer", "Kim"]),
        ("chess", {"black": "computer"}, {"black": "computer"}, ["resign"], ["Kim", "computer"]),
        ("bridge", {"players": 3}, {}, ["resign 1", "resign 2"], ["Park", "Kim", "Lee"]),
        ("invaders", {"players": 2}, {}, ["wait,wait*100000"], ["Kim", "Lee"]),
    ],
)
def test_a_rematch_moves_rivals_on_by_a_seat(arcade, game, options, typed, actions, after):
    arcade.name_company(["Kim", "Lee", "Park"])
    room = arcade.host(begin(game, **options), typed)
    for action in actions:
        room.act(action)
    rematch = arcade.rematch(room)
    assert (names_in(rematch), rematch.match.assisted) == (after, False)
