"""Which forms a game has, and the matches that a round of each is played in."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from oraksil import registry
from oraksil.core.forms import Form
from oraksil.core.game import Game
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.options import Options

PAIRS_SECONDS = 180
"""Each side's time, unless the playlist says otherwise."""


def own_forms(game: str) -> dict[str, Form[Any]]:
    forms = registry.party_part(game).FORMS if registry.has_part(game, "party") else ()
    return {form.name: form for form in forms}


def names_of(game: Game) -> list[str]:
    with suppress(Refusal):
        pairs_options(game, {}, 0, PAIRS_SECONDS)
        return [*own_forms(game.name), "pairs"]
    return list(own_forms(game.name))


def pairs_options(game: Game, chosen: Mapping[str, str], seed: int, seconds: int) -> Options:
    """Options under which two people play each other.

    A game need not say which those are. If its defaults seat a computer or one player, each
    choice of each option is tried.
    """
    part = registry.party_part(game.name) if registry.has_part(game.name, "party") else None
    usual = part.pairs_options(seconds) if part and hasattr(part, "pairs_options") else {}
    for change in () if game.real_time else _changes(game, chosen):
        options = game.configure({**usual, **chosen, **change}, seed)
        with suppress(Refusal):
            match = Match(game, options, seed)
            if len(match.seats) == 2 and not (match.computer_seats or match.assisted):
                return options
    raise Refusal("option", "server.party.not-for-two")


def _changes(game: Game, chosen: Mapping[str, str]) -> Iterator[dict[str, str]]:
    yield {}
    for option in game.options:
        if option.name not in chosen:
            yield from ({option.name: str(choice)} for choice in option.choices)
