"""The routes for today's practice, and for whether the caller is improving."""

import asyncio
from contextlib import suppress
from functools import partial
from sqlite3 import Connection

from oraksil.arcade.practice import day, plan, unreviewed
from oraksil.arcade.practice.day import Day
from oraksil.arcade.practice.improvement import improvement_of
from oraksil.core.message import Refusal
from oraksil.protocol.replies.practice import (
    GameProgress,
    Improvement,
    Measure,
    NextItem,
    PracticePage,
    PracticeStatus,
    Reviewing,
    ThemeScore,
)
from oraksil.server.http.request import Reply, Request, json_reply
from oraksil.server.http.routing import Routes
from oraksil.server.routes.practice_steps import in_words
from oraksil.server.routes.rooms import make_own_room
from oraksil.server.workers import jobs
from oraksil.storage.tables import matches, practice_items, rooms
from oraksil.storage.tables.practice_items import Item
from oraksil.web.descriptions import words_of

route = Routes()


def _day(request: Request) -> Day:
    if request.visitor is None:  # A stranger is shown a day that has not been begun.
        return day.day_of(None, None)
    return request.app.batcher.read(lambda db: day.day_of(db, request.caller.player))


def _status(request: Request, seen: Day) -> PracticeStatus:
    text, steps = request.text, [in_words(request, step) for step in seen.steps]
    return PracticeStatus(seen.date, seen.state, text("practice.title"), text(seen.status), steps)


@route("GET /api/practice", "anyone")
async def show_status(request: Request) -> PracticeStatus:
    return _status(request, _day(request))


@route("GET /api/practice/page", "anyone")
async def show_practice_page(request: Request) -> PracticePage:
    seen, text, visitor = _day(request), request.text, request.visitor

    def read(db: Connection) -> tuple[list[str], str | None]:
        if visitor is None:
            return [], day.game_to_learn(None, None)
        lines = day.summary(db, visitor.player, seen) if seen.state == "done" else []
        return [text(line) for line in lines], day.game_to_learn(db, visitor.player)

    summary, to_learn = await asyncio.to_thread(request.app.store.database.read, read)
    words = words_of(text, "practice")
    return PracticePage(_status(request, seen), summary, to_learn, words)


@route("POST /api/practice", "guest")
async def begin_practice(request: Request) -> Reviewing | Reply:
    """Fixes today's plan, unless that has been done. Ask again for as long as it answers 202."""
    app, player, seen = request.app, request.caller.player, _day(request)
    if seen.state == "new":
        if "skip" not in request.query and (waiting := await _review_latest(request)):
            return json_reply(waiting, 202)
        choose = partial(plan.choose, player=player, date=seen.date)
        items = await asyncio.to_thread(app.store.database.read, choose)
        await app.batcher.write(lambda db: practice_items.begin_day(db, player, seen.date, items))
    return Reviewing()


async def _review_latest(request: Request) -> Reviewing | None:
    """None once there is nothing to wait for."""
    app, player = request.app, request.caller.player
    with suppress(Refusal):  # A busy or failing coach must not keep anyone from practising.
        latest = partial(unreviewed.before_practice, player=player)
        for match in await asyncio.to_thread(app.store.database.read, latest):
            if ticket := await app.reviews.progress_of(match.log, request.ticket().asker):
                return Reviewing(request.text(match.label), ticket.share_done, ticket.place)
    return None


@route("POST /api/practice/next", "guest")
async def play_next(request: Request) -> NextItem:
    """The same room for as long as its item is unfinished, however often it is asked for."""
    async with request.app.starting_try:
        while item := _day(request).next_item:
            if code := await _room_of(request, item):
                return NextItem(code)
            if match := day.match_of(item):
                return NextItem((await make_own_room(request, match)).code)
            await request.app.batcher.write(partial(practice_items.discard, item=item))
    return NextItem(None)


async def _room_of(request: Request, item: Item) -> str | None:
    """Where an item that was begun goes on. The owner may have begun it in the console."""
    app, caller = request.app, request.caller
    for match_id in app.batcher.read(partial(practice_items.matches_of, item=item)):
        with suppress(Refusal):  # It is damaged.
            if caller.is_owner and app.batcher.read(partial(matches.exists, match_id=match_id)):
                return await app.tables.room_for_stored_match(caller, match_id)
            for code in app.batcher.read(partial(rooms.of_match, match_id=match_id)):
                if (await app.tables.find(code)).seat_of(caller.account):
                    return code
    return None


@route("GET /api/players/me/improvement", "guest")
async def show_improvement(request: Request) -> Improvement:
    text, player = request.text, request.caller.player

    def read(db: Connection) -> Improvement:
        seen = improvement_of(db, player)
        games = [
            GameProgress(
                game,
                [
                    Measure(
                        text(m.title), [*m.values], text(m.detail), m.is_improving, text(m.verdict)
                    )
                    for m in measures
                ],
                [ThemeScore(text(title), solved, tried) for title, solved, tried in themes],
            )
            for game, measures, themes in seen.games
        ]
        days, has_ungraded = (
            text(seen.days) if seen.days else None,
            bool(unreviewed.to_grade(db, player)),
        )
        return Improvement(days, games, has_ungraded, words_of(text, "practice"))

    return await asyncio.to_thread(request.app.store.database.read, read)


@route("POST /api/players/me/improvement", "guest")
async def grade_latest(request: Request) -> Improvement:
    """First grades the latest matches whose reviews are quick, for a moment, in a worker."""
    app = request.app
    app.workers.check_room_for_more()
    await app.workers.run(request.ticket("slow"), jobs.grade, request.caller.player, app.home)
    return await show_improvement(request)
