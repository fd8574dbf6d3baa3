"""The routes of the analysis page. Like a replay's, they are for whoever has the match's key."""

from aiohttp import web

from oraksil import registry, wire
from oraksil.arcade.training.reviews import can_review, has_study
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.rng import fresh_seed
from oraksil.server.http.auth import text_for
from oraksil.server.http.context import CONTEXT, answer, body_of, long_answer
from oraksil.server.routes import replays
from oraksil.server.workers import jobs
from oraksil.storage.tables.matches import Loaded

routes = web.RouteTableDef()


def _load(request: web.Request) -> Loaded:
    log, _, played_at = loaded = replays.load(request)
    if not (has_study(log.game) and can_review(log, was_played_here=played_at is not None)):
        raise Refusal("review", "common.no-review")
    return loaded


@routes.get("/api/replays/{key}/analysis")
async def show_analysis(request: web.Request) -> web.Response:
    context, log = request.app[CONTEXT], _load(request).log
    ticket, text = context.ticket(request), text_for(request)
    if waiting := await context.reviews.progress_of(log, ticket.asker):
        return answer({"progress": waiting.share_done, "place": waiting.place}, 202)
    return long_answer(await context.workers.run(ticket, jobs.analysis, log, context.home, text))


@routes.post("/api/replays/{key}/explore")
async def explore(request: web.Request) -> web.Response:
    context, log, question = request.app[CONTEXT], _load(request).log, await body_of(request)
    context.workers.check_room_for_more()
    ticket = context.ticket(request, "slow")
    return long_answer(await context.workers.run(ticket, jobs.exploration, log, question))


@routes.get("/api/replays/{key}/annotated")
async def export_annotated(request: web.Request) -> web.Response:
    context, loaded = request.app[CONTEXT], _load(request)
    await context.reviews.of(loaded.log, ticket := context.ticket(request))
    job = loaded.log, loaded.origin, context.home, text_for(request)
    written = await context.workers.run(ticket, jobs.annotated, *job)
    return web.Response(body=written.encode(), content_type="application/octet-stream")


@routes.post("/api/replays/{key}/retry")
async def retry_mistakes(request: web.Request) -> web.Response:
    context, log = request.app[CONTEXT], _load(request).log
    player, seat = (
        context.auth.bearer(request),
        wire.field(await body_of(request), "seat", str, None),
    )
    context.check_room_rate(request, player)
    await context.reviews.of(log, ticket := context.ticket(request))
    options = await context.workers.run(
        ticket, jobs.mistakes, log, context.home, [seat] if seat else []
    )
    match = Match(registry.load(log.game), options, fresh_seed())
    return answer({"code": await context.tables.make(player, match, is_shared=True)}, 201)
