"""Finding a game's kind of episode. This needs neither Gymnasium nor PettingZoo."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, cast

from oraksil import registry
from oraksil.core.message import Refusal
from oraksil.core.options import Option, Value
from oraksil.envs.episode import Episode, LearningPart
from oraksil.text.translator import Translator


@contextmanager
def as_value_errors() -> Iterator[None]:
    """A programmer meets these, and needs the cause in the traceback."""
    try:
        yield
    except Refusal as refusal:
        raise ValueError(Translator("en")(refusal.message)) from None


def episode_type(game: str) -> type[Episode[Any]]:
    with as_value_errors():
        Option("game", None, registry.with_part("learning")).parse(game)
        return cast(LearningPart, registry.load_part(game, "learning")).GameEpisode


def typed_options(game: str, options: Mapping[str, Any]) -> dict[str, str]:
    """A program's keyword arguments, as a player would type them."""
    known = [each.name for each in (*episode_type(game).own_options, *registry.load(game).options)]
    typed = {name: str(value) for name, value in options.items() if value is not None}
    if unknown := sorted(typed.keys() - known):
        raise TypeError(f"{game} has no option {unknown[0]!r}. It has: {', '.join(known)}")
    return typed


def own_options(kind: type[Episode[Any]], typed: Mapping[str, str]) -> dict[str, Value]:
    with as_value_errors():
        return {
            option.name: option.parse(typed[option.name])
            if option.name in typed
            else option.default
            for option in kind.own_options
        }
