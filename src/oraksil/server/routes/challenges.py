"""The routes for dares, for puzzles, and for the daily challenges of the server's own date."""

import asyncio

from oraksil.arcade.daily import daily, dare_results, dares
from oraksil.arcade.daily.daily import Overview, Report
from oraksil.arcade.daily.dare_results import DareStanding
from oraksil.arcade.daily.today import report_of
from oraksil.arcade.training.puzzle_choice import next_puzzle
from oraksil.core.message import Refusal
from oraksil.protocol.replies.challenges import CalendarDay, DailyGame, DailyReport, DareInfo, Day
from oraksil.protocol.replies.rooms import RoomLink
from oraksil.protocol.requests import Dare
from oraksil.server.http.request import Reply, Request, json_reply
from oraksil.server.http.routing import Routes
from oraksil.server.routes.rooms import link_to, make_own_room
from oraksil.storage.tables import matches, rooms

_LATEST_DARES = 4

route = Routes()


def in_words(request: Request, report: Report) -> DailyReport:
    to_paste = _with_link(request, report.to_paste(request.text), "/daily")
    return DailyReport(request.text(report.beside_par), to_paste)


def _with_link(request: Request, to_paste: str, path: str) -> str:
    """An address on a home network would be of no use to whoever reads it."""
    return f"{to_paste}\n{request.app.public_url}{path}" if request.app.public_url else to_paste


def _overview(request: Request) -> Overview:
    date = daily.read_date(request.query.get("date") or None)
    if request.visitor is None:  # A stranger is shown a day on which nothing has been played.
        return daily.overview(None, None, date)
    return request.app.batcher.read(lambda db: daily.overview(db, request.caller.player, date))


@route("GET /api/daily", "anyone")
async def show_day(request: Request) -> Day:
    text, seen = request.text, _overview(request)
    games = [
        DailyGame(game, seen.state(game), text(seen.status(game)), text(f"{game}.challenge.about"))
        for game in seen.tries
    ]
    calendar = [CalendarDay(day.date, day.mark, day.label) for day in seen.calendar]
    return Day(seen.date, seen.today, seen.whose, seen.streak, calendar, games)


@route("GET /api/daily/{game}", "guest")
async def report_first_try(request: Request) -> DailyReport:
    game, seen = request.params["game"], _overview(request)
    if game not in seen.tries or seen.state(game) != "done":
        raise Refusal("unfinished", "server.refused.not-over")
    par = await request.app.pars.of(game, seen.date)
    return in_words(request, await asyncio.to_thread(report_of, request.arcade, seen, game, par))


@route("POST /api/daily/{game}", "guest")
async def play_daily(request: Request) -> RoomLink | Reply:
    """Gives the room of the first try while that is unfinished, and else a new one."""
    app, caller, game = request.app, request.caller, request.params["game"]
    async with app.starting_try:
        seen = _overview(request)
        if caller.is_owner and request.query.get("whose", seen.whose) != seen.whose:
            raise Refusal("stale", "daily.player-changed")
        match = daily.match_of(game, seen.date)
        first = seen.tries[game]
        if first and first.score is None and (room := await _room_of(request, first.match_id)):
            return room
        match.assisted |= first is not None
        return json_reply(await make_own_room(request, match), 201)


async def _room_of(request: Request, match_id: int | None) -> RoomLink | None:
    """Where an unfinished try goes on. None if its match is gone."""
    app, caller = request.app, request.caller
    if match_id is None:
        return None
    if codes := app.batcher.read(lambda db: rooms.of_match(db, match_id)):
        return link_to(request, codes[0])
    if caller.is_owner and app.batcher.read(lambda db: matches.exists(db, match_id)):
        return link_to(request, await app.tables.room_for_stored_match(caller, match_id))
    return None


def _dare_info(request: Request, code: str, seen: DareStanding) -> DareInfo:
    text = request.text
    return DareInfo(
        code=code,
        link=f"{request.app.guests_link}/c/{code}",
        game=seen.game,
        state=seen.state,
        heading=text(seen.heading),
        advice=text(seen.advice),
        first_result=text(seen.first_result) if seen.first_result else None,
        reply=_with_link(request, text(seen.reply), f"/c/{code}") if seen.reply else None,
        answers=[text(line) for line in seen.answer_lines],
    )


@route("GET /api/challenges", "guest")
async def list_answered_dares(request: Request) -> list[DareInfo]:
    player = request.caller.player
    found = request.app.batcher.read(lambda db: dare_results.answered(db, player, _LATEST_DARES))
    return [_dare_info(request, code, seen) for code, seen in found.items()]


@route("GET /api/challenges/{code}", "anyone")
async def show_dare(request: Request) -> DareInfo:
    code, visitor = request.params["code"], request.visitor
    try:
        dare = dares.match_of(code)
    except Refusal as refusal:  # It names no page, so trying again will not help.
        raise Refusal("code", refusal.message.key, **refusal.message.details) from None
    player = visitor.player if visitor else dare_results.STRANGER
    seen = request.app.batcher.read(lambda db: dare_results.standing(db, dare, player))
    return _dare_info(request, code, seen)


@route("POST /api/challenges", "guest", 201, once=True)
async def accept_dare(request: Request, body: Dare) -> RoomLink:
    """Gives the room of the first try while that is unfinished, and else a new one."""
    dare, player = dares.match_of(body.code), request.caller.player
    async with request.app.starting_try:
        seen = request.app.batcher.read(lambda db: dare_results.standing(db, dare, player))
        return await _room_of(request, seen.unfinished_try) or await make_own_room(request, dare)


@route("POST /api/puzzles/{game}", "guest", 201, once=True)
async def set_puzzle(request: Request) -> RoomLink:
    game, player = request.params["game"], request.caller.player
    theme = request.query.get("theme")
    match = request.app.batcher.read(lambda db: next_puzzle(db, game, player, theme=theme))
    return await make_own_room(request, match)
