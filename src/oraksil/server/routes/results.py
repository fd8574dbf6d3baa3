"""The routes for a room whose match is over. Before that, they would tell its seed or a secret."""

import re
from sqlite3 import Connection

from oraksil.arcade.daily import daily
from oraksil.arcade.ending import ending_of
from oraksil.core.message import Message, Refusal
from oraksil.protocol.replies.challenges import DailyReport
from oraksil.protocol.replies.library import Review
from oraksil.protocol.replies.rooms import HighScore, Result
from oraksil.protocol.requests import Named
from oraksil.server.http.request import Reply, Request
from oraksil.server.http.routing import Routes
from oraksil.server.routes import challenges, replays
from oraksil.server.routes.rooms import find_room
from oraksil.server.table.sitters import described
from oraksil.server.table.table import Table
from oraksil.storage.formats import matchfile
from oraksil.storage.tables import dailies, high_scores, matches, records

_HIGH_SCORES = 7

route = Routes()


async def _finished(request: Request, *, or_stopped: bool = False) -> tuple[Table, int]:
    """The table, and the number of its match. A party may have stopped one before its end."""
    table = await request.app.tables.find(find_room(request).code)
    await table.exclusively(table.after_change)  # Its last action may be on its way to the store.
    has_ended = table.match.over or (or_stopped and table.payoffs and table.match.actions)
    if not (has_ended and table.room.id) or table.is_sealed:
        raise Refusal("unfinished", "server.refused.not-over")
    return table, table.room.id


@route("GET /api/rooms/{code}/match", "anyone")
async def show_match(request: Request) -> Reply:
    _, match_id = await _finished(request, or_stopped=True)
    loaded = request.app.batcher.read(lambda db: matches.load(db, match_id, for_room=True))
    return Reply(matchfile.write(loaded.log, loaded.played_at, loaded.origin.occupants).encode())


@route("GET /api/rooms/{code}/review", "anyone")
async def review_match(request: Request) -> Review:
    table, _ = await _finished(request, or_stopped=True)
    return await replays.review_of(request, table.match.log(), table.room.seating)


@route("GET /api/rooms/{code}/result", "guest")
async def show_result(request: Request) -> Result:
    (table, match_id), caller = await _finished(request), request.caller
    room, seat = table.room, table.seat_of(caller.account)

    def read(db: Connection) -> Result:
        # The owner's Records page is this computer's, so no hosted match has a place there.
        whose: records.Whose = "here" if caller.is_owner else caller.account
        ending, result = ending_of(db, room, table.held_to(seat), whose), room.match.log().result
        unsigned = result and result.name  # What stands in the place of initials, if it has any.
        best = (
            high_scores.best(db, room.game, result.category, _HIGH_SCORES)
            if result and unsigned
            else []
        )
        # A dare's news speaks to its player, as "you".
        news = ending.news if seat or not room.match.occasion.is_dare else []
        lines = ending.lines if seat else list(news)
        if table.never_acted and not table.counts:
            lines = [Message("server.counts-for-nobody")]
        harder = ending.step_up if seat else None
        return Result(
            replay=None if table.is_withheld else matches.replay_key(db, match_id),
            can_review=ending.can_review,
            sequel=ending.sequel if seat else None,
            next_skill=harder.skill if harder else None,
            next_opponent=described(harder.opponent if harder else None),
            standing=ending.standing if seat else None,
            news=[request.text(each) for each in news],
            lines=[request.text(each) for each in lines],
            challenge=seat and ending.dare and f"{request.app.guests_link}/c/{ending.dare}",
            is_daily=bool(seat) and ending.is_daily,
            high_scores=[
                HighScore(_label(each, unsigned), each.score, each.match_id == match_id)
                for each in best
            ],
            asks_initials=bool(seat)
            and any(e.match_id == match_id and _label(e, unsigned) == unsigned for e in best),
        )

    return request.app.batcher.read(read)


def _label(score: high_scores.HighScore, unsigned: str | None) -> str | None:
    """Players with names need no initials."""
    return " & ".join(score.names) if score.names and score.initials == unsigned else score.initials


@route("PUT /api/rooms/{code}/initials", "guest")
async def sign_result(request: Request, body: Named) -> Result:
    (table, match_id), initials = await _finished(request), body.name.strip().upper()
    result = table.match.log().result
    if not (table.seat_of(request.caller.account) and result and result.name):
        raise Refusal("forbidden", "server.refused.no-seat")
    if not re.fullmatch("[A-Z]{3}", initials):
        raise Refusal("name", "server.refused.initials")
    await request.app.batcher.write(lambda db: records.sign(db, match_id, initials))
    return await show_result(request)


@route("GET /api/rooms/{code}/daily", "guest")
async def report_daily(request: Request) -> DailyReport:
    """Apart from the result, since par may take a few seconds."""
    room = (await _finished(request))[0].room
    if not daily.is_official(room.match):
        raise Refusal("option", "server.refused.request.route")
    par = await request.app.pars.of(room.game.name, str(room.match.occasion.daily))
    streak = request.app.batcher.read(lambda db: dailies.streak(db, request.caller.player))
    return challenges.in_words(request, daily.report(room, par, streak))
