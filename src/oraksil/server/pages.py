"""What a browser shows for one of the server's links: how to play there."""

from html import escape

from aiohttp import web

from oraksil.core.message import Message, Refusal
from oraksil.server.gate import text_for
from oraksil.server.site import SITE

routes = web.RouteTableDef()


def _page(
    request: web.Request, words: Message, command: str = "", status: int = 200
) -> web.Response:
    text = text_for(request)
    title = escape(text("common.title"))
    page = f"""<!doctype html><html lang="{text.language}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><title>{title}</title>
<h1>{title}</h1><p>{escape(text(words))}</p><p><code>{escape(command)}</code></p></html>"""
    return web.Response(text=page, content_type="text/html", status=status)


@routes.get("/")
async def home(request: web.Request) -> web.Response:
    command = f"oraksil chess --at {request.app[SITE].guests_link}"
    return _page(request, Message("server.page.home"), command)


@routes.get("/r/{code}")
async def room(request: web.Request) -> web.Response:
    site = request.app[SITE]
    try:
        code, game = site.look_up(request)
    except Refusal as refusal:
        return _page(request, refusal.message, status=404)
    invitation = Message("server.page.room", game=Message(f"{game}.title"))
    return _page(request, invitation, f"oraksil join {site.guests_link}/r/{code}")
