"""Names, the player's page and the day's challenges, in the window."""

import os

import pygame
import pytest
from pygame.event import Event

from oraksil.core.message import Message
from oraksil.storage.tables import dailies
from oraksil.window.screens.home import Home
from tests.test_daily import secret_of


@pytest.fixture(params=["en", "ko"])
def arcade(request, window):
    window.text.language = request.param
    window.shell.push(Home(window.shell))
    window.post()
    return window


def look(window, name):
    window.settle()
    window.post()
    window.check_layout()
    if folder := os.environ.get("SCREENSHOTS"):
        window.screenshot(f"{folder}/window-{name}-{window.text.language}.png")


def type_name(window, name):
    window.click("players.new")
    window.post(Event(pygame.TEXTINPUT, text=name))
    window.press("enter")
    window.click("yes")


def test_the_days_challenge_is_played_from_home_and_copied(arcade):
    arcade.click("daily.title")
    look(arcade, "today")
    arcade.click("baseball")
    arcade.press(*secret_of(str(dailies.today())), "enter")
    arcade.settle()
    arcade.press("enter")
    look(arcade, "today-done")
    arcade.click("daily.copy")
    assert pygame.scrap.get_text().endswith("🟡🟡🟡🟡")
    arcade.press("escape")
    arcade.wait(3)
    look(arcade, "home")
    assert arcade.shows(arcade.text("daily.summary", done=1, count=4, streak=1))


def test_two_names_are_typed_in_set_up_and_their_result_is_on_their_pages(arcade):
    arcade.click("baseball.title")
    arcade.click("baseball.option.mode.versus")
    for seat, name in (("1", "Kim"), ("2", "영희")):
        label = arcade.text("files.player", seat=seat)
        arcade.click(arcade.text("players.seated", seat=label, name=arcade.text("players.nobody")))
        type_name(arcade, name)
    look(arcade, "names")
    arcade.click("common.start")
    for digits in ("421", "975", "975", "123"):
        arcade.press(*digits, "enter")
        arcade.settle()
    look(arcade, "rated")
    assert arcade.shows("1000 →")
    arcade.press("escape")
    arcade.click("Kim")
    look(arcade, "player")
    assert arcade.shows("영희: " + arcade.text("players.outcomes", won=1, drawn=0, lost=0))
    arcade.press("escape")
    arcade.click("bridge.title")
    look(arcade, "bridge-set-up")


def test_a_code_is_copied_at_the_end_and_is_there_to_be_played(arcade):
    live = arcade.begin("baseball")
    (peek := live.match.branch()).act("cheat")
    secret = peek.view()["secret"]
    arcade.press(*secret, "enter")
    look(arcade, "dare")
    arcade.click("window.dare")
    arcade.press("escape")
    arcade.wait(9)
    arcade.click("daily.title")
    arcade.click("challenge.enter")
    arcade.press("enter", *secret, "enter")
    arcade.settle()
    assert arcade.shows(
        arcade.text("challenge.own", score=Message("baseball.challenge.score", score=1))
    )


def test_the_days_invaders_ends_on_its_report(arcade):
    arcade.click("daily.title")
    arcade.click("invaders")
    cabinet = arcade.scene.cabinet
    cabinet.show_game()
    cabinet.live.tick("fire*100000")
    cabinet.show_result()
    arcade.wait(1.5)
    look(arcade, "sprint")
    arcade.press("enter")
    arcade.wait(0.1)
    arcade.settle()
    assert arcade.shows(arcade.text("daily.copy"))
