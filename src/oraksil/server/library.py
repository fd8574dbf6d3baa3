"""The routes for stored matches and records. The owner has the library; a guest, their own."""

import asyncio
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import cast, get_args

from aiohttp import web

from oraksil import registry, wire
from oraksil.arcade import library, standings
from oraksil.arcade.arcade import Arcade
from oraksil.core.game import Game
from oraksil.core.message import Refusal
from oraksil.server import jobs, replays
from oraksil.server.gate import text_for
from oraksil.server.site import SITE, answer, body_of, number_in
from oraksil.storage import exchange, listings, matches, records, room_records, statistics
from oraksil.storage.files import MEGABYTE
from oraksil.storage.listings import Filter, State
from oraksil.storage.players import Player
from oraksil.text.dates import when
from oraksil.text.translator import Translator

_PAGE = 20
_MOST_NOTES = 200

routes = web.RouteTableDef()


def _arcade(request: web.Request) -> Arcade:
    return Arcade(text_for(request), request.app[SITE].store)


def _reach_of(player: Player) -> Filter:
    return Filter(guest=None if player.is_owner else player.id)


def _entry_json(arcade: Arcade, match: listings.Summary) -> wire.Json:
    entry = library.entry(arcade, match)
    told = {name: getattr(entry, name) for name in ("title", "date", "players", "result")}
    told |= {"id": match.id, "game": match.game, "over": match.over}
    told["delete_question"] = arcade.text(entry.delete_question)
    if entry.is_playable:
        log = arcade.load(match.id).log
        told |= {
            "replay": arcade.store.database.read(lambda db: replays.key_of(db, match.id)),
            "can_review": entry.can_review,
            "suffixes": exchange.suffixes(match.game),
            "export_costs_rank": library.export_costs_rank(log),
        }
    return told


@routes.get("/api/matches")
async def list_matches(request: web.Request) -> web.Response:
    arcade, query, skip = _arcade(request), request.query, number_in(request, "skip")
    if (state := query.get("state", "all")) not in get_args(State):
        raise Refusal("message", "server.refused.field", field="state")
    only = _reach_of(request.app[SITE].gate.bearer(request))._replace(
        game=query.get("game") or None, state=cast(State, state), player=query.get("player", "")
    )

    def page() -> wire.Json:
        found = library.find(arcade, only, _PAGE, skip)[::-1]
        entries = [_entry_json(arcade, match) for match in found]
        return {"matches": entries, "count": library.count(arcade, only)}

    return answer(await asyncio.to_thread(page))


@routes.get("/api/matches/unfinished")
async def list_unfinished(request: web.Request) -> web.Response:
    request.app[SITE].gate.owner(request)
    arcade = _arcade(request)
    return answer(
        await asyncio.to_thread(lambda: [_entry_json(arcade, m) for m in arcade.unfinished(6)])
    )


def _match_id(request: web.Request, player: Player) -> int:
    match_id, only = number_in(request, "id"), _reach_of(player)._replace(with_arena=True)
    if not request.app[SITE].journal.read(lambda db: listings.is_listed(db, match_id, only)):
        raise Refusal("code", "server.refused.match")
    return match_id


@routes.post("/api/matches/{id}/room")
async def resume_match(request: web.Request) -> web.Response:
    site = request.app[SITE]
    owner = site.gate.owner(request)
    return answer({"code": await site.hall.bring_home(owner, _match_id(request, owner))})


@routes.delete("/api/matches/{id}")
async def delete_match(request: web.Request) -> web.Response:
    site = request.app[SITE]
    match_id = _match_id(request, site.gate.owner(request))
    await site.journal.write(lambda db: matches.delete(db, match_id))
    return web.Response(status=204)


@routes.post("/api/matches/{id}/export")
async def export_match(request: web.Request) -> web.Response:
    """Not a GET, since it may cost an unfinished match its rank."""
    arcade, match_id = _arcade(request), _match_id(request, request.app[SITE].gate.bearer(request))
    suffix = wire.field(await body_of(request), "suffix", str)

    def write() -> bytes:
        loaded = arcade.load(match_id)
        if suffix not in (allowed := exchange.suffixes(loaded.log.game)):
            raise Refusal("file", "files.bad-suffix", allowed=allowed)
        with TemporaryDirectory() as folder:
            library.export(arcade, [loaded], path := Path(folder, f"match{suffix}"))
            return path.read_bytes()

    return web.Response(
        body=await asyncio.to_thread(write), content_type="application/octet-stream"
    )


@routes.post("/api/import")
async def import_file(request: web.Request) -> web.Response:
    site, text = request.app[SITE], text_for(request)
    site.gate.owner(request)
    data = await request.clone(client_max_size=(exchange.MOST_MEGABYTES + 1) * MEGABYTE).read()
    name, skip_bad = request.query.get("name", "?"), "skip-bad" in request.query
    with TemporaryDirectory() as folder:
        await asyncio.to_thread((path := Path(folder, "upload")).write_bytes, data)
        job = site.store.database.path, path, name, skip_bad
        notes, could_skip = await site.workers.run(jobs.import_file, *job)
    return answer(
        {"notes": [text(note) for note in notes[-_MOST_NOTES:]], "could_skip": could_skip}
    )


def _records_json(db: Connection, game: Game, text: Translator) -> wire.Json:
    latest = standings.latest(db, game.name)
    categories = [
        {
            "title": standings.heading(text, game, category),
            "is_latest": latest is not None and latest.category == category,
            "chart": standings.chart(db, game, category)._asdict(),
            "ranking": [
                {"score": each.score, "name": each.name, "date": when(each.played_at)}
                for each in records.ranking(db, game, category)
            ],
        }
        for category in records.categories(db, game.name)
    ]
    return {"totals": statistics.totals(db, game.name)._asdict(), "categories": categories}


@routes.get("/api/records/{game}")
async def show_records(request: web.Request) -> web.Response:
    site, text = request.app[SITE], text_for(request)
    player, game = site.gate.bearer(request), registry.load(request.match_info["game"])

    def read(db: Connection) -> wire.Json:
        if player.is_owner:
            return _records_json(db, game, text)
        return room_records.of_player(
            db, player.id, game.name, lambda own: _records_json(own, game, text)
        )

    return answer(await asyncio.to_thread(site.store.database.read, read))
