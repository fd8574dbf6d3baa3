"""Play again keeps the map, unless it was a random one."""

from oraksil.arcade.room import Room
from oraksil.games.bridge import GAME
from tests.support import begin


def test_a_random_map_is_drawn_again_from_the_new_seed():
    first = begin("bridge", map="random", players=3, seed=1)
    again = Room(first, typed={"seed": "1"}).rematch().match
    assert again.options["track"] != first.options["track"]
    assert again.options == begin("bridge", map="random", players=3, seed=2).options


def test_a_file_that_is_called_random_is_kept_even_when_it_is_gone(tmp_path):
    (path := tmp_path / "random").write_text("S R\nC L R\nE\n")
    first = begin("bridge", map=path)
    path.unlink()
    assert GAME.for_rematch(first.options, 2) == first.options
