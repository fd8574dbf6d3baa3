"""The description of a game: all that shared code knows of it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from oraksil.core.message import Message
from oraksil.core.options import Option, Options, Value
from oraksil.core.rules import Rules


def _as_chosen(chosen: Options) -> Options:
    return chosen


class Ranking(NamedTuple):
    """How a game's records are ordered and titled."""

    title: Callable[[str], Message] | None = None
    """The heading of a category."""
    lowest_first: bool = False
    wins_only: bool = False
    categories: Sequence[str] = ()
    """Those that the records menu offers even while they are empty."""
    charted: bool = False
    """Whether scores are few enough to show as a bar chart."""


class Game(NamedTuple):
    name: str
    rules: Rules[Any, Any]
    options: Sequence[Option] = ()
    ranking: Ranking = Ranking()
    real_time: bool = False
    complete: Callable[[Options], Options] = _as_chosen
    """Adds what follows from the chosen options, such as the text of a map file."""

    def configure(self, typed: Mapping[str, str]) -> dict[str, Value]:
        """Every option's value, from those that a player typed."""
        chosen = {o.name: o.parse(typed[o.name]) for o in self.options if o.name in typed}
        return {o.name: o.default for o in self.options} | dict(self.complete(chosen))

    def is_assisted_by(self, options: Options) -> bool:
        return any(o.assists and options[o.name] != o.default for o in self.options)

    def category_title(self, category: str) -> Message:
        title = self.ranking.title
        return title(category) if title else Message(f"{self.name}.title")
