"""The routes for stored matches. The owner has the library; a guest, their own."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast, get_args

from msgspec import UNSET

from oraksil.arcade.daily import dares
from oraksil.arcade.library import library
from oraksil.core.message import Refusal
from oraksil.protocol import codec
from oraksil.protocol.replies.library import Entries, Entry, Imported, Progress
from oraksil.protocol.replies.rooms import RoomLink
from oraksil.protocol.requests import Export
from oraksil.server.http.request import DOWNLOAD, Reply, Request, too_large
from oraksil.server.http.routing import Routes
from oraksil.server.routes import replays
from oraksil.server.routes.rooms import link_to
from oraksil.server.workers import jobs
from oraksil.server.workers.job_queue import Ticket
from oraksil.storage import backup
from oraksil.storage.formats import exchange
from oraksil.storage.formats.files import MEGABYTE
from oraksil.storage.tables import leagues, listings, matches, rooms
from oraksil.storage.tables.listings import Filter, State
from oraksil.web.presenter import face_address

_PAGE = 20
_NOTHING_YET = "web.no-matches"
_MOST_NOTES = 200
_MOST_UPLOADED_MEGABYTES = 2048

route = Routes()


def _own_matches(request: Request) -> Filter:
    return Filter(guest=None if request.caller.is_owner else request.caller.account)


def _entry(request: Request, match: listings.Summary) -> Entry:
    arcade = request.arcade
    found = library.entry(arcade, match)
    words = found.title, found.date, found.players, found.result
    entry = Entry(match.id, match.game, match.over, *words, arcade.text(found.delete_question))
    if found.is_playable:
        entry.replay = arcade.store.database.read(lambda db: matches.replay_key(db, match.id))
        entry.can_review, entry.suffixes = found.can_review, exchange.suffixes(match.game)
        loaded, entry.event = arcade.load(match.id), found.event
        entry.face = face_address(found.opponent) if found.opponent else UNSET
        entry.export_costs_rank = library.export_costs_rank(loaded.log)
        code = match.played_at is not None and dares.code_of(loaded.log, loaded.stored.seating)
        entry.dare = f"{request.app.guests_link}/c/{code}" if code else None
    return entry


@route("GET /api/matches", "guest")
async def list_matches(request: Request) -> Entries:
    arcade, query, skip = request.arcade, request.query, request.number("skip")
    if (state := query.get("state", "all")) not in get_args(State):
        raise codec.bad_field("state")
    only = _own_matches(request)._replace(
        game=query.get("game") or None,
        state=cast(State, state),
        player=query.get("player", ""),
        search=query.get("search", ""),
        league=query.get("league", ""),
        with_puzzles="no-puzzles" not in query,
    )

    def page() -> Entries:
        found = library.find(arcade, only, _PAGE, skip)[::-1]
        # A first page that is not full has them all, so a narrow search reads the table only once.
        count = library.count(arcade, only) if skip or len(found) == _PAGE else len(found)
        why_empty = None if count else request.text(library.why_empty(arcade, only, _NOTHING_YET))
        held = arcade.store.read(leagues.every_league, ()) if request.caller.is_owner else ()
        entries = [_entry(request, match) for match in found]
        return Entries(entries, count, why_empty, [league.name for league in held])

    return await asyncio.to_thread(page)


@route("GET /api/matches/unfinished", "owner")
async def list_unfinished(request: Request) -> list[Entry]:
    arcade = request.arcade
    return await asyncio.to_thread(lambda: [_entry(request, one) for one in arcade.unfinished(6)])


def _match_id(request: Request, *, is_shown: bool = True) -> int:
    match_id, only = request.number("id"), _own_matches(request)._replace(with_arena=True)
    read = request.app.batcher.read
    if not read(lambda db: listings.is_listed(db, match_id, only)):
        raise Refusal("code", "server.refused.match")
    if is_shown:
        replays.check_spoilers(request, read(lambda db: matches.load(db, match_id)))
    return match_id


@route("POST /api/matches/{id}/room", "owner")
async def resume_match(request: Request) -> RoomLink:
    code = await request.app.tables.room_for_stored_match(request.caller, _match_id(request))
    return link_to(request, code)


@route("DELETE /api/matches/{id}", "owner")
async def delete_match(request: Request) -> None:
    app, match_id = request.app, _match_id(request, is_shown=False)
    for code in app.batcher.read(lambda db: rooms.of_match(db, match_id)):
        await app.tables.remove(code)
    await app.batcher.write(lambda db: matches.delete(db, match_id))


@route("POST /api/matches/{id}/export", "guest")
async def export_match(request: Request, body: Export) -> Reply:
    """Not a GET, since it may cost an unfinished match its rank."""
    arcade, match_id = request.arcade, _match_id(request)

    def write() -> bytes:
        loaded = arcade.load(match_id)
        if body.suffix not in (allowed := exchange.suffixes(loaded.log.game)):
            raise Refusal("file", "files.bad-suffix", allowed=allowed)
        with TemporaryDirectory() as folder:
            library.export(arcade, [loaded], path := Path(folder, f"match{body.suffix}"))
            return path.read_bytes()

    return Reply(await asyncio.to_thread(write), type=DOWNLOAD)


@route("GET /api/backup", "owner")
async def send_backup(request: Request) -> Reply:
    def write() -> bytes:
        with TemporaryDirectory() as folder:
            backup.write(request.app.store.database, path := Path(folder, "backup"))
            return path.read_bytes()

    return Reply(await asyncio.to_thread(write), type=DOWNLOAD)


@route("POST /api/import", "owner")
async def import_file(request: Request) -> Imported:
    app, query = request.app, request.query
    how = {
        "encoding": query.get("encoding"),
        "skip_bad": "skip-bad" in query,
        "can_ask": "ask" in query,
    }
    app.imports.append(ticket := Ticket("import"))
    try:
        with TemporaryDirectory() as folder:
            await _receive_file(request, path := Path(folder, "upload"))
            job = app.store.database.path, path, query.get("name", "?"), how
            notes, could_skip, readings = await app.workers.run(ticket, jobs.import_file, *job)
    finally:
        app.imports.remove(ticket)
    return Imported([request.text(note) for note in notes[-_MOST_NOTES:]], could_skip, readings)


async def _receive_file(request: Request, path: Path) -> None:
    """Piece by piece, since a list of puzzles can be larger than the server's memory."""
    with path.open("wb") as file:
        async for piece in request.body:
            await asyncio.to_thread(file.write, piece)
            if file.tell() > _MOST_UPLOADED_MEGABYTES * MEGABYTE:
                raise too_large()


@route("GET /api/import", "owner")
async def show_import(request: Request) -> Progress:
    return Progress(request.app.imports[0].share_done if request.app.imports else None)
