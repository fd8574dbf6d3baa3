"""The routes of the analysis page. Like a replay's, they are for whoever has the match's key."""

from aiohttp import web

from oraksil import registry, wire
from oraksil.arcade.reviews import can_review, has_study
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.rng import fresh_seed
from oraksil.server import jobs, replays
from oraksil.server.gate import text_for
from oraksil.server.site import SITE, answer, body_of, long_answer
from oraksil.storage.matches import Loaded

routes = web.RouteTableDef()


def _load(request: web.Request) -> Loaded:
    log, _, played_at = loaded = replays.load(request)
    if not (has_study(log.game) and can_review(log, was_played_here=played_at is not None)):
        raise Refusal("review", "common.no-review")
    return loaded


@routes.get("/api/replays/{key}/analysis")
async def show_analysis(request: web.Request) -> web.Response:
    site, log = request.app[SITE], _load(request).log
    ticket, text = site.ticket(request), text_for(request)
    if waiting := await site.reviews.progress_of(log, ticket.asker):
        return answer({"progress": waiting.share_done, "place": waiting.place}, 202)
    return long_answer(await site.workers.run(ticket, jobs.analysis, log, site.home, text))


@routes.post("/api/replays/{key}/explore")
async def explore(request: web.Request) -> web.Response:
    site, log, question = request.app[SITE], _load(request).log, await body_of(request)
    site.workers.check_room_for_more()
    ticket = site.ticket(request, "slow")
    return long_answer(await site.workers.run(ticket, jobs.exploration, log, question))


@routes.get("/api/replays/{key}/annotated")
async def export_annotated(request: web.Request) -> web.Response:
    site, loaded = request.app[SITE], _load(request)
    await site.reviews.of(loaded.log, ticket := site.ticket(request))
    job = loaded.log, loaded.origin, site.home, text_for(request)
    written = await site.workers.run(ticket, jobs.annotated, *job)
    return web.Response(body=written.encode(), content_type="application/octet-stream")


@routes.post("/api/replays/{key}/retry")
async def retry_mistakes(request: web.Request) -> web.Response:
    site, log = request.app[SITE], _load(request).log
    player, seat = site.gate.bearer(request), wire.field(await body_of(request), "seat", str, None)
    site.spend_room(request, player)
    await site.reviews.of(log, ticket := site.ticket(request))
    options = await site.workers.run(ticket, jobs.mistakes, log, site.home, [seat] if seat else [])
    match = Match(registry.load(log.game), options, fresh_seed())
    return answer({"code": await site.hall.make(player, match, is_shared=True)}, 201)
