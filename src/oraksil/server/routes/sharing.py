"""The routes that help a link to reach another device."""

from oraksil.core.message import Refusal
from oraksil.protocol import codec
from oraksil.protocol.replies.challenges import NetworkLink, QrCode
from oraksil.protocol.requests import OpenNetwork, PagePath
from oraksil.server.http.request import Request
from oraksil.server.http.routing import Routes
from oraksil.server.routes.rooms import qr_code

_LONGEST_PATH = 200

route = Routes()


@route("POST /api/network", "owner")
async def open_to_network(request: Request, body: OpenNetwork) -> NetworkLink:
    """Asking again changes nothing, and gives the same link."""
    if not body.unencrypted:
        raise Refusal("option", "server.not-encrypted")
    if request.app.open_to_network is None:
        raise Refusal("forbidden", "challenge.network.fixed")
    await request.app.open_to_network()
    return NetworkLink(request.app.guests_link)


@route("POST /api/qr", "guest")
async def draw_link(request: Request, body: PagePath) -> QrCode:
    """The path is in the body, since a pass's key must not reach a proxy's log."""
    path = body.path
    if not (path.startswith("/") and path.isascii() and len(path) <= _LONGEST_PATH):
        raise codec.bad_field("path")
    return QrCode(qr_code(request.app.guests_link + path).decode())
