"""Whether a player is getting better, by measures that luck hardly moves."""

from collections.abc import Sequence
from sqlite3 import Connection
from statistics import fmean
from typing import NamedTuple

from oraksil import registry
from oraksil.arcade.practice import day, plan
from oraksil.arcade.training import puzzle_themes
from oraksil.core import trend
from oraksil.core.message import Message
from oraksil.core.player import PlayerId
from oraksil.core.rating import Rating
from oraksil.storage.tables import grades, puzzles

_MOST_THEMES = 6
_MOST_POINTS = 100


class Measure(NamedTuple):
    title: Message
    values: Sequence[int]
    """Over time, for a chart."""
    detail: Message
    is_improving: bool

    @property
    def verdict(self) -> Message:
        return Message(
            "practice.page.improving" if self.is_improving else "practice.page.too-early"
        )


class Theme(NamedTuple):
    title: Message
    solved: int
    tried: int


class GameProgress(NamedTuple):
    game: str
    measures: Sequence[Measure]
    themes: Sequence[Theme]
    """The weakest, and those that were tried most."""


class Improvement(NamedTuple):
    days: Message | None = None
    games: Sequence[GameProgress] = ()


def improvement_of(db: Connection, player: PlayerId) -> Improvement:
    """It may look through thousands of puzzles, so a server calls it in a thread."""
    games = []
    for game in registry.names():
        by_grades, by_puzzles = _by_grades(db, player, game), _by_puzzles(db, player, game)
        if measures := [each for each in (by_grades, by_puzzles) if each]:
            games.append(
                GameProgress(game, measures, _themes(db, player, game) if by_puzzles else [])
            )
    return Improvement(day.days_practised(db, player), games)


def _by_grades(db: Connection, player: PlayerId, game: str) -> Measure | None:
    if not (values := grades.latest(db, player, game, trend.MOST_GRADES)):
        return None
    if (count := len(values)) < trend.FEWEST_GRADES:
        more = trend.FEWEST_GRADES - count
        detail = Message("practice.page.few-grades", mean=round(fmean(values)), more=more)
    else:
        earlier, later = (
            round(fmean(half)) for half in (values[: count // 2], values[count // 2 :])
        )
        detail = Message("practice.page.halves", count=count, earlier=earlier, later=later)
    title = Message("practice.page.grades")
    return Measure(title, [*map(round, values)], detail, trend.grades_are_rising(values))


def _by_puzzles(db: Connection, player: PlayerId, game: str) -> Measure | None:
    tries = puzzles.rated_tries(db, player, game)
    if not (tries and any(registry.having("puzzles", [game]))):
        return None
    ours = {each.name: each.rating for each in registry.puzzles_part(game).built_in()}
    results = [
        (rating, bool(each.solved))
        for each in tries
        if (rating := ours.get(each.name, each.imported_rating))
    ]
    ratings = [round(Rating().value), *(round(each.rating_after) for each in tries)]
    more, solved = trend.FEWEST_PUZZLES - len(results), sum(each.solved for each in tries)
    key = "practice.page.few-puzzles" if more > 0 else "practice.page.solved"
    detail = Message(key, solved=solved, tried=len(tries), more=more)
    title = Message(f"practice.page.{day.kind_of_puzzles(game)}-rating", rating=ratings[-1])
    shown = ratings[-trend.MOST_PUZZLES :]
    stride = -(-len(shown) // _MOST_POINTS)
    return Measure(title, shown[::-stride][::-1], detail, trend.solving_is_rising(results))


def _themes(db: Connection, player: PlayerId, game: str) -> list[Theme]:
    results = puzzle_themes.results_by_theme(db, game, player)
    weakest = plan.weakest_theme(results)
    order = sorted(results, key=lambda theme: (theme != weakest, -results[theme].tried))
    return [
        Theme(
            Message(
                "practice.page.weakest" if theme == weakest else "practice.page.theme",
                theme=day.theme_in_words(game, theme),
            ),
            results[theme].solved,
            results[theme].tried,
        )
        for theme in order[:_MOST_THEMES]
        if results[theme].tried
    ]
