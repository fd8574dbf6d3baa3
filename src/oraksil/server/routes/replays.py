"""Replays. Whoever has one's link may watch it, and nobody can guess another's."""

import hashlib
import re
import secrets
from sqlite3 import Connection

from aiohttp import web

from oraksil import registry
from oraksil.arcade.arcade import checked
from oraksil.arcade.training import reviews
from oraksil.arcade.training.reviews import can_review
from oraksil.core.message import Refusal
from oraksil.server.http.auth import text_for
from oraksil.server.http.context import CONTEXT, answer, long_answer, number_in
from oraksil.server.workers import jobs
from oraksil.storage.tables import matches

routes = web.RouteTableDef()


def key_of(db: Connection, match_id: int) -> str | None:
    """A match's revision is random and new with each action, so it needs no other secret."""
    revision = matches.revision_of(db, match_id)
    return revision and f"{match_id}-{hashlib.sha256(revision.encode()).hexdigest()[:16]}"


def load(request: web.Request) -> matches.Loaded:
    context, key = request.app[CONTEXT], request.match_info["key"].lower()

    def read(db: Connection) -> matches.Loaded:
        found = re.fullmatch("([0-9]{1,15})-[0-9a-f]+", key)
        if not (found and secrets.compare_digest(key, key_of(db, int(found[1])) or "")):
            raise Refusal("code", "server.refused.match")
        return matches.load(db, int(found[1]))

    loaded = checked(context.batcher.read(read))
    context.auth.check_stored_spoilers(context.auth.visitor(request), loaded)
    return loaded


@routes.get("/api/replays/{key}")
async def describe(request: web.Request) -> web.Response:
    context, (log, stored, played_at) = request.app[CONTEXT], load(request)
    seating = stored.seating or await context.workers.run(
        context.ticket(request), jobs.seating, log
    )
    return answer(
        {
            "game": log.game,
            "caption": registry.load(log.game).caption(log.options),
            "seats": {each.seat: each.occupant._replace(player=None)._asdict() for each in seating},
            "can_review": can_review(log, was_played_here=played_at is not None),
            "link": f"{context.guests_link}/replay/{request.match_info['key']}",
        }
    )


@routes.get("/api/replays/{key}/shots")
async def show_shots(request: web.Request) -> web.Response:
    context, log, around = request.app[CONTEXT], load(request).log, number_in(request, "around")
    context.workers.check_room_for_more()
    return long_answer(await context.workers.run(context.ticket(request), jobs.shots, log, around))


@routes.get("/api/replays/{key}/review")
async def review(request: web.Request) -> web.Response:
    log, _, played_at = load(request)
    if not can_review(log, was_played_here=played_at is not None):
        raise Refusal("review", "common.no-review")
    context = request.app[CONTEXT]
    return answer(
        reviews.as_json(await context.reviews.of(log, context.ticket(request)), text_for(request))
    )
