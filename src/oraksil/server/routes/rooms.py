"""The routes that make, find and enter rooms."""

import io
from contextlib import suppress
from functools import partial

import msgspec

from oraksil import __version__, registry
from oraksil.arcade.library import captions
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.protocol.replies.rooms import Health, RoomInfo, RoomLink, RoomNews
from oraksil.protocol.requests import NewRoom
from oraksil.server.caller import Caller
from oraksil.server.http.request import Reply, Request
from oraksil.server.http.routing import Routes
from oraksil.server.limits import too_much
from oraksil.server.routes import sockets
from oraksil.server.routes.codes import look_up_code
from oraksil.server.routes.practice_steps import step_played_in
from oraksil.server.table import handlers, seating
from oraksil.server.table.registry import served_game
from oraksil.server.table.sitters import is_empty, sitter_of
from oraksil.server.table.state import TableState
from oraksil.server.table.table import Table
from oraksil.storage.tables import rooms
from oraksil.web.setup import may_choose

_MOST_LISTED = 100

route = Routes()


@route("GET /api/health", "anyone")
async def health(_request: Request) -> Health:
    return Health(__version__, registry.names())


def link_to(request: Request, code: str) -> RoomLink:
    return RoomLink(code, f"{request.app.guests_link}/r/{code}")


async def make_own_room(request: Request, match: Match) -> RoomLink:
    """For a match that the caller plays alone, such as a puzzle."""
    request.app.auth.check_room_rate(request.caller, request.address)
    return link_to(request, await request.app.tables.make(match, [request.caller], is_shared=True))


@route("POST /api/rooms", "guest", 201, once=True)
async def make_room(request: Request, body: NewRoom) -> RoomLink:
    request.app.auth.check_room_rate(maker := request.caller, request.address)
    game = served_game(body.game)
    # `Match.begin` trusts its caller: it would read any file, and start any program.
    known = {option.name: option for option in game.options}
    for name, value in body.options.items():
        is_plain = type(value) in (str, int) and name in known
        if not (is_plain and may_choose(known[name], str(value), is_owner=maker.is_owner)):
            raise Refusal("option", "server.refused.option", name=name)
    match = Match.begin(game, {name: str(value) for name, value in body.options.items()})
    code = await request.app.tables.make(
        match, [maker], is_slow=body.slow, is_shared=body.shared, names=body.names
    )
    return link_to(request, code)


def find_room(request: Request) -> rooms.RoomRow:
    """The room that a request names, if whoever asks may see it."""
    code = look_up_code(request, rooms.game_in, visitor := request.visitor)
    if not (row := request.app.batcher.read(lambda db: rooms.read(db, code))):
        raise Refusal("damaged", "server.refused.damaged")
    if not (row.hosted or (visitor and visitor.is_owner)):
        raise Refusal("code", "server.refused.code")
    request.app.auth.check_spoilers(visitor, row.game, row.options, row.seating)
    return row


def _info(request: Request, row: rooms.RoomRow) -> RoomInfo:
    game, visitor = registry.load(row.game), request.visitor
    caption = captions.detail_of(game, game.with_defaults(row.options))
    try:
        state = msgspec.json.decode(row.state, type=TableState)
    except (ValueError, TypeError):
        raise Refusal("damaged", "server.refused.damaged") from None
    accounts = [who.account for seat, who, _ in row.seating if seat not in state.left]
    return RoomInfo(
        row.code,
        link_to(request, row.code).link,
        row.game,
        request.text(caption) if caption else None,
        {
            s: None if row.hosted and is_empty(who) else sitter_of(game, row.options, who)
            for s, who, _ in row.seating
        },
        row.over,
        yours=visitor is not None and (visitor.account in accounts or not row.hosted),
        party=state.party.code if state.party else None,
        practice=step_played_in(request, row.match_id) if row.options.get("puzzle") else None,
    )


@route("GET /api/rooms", "guest")
async def list_rooms(request: Request) -> list[RoomInfo]:
    if "all" in request.query and not request.caller.is_owner:
        raise Refusal("forbidden", "server.refused.only-owner")
    account, listed = None if "all" in request.query else request.caller.account, []
    for row in request.app.batcher.read(lambda db: rooms.unfinished(db, account, _MOST_LISTED)):
        with suppress(Refusal):  # It is damaged.
            listed += [_info(request, row)] if row.game in registry.names() else []
    return [room for room in listed if not room.party and (room.yours or account is None)]


@route("GET /api/rooms/{code}", "anyone")
async def show_room(request: Request) -> RoomInfo:
    return _info(request, find_room(request))


@route("GET /api/rooms/{code}/news", "guest")
async def show_news(request: Request) -> RoomNews:
    """For a player who is on another page. Asking shows that they are still near."""
    table, account = await request.app.tables.find(find_room(request).code), request.caller.account
    if (seat := table.seat_of(account)) is None or seat in table.state.left:
        note = table.state.notes.get(account)
        return RoomNews(request.text(f"server.note.{note}") if note else None, is_seated=False)
    table.seen_at[account] = table.clock.now()
    if table.state.offer and seat in table.asked():
        offer = table.state.offer
        return RoomNews(request.text(table.event(f"asks-{offer.kind}", offer.by[0])), True)
    is_awaited = seat in table.to_act and any(map(table.is_here, table.accounts))
    return RoomNews(request.text("server.awaited") if is_awaited else None, True)


def qr_code(link: str) -> bytes:
    """As SVG."""
    import segno

    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="white", border=3, omitsize=True)
    return picture.getvalue()


@route("GET /api/rooms/{code}/qr.svg", "anyone")
async def draw_link(request: Request) -> Reply:
    return Reply(qr_code(link_to(request, find_room(request).code).link), type="image/svg+xml")


@route("DELETE /api/rooms/{code}", "owner")
async def remove_room(request: Request) -> None:
    await request.app.tables.remove(look_up_code(request, rooms.game_in, request.caller))


@route("GET /api/rooms/{code}/socket", "anyone")
async def open_socket(request: Request) -> Reply:
    app, game = request.app, None
    if app.sockets >= app.limits.sockets:
        raise too_much("sockets")
    if not app.auth.wrong_codes[request.address].is_spent:  # Else it depends on who says hello.
        code = look_up_code(request, rooms.game_in)
        game = app.batcher.read(lambda db: rooms.game_in(db, code))
    # Compression costs 100 kB a socket, which only a stream of frames repays.
    is_stream = game not in registry.names() or registry.load(str(game)).real_time
    steps = sockets.Steps(_find_table, seating.connect, handlers.handle_message, seating.disconnect)
    return Reply(attend=partial(sockets.attend, steps, request), compress=is_stream)


async def _find_table(request: Request, caller: Caller) -> Table:
    app = request.app
    table = await app.tables.find(look_up_code(request, rooms.game_in, caller))
    if table.state.party and table.state.party.is_sealed:
        await app.parties.find(table.state.party.code)  # After a restart, that resumes the round.
    app.auth.check_spoilers(caller, table.match.game.name, table.match.options, table.room.seating)
    app.tables.check_room_for_real_time(table)
    return table
