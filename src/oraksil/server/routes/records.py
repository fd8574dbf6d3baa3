"""The route for records. Each has their own, but an owner without a name has this computer's."""

import asyncio
from sqlite3 import Connection

from oraksil import registry
from oraksil.arcade.players import standings
from oraksil.protocol.replies.records import Category, Chart, Ranked, Records
from oraksil.server.http.request import Request
from oraksil.server.http.routing import Routes
from oraksil.storage.tables import records, statistics
from oraksil.text.dates import when

route = Routes()


@route("GET /api/records/{game}", "guest")
async def show_records(request: Request) -> Records:
    game, caller = registry.load(request.params["game"]), request.caller
    whose = standings.whose_here(game, caller.player) if caller.is_owner else caller.account
    rank = standings.ranking if caller.is_owner else records.ranking  # Guests sign initials.

    def read(db: Connection) -> Records:
        latest = standings.latest(db, game.name, whose)
        categories = [
            Category(
                title=standings.heading(request.text, game, category),
                is_latest=latest is not None and latest.category == category,
                chart=Chart(*standings.chart(db, game, category, whose)),
                ranking=[
                    Ranked(each.score, each.name, when(each.played_at))
                    for each in rank(db, game, category, whose=whose)
                ],
            )
            for category in records.categories(db, game.name, whose)
        ]
        return Records(statistics.totals(db, game.name, whose)._asdict(), categories)

    return await asyncio.to_thread(request.app.store.database.read, read)
