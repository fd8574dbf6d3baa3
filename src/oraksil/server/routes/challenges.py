"""The routes for the daily challenges, by the server's own date, a friend's, and puzzles."""

import asyncio

from aiohttp import web

from oraksil import wire
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.daily import daily, dares
from oraksil.arcade.daily.daily import Overview, Report
from oraksil.arcade.daily.today import report_of
from oraksil.arcade.training.puzzle_choice import next_puzzle
from oraksil.core.message import Refusal
from oraksil.server.http.auth import text_for
from oraksil.server.http.context import CONTEXT, answer, body_of
from oraksil.storage.tables import dailies, matches
from oraksil.storage.tables.players import Player
from oraksil.text.translator import Translator

routes = web.RouteTableDef()


def report_json(report: Report, text: Translator) -> wire.Json:
    return {"beside_par": text(report.beside_par), "to_paste": report.to_paste(text)}


def _overview(request: web.Request, player: Player | None) -> Overview:
    date = daily.read_date(request.query.get("date") or None)
    if player is None:  # Not `NOBODY`, who is this computer's own player.
        return daily.overview(None, dailies.NOBODY, date)
    profile = player.profile or dailies.NOBODY
    return request.app[CONTEXT].batcher.read(lambda db: daily.overview(db, profile, date))


@routes.get("/api/daily")
async def show_day(request: web.Request) -> web.Response:
    text, seen = text_for(request), _overview(request, request.app[CONTEXT].auth.visitor(request))
    games = [
        {"game": game, "state": seen.state(game), "status": text(seen.status(game))}
        | {"about": text(f"{game}.challenge.about")}
        for game in seen.tries
    ]
    calendar = [day._asdict() | {"label": day.label} for day in seen.calendar]
    told = {"date": seen.date, "today": seen.today, "streak": seen.streak, "calendar": calendar}
    return answer(told | {"games": games, "whose": seen.whose})


@routes.get("/api/daily/{game}")
async def report_first_try(request: web.Request) -> web.Response:
    context, text, game = request.app[CONTEXT], text_for(request), request.match_info["game"]
    seen = _overview(request, context.auth.bearer(request))
    if game not in seen.tries or seen.state(game) != "done":
        raise Refusal("unfinished", "server.refused.not-over")
    par = await context.pars.of(game, seen.date)
    report = await asyncio.to_thread(report_of, Arcade(text, context.store), seen, game, par)
    return answer(report_json(report, text))


@routes.post("/api/daily/{game}")
async def play_daily(request: web.Request) -> web.Response:
    """One at a time, so that a double tap makes no second first try."""
    async with request.app[CONTEXT].starting_daily:
        return await _room_for_daily(request)


async def _room_for_daily(request: web.Request) -> web.Response:
    """That of the first try, while it is unfinished."""
    context = request.app[CONTEXT]
    seen = _overview(request, player := context.auth.bearer(request))
    if player.is_owner and request.query.get("whose", seen.whose) != seen.whose:
        raise Refusal("stale", "daily.player-changed")
    match = daily.match_of(game := request.match_info["game"], seen.date)
    if (first := seen.tries[game]) and first.score is None:
        if first.room and context.tables.game_in(first.room):
            return answer({"code": first.room})
        match_id = first.match_id or 0
        if player.is_owner and context.batcher.read(lambda db: matches.exists(db, match_id)):
            return answer({"code": await context.tables.room_for_stored_match(player, match_id)})
    match.assisted |= first is not None
    context.check_room_rate(request, player)
    return answer({"code": await context.tables.make(player, match, is_shared=True)}, 201)


@routes.post("/api/challenges")
async def accept_challenge(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    player, code = context.auth.bearer(request), wire.field(await body_of(request), "code", str)
    context.check_room_rate(request, player)
    return answer(
        {"code": await context.tables.make(player, dares.match_of(code), is_shared=True)}, 201
    )


@routes.post("/api/puzzles/{game}")
async def set_puzzle(request: web.Request) -> web.Response:
    context, game = request.app[CONTEXT], request.match_info["game"]
    player = context.auth.bearer(request)
    match = context.batcher.read(lambda db: next_puzzle(db, game, player.profile or dailies.NOBODY))
    context.check_room_rate(request, player)
    return answer({"code": await context.tables.make(player, match, is_shared=True)}, 201)
