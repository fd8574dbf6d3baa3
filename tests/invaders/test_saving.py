"""Invaders stores itself as it goes, and resumes paused."""

from contextlib import closing

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.games.invaders.screens.cabinet import Cabinet
from oraksil.games.invaders.screens.controls import Button
from oraksil.storage.store import Store
from oraksil.text.translator import Translator


def test_it_is_stored_every_three_seconds_without_waiting_and_resumes_paused(home, monkeypatch):
    with closing(Store(home)) as store, monkeypatch.context() as patch:
        arcade = Arcade(Translator("en"), store)
        cabinet = Cabinet(arcade, arcade.begin(registry.load("invaders"), {}))
        cabinet.press(Button.ENTER)
        patch.delattr(Store, "save")  # The kind of saving that waits for the disk.
        for _ in range(400):
            cabinet.update(1 / 60)
    with closing(Store(home)) as store:
        arcade = Arcade(Translator("en"), store)
        resumed = Cabinet(arcade, arcade.resume(1))
        resumed.update(0.1)
        assert (resumed.screen.name, resumed.live.view()["tick"]) == ("pause", 360)
