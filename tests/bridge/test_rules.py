from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.games.bridge import GAME
from oraksil.games.bridge.rules import mapfile
from tests.bridge.maps import LOOP, SHORT, play, straight
from tests.support import english, refusal_of


def first(match):
    return match.view()["players"][0]


def test_the_opening_view():
    view = play().view()
    assert [view[key] for key in ("turn", "roll", "steps", "winners")] == [1, None, None, []]
    start = {"x": 0, "y": 0, "bridge_cards": 0, "score": 0, "place": None}
    assert all(player.items() >= start.items() for player in view["players"])
    assert (len(view["players"]), view["over"], view["tools_rule"]) == (2, False, "once")


def test_a_bridge_is_one_step_and_its_card_counts_from_the_next_turn():
    match = play("roll", [[3, 4]])
    events = match.act("r r d")
    assert [event.key for event in events] == ["bridge.event.moved", "bridge.event.bridge"]
    assert events[0].details["cells"] == (0, 1, 7, 6)
    assert (first(match)["x"], first(match)["y"], first(match)["bridge_cards"]) == (3, 1, 1)
    match.act_all(["stay", "roll"])
    assert (match.view()["roll"], match.view()["steps"]) == (4, 3)
    assert match.actions == ["roll", "RRD", "stay", "roll"]


def test_a_roll_with_no_steps_loses_the_turn_and_keeps_the_cards():
    match = play("roll RR stay roll", [[2, 1]])
    view = match.view()
    assert (view["turn"], view["roll"], view["steps"]) == (2, 1, None)
    assert first(match)["bridge_cards"] == 1


@pytest.mark.parametrize("actions", ["stay", "roll RR stay stay"])
def test_staying_hands_back_a_card_if_there_is_one(actions):
    match = play(actions, [[2]])
    assert (first(match)["bridge_cards"], match.view()["turn"]) == (0, 2)


@pytest.mark.parametrize(
    ("path", "tool", "score"), [("RD", "P", 1), ("RDD", "H", 2), ("RDDR", "S", 3), ("RDDRR", "", 0)]
)
def test_only_the_tool_that_a_path_ends_on_pays(path, tool, score):
    player = first(play(f"roll {path}", [[len(path)]]))
    assert player["tools"] == {letter: int(letter == tool) for letter in "PHS"}
    assert player["score"] == score


@pytest.mark.parametrize(("tools", "scores"), [("once", [2, 2]), ("always", [4, 2])])
def test_landing_on_a_tool_again(tools, scores):
    match = play("roll RDD roll RDD roll UD", [[3, 2], [3]], tools=tools)
    assert [player["score"] for player in match.view()["players"]] == scores
    assert first(match)["collected"] == [3]


@pytest.mark.parametrize("path", ["RRRR", "RRRRU", "RRRRUU"])
def test_a_path_stops_at_the_end(path):
    match = play(f"roll {path}", [[6]])
    assert (first(match)["place"], match.actions[-1]) == (1, "RRRR")


def test_places_score_7_3_1_and_the_last_player_gets_none():
    match = play("stay roll R stay roll R stay roll R", track=SHORT, players=4)
    view = match.view()
    places = [(player["place"], player["score"]) for player in view["players"]]
    assert places == [(None, 0), (1, 7), (3, 1), (2, 3)]
    assert (view["over"], view["turn"], view["steps"], view["winners"]) == (True, None, None, [2])
    assert match.log().result[:2] == (7, True)
    assert refusal_of(match, "roll").code == "over"


def test_a_tie_is_shared():
    track = "S R\nS L R\nP L R\nS L R\nE"
    match = play("stay roll R stay roll R stay roll R roll RRRR", [[4], [1, 1, 1]], track)
    assert match.view()["winners"] == [1, 2]


@pytest.mark.parametrize(
    ("path", "code", "says"),
    [
        ("UUUUX", "letter", '"X"'),
        ("UUUU", "length", "4 letters"),
        ("RU", "off-track", "Step 2"),
        ("L", "off-track", "Step 1"),
        ("RRL", "off-track", "Step 3"),
        ("RD", "length", "only 2 letters"),
        ("stay", "phase", "3 steps"),
        ("Roll", "phase", "3 steps"),
    ],
)
def test_refused_paths(path, code, says):
    refusal = refusal_of(play("roll", [[3]]), path)
    assert refusal.code == code
    assert says in english(refusal.message)


def test_a_path_before_the_roll():
    assert refusal_of(play(), "R").code == "phase"


def test_nobody_goes_back_once_someone_has_finished():
    match = play("roll R roll", [[1], [3]], straight(2), players=3)
    assert refusal_of(match, "L").code == "off-track"
    match = play("roll RRRR roll", [[4], [3]], players=3)
    refusal = refusal_of(match, "RDU")
    assert refusal.code == "backward"
    assert "Step 3" in english(refusal.message)


def test_a_bridge_to_an_earlier_cell_is_backward_too():
    track = mapfile.parse("S D\nb U D\nC U L\nC R L\nC R U\nB D U\nE")
    assert track.walk(5, "R", 1).last == 1
    with pytest.raises(Refusal, match="backward"):
        track.walk(5, "R", 1, forward_only=True)


def test_a_players_dice_do_not_depend_on_what_others_do():
    alone = play("stay roll", [[2], [5]]).view()
    after_a_move = play("roll RD roll", [[2], [5]]).view()
    assert alone["players"][1]["rolls"] == after_a_move["players"][1]["rolls"] == [5]


@pytest.mark.parametrize("track", [None, 7, "", "S R"])
def test_a_match_needs_a_sound_track(track):
    with pytest.raises(Refusal, match="map"):
        Match(GAME, GAME.with_defaults({"track": track}), 1)


@given(st.integers(0, 8), st.integers(1, 5), st.booleans())
def test_outcomes_are_what_trying_every_path_finds(start, steps, forward_only):
    track, found = mapfile.parse(LOOP), set()
    for letters in product("UDLR", repeat=steps):
        try:
            walk = track.walk(start, "".join(letters), steps, forward_only=forward_only)
        except Refusal:
            continue
        found.add((walk.last, walk.crossings))
    outcomes = track.outcomes(start, steps, forward_only=forward_only)
    assert sorted((walk.last, walk.crossings) for walk in outcomes) == sorted(found)
    assert all(track.walk(start, walk.path, steps) == walk for walk in outcomes)


@pytest.mark.slow
@given(st.text() | st.text("UDLRudlr ", max_size=5))
def test_any_text_is_a_move_or_a_refusal(text):
    match = play("roll", [[3]])
    try:
        match.act(text)
    except Refusal:
        assert match.view()["steps"] == 3
    else:
        assert match.view()["turn"] == 2


@pytest.mark.parametrize("roll", range(1, 7))
def test_the_legal_paths_are_all_that_the_rules_accept(roll):
    match, accepted = play("roll", [[roll]]), set()
    for letters in product("UDLR", repeat=roll):
        with suppress(Refusal):
            (tried := match.branch()).act("".join(letters))
            accepted.add(tried.actions[-1])
    assert sorted(match.legal_actions()) == sorted(accepted)
