"""The routes for who someone is: their token, their name, their page, and the ladders."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from msgspec import UNSET

from oraksil import registry
from oraksil.arcade.players import career, claim, names, people
from oraksil.core.message import Refusal
from oraksil.core.player import Player, checked_name
from oraksil.protocol.replies.players import (
    Account,
    Chapter,
    Household,
    Ladder,
    ListedPlayer,
    NameCheck,
    Notice,
    Pass,
    PlayerPage,
    Rung,
    SignedOut,
)
from oraksil.protocol.requests import Key, Merge, Named, OwnersKey
from oraksil.server.http.request import Request
from oraksil.server.http.routing import Routes
from oraksil.server.party import members
from oraksil.server.routes.rooms import qr_code
from oraksil.server.table import seating
from oraksil.storage.tables import merging, players, removal
from oraksil.text.dates import when

_MOST_LISTED = 30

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
        await _rename(request, _current_player(request), name)
    return _account(request)


@route("DELETE /api/players/me", "guest")
async def erase_guest(request: Request) -> Notice:
    caller = request.caller
    # A guest who has been merged with one of the owner's players must not erase that player.
    if caller.is_owner or request.app.batcher.read(lambda db: players.is_local(db, caller.account)):
        raise Refusal("forbidden", "players.only-owner-removes")
    return await _remove(request, _current_player(request))


def _accounts_of(request: Request, player: Player) -> list[int]:
    """Those that may hold the player's seats."""
    read = request.app.batcher.read
    owner = read(lambda db: players.is_local(db, player.id) and players.owner(db))
    return [player.id, owner] if owner else [player.id]


async def _rename(request: Request, player: Player, typed: str) -> Player:
    renamed = await request.app.batcher.write(lambda db: people.rename(db, player, typed))
    accounts = _accounts_of(request, player)
    for table in request.app.tables.open_rooms:
        if any(map(table.seat_of, accounts)):
            with suppress(Refusal):
                await table.exclusively(seating.show_new_names, table)
    for party in {
        each for account in accounts for each in request.app.parties.with_member(account)
    }:
        with suppress(Refusal):
            await party.exclusively(members.show_new_names, party)
    return renamed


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
    await _rename(request, _current_player(request), body.name)
    return _account(request)


@route("DELETE /api/household/current", "owner")
async def play_without_name(request: Request) -> Account:
    await request.app.batcher.write(lambda db: people.remember(db, [None]))
    return _account(request)


@route("GET /api/household", "owner")
async def list_household(request: Request) -> Household:
    return Household([each.name for each in request.app.batcher.read(players.local)])


@route("POST /api/household/check", "owner")
async def check_name(request: Request, body: Named) -> NameCheck:
    """Tells whether a name would make a new player, and changes nothing."""
    name = checked_name(body.name)
    new = request.app.batcher.read(lambda db: names.if_new(db, name))
    return NameCheck(new.name, True, new.similar) if new else NameCheck(name, False, None)


@route("GET /api/household/claim", "owner")
@route("POST /api/household/claim", "owner")
async def claim_earlier(request: Request) -> Notice:
    """GET tells what POST would do."""
    work, player = (
        claim.claim if request.method == "POST" else claim.question,
        _current_player(request),
    )
    return Notice(request.text(await asyncio.to_thread(work, request.arcade, player)))


@route("GET /api/roster", "owner")
async def search_players(request: Request) -> list[ListedPlayer]:
    part, read = request.query.get("search", ""), request.app.store.database.read
    found = await asyncio.to_thread(read, lambda db: players.search(db, part, _MOST_LISTED))
    return [
        ListedPlayer(each.id, each.name, not each.is_local, when(each.joined_at), each.matches)
        for each in found
    ]


def _find_player(request: Request, number: str | int) -> Player:
    is_number = re.fullmatch("[0-9]{1,18}", str(number))
    if is_number and (player := request.app.batcher.read(lambda db: players.find(db, int(number)))):
        return player
    raise Refusal("code", "players.gone")


@route("PATCH /api/roster/{id}", "owner")
async def rename_player(request: Request, body: Named) -> Account:
    renamed = await _rename(request, _find_player(request, request.params["id"]), body.name)
    return Account(renamed.id, renamed.name, owner=False)


@route("POST /api/roster/{id}/merge", "owner")
async def merge_players(request: Request, body: Merge) -> Notice:
    source, target = _find_player(request, request.params["id"]), _find_player(request, body.into)
    request.app.batcher.read(lambda db: merging.check(db, source.id, target.id))
    async with _rooms_unloaded(request, source, target):
        await request.app.batcher.write(lambda db: people.merge(db, source, target))
    return Notice(request.text("players.merged", name=source.name, other=target.name))


@route("DELETE /api/roster/{id}", "owner")
async def remove_player(request: Request) -> Notice:
    return await _remove(request, _find_player(request, request.params["id"]))


async def _remove(request: Request, player: Player) -> Notice:
    for party in request.app.parties.with_member(player.id):
        await party.exclusively(members.withdraw_account, party, player.id)
    await request.app.tables.leave_all(player.id)
    async with _rooms_unloaded(request, player):
        await request.app.batcher.write(lambda db: removal.remove(db, player.id))
    return Notice(request.text("players.removed", name=player.name))


@asynccontextmanager
async def _rooms_unloaded(request: Request, *changed: Player) -> AsyncIterator[None]:
    """A loaded table would write its old seats back, and a client may load one again meanwhile."""
    accounts = [account for player in changed for account in _accounts_of(request, player)]

    async def unload() -> None:
        for account in accounts:
            for party in request.app.parties.with_member(account):
                await request.app.parties.unload(party)
            await request.app.tables.unload_rooms_of(account)

    await unload()
    yield
    await unload()


@route("GET /api/ladders/{game}", "anyone")
async def show_ladders(request: Request) -> list[Ladder]:
    game, own = registry.load(request.params["game"]), request.visitor and request.caller.player
    ladders = request.app.batcher.read(lambda db: career.ladders(db, game, request.text))
    return [
        Ladder(title, [Rung(name, value, player == own) for player, name, value in rungs])
        for title, rungs in ladders.items()
    ]
