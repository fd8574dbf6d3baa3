"""Choosing a day's items: the player's mistakes that are due, some puzzles, and a drill."""

from collections.abc import Mapping
from sqlite3 import Connection

from oraksil import registry
from oraksil.arcade.practice.day import ITEMS, MOST_MISTAKES, kind_of_puzzles
from oraksil.arcade.training import puzzle_themes
from oraksil.arcade.training.puzzle_choice import next_puzzle
from oraksil.arcade.training.puzzle_themes import ThemeResult
from oraksil.core.options import Options
from oraksil.core.player import PlayerId
from oraksil.core.puzzle import Puzzle, puzzle_in
from oraksil.core.rng import Rng, fresh_seed
from oraksil.storage.tables import cards, puzzles
from oraksil.storage.tables.practice_items import Item, Reason

_OF_WEAKEST_THEME = 3
_FEWEST_TRIES_OF_A_THEME = 3
_TRIES_OF_DOUBT = 4
"""A theme starts with so many tries at the player's usual rate, so one slip does not mark it."""
_EASIEST, _STEP, _NEAREST = 550, 110, 8
"""A newcomer's puzzles start at this rating and rise in steps, each drawn from the nearest few."""
_DRAWS_PER_PUZZLE = 4


def choose(db: Connection, player: PlayerId, date: str) -> list[Item]:
    """It may look through thousands of puzzles, so a server calls it in a thread."""
    games = list(registry.having("puzzles", registry.with_part("puzzles")))
    coached = [game for game in games if kind_of_puzzles(game) == "puzzle"]
    others = [game for game in games if game not in coached]
    items, drills = _mistakes(db, player, date, games), list[Item]()
    if game := _in_turn(others, date):
        count = 1 if len(items) > MOST_MISTAKES // 2 else 2
        drills = [
            each._replace(reason="drill", detail="") for each in _puzzles(db, player, game, count)
        ]
    if game := _in_turn(coached, date):
        items += _puzzles(db, player, game, ITEMS - len(items) - len(drills))
    return items + drills


def weakest_theme(results: Mapping[str, ThemeResult]) -> str | None:
    """The one furthest below the player's usual rate, once enough of it has been tried.

    >>> results = {"fork": ThemeResult(8, 3), "pin": ThemeResult(1, 0), "mate": ThemeResult(9, 8)}
    >>> weakest_theme(results)
    'fork'
    """
    usual = sum(r.solved for r in results.values()) / (sum(r.tried for r in results.values()) or 1)
    rates = {
        theme: (solved + _TRIES_OF_DOUBT * usual) / (tried + _TRIES_OF_DOUBT)
        for theme, (tried, solved) in results.items()
        if tried >= _FEWEST_TRIES_OF_A_THEME and solved < tried and solved / tried <= usual
    }
    return min(rates, key=rates.__getitem__, default=None)


def _in_turn(games: list[str], date: str) -> str | None:
    return Rng(0, date).choice(games) if games else None


def _mistakes(db: Connection, player: PlayerId, date: str, games: list[str]) -> list[Item]:
    """New ones keep half of the places, so that a backlog never hides the latest game."""
    due = [card for card in cards.due_by(db, player, date) if card.game in games]
    old, new = [card for card in due if not card.is_new], [card for card in due if card.is_new]
    old = old[: max(MOST_MISTAKES // 2, MOST_MISTAKES - len(new))]
    return [
        Item(game, options, fresh_seed(), "mistake" if is_new else "mistake-again", str(made), card)
        for card, game, options, made, is_new in (old + new)[:MOST_MISTAKES]
    ]


def _puzzles(db: Connection, player: PlayerId, game: str, count: int) -> list[Item]:
    chosen: dict[Puzzle | None, Item] = {}

    def add(options: Options, reason: Reason, theme: str = "") -> None:
        chosen.setdefault(puzzle_in(options), Item(game, options, fresh_seed(), reason, theme))

    def draw(until: int, reason: Reason, theme: str | None = None) -> None:
        """The same puzzle may be drawn twice, and a game may have very few."""
        for _ in range(_DRAWS_PER_PUZZLE * until):
            if len(chosen) < until:
                add(next_puzzle(db, game, player, theme=theme).options, reason, theme or "")

    if not puzzles.tried(db, player, game):
        part = registry.puzzles_part(game)
        for target in range(_EASIEST, _EASIEST + count * _STEP, _STEP):
            left = [each for each in part.built_in() if each not in chosen]
            if nearest := sorted(left, key=lambda each: abs(each.rating - target))[:_NEAREST]:
                add(part.options_for(Rng(fresh_seed()).choice(nearest)), "first")
    elif theme := weakest_theme(puzzle_themes.results_by_theme(db, game, player)):
        draw(min(count, _OF_WEAKEST_THEME), "weakest", theme)
    draw(count, "level")
    return list(chosen.values())
