"""Confirming, switching, merging and removing players in the window."""

import pytest
from pygame import TEXTINPUT
from pygame.event import Event

from oraksil.arcade.players import people
from oraksil.storage.tables import players
from oraksil.window.screens.home import Home
from tests.test_merging import win_in
from tests.window.test_returning import look

LONG = {"en": "Wolfeschlegelsteinha", "ko": "남궁민수 아빠"}


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_slip_is_questioned_and_can_be_put_right(window, language):
    arcade, long, window.text.language = window.shell.arcade, LONG[language], language
    read = arcade.store.database.read
    win_in(arcade, long, 3)
    win_in(arcade, "Sujin", 7)
    window.shell.push(Home(window.shell))
    look(window, "shared-home")
    window.click("players.switch")
    assert read(people.current).name == long
    window.click("common.records")
    look(window, "own-records")
    assert window.shows(f"{long} · ")
    assert "3" in window.texts
    assert "7" not in window.texts
    window.click("common.back")
    window.click(long)
    window.click("players.who")
    window.click("players.new")
    window.post(Event(TEXTINPUT, text="Sujn"))
    window.press("enter")
    look(window, "near-name")
    assert window.shows("Sujin")
    assert len(read(players.local)) == 2
    window.click("yes")
    look(window, "new-player")
    window.click("players.merge")
    window.click(long)
    look(window, "merge")
    window.click("yes")
    assert [each.name for each in read(players.local)] == [long, "Sujin"]
    window.click("players.remove")
    look(window, "remove")
    window.click("yes")
    assert [each.name for each in read(players.local)] == ["Sujin"]
