"""The contract of seats, for every game and mode."""

import json
import random
from copy import deepcopy

import pytest

from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.rng import Rng
from oraksil.games.baseball.rules import Round
from oraksil.games.baseball.rules.digits import fitting, judge
from oraksil.games.bridge import rules as bridge
from oraksil.games.bridge.rules.race import RaceRules, RaceState
from tests.modes import modes
from tests.players import random_action
from tests.support import begin


def positions(game, options, count=40, seed=1):
    """A match, yielded before each action. Where several seats may act, any of them does."""
    match, rng = begin(game, seed=seed, **options), random.Random(seed)
    for _ in range(count):
        if match.over:
            return
        yield match
        seat = rng.choice(match.to_act)
        match.act(random_action(match, rng, seat), seat=seat)


@modes()
def test_every_listed_action_is_accepted_in_its_one_text_form(game, options):
    for match in positions(game, options, count=14):
        for seat in match.seats:
            legal = match.legal_actions(seat)
            assert (legal is None) == (game == "baseball")
            assert legal is None or bool(legal) == (seat in match.to_act)
            assert len(legal or ()) == len(set(legal or ()))
            for action in legal or ():
                (tried := match.branch()).act(action, seat=seat)
                assert action in tried.actions[-1].split(",")


@modes()
def test_a_seat_out_of_turn_is_refused(game, options):
    for match in positions(game, options):
        play, before = random_action(match, random.Random(0)), list(match.actions)
        for seat in (*match.seats, "9"):
            if seat not in match.to_act:
                with pytest.raises(Refusal) as caught:
                    match.act(play, seat=seat)
                assert caught.value.code == ("turn" if seat in match.seats else "seat")
        assert match.actions == before


@modes()
def test_what_seats_sent_replays_from_its_text_to_the_same_payoffs(game, options):
    for match in positions(game, options, count=5000):
        assert match.payoffs is None
        assert match.to_act
        assert set(match.to_act) <= set(match.seats)
    assert (match.to_act, tuple(match.payoffs)) == ((), match.seats)
    assert match.legal_actions() in ([], None)
    again = Match.restore(match.game, match.log())
    assert (again.view(), again.payoffs) == (match.view(), match.payoffs)


@modes()
def test_a_branch_goes_its_own_way(game, options):
    *_, match = positions(game, options, count=4)
    before, branch = (deepcopy(match.view()), list(match.actions)), match.branch()
    assert branch.view() == before[0]
    branch.act(random_action(branch, random.Random(2)))
    assert branch.view() != before[0]
    assert (match.view(), match.actions) == before


# Each of these changes all that a viewer may not know, and nothing that they may.


def _other_secret(secret, guesses, rng):
    evidence = tuple((guess, judge(secret, guess)) for guess in guesses)
    return rng.choice(fitting(len(secret), evidence))


def _other_baseball(state, viewer, rng):
    if isinstance(state, Round):
        return state._replace(secret=_other_secret(state.secret, state.guesses, rng))
    rivals = {"1": state.guesses[1::2], "2": state.guesses[::2]}
    secrets = tuple(
        (seat, secret if seat == viewer else _other_secret(secret, rivals[seat], rng))
        for seat, secret in state.secrets
    )
    return state._replace(secrets=secrets)


def _other_invaders(state, viewer, rng):
    other = deepcopy(state)
    other.seed = rng.getrandbits(40)
    other._shot_rng = other._special_rng = other._drop_rng = Rng(other.seed)
    other._next_shot += rng.randint(1, 50)
    other._next_special += rng.randint(1, 50)
    return other


def _other_bridge(state, viewer, rng):
    other = state._replace(seed=rng.getrandbits(40))
    if not isinstance(state, RaceState):
        return other
    choices = {
        seat: choice if seat == viewer else rng.choice(RaceRules().legal_actions(state, seat))
        for seat, choice in state.choices.items()
    }
    return other._replace(choices=choices)


HIDDEN_CHANGED = {
    "baseball": _other_baseball,
    "bridge": _other_bridge,
    "invaders": _other_invaders,
}


def _is_revealing(game, state, other, action):
    """Whether an action rightly makes known some of what two states differ in."""
    if game == "bridge":
        return len(state.waiting) == 1 if isinstance(state, RaceState) else action == "roll"
    if game == "invaders":  # Whatever is drawn in a tick shows at once.
        return any(
            each.clock + 1 >= min(each._next_shot, each._next_special) for each in (state, other)
        )
    if game == "baseball" and action.isdigit():
        targets = [
            s.secret if isinstance(s, Round) else s.target_of(s.to_act[0]) for s in (state, other)
        ]
        return judge(targets[0], action) != judge(targets[1], action)
    return False


def check_for_leaks(game, options):
    rng = random.Random(3)
    for match in positions(game, options):
        rules, state, seat = match.game.rules, match._state, match.to_act[0]
        for viewer in (None, *match.seats):
            other = HIDDEN_CHANGED.get(game, lambda state, *_: state)(state, viewer, rng)
            action = random_action(match, rng, seat).partition("*")[0]
            # What a seat sends in secret is hidden from the others too.
            is_hidden = rules.is_secret(action) and viewer != seat
            actions = action, random_action(match, rng, seat) if is_hidden else action
            known = []
            for each, sent in zip((state, other), actions, strict=True):
                legal = rules.legal_actions(each, seat) if viewer == seat else None
                known.append([rules.view_for(each, viewer), rules.to_act(each), legal])
                if viewer is None:
                    known[-1].append(rules.view(each))
                if not _is_revealing(game, state, other, action):
                    step = rules.apply_as(
                        deepcopy(each) if match.game.real_time else each, seat, sent
                    )
                    known[-1].append(rules.events_for(step.events, viewer))
                    if rules.is_over(step.state):  # The end shows everything.
                        known[-1].pop()
            assert known[0] == known[1], "a leak"


@modes()
def test_changing_what_is_hidden_leaves_a_seat_none_the_wiser(game, options):
    check_for_leaks(game, options)


def next_die(state):
    return Rng(state.seed, "die", state.seat, len(state.player.rolls) + 1).between(1, 6)


def test_a_planted_leak_of_the_next_die_in_the_view_is_caught(monkeypatch):
    view = bridge.BridgeRules.view
    monkeypatch.setattr(
        bridge.BridgeRules, "view", lambda rules, state: view(rules, state) | {"n": next_die(state)}
    )
    with pytest.raises(AssertionError, match="a leak"):
        check_for_leaks("bridge", {})


def test_a_planted_leak_of_the_next_die_in_an_event_is_caught(monkeypatch):
    move = bridge._move

    def leaking_move(*arguments):
        step = move(*arguments)
        step.events[0].details["luck"] = next_die(step.state)
        return step

    monkeypatch.setattr(bridge, "_move", leaking_move)
    with pytest.raises(AssertionError, match="a leak"):
        check_for_leaks("bridge", {})


def test_a_planted_leak_of_a_racers_choice_is_caught(monkeypatch):
    view_for = RaceRules.view_for
    monkeypatch.setattr(
        RaceRules, "view_for", lambda r, state, seat: view_for(r, state, seat) | dict(state.choices)
    )
    with pytest.raises(AssertionError, match="a leak"):
        check_for_leaks("bridge", {"mode": "race", "players": 3})


def test_a_planted_leak_of_a_secret_is_caught(monkeypatch):
    monkeypatch.setattr("oraksil.core.message.Message.privately", lambda message, seat: message)
    with pytest.raises(AssertionError, match="a leak"):
        check_for_leaks("baseball", {"mode": "versus"})


@pytest.mark.parametrize(
    ("game", "words", "typed", "first", "payoffs"),
    [
        ("baseball", "--secret 421", "123 421", (["1"], None), {"1": -2}),
        ("baseball", "--secret 421 --mode duel", "421 0s0b", (["1"], None), {"1": 1, "2": -1}),
        ("chess", "--rules standard", "f3 e5 g4 Qh4", (["white"], 20), {"white": -1, "black": 1}),
        ("chess", "", "e4 e5 draw d4 draw", (["white"], 20), {"white": 0, "black": 0}),
        ("invaders", "--players 2", "wait*1000000", (["1", "2"], 6), {"1": 0, "2": 0}),
    ],
)
def test_the_pipe_tells_who_is_to_act_what_is_legal_and_who_won(
    oraksil, game, words, typed, first, payoffs
):
    opening, *_, last = oraksil(game, "--json", *words.split(), typed=typed.split()).replies
    assert (opening["to_act"], opening["legal"] and len(opening["legal"])) == first
    assert (opening["payoffs"], last["to_act"], last["payoffs"]) == (None, [], payoffs)
    assert oraksil("replay", 1, "--json").replies == [last]


def test_two_bots_get_payoffs(oraksil):
    [view] = oraksil("bridge", "--json", "--bots", 2, "--skill", 1, "--map", 2).replies
    scores = [player["score"] for player in view["players"]]
    assert json.dumps(view["payoffs"]) == json.dumps({"1": scores[0], "2": scores[1]})
