"""The routes that make, find and enter rooms."""

import io
from contextlib import suppress
from functools import partial

import msgspec
import segno

from oraksil import __version__, registry
from oraksil.arcade.library import captions
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.protocol.replies.rooms import Health, RoomInfo, RoomLink, RoomNews
from oraksil.protocol.requests import NewRoom
from oraksil.server.caller import Caller
from oraksil.server.channel.connection import Connection, Socket
from oraksil.server.http.request import Reply, Request, public
from oraksil.server.http.routing import Routes
from oraksil.server.limits import too_much
from oraksil.server.table import handlers, seating
from oraksil.server.table.registry import CODE_LENGTH, served_game
from oraksil.server.table.state import TableState
from oraksil.server.table.table import Table, is_empty, sitter_of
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


def _look_up(request: Request, caller: Caller | None = None) -> tuple[str, str]:
    """The code in a request's path, and its room's game.

    An address that has guessed too often is told nothing, even of a right code. But whoever has a
    seat is let in, since the guesser may be a stranger behind the same proxy.
    """
    read, guesses = request.app.batcher.read, request.app.auth.wrong_codes[request.address]
    # A chat program may have taken the words after a link for a part of it.
    code = "".join(filter(str.isalnum, request.params["code"].upper()))[:CODE_LENGTH]
    if guesses.is_spent and not (
        caller and (caller.is_owner or read(lambda db: rooms.has_seat(db, code, caller.account)))
    ):
        raise too_much("codes")
    if game := read(lambda db: rooms.game_in(db, code)):
        return code, game
    guesses.take()
    raise Refusal("code", "server.refused.code")


def find_room(request: Request) -> rooms.RoomRow:
    """The room that a request names, if whoever asks may see it."""
    code, _ = _look_up(request, visitor := request.visitor)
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
        left = msgspec.json.decode(row.state, type=TableState).left
    except (ValueError, TypeError):
        raise Refusal("damaged", "server.refused.damaged") from None
    accounts = [who.account for seat, who, _ in row.seating if seat not in left]
    return RoomInfo(
        row.code,
        link_to(request, row.code).link,
        row.game,
        request.text(caption) if caption else None,
        {s: None if row.hosted and is_empty(who) else sitter_of(who) for s, who, _ in row.seating},
        row.over,
        yours=visitor is not None and (visitor.account in accounts or not row.hosted),
    )


@route("GET /api/rooms", "guest")
async def list_rooms(request: Request) -> list[RoomInfo]:
    if "all" in request.query and not request.caller.is_owner:
        raise Refusal("forbidden", "server.refused.only-owner")
    account, listed = None if "all" in request.query else request.caller.account, []
    for row in request.app.batcher.read(lambda db: rooms.unfinished(db, account, _MOST_LISTED)):
        with suppress(Refusal):  # It is damaged.
            listed += [_info(request, row)] if row.game in registry.names() else []
    return [room for room in listed if room.yours or account is None]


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
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="white", border=3, omitsize=True)
    return picture.getvalue()


@route("GET /api/rooms/{code}/qr.svg", "anyone")
async def draw_link(request: Request) -> Reply:
    return Reply(qr_code(link_to(request, find_room(request).code).link), type="image/svg+xml")


@route("DELETE /api/rooms/{code}", "owner")
async def remove_room(request: Request) -> None:
    await request.app.tables.remove(_look_up(request, request.caller)[0])


@route("GET /api/rooms/{code}/socket", "anyone")
async def open_socket(request: Request) -> Reply:
    app, game = request.app, None
    if app.sockets >= app.limits.sockets:
        raise too_much("sockets")
    if not app.auth.wrong_codes[request.address].is_spent:  # Else it depends on who says hello.
        _, game = _look_up(request)
    # Compression costs 100 kB a socket, which only a stream of frames repays.
    is_stream = game not in registry.names() or registry.load(str(game)).real_time
    return Reply(attend=partial(_attend, request), compress=is_stream)


async def _attend(request: Request, socket: Socket) -> None:
    connection = Connection(socket, request.text, request.app.services)
    request.app.sockets += 1
    try:
        if table := await _admit(request, connection):
            try:
                await connection.listen(
                    partial(table.exclusively, handlers.handle_message, table, connection)
                )
            finally:
                with suppress(Refusal):
                    await table.exclusively(seating.disconnect, table, connection)
    finally:
        request.app.sockets -= 1


async def _admit(request: Request, connection: Connection) -> Table | None:
    """None if the client is turned away, which ends its socket."""
    if (hello := await connection.read_hello()) is None:
        return None
    auth, tables = request.app.auth, request.app.tables
    try:
        connection.hello, connection.caller = hello, (caller := auth.caller_of(hello.token))
        table = await tables.find(_look_up(request, caller)[0])
        auth.check_spoilers(caller, table.match.game.name, table.match.options, table.room.seating)
        tables.check_room_for_real_time(table)
        await table.exclusively(seating.connect, table, connection)
    except Refusal as refusal:
        await connection.refuse(public(refusal))
        return None
    return table
