"""The description of a game: all that shared code knows of it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from oraksil.core.message import Message, Refusal
from oraksil.core.occasion import Occasion
from oraksil.core.opponents import Ladder
from oraksil.core.options import Option, Options, Value
from oraksil.core.rules import Payoffs, Rules, Seat

TICKS_PER_SECOND = 60
"""Of every real-time game."""


def _as_chosen(chosen: Options, _seed: int) -> Options:
    return chosen


def _nothing(_options: Options) -> None:
    return None


def _no_length(_options: Options, _actions: Sequence[str]) -> None:
    return None


def _no_names(_options: Options) -> Mapping[Seat, str]:
    return {}


def _unnamed(options: Options, _names: Mapping[Seat, str]) -> Options:
    return options


def _any_seat(_options: Options, _seed: int) -> None:
    return None


def _never_different(_options: Options, _other: Options) -> bool:
    return False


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
    caption: Callable[[Options], Message | None] = _nothing
    """What tells a match from others of this game in a list."""
    first_options: Sequence[str] | None = None
    """The names of the options that the game was first released with. None means all."""
    seat_names: Callable[[Options], Mapping[Seat, str]] = _no_names
    """The names that the options give to players, such as those of an imported game."""
    recorded_payoffs: Callable[[Options], Payoffs | None] = _nothing
    """How an imported match ended, if its options say so. That spares playing it through."""
    recorded_date: Callable[[Options], str | None] = _nothing
    """When an imported match was played, as `1997-05-11` or as much of that as is known."""
    length: Callable[[Options, Sequence[str]], Message | None] = _no_length
    """How long a match with these actions is, in the game's own unit, such as moves or innings."""
    has_secrets: bool = True
    """Whether its seed or its actions tell what a player should not know yet."""
    swapped: Callable[[Options], Options | None] = _nothing
    """The options with the computer in the other seat, if they can say so."""
    skill_ratings: Sequence[int] = ()
    """Where skills 1 to 5 stand among players, by `benchmark ratings`. Without any, a match
    against the computer is not rated."""
    first_persons_seat: Callable[[Options, int], Seat | None] = _any_seat
    """Where the options and the seed put whoever set the match up, if not in the first seat."""
    with_names: Callable[[Options, Mapping[Seat, str]], Options] = _unnamed
    """The options that give these `seat_names`, if any can."""
    slow_from_skill: int | None = None
    """The lowest skill that thinks for a second or so. A server keeps such moves, and hints, in a
    queue of their own, so that the quick moves of other games never wait for them."""
    are_different_matches: Callable[[Options, Options], bool] = _never_different
    """Whether the notes of two imported matches with the same play show that they were played at
    different times. If not, they are one match, and their notes are merged."""
    first_answers: Mapping[str, str] = {}
    """What set-up has chosen for a newcomer, where an option's default would suit them less."""
    redrawn: Callable[[Options, int], Options] = _as_chosen
    """A rematch's options, with whatever `complete` drew by chance drawn from its new seed."""
    ladder: Ladder = Ladder()
    """Named computer opponents, of which five are the skills. Its option is `opponent`."""
    former_first_rating: float | None = None
    """Where players began who were rated before the game's scale was changed, on today's scale."""

    def configure(self, typed: Mapping[str, str], seed: int = 0) -> dict[str, Value]:
        """Every option's value, from those that a player typed."""
        plurals = {o.name: o.plural for o in self.options if "," in typed.get(o.name, "")}
        typed = {plurals.get(name) or name: text for name, text in typed.items()}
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

    def as_first_released(self, options: Options) -> dict[str, Value]:
        """Every option's value, less the younger options that are at their defaults.

        Fingerprints and match files are made from this, so that a new option changes neither.
        """
        first = self.first_options
        unused = {
            o.name: o.default for o in self.options if first is not None and o.name not in first
        }
        return {
            name: value
            for name, value in self.with_defaults(options).items()
            if name not in unused or value != unused[name]
        }

    def without_notes(self, options: Options) -> dict[str, Value]:
        return {**options, **{o.name: o.default for o in self.options if o.merge}}

    def with_notes_of(self, options: Options, other: Options) -> dict[str, Value]:
        """The options of a match, with whatever notes only another copy of it has."""
        merged = dict(options)
        for option in self.options:
            if option.merge and (new := other.get(option.name)):
                old = options.get(option.name)
                merged[option.name] = option.merge(old, new) if old else new
        return merged

    def for_rematch(self, options: Options, seed: int) -> dict[str, Value]:
        """The same kind of match again, less a chosen secret or position, or the day's own map."""
        if Occasion.of(options).daily:
            listed = {o.name: options[o.name] for o in self.options if o.choices}
            return self.configure({n: str(v) for n, v in listed.items() if v is not None}, seed)
        kept = {**options, **{o.name: o.default for o in self.options if o.once}}
        return dict(self.redrawn(kept, seed))

    def is_assisted_by(self, options: Options) -> bool:
        return any(o.assists and options[o.name] != o.default for o in self.options)

    def category_title(self, category: str) -> Message:
        title = self.ranking.title
        return title(category) if title else Message(f"{self.name}.title")
