"""The review of Bridge. The seed picks the dice, and what is best follows from the rules."""

from functools import cache
from itertools import count

import pygame
import pytest
from msgspec import convert
from pygame.event import Event

from oraksil.arcade.training.reviews import as_json
from oraksil.core.bot import Remark, Review
from oraksil.core.message import Message
from oraksil.core.progress import no_progress
from oraksil.core.rng import Rng
from oraksil.games.bridge.review import race, review, turns
from oraksil.games.bridge.rules import mapfile
from oraksil.games.bridge.rules.track import TOOL_POINTS
from oraksil.games.bridge.setup import library
from oraksil.protocol.replies import library as library_replies
from oraksil.text.translator import Translator
from oraksil.window.screens.review import ReviewPage
from tests.support import begin, english


def straight(kinds):
    """A track to the right, with these cells between its start and its end."""
    return "\n".join(["S R", *(f"{kind} L R" for kind in kinds), "E"])


def seed_for(*first_seat, second_seat=()):
    """The first seed with which the seats roll these."""
    wanted = [(1, n, face) for n, face in enumerate(first_seat, 1)]
    wanted += [(2, n, face) for n, face in enumerate(second_seat, 1)]
    return next(
        seed
        for seed in count()
        if all(Rng(seed, "die", seat, n).between(1, 6) == face for seat, n, face in wanted)
    )


def reviewed(match):
    found = review(match.log(), match.view(), no_progress)
    for message in (found.summary, *(remark.message for remark in found.remarks)):
        assert "{" not in Translator("ko")(message) + english(message)
    return found


def advice(found, seat="1"):
    return [r for r in found.remarks if r.facts["seat"] == seat and r.kind != "dice"]


def test_a_saw_that_was_passed_by_is_named_with_the_path_to_it():
    match = begin("bridge", "roll", "RRL", track=straight("CCS" + "C" * 20), seed=seed_for(3))
    [remark] = advice(reviewed(match))
    assert (remark.kind, remark.step, remark.facts["better"]) == ("tool", 2, "RRR")
    assert english(remark.message).startswith(
        "Turn 1, a roll of 3: you went 1 ahead, but going 3 ahead (RRR) would have picked up "
        "the 3-point saw (about "
    )


def test_a_bridge_over_four_saws_is_priced_with_them():
    loop = ["S R", "B L D", "C U D", "S U R", "S L R", "S L U", "S D U", "b D R"]
    track = "\n".join([*loop, *["C L R"] * 40, "E"])
    found = reviewed(begin("bridge", "roll", "RR", track=track, seed=seed_for(2)))
    [remark] = advice(found)
    assert (remark.kind, remark.facts["better"]) == ("bridge-skips", "RD")
    assert "kept 12 points of tools ahead of you" in english(remark.message)
    sent = convert(as_json(found, Translator("en")), library_replies.Review)
    assert (sent.remarks[0].seat, sent.remarks[0].better) == ("1", "RD")


def test_a_sure_win_that_was_passed_up_is_named_and_taking_it_is_never_blamed():
    options = {"track": straight("SS"), "seed": seed_for(3)}
    [remark] = advice(reviewed(begin("bridge", "roll", "RRL", **options)))
    assert (remark.kind, remark.facts["better"], remark.step) == ("sure-win", "RRR", 2)
    won = reviewed(begin("bridge", "roll", "RRR", **options))
    assert advice(won) == []
    assert won.curve[-1] == 1


def test_ending_the_game_while_behind_is_named():
    seed = seed_for(4, second_seat=(1, 1, 1))
    saws = ["stay", "roll", "R"] * 3
    found = reviewed(begin("bridge", *saws, "roll", "RRRR", track=straight("SSS"), seed=seed))
    worst = advice(found)[0]
    assert worst.kind == "sure-loss"
    assert "ending the match 2 points behind" in english(worst.message)  # 7 against three saws.
    assert found.curve[-1] == -1


def test_a_stay_with_no_card_is_a_lost_turn():
    [remark] = advice(reviewed(begin("bridge", "stay", track=straight("CC"), seed=0)))
    assert (remark.kind, remark.facts["better"]) == ("idle", "roll")


def test_a_cell_more_or_less_on_a_long_bare_track_is_within_the_error():
    match = begin("bridge", "roll", "RL", track=straight("C" * 200), seed=seed_for(2))
    found = reviewed(match)
    assert advice(found) == []
    assert found.grades == {}


def test_luck_averages_to_nothing_over_the_faces_and_moves_no_grade():
    track, lucks = straight("C" * 12), []
    for face in range(1, 7):
        match = begin("bridge", "roll", "R" * face, track=track, seed=seed_for(face))
        [record] = turns.examine(match.log(), [1], no_progress).records.values()
        lucks.append(record.rolls[0].luck)
        assert record.decisions[0].loss == 0
    assert lucks == sorted(lucks)
    assert sum(lucks) == pytest.approx(0, abs=1e-6)


def test_a_resignation_between_a_roll_and_its_path_is_reviewed():
    actions = "roll", "resign 3", "RR", "resign 2"
    found = reviewed(
        begin("bridge", *actions, players=3, track=straight("C" * 9), seed=seed_for(2))
    )
    assert [(r.facts["seat"], r.facts["average_roll"]) for r in found.remarks] == [("1", 2)]


def test_only_the_end_of_a_very_long_match_is_judged(monkeypatch):
    monkeypatch.setattr(turns, "MOST_JUDGED_TURNS", 4)
    found = reviewed(begin("bridge", *["stay"] * 2000, track=straight("CC"), seed=0))
    assert "only its last 4 turns" in english(found.summary)
    assert sorted(remark.step for remark in found.remarks) == [1997, 1998, 1999, 2000]


def test_the_races_outlook_agrees_with_trying_every_path():
    text = library.race_map().text
    track, bits = mapfile.parse(text), race._tool_bits(text)

    @cache
    def expected(cell, cards, taken, prizes):
        def after(walk):
            if walk.last == track.end:
                return prizes[0]
            tool = 0 if walk.last in taken else TOOL_POINTS.get(track.cells[walk.last].kind, 0)
            held = taken | {walk.last} if tool else taken
            return tool + expected(walk.last, cards + walk.crossings, held, prizes[1:])

        def best(steps):
            walks = track.walks(cell, steps, forward_only=prizes[0] < 10) if steps > 0 else []
            return max([expected(cell, max(0, cards - 1), taken, prizes[1:]), *map(after, walks)])

        return sum(best(face - cards) for face in range(1, 7)) / 6 if prizes else 0

    for cell, cards, taken in ((8, 0, {3}), (22, 1, {20}), (26, 0, {24, 25})):
        found = race._outlook(text, (10, 10, 5))[cell, cards, sum(bits[each] for each in taken)]
        assert found == pytest.approx(expected(cell, cards, frozenset(taken), (10, 10, 5)))


def test_a_crowded_race_gives_each_person_few_remarks_and_the_computers_none():
    match = begin("bridge", mode="race", players=12, bots=2, seed=1)
    for _ in range(4 * 12):
        match.act("stay")
    match.act("time_up")
    found = reviewed(match)
    assert found.grades == {str(seat): 0 for seat in range(1, 11)}
    assert [len(advice(found, str(seat))) for seat in range(1, 13)] == [2] * 10 + [0] * 2


def test_the_console_and_json_give_each_seats_grade(oraksil, tmp_path):
    (file := tmp_path / "short.map").write_text(straight("CCCCC"))
    # Of the six-step paths only one finishes, and the rival could do so next.
    oraksil("bridge", "--map", file, "--seed", seed_for(6), typed=["2", "RRRRRR"])
    assert "Player 1: skill grade 100/100" in oraksil("review", 1).out
    [told] = oraksil("review", 1, "--json").replies
    assert told["grades"] == {"1": 100}


def test_the_window_pages_through_words_of_any_length(window):
    match = begin("bridge", "stay", "stay", seed=0)
    rules = Message("bridge.rules")
    long = Message("bridge.review.summary.end-only", turns=rules, rest=[rules] * 3)
    remarks = [Remark(step, rules, {"seat": str(step)}) for step in (1, 2)]
    found = Review(long, remarks, [0.5, -1], {"1": 80, "2": 30})
    window.shell.push(ReviewPage(window.shell, match.log(), {"2": "Kim"}, found))
    seen = []
    window.post()
    while not seen or seen[-1] != window.texts:
        seen.append(window.texts)
        window.post(Event(pygame.MOUSEWHEEL, x=0, y=-1))
    assert len(seen) > 1
    shown = [text for page in seen for text in page]
    assert " ".join(shown).count("the highest score wins.") == 4 + 2
    assert {"Player 1: skill grade 80/100", "Kim: skill grade 30/100"} <= set(shown)
