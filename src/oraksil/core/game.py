"""The description of a game: all that shared code knows of it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from oraksil.core.message import Message, Refusal
from oraksil.core.options import Option, Options, Value
from oraksil.core.rules import Rules

TICKS_PER_SECOND = 60
"""Of every real-time game."""


def _as_chosen(chosen: Options, _seed: int) -> Options:
    return chosen


def _no_caption(_options: Options) -> None:
    return None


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
    complete: Callable[[Options, int], Options] = _as_chosen
    """Adds what follows from the chosen options and the seed, such as the text of a map file."""
    caption: Callable[[Options], Message | None] = _no_caption
    """What tells a match from others of this game in a list."""

    def configure(self, typed: Mapping[str, str], seed: int = 0) -> dict[str, Value]:
        """Every option's value, from those that a player typed."""
        chosen = {o.name: o.parse(typed[o.name]) for o in self.options if o.name in typed}
        return self.with_defaults(self.complete(chosen, seed))

    def restore(self, found: Options) -> dict[str, Value]:
        """Check the options of a match file. Unlike `configure`, this opens nothing."""
        known = {option.name: option for option in self.options}
        checked = {}
        for name, value in found.items():
            if name not in known or type(value) not in (str, int, type(None)):
                raise Refusal("file", "files.bad-field", field=name)
            if value is not None:
                checked[name] = known[name].defuse(known[name].parse(str(value)))
        return self.with_defaults(checked)

    def with_defaults(self, options: Options) -> dict[str, Value]:
        """An option that is younger than a stored match has its default there."""
        return {option.name: option.default for option in self.options} | dict(options)

    def is_assisted_by(self, options: Options) -> bool:
        return any(o.assists and options[o.name] != o.default for o in self.options)

    def category_title(self, category: str) -> Message:
        title = self.ranking.title
        return title(category) if title else Message(f"{self.name}.title")
