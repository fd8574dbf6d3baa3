"""A party's results, as files for anyone who has its code."""

import asyncio

from oraksil.arcade.party.exports import Exports
from oraksil.server.http.request import DOWNLOAD, Reply, Request
from oraksil.server.http.routing import Routes
from oraksil.server.routes.parties import find_party
from oraksil.storage.tables import matches

route = Routes()


async def _exports(request: Request) -> Exports:
    party = await find_party(request, request.visitor)
    names = {member.id: member.name for member in party.members.values()}
    return Exports(party.record, names, party.listed, request.text)


@route("GET /api/parties/{code}/results.csv", "anyone")
async def export_results(request: Request) -> Reply:
    return Reply((await _exports(request)).results_csv(), type=DOWNLOAD)


@route("GET /api/parties/{code}/swiss.csv", "anyone")
async def export_swiss_table(request: Request) -> Reply:
    return Reply(await asyncio.to_thread((await _exports(request)).swiss_csv), type=DOWNLOAD)


@route("GET /api/parties/{code}/swiss.pgn", "anyone")
async def export_swiss_games(request: Request) -> Reply:
    def load(match_id: int) -> matches.Loaded:
        return request.app.store.database.read(lambda db: matches.load(db, match_id))

    return Reply(await asyncio.to_thread((await _exports(request)).swiss_pgn, load), type=DOWNLOAD)
