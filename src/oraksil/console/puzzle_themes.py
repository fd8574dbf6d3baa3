"""The menu of a game's puzzle themes."""

from collections.abc import Callable

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.room import Room
from oraksil.arcade.training import puzzle_themes
from oraksil.console.io import Console


def themes_menu(console: Console, arcade: Arcade, game: str, play: Callable[[Room], None]) -> None:
    """It comes back after the puzzles, with the new figures."""
    text = console.text
    while True:
        results = puzzle_themes.results_here(arcade.store, game)
        labels = [
            puzzle_themes.words_for(game, name, text)[0]
            + f" ({text(result.summary)})" * bool(result.tried)
            for name, result in results.items()
        ]
        picked = console.choose(text("puzzles.themes.title"), [*labels, text("common.back")])
        if picked is None or picked == len(labels):
            return
        play(arcade.next_puzzle(game, list(results)[picked]))
