"""The routes for replays and their analysis. Whoever has a match's key may use them."""

import re
import secrets
from contextlib import suppress
from sqlite3 import Connection

from msgspec import Raw, convert

from oraksil import registry
from oraksil.arcade.arcade import checked
from oraksil.arcade.training import reviews
from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Refusal
from oraksil.core.rng import fresh_seed
from oraksil.core.rules import Seat
from oraksil.core.seating import Seating, forfeits_in
from oraksil.protocol.replies.library import Progress, ReplayInfo, Review, Tried
from oraksil.protocol.replies.rooms import RoomLink
from oraksil.protocol.requests import Retry
from oraksil.server.http.request import DOWNLOAD, Reply, Request, json_reply
from oraksil.server.http.routing import Routes
from oraksil.server.routes.rooms import make_own_room
from oraksil.server.table.sitters import sitter_of
from oraksil.server.workers import jobs
from oraksil.storage.tables import matches
from oraksil.storage.tables.matches import Loaded

route = Routes()


def check_spoilers(request: Request, loaded: Loaded) -> None:
    if loaded.is_try_at_daily:
        log, seating = loaded.log, loaded.stored.seating
        request.app.auth.check_spoilers(request.visitor, log.game, log.options, seating)


def _load(request: Request) -> Loaded:
    def read(db: Connection) -> Loaded:
        found = re.fullmatch("([0-9]{1,15})-[0-9a-f]+", key := request.params["key"].lower())
        if not (found and secrets.compare_digest(key, matches.replay_key(db, int(found[1])) or "")):
            raise Refusal("code", "server.refused.match")
        return matches.load(db, int(found[1]))

    check_spoilers(request, loaded := checked(request.app.batcher.read(read)))
    return loaded


def _can_review(loaded: Loaded) -> bool:
    return reviews.can_review(loaded.log, was_played_here=loaded.played_at is not None)


def _load_to_review(request: Request, *, needs_coach: bool = True) -> Loaded:
    loaded = _load(request)
    if not _can_review(loaded) or (needs_coach and not reviews.has_study(loaded.log.game)):
        raise Refusal("review", "common.no-review")
    return loaded


def _own_seat(request: Request, seating: Seating) -> Seat | None:
    """At one screen an account holds every seat, but only one of them is its player's."""
    with suppress(Refusal):  # A replay needs no token, so a stale one does no harm.
        if caller := request.visitor:
            played = [seat for seat, who, _ in seating if who.player == (caller.player or 0)]
            held = played or [seat for seat, who, _ in seating if who.account == caller.account]
            return held[0] if len(held) == 1 else None
    return None


@route("GET /api/replays/{key}", "anyone")
async def describe(request: Request) -> ReplayInfo:
    log, stored, _ = loaded = _load(request)
    seating = stored.seating or await request.app.workers.run(request.ticket(), jobs.seating, log)
    game = registry.load(log.game)
    return ReplayInfo(
        game=log.game,
        caption=game.caption(log.options),
        seats={seat: sitter_of(game, log.options, who) for seat, who, _ in seating},
        can_review=_can_review(loaded),
        link=f"{request.app.guests_link}/replay/{request.params['key']}",
        own_seat=_own_seat(request, seating),
        forfeited=forfeits_in(seating),
    )


@route("GET /api/replays/{key}/shots", "anyone")
async def show_shots(request: Request) -> Raw:
    workers, log, around = request.app.workers, _load(request).log, request.number("around")
    workers.check_room_for_more()
    return Raw(await workers.run(request.ticket(), jobs.shots, log, around))


async def review_of(request: Request, log: MatchLog, seating: Seating) -> Review:
    reviewed = await request.app.reviews.of(log, request.ticket())
    return convert(reviews.as_json(reviewed, request.text, seating), Review)


@route("GET /api/replays/{key}/review", "anyone")
async def review(request: Request) -> Review:
    log, stored, _ = _load_to_review(request, needs_coach=False)
    return await review_of(request, log, stored.seating)


@route("GET /api/replays/{key}/analysis", "anyone")
async def show_analysis(request: Request) -> Raw | Reply:
    app, log, ticket = request.app, _load_to_review(request).log, request.ticket()
    if waiting := await app.reviews.progress_of(log, ticket.asker):
        return json_reply(Progress(waiting.share_done, waiting.place), 202)
    return Raw(await app.workers.run(ticket, jobs.analysis, log, app.home, request.text))


@route("POST /api/replays/{key}/explore", "anyone")
async def explore(request: Request) -> Raw:
    """The game's presenter checks the body, since only it knows what may be tried."""
    workers, log, question = request.app.workers, _load_to_review(request).log, await request.json()
    workers.check_room_for_more()
    return Raw(await workers.run(request.ticket("slow"), jobs.exploration, log, question))


@route("GET /api/replays/{key}/annotated", "anyone")
async def export_annotated(request: Request) -> Reply:
    return await export_with_tried(request, Tried([]))


@route("POST /api/replays/{key}/annotated", "anyone")
async def export_with_tried(request: Request, body: Tried) -> Reply:
    app, loaded = request.app, _load_to_review(request)
    await app.reviews.of(loaded.log, ticket := request.ticket())
    job = loaded.log, loaded.origin, app.home, request.text, body.lines
    return Reply((await app.workers.run(ticket, jobs.annotated, *job)).encode(), type=DOWNLOAD)


@route("POST /api/replays/{key}/retry", "guest", 201, once=True)
async def retry_mistakes(request: Request, body: Retry) -> RoomLink:
    app, log, seats = request.app, _load_to_review(request).log, [body.seat] if body.seat else []
    await app.reviews.of(log, ticket := request.ticket())
    options = await app.workers.run(ticket, jobs.mistakes, log, app.home, seats)
    return await make_own_room(request, Match(registry.load(log.game), options, fresh_seed()))
