"""Replays. Whoever has one's link may watch it, and nobody can guess another's."""

import hashlib
import re
import secrets
from sqlite3 import Connection

from aiohttp import web

from oraksil import registry
from oraksil.arcade import reviews
from oraksil.arcade.arcade import checked
from oraksil.arcade.reviews import can_review
from oraksil.core.message import Refusal
from oraksil.server import jobs
from oraksil.server.gate import text_for
from oraksil.server.site import SITE, answer, long_answer, number_in
from oraksil.storage import matches
from oraksil.storage.puzzles import solver_in

routes = web.RouteTableDef()


def key_of(db: Connection, match_id: int) -> str | None:
    """A match's revision is random and new with each action, so it needs no other secret."""
    revision = matches.revision_of(db, match_id)
    return revision and f"{match_id}-{hashlib.sha256(revision.encode()).hexdigest()[:16]}"


def load(request: web.Request) -> matches.Loaded:
    site, key = request.app[SITE], request.match_info["key"].lower()

    def read(db: Connection) -> matches.Loaded:
        found = re.fullmatch("([0-9]{1,15})-[0-9a-f]+", key)
        if not (found and secrets.compare_digest(key, key_of(db, int(found[1])) or "")):
            raise Refusal("code", "server.refused.match")
        return matches.load(db, int(found[1]))

    loaded = checked(site.journal.read(read))
    if loaded.log.options.get("daily") and loaded.played_at:
        site.gate.check_spoilers(
            site.gate.visitor(request),
            loaded.log.game,
            loaded.log.options,
            [solver_in(loaded.stored.seating)],
        )
    return loaded


@routes.get("/api/replays/{key}")
async def describe(request: web.Request) -> web.Response:
    site, (log, stored, played_at) = request.app[SITE], load(request)
    seating = stored.seating or await site.workers.run(site.ticket(request), jobs.seating, log)
    return answer(
        {
            "game": log.game,
            "caption": registry.load(log.game).caption(log.options),
            "seats": {each.seat: each.occupant._replace(player=None)._asdict() for each in seating},
            "can_review": can_review(log, was_played_here=played_at is not None),
            "link": f"{site.guests_link}/replay/{request.match_info['key']}",
        }
    )


@routes.get("/api/replays/{key}/shots")
async def show_shots(request: web.Request) -> web.Response:
    site, log, around = request.app[SITE], load(request).log, number_in(request, "around")
    site.workers.check_room_for_more()
    return long_answer(await site.workers.run(site.ticket(request), jobs.shots, log, around))


@routes.get("/api/replays/{key}/review")
async def review(request: web.Request) -> web.Response:
    log, _, played_at = load(request)
    if not can_review(log, was_played_here=played_at is not None):
        raise Refusal("review", "common.no-review")
    site = request.app[SITE]
    return answer(
        reviews.as_json(await site.reviews.of(log, site.ticket(request)), text_for(request))
    )
