"""The routes for a tournament between bots, on a server that was started to show one."""

from msgspec import Raw

from oraksil.core.message import Refusal
from oraksil.core.replay import Replay
from oraksil.protocol import codec
from oraksil.protocol.replies.arena import ArenaRound
from oraksil.protocol.replies.library import ReplayInfo
from oraksil.server.http.request import Request
from oraksil.server.http.routing import Routes
from oraksil.web import reel
from oraksil.web.shown_round import ShownRound

route = Routes()


def _round(request: Request) -> ShownRound:
    if request.app.shown_round is None:
        raise Refusal("route", "server.refused.request.route")
    return request.app.shown_round


def _replay(request: Request) -> Replay:
    if (replay := _round(request).replay(request.number("number"))) is None:
        raise Refusal("code", "server.refused.match")
    return replay


@route("GET /api/round", "anyone")
async def show_round(request: Request) -> ArenaRound:
    return _round(request).news()


@route("GET /api/round/games/{number}", "anyone")
async def describe_game(request: Request) -> ReplayInfo:
    return reel.between_bots(_replay(request))


@route("GET /api/round/games/{number}/shots", "anyone")
async def show_shots(request: Request) -> Raw:
    return Raw(codec.encode(reel.stretch(_replay(request), request.number("around"))))
