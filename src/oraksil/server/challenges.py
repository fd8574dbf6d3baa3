"""The routes for the daily challenges, by the server's own date, a friend's, and puzzles."""

import asyncio

from aiohttp import web

from oraksil import wire
from oraksil.arcade import daily, dares
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.daily import Overview, Report
from oraksil.arcade.today import report_of
from oraksil.arcade.training import next_puzzle
from oraksil.core.message import Refusal
from oraksil.server.gate import text_for
from oraksil.server.site import SITE, answer, body_of
from oraksil.storage import dailies, matches
from oraksil.storage.players import Player
from oraksil.text.translator import Translator

routes = web.RouteTableDef()


def report_json(report: Report, text: Translator) -> wire.Json:
    return {"beside_par": text(report.beside_par), "to_paste": report.to_paste(text)}


def _overview(request: web.Request, player: Player | None) -> Overview:
    date = daily.read_date(request.query.get("date") or None)
    if player is None:  # Not `NOBODY`, who is this computer's own player.
        return daily.overview(None, dailies.NOBODY, date)
    profile = player.profile or dailies.NOBODY
    return request.app[SITE].journal.read(lambda db: daily.overview(db, profile, date))


@routes.get("/api/daily")
async def show_day(request: web.Request) -> web.Response:
    text, seen = text_for(request), _overview(request, request.app[SITE].gate.visitor(request))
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
    site, text, game = request.app[SITE], text_for(request), request.match_info["game"]
    seen = _overview(request, site.gate.bearer(request))
    if game not in seen.tries or seen.state(game) != "done":
        raise Refusal("unfinished", "server.refused.not-over")
    par = await site.pars.of(game, seen.date)
    report = await asyncio.to_thread(report_of, Arcade(text, site.store), seen, game, par)
    return answer(report_json(report, text))


@routes.post("/api/daily/{game}")
async def play_daily(request: web.Request) -> web.Response:
    """One at a time, so that a double tap makes no second first try."""
    async with request.app[SITE].starting_daily:
        return await _room_for_daily(request)


async def _room_for_daily(request: web.Request) -> web.Response:
    """That of the first try, while it is unfinished."""
    site = request.app[SITE]
    seen = _overview(request, player := site.gate.bearer(request))
    if player.is_owner and request.query.get("whose", seen.whose) != seen.whose:
        raise Refusal("stale", "daily.player-changed")
    match = daily.match_of(game := request.match_info["game"], seen.date)
    if (first := seen.tries[game]) and first.score is None:
        if first.room and site.hall.game_in(first.room):
            return answer({"code": first.room})
        match_id = first.match_id or 0
        if player.is_owner and site.journal.read(lambda db: matches.exists(db, match_id)):
            return answer({"code": await site.hall.bring_home(player, match_id)})
    match.assisted |= first is not None
    site.spend_room(request, player)
    return answer({"code": await site.hall.make(player, match, is_shared=True)}, 201)


@routes.post("/api/challenges")
async def accept_challenge(request: web.Request) -> web.Response:
    site = request.app[SITE]
    player, code = site.gate.bearer(request), wire.field(await body_of(request), "code", str)
    site.spend_room(request, player)
    return answer({"code": await site.hall.make(player, dares.match_of(code), is_shared=True)}, 201)


@routes.post("/api/puzzles/{game}")
async def set_puzzle(request: web.Request) -> web.Response:
    site, game = request.app[SITE], request.match_info["game"]
    player = site.gate.bearer(request)
    match = site.journal.read(lambda db: next_puzzle(db, game, player.profile or dailies.NOBODY))
    site.spend_room(request, player)
    return answer({"code": await site.hall.make(player, match, is_shared=True)}, 201)
