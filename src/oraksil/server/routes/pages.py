"""What a browser needs: the one page, its scripts, each game's own, and the words."""

import re
from functools import partial
from pathlib import Path

from aiohttp import web

from oraksil import registry, wire
from oraksil import web as front_end
from oraksil.core.message import Refusal
from oraksil.server.http.auth import text_for
from oraksil.server.http.context import CONTEXT, answer, body_of
from oraksil.text.translator import Translator, catalogue
from oraksil.web import setup
from oraksil.web.presenter import folder_of, presenter_of

_STATIC = Path(front_end.__file__).with_name("static")
_FILE_NAME = re.compile(r"([a-z]{1,40}/)?[a-z0-9_-]{1,80}\.(js|css|svg)")
_SHARED_SECTIONS = (
    "web",
    "common",
    "window",
    "records",
    "files",
    "server",
    "daily",
    "challenge",
    "players",
    "puzzles",
)
_PATHS = (
    "/",
    "/daily",
    "/c/{code}",
    "/me",
    "/ladder",
    "/r/{code}",
    "/play/{game}",
    "/replay/{key}",
    "/analysis/{key}",
    "/library",
    "/records",
    "/settings",
)

routes = web.RouteTableDef()


def page(status: int = 200) -> web.StreamResponse:
    """Its script draws whatever the address names."""
    if status == 200:
        return web.FileResponse(_STATIC / "index.html")
    body = (_STATIC / "index.html").read_bytes()
    return web.Response(body=body, status=status, content_type="text/html")


async def show_page(request: web.Request) -> web.StreamResponse:
    return page()


for path in _PATHS:
    routes.get(path)(show_page)


@routes.get("/static/{file:.+}")
@routes.get("/games/{game}/{file:.+}")
async def send_file(request: web.Request) -> web.StreamResponse:
    game, name = request.match_info.get("game"), request.match_info["file"]
    folder = folder_of(game) if game else _STATIC
    if not (folder and _FILE_NAME.fullmatch(name)):
        raise web.HTTPNotFound
    return web.FileResponse(folder / name)


def _words(text: Translator, *sections: str) -> dict[str, str]:
    """Their placeholders are still to be filled."""
    return {key: text(key) for section in sections for key in catalogue(section)}


def _compressed(value: object) -> web.Response:
    response = answer(value)
    response.enable_compression()
    return response


@routes.get("/api/arcade")
async def describe_arcade(request: web.Request) -> web.Response:
    text = text_for(request)
    games = [
        {"name": name, "has_page": folder_of(name) is not None}
        | {part: text(f"{name}.{part}") for part in ("title", "summary")}
        for name in registry.names()
    ]
    words, link = _words(text, *_SHARED_SECTIONS), request.app[CONTEXT].guests_link
    return _compressed({"language": text.language, "words": words, "games": games, "link": link})


@routes.get("/api/games/{game}")
async def describe_game(request: web.Request) -> web.Response:
    game = registry.load(request.match_info["game"])
    presenter = presenter_of(game.name)
    return _compressed(
        {
            "words": _words(text_for(request), game.name),
            "real_time": game.real_time,
            "has_bot": registry.has_part(game.name, "bot"),
            "has_puzzles": registry.has_part(game.name, "puzzles"),
            "has_analysis": registry.has_part(game.name, "coach"),
            "ways": [way.company for way in presenter.ways],
            "supplies": presenter.supplies(),
        }
    )


@routes.post("/api/games/{game}/set-up")
async def set_up(request: web.Request) -> web.Response:
    context, game = request.app[CONTEXT], registry.load(request.match_info["game"])
    visitor, body = context.auth.visitor(request), await body_of(request)
    company, answers = wire.field(body, "way", str), wire.field(body, "answers", dict, {})
    for way in presenter_of(game.name).ways:
        if way.company == company:
            typed = {name: str(value) for name, value in answers.items()}
            fill_in = partial(setup.form, game=game, way=way, answers=typed, visitor=visitor)
            return answer(context.batcher.read(partial(fill_in, text=text_for(request))))
    raise Refusal("message", "server.refused.field", field="way")
