"""The ladder of opponents: how they err, how they are chosen, and how they are named."""

from collections import Counter
from importlib.resources import files
from itertools import pairwise
from xml.etree import ElementTree

import chess
import pytest

from oraksil.arcade.draft import Draft
from oraksil.arcade.ending import step_up
from oraksil.arcade.room import Room
from oraksil.core.bot import SKILLS
from oraksil.core.message import Refusal
from oraksil.core.rng import Rng
from oraksil.games.chess import GAME
from oraksil.games.chess.bot import GameBot
from oraksil.games.chess.bot.engine import skills
from oraksil.games.chess.bot.engine.thinking import Engine, Limits
from oraksil.games.chess.opponents import LADDER
from oraksil.games.chess.rules import category_of
from oraksil.text.translator import LANGUAGES, Translator
from tests.chess.test_engine import board_of
from tests.support import begin

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
[OPTION] = [option for option in GAME.options if option.name == "opponent"]


def choices(fen, skill, tries=60):
    boards = [board_of(fen)]
    lines = (skills.play(Engine(), boards, skill, Rng(seed)) for seed in range(tries))
    return Counter(line.moves[0].uci for line in lines)


def overlooking(odds):
    return skills.Skill(Limits(depth=1), whim=0, oversight=odds, has_network=False)


def test_there_are_fifteen_in_order_and_five_are_the_skills():
    names = [each.name for each in LADDER.opponents]
    assert (len(names), names) == (15, list(skills.BY_OPPONENT))
    assert all(100 <= one.rating < other.rating for one, other in pairwise(LADDER.opponents))
    assert all(one.skill <= other.skill for one, other in pairwise(LADDER.opponents))
    numbers = [each.number for each in LADDER.opponents]
    assert (sorted(numbers), [n for n in numbers if n in SKILLS]) == ([*range(1, 16)], [*SKILLS])


def test_each_has_words_and_a_face_of_its_own():
    for text in map(Translator, LANGUAGES):
        words = {text(key) for each in LADDER.opponents for key in (each.title, each.style)}
        assert len(words) == 30
        assert all(each.name in text("chess.flag.opponent") for each in LADDER.opponents)
    faces = {(files("oraksil.games.chess") / "web" / e.face).read_text() for e in LADDER.opponents}
    assert [ElementTree.fromstring(face).get("viewBox") for face in faces] == ["0 0 64 64"] * 15


def test_a_long_backward_capture_is_missed_more_often_than_a_short_forward_one():
    near = choices("7k/6pp/8/8/3n4/2B5/6PP/7K w", overlooking(300))["c3d4"]
    far = choices("7k/B5pp/8/8/3n4/8/6PP/7K w", overlooking(300))["a7d4"]
    # The odds of missing them are 0.3 and 2.7, so of 60 it should take about 46 and 16.
    assert (36 < near < 56, 6 < far < 26) == (True, True)


def test_who_overlooks_the_reply_takes_a_guarded_pawn():
    guarded = "r5k1/5ppp/4p3/3p4/8/8/5PPP/3Q2K1 w"
    assert not choices(guarded, overlooking(0), tries=3)["d1d5"]
    assert choices(guarded, overlooking(1000))["d1d5"]
    assert choices(guarded, overlooking(0)._replace(haste=1), tries=3) == {"d1d5": 3}


def test_who_sees_nothing_still_moves_and_claims_no_stalemate():
    fen, blind = "7k/5ppp/8/8/8/8/1Q6/K7 w", overlooking(10**9)._replace(limits=Limits(depth=2))
    line = skills.play(Engine(king_capture=True), [board_of(fen)], blind, Rng(0))
    assert chess.Move.from_uci(line.moves[0].uci) in chess.Board(fen).legal_moves
    assert line.mate_in is None


def test_a_seed_gives_the_same_game_and_a_skill_plays_as_its_opponent():
    def played(**options):
        match = begin("chess", white="computer", black="computer", **options)
        bot = GameBot(match.options)
        for ply in range(10):
            match.act(bot.choose(match.view(), Rng(7, ply)))
        return match.actions

    assert played(skill=1) == played(opponent=LADDER.numbered(1).name) != played(opponent="chick")


@pytest.mark.parametrize(
    ("typed", "computers"),
    [({}, ("black",)), ({"white": "computer"}, ("white",)), ({"black": "human"}, ())],
)
def test_a_named_opponent_plays_black_unless_a_side_is_given(typed, computers):
    assert begin("chess", opponent="fox", **typed).computer_seats == computers


def test_an_opponent_overrules_a_skill_but_not_an_outside_engines():
    ours = GAME.configure({"black": "computer", "opponent": " Tiger", "skill": "1"})
    assert LADDER.playing(ours, ours["skill"]).name == "tiger"
    theirs = GAME.configure({"black": "uci:engine", "opponent": "tiger", "skill": "1"})
    assert (theirs["opponent"], theirs["skill"]) == (None, 1)
    with pytest.raises(Refusal):
        GAME.configure({"opponent": "uci:engine"})


def test_each_has_a_ranking_and_a_skills_is_the_one_that_it_had():
    def category(**typed):
        return category_of(GAME.configure({"rules": "standard", "black": "computer"} | typed))

    found = {category(opponent=each.name): each for each in LADDER.opponents}
    assert (len(found), found["standard/computer/5"].name) == (15, "dragon")
    assert all(GAME.category_title(key).details["name"] == e.title for key, e in found.items())


def test_set_up_offers_a_gentle_one_and_then_the_nearest():
    assert Draft(GAME, {}).match.options["opponent"] == "rabbit"
    assert Draft(GAME, {}, LADDER.named("fox").rating + 20).match.options["opponent"] == "fox"
    assert Draft(GAME, {"skill": "5"}).current(OPTION) == "dragon"
    assert Draft(GAME, {"black": "human"}).match.options["opponent"] is None


def test_only_a_choice_against_the_suggestion_is_remembered():
    draft = Draft(GAME, {"skill": "5"})
    draft.answer(OPTION, "cat")
    assert Draft(GAME, draft.typed, 3000).current(OPTION) == "cat"
    draft.answer(OPTION, "rabbit")
    assert draft.current(OPTION) == "rabbit"
    assert Draft(GAME, draft.typed, 3000).current(OPTION) == "dragon"


@pytest.mark.parametrize(
    ("beaten", "above"), list(pairwise([*(each.name for each in LADDER.opponents), None]))
)
def test_a_win_offers_the_next_one_up(beaten, above):
    options = {"rules": "standard", "black": "computer", "fen": MATE_IN_ONE, "opponent": beaten}
    room = Room(begin("chess", "Ra8", **options))
    harder = step_up(room)
    assert (harder and room.rematch(None, harder).opponent_in("white").name) == above


def test_its_name_is_in_the_library_and_in_pgn(oraksil, tmp_path):
    oraksil("chess", "--black", "computer", "--opponent", "chick", typed=["e4", "resign"])
    assert "White vs Little Chick" in oraksil("saves").out
    oraksil("export", 1, tmp_path / "game.pgn")
    assert '[Black "Little Chick (Oraksil)"]' in (tmp_path / "game.pgn").read_text()
