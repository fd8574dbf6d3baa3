"""A playlist says which rounds a party plays. Anyone may send one, so all of it is checked."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import msgspec

from oraksil import registry
from oraksil.arcade.party import forms
from oraksil.core.forms import FormName
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal

MOST_ROUNDS = 100
MOST_SECONDS = 3600


class Entry(msgspec.Struct, forbid_unknown_fields=True):
    """As it is sent."""

    game: str
    form: str
    options: dict[str, str | int] | None = None
    seconds: int | None = None
    rounds: int | None = None


class Plan(msgspec.Struct):
    """One round."""

    game: str
    form: FormName
    options: dict[str, str]
    seconds: int


def rounds_of(playlist: Any, already: int = 0) -> list[Plan]:
    """`already` is how many rounds the party has played."""
    if not isinstance(playlist, list) or not (playlist or already):
        raise Refusal("option", "server.party.no-playlist")
    plans: list[Plan] = []
    for number, sent in enumerate(playlist, 1):
        try:
            entry = _entry_from(sent)
            repeats = 1 if entry.rounds is None else entry.rounds
            if not 1 <= repeats <= MOST_ROUNDS - already - len(plans):
                raise Refusal("option", "server.party.rounds", most=MOST_ROUNDS)
            plans += [_plan_of(entry)] * repeats
        except Refusal as refusal:
            raise refusal.within("server.party.entry", number=number) from None
    return plans


def _entry_from(sent: Any) -> Entry:
    try:
        return msgspec.convert(sent, Entry)
    except msgspec.ValidationError as error:
        if "seed" in str(error):
            raise Refusal("option", "server.refused.option", name="seed") from None
        raise Refusal("message", "server.party.malformed", cause=str(error)[:100]) from None


def _plan_of(entry: Entry) -> Plan:
    if entry.game not in registry.names():
        raise Refusal("game", "server.refused.game", game=entry.game[:40], games=registry.names())
    game = registry.load(entry.game)
    if entry.form not in (names := forms.names_of(game)):
        title = Message(f"{game.name}.title")
        raise Refusal("option", "server.party.no-form", game=title, forms=names)
    form = forms.own_forms(game.name).get(entry.form)
    usual_seconds = form.seconds if form else forms.PAIRS_SECONDS
    seconds = usual_seconds if entry.seconds is None else entry.seconds
    if not 1 <= seconds <= MOST_SECONDS:
        raise Refusal("option", "server.party.seconds", most=MOST_SECONDS)
    chosen = {name: str(value) for name, value in (entry.options or {}).items()}
    known = {option.name: option for option in game.options}
    for name, value in chosen.items():
        # Opening a match trusts its options: it would read any file, and start any program.
        is_safe = name in known and known[name].is_safe_from_strangers(value)
        if not is_safe:
            raise Refusal("option", "server.refused.option", name=name[:40])
        if form and name not in form.choices:
            raise Refusal("option", "server.party.fixed-option", name=name)
    if form:
        _check_options(game.name, form.name, tuple(chosen.items()))
    elif clock := Match(game, forms.pairs_options(game, chosen, 0, seconds), 0).clock:
        seconds = round(max(clock.seconds.values()))  # The playlist may have chosen a clock.
        if "clock" in chosen and entry.seconds not in (None, seconds):
            raise Refusal("option", "server.party.two-clocks")
    return Plan(game.name, form.name if form else "pairs", chosen, seconds)


@lru_cache(maxsize=64)
def _check_options(game: str, name: str, chosen: tuple[tuple[str, str], ...]) -> None:
    """A trial match may take a tenth of a second, too long to repeat for each of 100 entries."""
    form = forms.own_forms(game)[name]
    Match(registry.load(game), form.options(dict(chosen), 0, 2, form.seconds), 0)


def is_double(plans: Sequence[Plan], number: int) -> bool:
    """The last round counts double, unless it is the only one or part of a Swiss tournament."""
    is_swiss = plans[-1].form == "pairs" and sum(plan.form == "pairs" for plan in plans) > 1
    return number == len(plans) > 1 and not is_swiss
