"""The routes for players and rooms. docs/protocol.md is their reference."""

from aiohttp import web

from oraksil import __version__, registry, wire
from oraksil.core.message import Refusal
from oraksil.server import sockets
from oraksil.server.gate import checked_name, text_for
from oraksil.server.hosted import HostedRoom
from oraksil.server.limits import too_much
from oraksil.server.site import SITE, answer, body_of
from oraksil.storage import matchfile, players, rooms
from oraksil.storage.players import Player

_MOST_LISTED = 100

routes = web.RouteTableDef()
routes.get("/api/rooms/{code}/socket")(sockets.attend)


@routes.get("/api/health")
async def health(request: web.Request) -> web.Response:
    return answer({"version": __version__, "games": registry.names()})


def _player_json(player: Player) -> wire.Json:
    return {"id": player.id, "name": player.name, "owner": player.is_owner}


@routes.post("/api/players")
async def add_guest(request: web.Request) -> web.Response:
    name = checked_name(wire.field(await body_of(request), "name", str))
    player, token = await request.app[SITE].gate.admit_guest(request, name)
    return answer(_player_json(player) | {"token": token}, 201)


@routes.post("/api/owner")
async def admit_owner(request: web.Request) -> web.Response:
    key = wire.field(await body_of(request), "key", str)
    player, token = await request.app[SITE].gate.admit_owner(key)
    return answer(_player_json(player) | {"token": token}, 201)


@routes.get("/api/players/me")
async def show_player(request: web.Request) -> web.Response:
    return answer(_player_json(request.app[SITE].gate.bearer(request)))


@routes.patch("/api/players/me")
async def rename_player(request: web.Request) -> web.Response:
    site = request.app[SITE]
    player = site.gate.bearer(request)
    name = checked_name(wire.field(await body_of(request), "name", str))
    await site.journal.write(lambda db: players.rename(db, player.id, name))
    return answer(_player_json(player._replace(name=name)))


@routes.post("/api/rooms")
async def make_room(request: web.Request) -> web.Response:
    site = request.app[SITE]
    maker, body = site.gate.bearer(request), await body_of(request)
    game, options = wire.field(body, "game", str), wire.field(body, "options", dict, {})
    is_slow = wire.field(body, "slow", bool, False)
    allowances = site.gate.new_rooms_a_guest[maker.id], site.gate.new_rooms[request.remote]
    if not all(allowance.take() for allowance in allowances):
        raise too_much("new-rooms")
    code = await site.hall.make(maker, game, options, is_slow=is_slow)
    return answer({"code": code, "link": f"{site.guests_link}/r/{code}"}, 201)


def _room_json(row: rooms.RoomRow, request: web.Request) -> wire.Json:
    game, text = registry.load(row.game), text_for(request)
    caption = game.caption(game.with_defaults(row.options))
    seats = {
        seat: who and {field: who[field] for field in ("kind", "name", "skill")}
        for seat, who in row.arrangement["sitters"].items()
    }
    about = {"caption": caption and text(caption), "seats": seats, "over": row.over}
    return {"code": row.code, "game": row.game, **about}


@routes.get("/api/rooms")
async def list_rooms(request: web.Request) -> web.Response:
    site = request.app[SITE]
    whose = (
        None if "all" in request.query and site.gate.owner(request) else site.gate.bearer(request)
    )
    found = site.journal.read(lambda db: rooms.unfinished(db, whose and whose.id, _MOST_LISTED))
    return answer([_room_json(row, request) for row in found if row.game in registry.names()])


def _code(request: web.Request) -> str:
    site = request.app[SITE]
    player = site.gate.bearer(request) if "Authorization" in request.headers else None
    return site.look_up(request, player)[0]


@routes.get("/api/rooms/{code}")
async def show_room(request: web.Request) -> web.Response:
    code = _code(request)
    if row := request.app[SITE].journal.read(lambda db: rooms.read(db, code)):
        return answer(_room_json(row, request))
    raise Refusal("damaged", "server.refused.damaged")


@routes.delete("/api/rooms/{code}")
async def remove_room(request: web.Request) -> web.Response:
    site = request.app[SITE]
    site.gate.owner(request)
    await site.hall.remove(_code(request))
    return web.Response(status=204)


async def _finished(request: web.Request) -> HostedRoom:
    """Before the end, a match's file and its review would tell the seed or a secret."""
    hosted = await request.app[SITE].hall.find(_code(request))
    await hosted.exclusively(hosted.go_on)  # Its last action may be on its way to the store.
    if not hosted.match.over:
        raise Refusal("unfinished", "server.refused.not-over")
    return hosted


@routes.get("/api/rooms/{code}/match")
async def show_match(request: web.Request) -> web.Response:
    written = matchfile.write((await _finished(request)).match.log())
    return web.Response(text=written, content_type="application/json")


@routes.get("/api/rooms/{code}/review")
async def review_match(request: web.Request) -> web.Response:
    site, text = request.app[SITE], text_for(request)
    log = (await _finished(request)).match.log()
    review = await site.reviews.of(log)
    remarks = [{"step": remark.step, "message": text(remark.message)} for remark in review.remarks]
    return answer({"summary": text(review.summary), "remarks": remarks, "curve": review.curve})
