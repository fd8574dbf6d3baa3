"""What a host can pick from: the ready evenings, and every form with its options."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import suppress

from msgspec.structs import asdict

from oraksil import registry
from oraksil.arcade.draft import Draft
from oraksil.arcade.party import forms, playlist
from oraksil.arcade.party.evenings import EVENINGS
from oraksil.arcade.party.playlist import Plan
from oraksil.core.game import Game
from oraksil.core.message import Refusal
from oraksil.core.options import Option, Options
from oraksil.protocol.party_news import PlannedRound
from oraksil.protocol.replies.parties import Evening, FormChoice, FormOffer, PartyMenu
from oraksil.server.http.request import Request
from oraksil.server.http.routing import Routes
from oraksil.text.translator import Translator

route = Routes()


@route("GET /api/party-menu", "anyone")
async def show_menu(request: Request) -> PartyMenu:
    """Whatever it offers has passed the check of a playlist."""
    text = request.text
    return await asyncio.to_thread(lambda: PartyMenu(list(_evenings()), list(_forms(text))))


def _evenings() -> Iterator[Evening]:
    for name, evening in EVENINGS.items():
        with suppress(Refusal):  # One of its games or forms is not served here.
            rounds = [PlannedRound(**asdict(plan)) for plan in playlist.rounds_of(evening.playlist)]
            yield Evening(name, evening.minutes, rounds)


def _forms(text: Translator) -> Iterator[FormOffer]:
    for name in registry.names():
        with suppress(Refusal):  # A broken plug-in must not take the menu with it.
            game = registry.load(name)
            for form in forms.names_of(game):
                plan = _plan(game, form, {})
                yield FormOffer(name, plan.form, plan.seconds, list(_choices(game, plan, text)))


def _plan(game: Game, form: str, chosen: Mapping[str, str]) -> Plan:
    return playlist.rounds_of([{"game": game.name, "form": form, "options": chosen}])[0]


def _options(game: Game, plan: Plan, seconds: int | None = None) -> Options:
    if form := forms.own_forms(game.name).get(plan.form):
        return form.options(plan.options, 0, 2, seconds or plan.seconds)
    return forms.pairs_options(game, plan.options, 0, seconds or plan.seconds)


def _choices(game: Game, plan: Plan, text: Translator) -> Iterator[FormChoice]:
    usual, draft = _options(game, plan), Draft(game)
    for option in _open_options(game, plan):
        values = dict(_values(game, plan, option, usual))
        if len(values) > 1:
            labels = draft.offers(option, text, list(values))
            defaults = (value for value, options in values.items() if options == usual)
            yield FormChoice(
                name=option.name,
                title=text(f"{game.name}.option.{option.name}"),
                values=list(values),
                labels=[labels[value] for value in values],
                default=next(defaults, next(iter(values))),
            )


def _open_options(game: Game, plan: Plan) -> list[Option]:
    """In `pairs`, those that set-up would ask for, less a clock that follows from `seconds`."""
    if form := forms.own_forms(game.name).get(plan.form):
        return [option for option in game.options if option.name in form.choices]
    usual, longer = _options(game, plan), _options(game, plan, 2 * plan.seconds)
    asked = [option for option in game.options if option.is_flag and option.asked(usual)]
    return [option for option in asked if usual[option.name] == longer[option.name]]


def _values(
    game: Game, plan: Plan, option: Option, usual: Options
) -> Iterator[tuple[str, Options]]:
    """Each with the options that it leads to. The pairing gives out the sides, so none may."""
    for value in map(str, option.offers(usual)):
        with suppress(Refusal):
            options = _options(game, _plan(game, plan.form, {option.name: value}))
            if game.first_persons_seat(options, 0) == game.first_persons_seat(usual, 0):
                yield value, options
