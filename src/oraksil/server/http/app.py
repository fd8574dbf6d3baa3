"""The aiohttp application: its routes, how it refuses, and how it starts and stops."""

import asyncio
from collections.abc import AsyncIterator

from aiohttp import web
from aiohttp.typedefs import Handler

from oraksil import wire
from oraksil.core.message import Refusal
from oraksil.server.http.auth import public, text_for
from oraksil.server.http.context import CONTEXT, AppContext, answer
from oraksil.server.routes import analysis, challenges, library, pages, players, replays, rooms

_STATUSES = {
    "token": 401,
    **dict.fromkeys(("origin", "host", "forbidden"), 403),
    "code": 404,
    **dict.fromkeys(("unfinished", "damaged", "closed"), 409),
    "limit": 429,
    **dict.fromkeys(("storage", "worker"), 503),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


@web.middleware
async def _refusing(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        request.app[CONTEXT].auth.check_site(request)
        return await handler(request)
    except Refusal as refused:
        refusal, status = public(refused), _STATUSES.get(refused.code, 400)
    except web.HTTPClientError as error:
        if (status := error.status) == 404 and "text/html" in request.headers.get("Accept", ""):
            return pages.page(status)
        code = {404: "route", 405: "route", 413: "limit"}.get(status, "message")
        refusal = Refusal(code, f"server.refused.request.{code}")
    except (web.RequestPayloadError, ConnectionError):
        refusal, status = Refusal("message", "server.refused.request.message"), 400
    return answer(wire.refusal_json(refusal, text_for(request)), status)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault(
        "Cache-Control", "no-store" if "/api/" in request.path else "no-cache"
    )


async def _running(app: web.Application) -> AsyncIterator[None]:
    context = app[CONTEXT]
    housekeeping = asyncio.create_task(context.run_housekeeping())
    yield
    housekeeping.cancel()
    await context.workers.close()
    context.batcher.close()
    context.store.close()


async def _close_rooms(app: web.Application) -> None:
    await app[CONTEXT].tables.close()


def make_app(context: AppContext) -> web.Application:
    app = web.Application(middlewares=[_refusing], client_max_size=context.limits.body_bytes)
    app[CONTEXT] = context
    for part in (rooms, players, challenges, library, replays, analysis, pages):
        app.add_routes(part.routes)
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(_close_rooms)
    app.cleanup_ctx.append(_running)
    return app
