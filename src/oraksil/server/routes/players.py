"""The routes for who someone is: their token, their name, their page, and the ladders."""

import asyncio

from aiohttp import web

from oraksil import registry, wire
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.players import career, claim, people
from oraksil.core.message import Refusal
from oraksil.server.http.auth import OWNERS_FIRST_NAME, text_for, token_of
from oraksil.server.http.context import CONTEXT, answer, body_of, qr_code
from oraksil.storage.tables import players
from oraksil.storage.tables.players import Player, checked_name

routes = web.RouteTableDef()


def _player_json(player: Player) -> wire.Json:
    unnamed = {"unnamed": True} if player.is_owner and not player.profile else {}
    return {"id": player.id, "name": player.name, "owner": player.is_owner, **unnamed}


@routes.post("/api/players")
async def add_guest(request: web.Request) -> web.Response:
    name = checked_name(wire.field(await body_of(request), "name", str))
    player, token = await request.app[CONTEXT].auth.admit_guest(request, name)
    return answer(_player_json(player) | {"token": token}, 201)


@routes.post("/api/owner")
async def admit_owner(request: web.Request) -> web.Response:
    body = await body_of(request)
    key, name = wire.field(body, "key", str), wire.field(body, "name", str, OWNERS_FIRST_NAME)
    auth = request.app[CONTEXT].auth
    _, token = await auth.admit_owner(key, checked_name(name))
    return answer(_player_json(auth.holder_of(token)) | {"token": token}, 201)


@routes.get("/api/players/me")
async def show_player(request: web.Request) -> web.Response:
    return answer(_player_json(request.app[CONTEXT].auth.bearer(request)))


@routes.patch("/api/players/me")
async def rename_player(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    player = context.auth.bearer(request)
    name = checked_name(wire.field(await body_of(request), "name", str))
    if player.is_owner:  # Their names are those of this computer's players.
        await context.batcher.write(lambda db: people.seat_by_names(db, [name]))
    else:
        await context.batcher.write(lambda db: players.rename(db, player.id, name))
    return answer(_player_json(context.auth.bearer(request)))


@routes.post("/api/players/me/pass")
async def issue_pass(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    link = f"{context.guests_link}/#pass={context.auth.issue_pass(context.auth.bearer(request))}"
    return answer({"link": link, "qr": qr_code(link)}, 201)


@routes.delete("/api/players/me/other-tokens")
async def sign_out_others(request: web.Request) -> web.Response:
    context, token = request.app[CONTEXT], token_of(request)
    player = context.auth.bearer(request)
    count = await context.auth.sign_out_others(player, token)
    for table in context.tables.open_rooms:
        for connection in table.connections.copy():
            if connection.player.id == player.id and connection.token != token:
                await connection.refuse(Refusal("token", "server.refused.token"))
                connection.hang_up()
    return answer({"count": count})


@routes.post("/api/pass")
async def admit_pass(request: web.Request) -> web.Response:
    key = wire.field(await body_of(request), "key", str)
    player, token = await request.app[CONTEXT].auth.admit_pass(key)
    return answer(_player_json(player) | {"token": token}, 201)


@routes.get("/api/players/me/page")
async def show_page(request: web.Request) -> web.Response:
    context, text = request.app[CONTEXT], text_for(request)
    player = context.auth.bearer(request)
    chapters = [
        {
            "game": chapter.game,
            "results": text(chapter.results),
            "rating": chapter.rating and text(chapter.rating),
            "ratings": chapter.ratings,
            "bests": [text(each) for each in chapter.bests],
            "rivals": [text(each) for each in chapter.rivals],
        }
        for chapter in context.batcher.read(lambda db: career.page_of(db, player.profile or 0))
    ]
    household = context.batcher.read(players.local) if player.is_owner else []
    return answer({"chapters": chapters, "household": [each.name for each in household]})


def _current_player(request: web.Request) -> Player:
    owner = request.app[CONTEXT].auth.owner(request)
    if owner.profile is None:
        raise Refusal("name", "players.about")
    return Player(owner.profile, owner.name)


@routes.put("/api/household/current")
async def rename_current(request: web.Request) -> web.Response:
    player, name = _current_player(request), wire.field(await body_of(request), "name", str)
    await request.app[CONTEXT].batcher.write(lambda db: people.rename(db, player, name))
    return answer(_player_json(request.app[CONTEXT].auth.bearer(request)))


@routes.get("/api/household/claim")
@routes.post("/api/household/claim")
async def claim_earlier(request: web.Request) -> web.Response:
    """GET tells what POST would do."""
    player, arcade = _current_player(request), Arcade(text_for(request), request.app[CONTEXT].store)
    deed = claim.claim if request.method == "POST" else claim.question
    return answer({"message": arcade.text(await asyncio.to_thread(deed, arcade, player))})


@routes.get("/api/ladders/{game}")
async def show_ladders(request: web.Request) -> web.Response:
    context, text, game = (
        request.app[CONTEXT],
        text_for(request),
        registry.load(request.match_info["game"]),
    )
    own = (visitor := context.auth.visitor(request)) and visitor.profile
    ladders = context.batcher.read(lambda db: career.ladders(db, game, text))
    return answer(
        [
            {
                "title": title,
                "rungs": [
                    {"name": name, "value": value, "is_you": who == own}
                    for who, name, value in rungs
                ],
            }
            for title, rungs in ladders.items()
        ]
    )
