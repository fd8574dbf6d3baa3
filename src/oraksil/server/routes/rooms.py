"""The routes for rooms. docs/protocol.md is their reference."""

from aiohttp import web

from oraksil import __version__, registry, wire
from oraksil.arcade.daily import daily
from oraksil.arcade.daily.today import is_official
from oraksil.arcade.library import captions
from oraksil.arcade.training import reviews
from oraksil.core.contents import Origin
from oraksil.core.message import Refusal
from oraksil.server.http.auth import text_for
from oraksil.server.http.context import CONTEXT, answer, body_of, qr_code
from oraksil.server.routes import challenges, results, sockets
from oraksil.server.table.state import TableState
from oraksil.server.table.table import Table
from oraksil.server.table.table_registry import asked_for
from oraksil.storage.formats import matchfile
from oraksil.storage.tables import dailies, matches, rooms
from oraksil.storage.tables.players import Player

_MOST_LISTED = 100

routes = web.RouteTableDef()
routes.get("/api/rooms/{code}/socket")(sockets.attend)


@routes.get("/api/health")
async def health(request: web.Request) -> web.Response:
    return answer({"version": __version__, "games": registry.names()})


@routes.post("/api/rooms")
async def make_room(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    maker, body = context.auth.bearer(request), await body_of(request)
    game, options = wire.field(body, "game", str), wire.field(body, "options", dict, {})
    is_slow, is_shared = (wire.field(body, name, bool, False) for name in ("slow", "shared"))
    names = wire.field(body, "names", list, None)
    if not all(isinstance(name, str) for name in names or ()):
        raise Refusal("message", "server.refused.field", field="names")
    context.check_room_rate(request, maker)
    match = asked_for(maker, game, options)
    code = await context.tables.make(
        maker, match, is_slow=is_slow, is_shared=is_shared, names=names
    )
    return answer({"code": code, "link": f"{context.guests_link}/r/{code}"}, 201)


def _room_json(row: rooms.RoomRow, request: web.Request) -> wire.Json:
    game, text = registry.load(row.game), text_for(request)
    caption = captions.detail_of(game, game.with_defaults(row.options))
    seats = {
        seat: who and {field: who[field] for field in ("kind", "name", "skill")}
        for seat, who in row.arrangement["sitters"].items()
    }
    about = {"caption": caption and text(caption), "seats": seats, "over": row.over}
    link = f"{request.app[CONTEXT].guests_link}/r/{row.code}"
    return {"code": row.code, "game": row.game, "link": link, **about}


@routes.get("/api/rooms")
async def list_rooms(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    whose = (
        None
        if "all" in request.query and context.auth.owner(request)
        else context.auth.bearer(request)
    )
    found = context.batcher.read(lambda db: rooms.unfinished(db, whose and whose.id, _MOST_LISTED))
    return answer([_room_json(row, request) for row in found if row.game in registry.names()])


def _find(request: web.Request) -> tuple[rooms.RoomRow, Player | None]:
    """The room that a request names, and who asks, if they say."""
    context = request.app[CONTEXT]
    player = context.auth.visitor(request)
    code, _ = context.look_up(request, player)
    if not (row := context.batcher.read(lambda db: rooms.read(db, code))):
        raise Refusal("damaged", "server.refused.damaged")
    if row.arrangement.get("is_home") and not (player and player.is_owner):
        raise Refusal("code", "server.refused.code")
    context.auth.check_spoilers(
        player, row.game, row.options, TableState(**row.arrangement).solvers
    )
    return row, player


@routes.get("/api/rooms/{code}")
async def show_room(request: web.Request) -> web.Response:
    row, player = _find(request)
    seated = [who["player"] for who in row.arrangement["sitters"].values() if who]
    is_yours = player is not None and player.id in (*seated, row.arrangement["maker"])
    return answer(_room_json(row, request) | {"yours": is_yours})


@routes.get("/api/rooms/{code}/qr.svg")
async def draw_link(request: web.Request) -> web.Response:
    link = _room_json(_find(request)[0], request)["link"]
    return web.Response(text=qr_code(link), content_type="image/svg+xml")


@routes.delete("/api/rooms/{code}")
async def remove_room(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    await context.tables.remove(context.look_up(request, context.auth.owner(request))[0])
    return web.Response(status=204)


async def _finished(request: web.Request) -> Table:
    """Before the end, a match's file and its review would tell the seed or a secret."""
    table = await request.app[CONTEXT].tables.find(_find(request)[0].code)
    await table.exclusively(table.after_change)  # Its last action may be on its way to the store.
    if not table.match.over:
        raise Refusal("unfinished", "server.refused.not-over")
    return table


@routes.get("/api/rooms/{code}/match")
async def show_match(request: web.Request) -> web.Response:
    context, table = request.app[CONTEXT], await _finished(request)
    log, origin = table.match.log(), Origin(table.room.occupants)
    if match_id := table.arrangement.match_id:  # The stored match has its date and its initials.
        loaded = context.batcher.read(lambda db: matches.load(db, match_id))
        log, origin = log._replace(result=loaded.log.result or log.result), loaded.origin
    written = matchfile.write(log, origin.played_at, origin.occupants)
    return web.Response(text=written, content_type="application/json")


@routes.get("/api/rooms/{code}/review")
async def review_match(request: web.Request) -> web.Response:
    context, log = request.app[CONTEXT], (await _finished(request)).match.log()
    return answer(
        reviews.as_json(await context.reviews.of(log, context.ticket(request)), text_for(request))
    )


@routes.get("/api/rooms/{code}/result")
async def show_result(request: web.Request) -> web.Response:
    context, table = request.app[CONTEXT], await _finished(request)
    player = context.auth.bearer(request)
    told = context.batcher.read(lambda db: results.read(db, table, player, text_for(request)))
    if code := told.get("challenge"):
        told["challenge"] = f"{context.guests_link}/c/{code}"
    return answer(told)


@routes.get("/api/rooms/{code}/daily")
async def report_daily(request: web.Request) -> web.Response:
    """Apart from the result, since par may take a few seconds."""
    context, room = request.app[CONTEXT], (await _finished(request)).room
    profile, date = context.auth.bearer(request).profile, room.match.occasion.daily
    if not (date and is_official(room.match)):
        raise Refusal("option", "server.refused.request.route")
    par = await context.pars.of(room.game.name, date)
    streak = context.batcher.read(lambda db: dailies.streak(db, profile or dailies.NOBODY))
    return answer(challenges.report_json(daily.report(room, par, streak), text_for(request)))


@routes.put("/api/rooms/{code}/initials")
async def sign_result(request: web.Request) -> web.StreamResponse:
    context, table = request.app[CONTEXT], await _finished(request)
    player, initials = context.auth.bearer(request), wire.field(await body_of(request), "name", str)
    await context.batcher.write(results.signing(table, player, initials))
    return await show_result(request)
