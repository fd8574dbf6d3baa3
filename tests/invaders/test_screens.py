from contextlib import closing

import pytest

from oraksil.arcade.arcade import Arcade
from oraksil.core.rules import Result
from oraksil.games.invaders import GAME
from oraksil.games.invaders.screens.cabinet import Cabinet
from oraksil.games.invaders.screens.controls import Button
from oraksil.games.invaders.screens.high_scores import HighScore, qualifies
from oraksil.games.invaders.screens.painter import GREEN, GREY, RED, WHITE
from oraksil.storage.store import Store
from oraksil.storage.tables import records
from oraksil.text.translator import Translator


class Texts(dict):
    """The colour of each line of text that a cabinet paints."""

    def __init__(self, cabinet):
        cabinet.paint(self)

    def text(self, text, x, y, colour=WHITE, *style, **named):
        self[text.strip("<> ")] = colour

    def pitch(self, wanted):
        return wanted

    def sprite(self, *_): ...

    rectangle = sprite


@pytest.fixture
def arcade(home):
    with closing(Store(home)) as store:
        yield Arcade(Translator("en"), store)


@pytest.fixture
def cabinet(arcade):
    live = arcade.begin(GAME, {"seed": "1"})
    live.match.assisted = False
    return Cabinet(arcade, live)


def tap(cabinet, *buttons):
    for button in buttons:
        cabinet.press(button)
        cabinet.release(button)


def wait(cabinet, ticks):
    for _ in range(ticks):
        cabinet.update(1 / 60)


def start(cabinet):
    tap(cabinet, Button.FIRE, Button.ENTER)


def lose(cabinet, keys="fire"):
    """Play on until only the last ending is left."""
    while not cabinet.live.view()["decided"]:
        cabinet.live.tick(f"{keys}*80")
    wait(cabinet, 1)


def reach_result(cabinet, keys="fire"):
    lose(cabinet, keys)
    while cabinet.screen.name == "game":
        wait(cabinet, 1)


def stored(cabinet):
    return [(r.name, r.score) for r in cabinet.arcade.store.read(records.history, None)]


def test_the_title_menu_wraps_and_repeats(cabinet):
    cabinet.press(Button.UP)
    wait(cabinet, 11)
    assert Texts(cabinet)["Exit"] == GREEN
    wait(cabinet, 1)
    tap(cabinet, Button.ENTER)
    assert cabinet.screen.name == "high scores"
    tap(cabinet, Button.BACK, Button.DOWN, Button.DOWN, Button.FIRE)
    assert cabinet.finished


def test_the_countdown_counts(cabinet):
    tap(cabinet, Button.FIRE)
    wait(cabinet, 119)
    assert Texts(cabinet)["Level 1"] == GREEN
    for shown in ("3", "2", "1", "GO!"):
        for ticks in (1, 59):
            wait(cabinet, ticks)
            assert Texts(cabinet)[shown] == GREEN


@pytest.mark.parametrize("rate", [30, 60, 144, 240])
def test_speed_does_not_follow_the_frame_rate(cabinet, rate):
    start(cabinet)
    cabinet.press(Button.LEFT)
    for _ in range(rate):
        cabinet.update(1 / rate)
    assert cabinet.live.view()["ship"]["x"] == 224 - 120
    assert cabinet.live.match.actions == ["wait*360", "left*60"]


def test_a_stall_at_the_wall_descends_once(cabinet):
    start(cabinet)
    cabinet.live.tick("right*2029")
    cabinet.update(0.5)
    view = cabinet.live.view()
    assert (view["enemies"][0]["y"], view["tick"]) == (104, 360 + 2029 + 6)


def test_a_tap_between_ticks_counts(cabinet):
    start(cabinet)
    tap(cabinet, Button.FIRE)
    wait(cabinet, 3)
    assert cabinet.live.match.actions == ["wait*360", "fire", "wait*2"]


def test_the_key_that_started_the_game_does_not_fire(cabinet):
    cabinet.press(Button.FIRE)
    wait(cabinet, 370)
    assert cabinet.live.match.actions == ["wait*370"]


def test_fire_held_at_death_waits_for_a_fresh_press(cabinet):
    start(cabinet)
    cabinet.press(Button.FIRE)
    reach_result(cabinet)
    wait(cabinet, 100)
    cabinet.press(Button.FIRE)
    assert cabinet.screen.name == "result"
    cabinet.release(Button.FIRE)
    tap(cabinet, Button.FIRE)
    assert (cabinet.screen.name, cabinet.live.view()["tick"]) == ("game", 0)


def test_no_shots_and_no_score(cabinet):
    start(cabinet)
    reach_result(cabinet, "wait")
    texts = Texts(cabinet)
    assert ("0.0%" in texts, "A" in texts, stored(cabinet)) == (True, False, [])


@pytest.mark.parametrize("way_out", [Button.BACK, Button.FIRE, Button.ENTER, None])
def test_the_name_is_kept_however_the_player_leaves(cabinet, way_out):
    start(cabinet)
    reach_result(cabinet)
    score = cabinet.live.view()["score"]
    assert stored(cabinet) == [("AAA", score)]
    wait(cabinet, 59)
    tap(cabinet, Button.BACK, Button.UP)
    assert list(Texts(cabinet).values())[-1] == GREY
    wait(cabinet, 1)
    assert list(Texts(cabinet).values())[-1] == GREEN
    tap(cabinet, Button.DOWN, Button.LEFT, Button.UP, Button.LEFT)
    cabinet.type_letter("ㅋ")
    cabinet.type_letter("o")
    tap(cabinet, way_out) if way_out else cabinet.close()
    assert stored(cabinet) == [("ZOB", score)]
    cabinet.show_high_scores()
    assert "ZOB" in Texts(cabinet)


def test_closing_during_the_last_ending_keeps_the_score(cabinet):
    start(cabinet)
    lose(cabinet)
    cabinet.close()
    assert stored(cabinet) == [("AAA", cabinet.live.view()["score"])]


def test_a_full_table_must_be_beaten():
    table = [HighScore("AAA", 100)] * 7
    assert (qualifies(100, table), qualifies(110, table)) == (False, True)


@pytest.mark.parametrize("gap", [6, 45, 80])
@pytest.mark.parametrize("by_mouse", [False, True])
def test_tapping_fire_after_the_last_life_does_not_skip_the_name(cabinet, gap, by_mouse):
    start(cabinet)
    reach_result(cabinet)
    for _ in range(12):
        cabinet.click(80, 480) if by_mouse else tap(cabinet, Button.FIRE)
        wait(cabinet, gap)
    assert Texts(cabinet)["Space: play again"] == GREY
    for letter in "kim":
        cabinet.type_letter(letter)
    wait(cabinet, 90)
    tap(cabinet, Button.FIRE)
    assert (cabinet.screen.name, stored(cabinet)[0][0]) == ("game", "KIM")


@pytest.mark.parametrize(
    ("earlier", "rank", "standing"),
    [
        ([], 1, "Rank 1: your first record!"),
        ([1], 1, "A new personal best! Rank 1 of 2"),
        ([1, 90_000, 80_000], 3, "Rank 3 of 4. Your best is 90,000"),
    ],
)
def test_a_score_has_one_rank_everywhere(cabinet, earlier, rank, standing):
    for score in earlier:
        result = Result(score, False, "classic", name="OLD")
        cabinet.arcade.store.write(lambda db, result=result: records.add(db, "invaders", result))
    start(cabinet)
    reach_result(cabinet)
    assert standing in Texts(cabinet)
    assert Texts(cabinet)["Game over"] == RED
    wait(cabinet, 60)
    tap(cabinet, Button.ENTER)
    texts = list(Texts(cabinet))
    assert texts[texts.index("AAA") - 1] == str(rank)


def test_quitting_says_where_the_game_went(cabinet):
    start(cabinet)
    tap(cabinet, Button.PAUSE, Button.DOWN, Button.ENTER)
    assert "The unfinished match is kept under Continue." in Texts(cabinet)


@pytest.mark.parametrize(
    ("typed", "warns"), [({}, False), ({"level": "2"}, True), ({"seed": "1"}, True)]
)
def test_the_title_says_beforehand_that_practice_is_not_ranked(arcade, typed, warns):
    texts = Texts(Cabinet(arcade, arcade.begin(GAME, typed)))
    assert any("not ranked" in text for text in texts) == warns


def test_the_demo_and_the_titles_words_take_turns(arcade, monkeypatch):
    cabinet = Cabinet(arcade, arcade.begin(GAME, {}), shows_effects=True)
    monkeypatch.setattr(cabinet.screen.demo, "paint", lambda texts: texts.text("field", 0, 0))
    seen = set()
    for _ in range(12):
        wait(cabinet, 60)
        seen.add(("field" in Texts(cabinet), "Play" in Texts(cabinet)))
    assert seen == {(True, False), (False, True)}
    tap(cabinet, Button.BACK)
    assert ("Play" in Texts(cabinet), cabinet.finished) == (True, False)


def test_our_bullets_and_theirs_differ_in_shape_and_colour(cabinet, monkeypatch):
    start(cabinet)
    while len({bullet["speed"] for bullet in cabinet.view["bullets"]}) < 2:
        cabinet.live.tick("fire")
    cabinet.show_game()
    drawn = {}
    monkeypatch.setattr(Texts, "sprite", lambda _, s, x, y, c: drawn.update({(x, y): (s, c)}))
    Texts(cabinet)
    ours, theirs = {drawn[bullet["x"], bullet["y"]] for bullet in cabinet.view["bullets"]}
    assert (ours[0] == theirs[0], ours[1] == theirs[1]) == (False, False)
