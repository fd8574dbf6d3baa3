"""The route by which set-up takes a player's file. Only the owner's is kept."""

import asyncio

from oraksil import registry
from oraksil.core.message import Refusal
from oraksil.protocol.replies.pages import AddedFile
from oraksil.server.http.request import Request
from oraksil.server.http.routing import Routes
from oraksil.storage.formats.files import MEGABYTE
from oraksil.web import own_files
from oraksil.web.presenter import presenter_of

route = Routes()


@route("POST /api/games/{game}/files", "anyone")
async def add_file(request: Request) -> AddedFile:
    game, visitor = registry.load(request.params["game"]), request.visitor
    if not (files := presenter_of(game.name).own_files()):
        raise Refusal("route", "server.refused.request.route")
    name = request.query.get("name", "?")
    data = await _receive(request, name, files.megabytes)
    request.app.workers.check_room_for_more()
    contents = await request.app.workers.run(request.ticket(), files.read, name, data)
    if not (visitor and visitor.is_owner):
        return AddedFile(dict(contents))
    path, may_replace = files.place_for(name), "replace" in request.query
    if not await asyncio.to_thread(own_files.keep, path, data, may_replace=may_replace):
        return AddedFile({}, request.text("files.replace-question", path=path.name))
    return AddedFile({option.name: str(path) for option in game.options if option.takes_file})


async def _receive(request: Request, name: str, megabytes: int) -> bytes:
    data = bytearray()
    async for piece in request.body:
        data += piece
        if len(data) > megabytes * MEGABYTE:
            raise Refusal("file", "common.too-large", path=name, megabytes=megabytes)
    return bytes(data)
