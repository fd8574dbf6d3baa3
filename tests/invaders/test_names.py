"""A player with a name does not sign with initials."""

from contextlib import closing

from oraksil.arcade.arcade import Arcade
from oraksil.games.invaders import GAME
from oraksil.games.invaders.screens.cabinet import Cabinet
from oraksil.storage.store import Store
from oraksil.text.translator import Translator
from tests.invaders.test_screens import Texts, reach_result, start


def test_a_name_stands_in_the_high_scores_without_being_asked_for(home):
    with closing(Store(home)) as store:
        arcade = Arcade(Translator("en"), store)
        arcade.name_company(["Sujin"])
        live = arcade.begin(GAME, {"seed": "1"})
        live.match.assisted = False
        start(cabinet := Cabinet(arcade, live))
        reach_result(cabinet)
        assert not cabinet.wants_letters
        assert "Sujin" in Texts(cabinet)
        arcade.rename(arcade.company[0], "김수진")
        cabinet.show_high_scores()
        assert "김수진" in Texts(cabinet)
