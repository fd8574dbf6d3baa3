"""The routes of the analysis page. Like a replay's, they are for whoever has the match's key."""

from aiohttp import web

from oraksil import registry, wire
from oraksil.arcade.reviews import can_review, has_study
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.rng import fresh_seed
from oraksil.server import replays, worker
from oraksil.server.gate import text_for
from oraksil.server.site import SITE, answer, body_of
from oraksil.storage.matches import Loaded

routes = web.RouteTableDef()


def _load(request: web.Request) -> Loaded:
    log, _, played_at = loaded = replays.load(request)
    if not (has_study(log.game) and can_review(log, was_played_here=played_at is not None)):
        raise Refusal("review", "common.no-review")
    request.app[SITE].workers.check_room_for_more()
    return loaded


def _json(body: bytes) -> web.Response:
    response = web.Response(body=body, content_type="application/json")
    response.enable_compression()
    return response


@routes.get("/api/replays/{key}/analysis")
async def show_analysis(request: web.Request) -> web.Response:
    site, log = request.app[SITE], _load(request).log
    if (share := await site.reviews.progress_of(log)) is not None:
        return answer({"progress": share}, 202)
    return _json(await site.workers.run(worker.analysis, log, site.home, text_for(request)))


@routes.post("/api/replays/{key}/explore")
async def explore(request: web.Request) -> web.Response:
    log, question = _load(request).log, await body_of(request)
    return _json(await request.app[SITE].workers.run(worker.exploration, log, question))


@routes.get("/api/replays/{key}/annotated")
async def export_annotated(request: web.Request) -> web.Response:
    site, (log, _, played_at) = request.app[SITE], _load(request)
    await site.reviews.of(log)
    written = await site.workers.run(worker.annotated, log, played_at, site.home, text_for(request))
    return web.Response(body=written.encode(), content_type="application/octet-stream")


@routes.post("/api/replays/{key}/retry")
async def retry_mistakes(request: web.Request) -> web.Response:
    site, log = request.app[SITE], _load(request).log
    player, seat = site.gate.bearer(request), wire.field(await body_of(request), "seat", str, None)
    site.spend_room(request, player)
    await site.reviews.of(log)
    options = await site.workers.run(worker.mistakes, log, site.home, [seat] if seat else [])
    match = Match(registry.load(log.game), options, fresh_seed())
    return answer({"code": await site.hall.make(player, match, is_shared=True)}, 201)
