"""The routes for who someone is: their token, their name, their page, and the ladders."""

import asyncio

from aiohttp import web

from oraksil import registry, wire
from oraksil.arcade import career, claim, people
from oraksil.arcade.arcade import Arcade
from oraksil.core.message import Refusal
from oraksil.server.gate import OWNERS_FIRST_NAME, text_for, token_of
from oraksil.server.site import SITE, answer, body_of, qr_code
from oraksil.storage import players
from oraksil.storage.players import Player, checked_name

routes = web.RouteTableDef()


def _player_json(player: Player) -> wire.Json:
    unnamed = {"unnamed": True} if player.is_owner and not player.profile else {}
    return {"id": player.id, "name": player.name, "owner": player.is_owner, **unnamed}


@routes.post("/api/players")
async def add_guest(request: web.Request) -> web.Response:
    name = checked_name(wire.field(await body_of(request), "name", str))
    player, token = await request.app[SITE].gate.admit_guest(request, name)
    return answer(_player_json(player) | {"token": token}, 201)


@routes.post("/api/owner")
async def admit_owner(request: web.Request) -> web.Response:
    body = await body_of(request)
    key, name = wire.field(body, "key", str), wire.field(body, "name", str, OWNERS_FIRST_NAME)
    gate = request.app[SITE].gate
    _, token = await gate.admit_owner(key, checked_name(name))
    return answer(_player_json(gate.holder_of(token)) | {"token": token}, 201)


@routes.get("/api/players/me")
async def show_player(request: web.Request) -> web.Response:
    return answer(_player_json(request.app[SITE].gate.bearer(request)))


@routes.patch("/api/players/me")
async def rename_player(request: web.Request) -> web.Response:
    site = request.app[SITE]
    player = site.gate.bearer(request)
    name = checked_name(wire.field(await body_of(request), "name", str))
    if player.is_owner:  # Their names are those of this computer's players.
        await site.journal.write(lambda db: people.seat_by_names(db, [name]))
    else:
        await site.journal.write(lambda db: players.rename(db, player.id, name))
    return answer(_player_json(site.gate.bearer(request)))


@routes.post("/api/players/me/pass")
async def issue_pass(request: web.Request) -> web.Response:
    site = request.app[SITE]
    link = f"{site.guests_link}/#pass={site.gate.issue_pass(site.gate.bearer(request))}"
    return answer({"link": link, "qr": qr_code(link)}, 201)


@routes.delete("/api/players/me/other-tokens")
async def sign_out_others(request: web.Request) -> web.Response:
    site, token = request.app[SITE], token_of(request)
    player = site.gate.bearer(request)
    count = await site.gate.sign_out_others(player, token)
    for hosted in site.hall.open_rooms:
        for connection in hosted.connections.copy():
            if connection.player.id == player.id and connection.token != token:
                await connection.refuse(Refusal("token", "server.refused.token"))
                connection.hang_up()
    return answer({"count": count})


@routes.post("/api/pass")
async def admit_pass(request: web.Request) -> web.Response:
    key = wire.field(await body_of(request), "key", str)
    player, token = await request.app[SITE].gate.admit_pass(key)
    return answer(_player_json(player) | {"token": token}, 201)


@routes.get("/api/players/me/page")
async def show_page(request: web.Request) -> web.Response:
    site, text = request.app[SITE], text_for(request)
    player = site.gate.bearer(request)
    chapters = [
        {
            "game": chapter.game,
            "results": text(chapter.results),
            "rating": chapter.rating and text(chapter.rating),
            "ratings": chapter.ratings,
            "bests": [text(each) for each in chapter.bests],
            "rivals": [text(each) for each in chapter.rivals],
        }
        for chapter in site.journal.read(lambda db: career.page_of(db, player.profile or 0))
    ]
    household = site.journal.read(players.local) if player.is_owner else []
    return answer({"chapters": chapters, "household": [each.name for each in household]})


def _current_player(request: web.Request) -> Player:
    owner = request.app[SITE].gate.owner(request)
    if owner.profile is None:
        raise Refusal("name", "players.about")
    return Player(owner.profile, owner.name)


@routes.put("/api/household/current")
async def rename_current(request: web.Request) -> web.Response:
    player, name = _current_player(request), wire.field(await body_of(request), "name", str)
    await request.app[SITE].journal.write(lambda db: people.rename(db, player, name))
    return answer(_player_json(request.app[SITE].gate.bearer(request)))


@routes.get("/api/household/claim")
@routes.post("/api/household/claim")
async def claim_earlier(request: web.Request) -> web.Response:
    """GET tells what POST would do."""
    player, arcade = _current_player(request), Arcade(text_for(request), request.app[SITE].store)
    deed = claim.claim if request.method == "POST" else claim.question
    return answer({"message": arcade.text(await asyncio.to_thread(deed, arcade, player))})


@routes.get("/api/ladders/{game}")
async def show_ladders(request: web.Request) -> web.Response:
    site, text, game = (
        request.app[SITE],
        text_for(request),
        registry.load(request.match_info["game"]),
    )
    own = (visitor := site.gate.visitor(request)) and visitor.profile
    ladders = site.journal.read(lambda db: career.ladders(db, game, text))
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
