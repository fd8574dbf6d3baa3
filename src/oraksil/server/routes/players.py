"""The routes for who someone is: their token, their name, their page, and the ladders."""

import asyncio
from contextlib import suppress

from msgspec import UNSET

from oraksil import registry
from oraksil.arcade.players import career, claim, people
from oraksil.core.message import Refusal
from oraksil.core.player import Player
from oraksil.protocol.replies.players import (
    Account,
    Chapter,
    Ladder,
    Notice,
    Pass,
    PlayerPage,
    Rung,
    SignedOut,
)
from oraksil.protocol.requests import Key, Named, OwnersKey
from oraksil.server.http.request import Request
from oraksil.server.http.routing import Routes
from oraksil.server.routes.rooms import qr_code
from oraksil.server.table import seating
from oraksil.storage.tables import players
from oraksil.storage.tables.players import checked_name

route = Routes()


def _account(request: Request, new_token: str = "") -> Account:
    caller = request.app.auth.caller_of(new_token or request.token)
    unnamed = UNSET if caller.player else True
    return Account(caller.account, caller.name, caller.is_owner, unnamed, new_token or UNSET)


@route("POST /api/players", "anyone", 201, once=True)
async def add_guest(request: Request, body: Named) -> Account:
    token = await request.app.auth.admit_guest(checked_name(body.name), request.address)
    return _account(request, token)


@route("POST /api/owner", "anyone", 201)
async def admit_owner(request: Request, body: OwnersKey) -> Account:
    return _account(request, await request.app.auth.admit_owner(body.key, checked_name(body.name)))


@route("POST /api/pass", "anyone", 201)
async def admit_pass(request: Request, body: Key) -> Account:
    return _account(request, await request.app.auth.admit_pass(body.key))


@route("GET /api/players/me", "guest")
async def show_account(request: Request) -> Account:
    return _account(request)


@route("PATCH /api/players/me", "guest")
async def change_name(request: Request, body: Named) -> Account:
    caller, name = request.caller, checked_name(body.name)
    if caller.is_owner:  # This picks one of this computer's players, or adds one.
        await request.app.batcher.write(lambda db: people.seat_by_names(db, [name]))
    else:
        await request.app.batcher.write(lambda db: players.rename(db, caller.account, name))
        await _show_new_name(request)
    return _account(request)


async def _show_new_name(request: Request) -> None:
    for table in request.app.tables.open_rooms:
        if table.seat_of(request.caller.account):
            with suppress(Refusal):
                await table.exclusively(seating.show_new_names, table)


@route("POST /api/players/me/pass", "guest", 201)
async def issue_pass(request: Request) -> Pass:
    link = f"{request.app.guests_link}/#pass={request.app.auth.issue_pass(request.caller)}"
    return Pass(link, qr_code(link).decode())


@route("DELETE /api/players/me/other-tokens", "guest")
async def sign_out_others(request: Request) -> SignedOut:
    account, token = request.caller.account, request.token
    count = await request.app.auth.sign_out_others(account, token)
    for table in request.app.tables.open_rooms:
        for connection in table.connections.copy():
            if connection.caller.account == account and connection.hello.token != token:
                await connection.close(Refusal("token", "server.refused.token"))
    return SignedOut(count)


@route("GET /api/players/me/page", "guest")
async def show_page(request: Request) -> PlayerPage:
    read, text, player = request.app.batcher.read, request.text, request.caller.player
    chapters = [
        Chapter(
            game=each.game,
            results=text(each.results),
            rating=text(each.rating) if each.rating else None,
            ratings=each.ratings,
            bests=[text(best) for best in each.bests],
            rivals=[text(rival) for rival in each.rivals],
        )
        for each in (read(lambda db: career.page_of(db, player)) if player else [])
    ]
    household = read(players.local) if request.caller.is_owner else []
    return PlayerPage(chapters, [each.name for each in household])


def _current_player(request: Request) -> Player:
    if request.caller.player is None:
        raise Refusal("name", "players.about")
    return Player(request.caller.player, request.caller.name)


@route("PUT /api/household/current", "owner")
async def rename_current(request: Request, body: Named) -> Account:
    player = _current_player(request)
    await request.app.batcher.write(lambda db: people.rename(db, player, body.name))
    await _show_new_name(request)
    return _account(request)


@route("GET /api/household/claim", "owner")
@route("POST /api/household/claim", "owner")
async def claim_earlier(request: Request) -> Notice:
    """GET tells what POST would do."""
    work, player = (
        claim.claim if request.method == "POST" else claim.question,
        _current_player(request),
    )
    return Notice(request.text(await asyncio.to_thread(work, request.arcade, player)))


@route("GET /api/ladders/{game}", "anyone")
async def show_ladders(request: Request) -> list[Ladder]:
    game, own = registry.load(request.params["game"]), request.visitor and request.caller.player
    ladders = request.app.batcher.read(lambda db: career.ladders(db, game, request.text))
    return [
        Ladder(title, [Rung(name, value, player == own) for player, name, value in rungs])
        for title, rungs in ladders.items()
    ]
