"""Which puzzle a player gets next."""

from collections.abc import Sequence
from sqlite3 import Connection

from oraksil import registry
from oraksil.arcade.training import puzzle_themes
from oraksil.core.match import Match
from oraksil.core.message import Message
from oraksil.core.occasion import Occasion
from oraksil.core.options import Options
from oraksil.core.player import PlayerId
from oraksil.core.puzzle import THEME_OPTION, Puzzle, write_puzzles
from oraksil.core.rating import Rating
from oraksil.core.rng import Rng, fresh_seed
from oraksil.storage.tables import puzzles
from oraksil.text.own_words import own_key

_NEAREST = 12
"""It is drawn from so many, so that two players of one rating do not get the same run."""
_NEAREST_FOR_A_THEME = 30
"""An imported puzzle's themes are not stored, so only so many on each side are looked through."""


def next_puzzle(
    db: Connection | None,
    name: str,
    player: PlayerId,
    after: Options | None = None,
    theme: str | None = None,
) -> Match:
    """One that waits behind the last, or else one near their rating that they have not tried.

    It has the `theme`, or else the theme that the last one was picked by.
    """
    part, game, seed = puzzle_themes.part_of(name), registry.load(name), fresh_seed()
    last, *waiting = Occasion.of(after).puzzles if after else [None]
    if after and (queue := [each for each in waiting if each]):
        return Match(game, Occasion(puzzle=write_puzzles(queue)).added_to(after), seed)
    if theme is not None:
        theme = puzzle_themes.read_theme(name, theme)
    elif after and after.get(THEME_OPTION.name) in puzzle_themes.offered(name):
        theme = after[THEME_OPTION.name]

    def fitting(some: Sequence[Puzzle]) -> list[Puzzle]:
        return [each for each in some if not theme or theme in puzzle_themes.themes_of(part, each)]

    wanted = round((puzzles.rating_of(db, player, name) if db else Rating()).value)
    tried = puzzles.tried(db, player, name) if db else {}
    ours, most = fitting(part.built_in()), _NEAREST_FOR_A_THEME if theme else _NEAREST
    fresh = [each for each in ours if each.name not in tried]
    fresh += fitting(puzzles.untried_near(db, player, name, wanted, most)) if db else []
    choice = [each for each in fresh if each != last] or [e for e in ours if e != last] or ours
    nearest = sorted(choice, key=lambda each: abs(each.rating - wanted))[:_NEAREST]
    options = game.with_defaults(part.options_for(Rng(seed).choice(nearest)))
    if THEME_OPTION in game.options:
        options[THEME_OPTION.name] = theme
    return Match(game, options, seed)


def progress(db: Connection, name: str, player: PlayerId) -> Message | None:
    if not (tried := puzzles.tried(db, player, name)):
        return None
    rating = round(puzzles.rating_of(db, player, name).value)
    key = own_key(name, "puzzles.progress")
    return Message(key, rating=rating, solved=sum(tried.values()), tried=len(tried))
