"""What a browser needs: the one page, its scripts, each game's own, and the words."""

import re
from pathlib import Path

from oraksil import registry, web
from oraksil.core.message import Refusal
from oraksil.protocol import codec
from oraksil.protocol.replies.pages import ArcadeInfo, GameInfo, SetUpForm
from oraksil.protocol.requests import SetUpAnswers
from oraksil.server.http.request import Reply, Request
from oraksil.server.http.routing import Routes
from oraksil.web import setup
from oraksil.web.descriptions import arcade_info, game_info
from oraksil.web.presenter import folder_of, presenter_of

_STATIC = Path(web.__file__).with_name("static")
_FILE_NAME = re.compile(r"([a-z]{1,40}/)?[a-z0-9_-]{1,80}\.(js|css|svg)")
_PATHS = "/ /daily /practice /me /ladder /library /records /settings /guests /party /round"
_PATHS_WITH_NAMES = (
    "/c/{code} /r/{code} /p/{code} /stage/{code} /play/{game} /replay/{key} /analysis/{key}"
    " /lessons/{game} /puzzles/{game}"
)

route = Routes()


async def show_page(_request: Request) -> Reply:
    """Its script draws whatever the address names."""
    return Reply(file=_STATIC / "index.html")


for path in f"{_PATHS} {_PATHS_WITH_NAMES}".split():
    route(f"GET {path}", "anyone")(show_page)


def not_found() -> Reply:
    return Reply((_STATIC / "index.html").read_bytes(), 404, "text/html")


@route("GET /static/{file*}", "anyone")
@route("GET /games/{game}/{file*}", "anyone")
async def send_file(request: Request) -> Reply:
    game, name = request.params.get("game"), request.params["file"]
    folder = folder_of(game) if game else _STATIC
    if not (folder and _FILE_NAME.fullmatch(name)):
        raise Refusal("route", "server.refused.request.route")
    return Reply(file=folder / name)


@route("GET /api/arcade", "anyone")
async def describe_arcade(request: Request) -> ArcadeInfo:
    return arcade_info(request.text, request.app.guests_link)


@route("GET /api/games/{game}", "anyone")
async def describe_game(request: Request) -> GameInfo:
    return game_info(registry.load(request.params["game"]), request.text)


@route("POST /api/games/{game}/set-up", "anyone")
async def set_up(request: Request, body: SetUpAnswers) -> SetUpForm:
    game, visitor = registry.load(request.params["game"]), request.visitor
    if not (way := next((w for w in presenter_of(game.name).ways if w.company == body.way), None)):
        raise codec.bad_field("way")
    typed = {name: str(value) for name, value in body.answers.items()}
    who = (visitor.player, visitor.is_owner) if visitor else (None, False)
    return request.app.batcher.read(lambda db: setup.form(db, game, way, typed, request.text, *who))
