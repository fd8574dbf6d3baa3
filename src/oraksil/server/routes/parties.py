"""The routes that make, find and enter parties."""

from datetime import datetime
from functools import partial

from oraksil.arcade.party import evenings, playlist
from oraksil.core.message import Refusal
from oraksil.protocol.replies.parties import CodeKind, PartyInfo, PartyListing
from oraksil.protocol.replies.rooms import RoomLink
from oraksil.protocol.requests import NewParty
from oraksil.server.caller import Caller
from oraksil.server.http.request import Reply, Request
from oraksil.server.http.routing import Routes
from oraksil.server.limits import too_much
from oraksil.server.party import handlers, members
from oraksil.server.party.party import Party
from oraksil.server.routes import sockets
from oraksil.server.routes.codes import look_up_code
from oraksil.server.routes.rooms import qr_code
from oraksil.server.table.table import Table
from oraksil.storage.tables import parties, rooms
from oraksil.storage.tables.parties import Member

_MOST_LISTED = 50

route = Routes()


def link_to(request: Request, code: str) -> RoomLink:
    return RoomLink(code, f"{request.app.guests_link}/p/{code}")


async def find_party(request: Request, caller: Caller | None = None) -> Party:
    return await request.app.parties.find(look_up_code(request, parties.exists, caller))


@route("POST /api/parties", "guest", 201, once=True)
async def make_party(request: Request, body: NewParty) -> RoomLink:
    app, host = request.app, request.caller
    app.auth.check_room_rate(host, request.address)
    usual = evenings.EVENINGS[evenings.USUAL].playlist
    plans = playlist.rounds_of(usual if body.playlist is None else body.playlist)
    if body.room is None:
        return link_to(request, await app.parties.make(host.account, plans))

    async def take_everyone_on(table: Table) -> None:
        if not (table.match.over and table.is_open):
            raise Refusal("unfinished", "server.refused.not-over")
        if not table.state.next_party:  # Else two people have asked at once.
            people = [who for seat, who in table.room.occupants.items() if table.is_here(seat)]
            joining = [
                Member.joining(w.account, w.player, w.name or "") for w in people if w.account
            ]
            table.state.next_party = await app.parties.make(host.account, plans, joining)
            await table.save_and_publish(
                table.event("another-game", table.seats_of(host.account)[0])
            )

    if not app.batcher.read(lambda db: rooms.has_seat(db, str(body.room), host.account)):
        raise Refusal("forbidden", "server.refused.no-seat")
    table = await app.tables.find(body.room)
    await table.exclusively(take_everyone_on, table)
    return link_to(request, str(table.state.next_party))


@route("GET /api/parties", "guest")
async def list_parties(request: Request) -> list[PartyListing]:
    caller, read = request.caller, request.app.batcher.read
    if "all" in request.query and not caller.is_owner:
        raise Refusal("forbidden", "server.refused.only-owner")
    account, listings = None if "all" in request.query else caller.account, []
    for row in read(lambda db: parties.latest(db, account, _MOST_LISTED)):
        listed = [each for each in read(partial(parties.members_of, code=row.code)) if each.place]
        # The owner's players share one account, and each has their own page.
        own = next(
            (m for m in listed if (m.account, m.player) == (caller.account, caller.player)), None
        )
        link = link_to(request, row.code)
        listings.append(
            PartyListing(
                link.code,
                link.link,
                date=f"{datetime.fromtimestamp(row.updated_at):%Y-%m-%d %H:%M}",
                over=bool(row.is_over),
                members=len(listed),
                winners=[each.name for each in listed if row.is_over and each.place == 1],
                place=own and own.place,
                points=own and own.points,
            )
        )
    return listings


@route("GET /api/codes/{code}", "anyone")
async def tell_kind(request: Request) -> CodeKind:
    code = look_up_code(
        request, lambda db, code: parties.exists(db, code) or rooms.game_in(db, code)
    )
    is_party = request.app.batcher.read(lambda db: parties.exists(db, code))
    return CodeKind(code, "party" if is_party else "room")


@route("GET /api/parties/{code}", "anyone")
async def show_party(request: Request) -> PartyInfo:
    party = await find_party(request, visitor := request.visitor)
    member, host = visitor and party.member_for(visitor.account), party.member_for(party.host)
    if member and member.status == "removed":
        raise Refusal("removed", "server.party.removed")
    return PartyInfo(
        party.code,
        link_to(request, party.code).link,
        phase=party.record.phase,
        host=host and host.name,
        names=[party.members[each].name for each in party.listed],
        locked=party.record.is_locked,
        is_member=bool(member and member.status == "playing"),
        is_host=bool(visitor and visitor.account == party.host),
    )


@route("GET /api/parties/{code}/qr.svg", "anyone")
async def draw_link(request: Request) -> Reply:
    link = link_to(request, look_up_code(request, parties.exists)).link
    return Reply(qr_code(link), type="image/svg+xml")


@route("DELETE /api/parties/{code}", "owner")
async def delete_party(request: Request) -> None:
    await request.app.parties.delete(await find_party(request, request.caller))


@route("GET /api/parties/{code}/socket", "anyone")
async def open_socket(request: Request) -> Reply:
    app = request.app
    if app.sockets >= app.limits.sockets:
        raise too_much("sockets")
    if not app.auth.wrong_codes[request.address].is_spent:  # Else it depends on who says hello.
        look_up_code(request, parties.exists)
    steps = sockets.Steps(find_party, members.connect, handlers.handle_message, members.disconnect)
    return Reply(attend=partial(sockets.attend, steps, request))
