"""A server for this computer alone, which shows a tournament between bots on the stage."""

import asyncio
import threading
from asyncio import run_coroutine_threadsafe
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web
from aiohttp.typedefs import Handler

from oraksil.server.clock import ServerClock
from oraksil.server.http.adapter import make_app
from oraksil.server.http.context import AppContext
from oraksil.server.limits import Limits
from oraksil.server.start import LOOPBACK
from oraksil.web.shown_round import ShownRound


@contextmanager
def serving(shown: ShownRound, language: str) -> Iterator[str]:
    """Gives the stage's link. It has a database of its own, so another server may be running."""

    @web.middleware
    async def in_one_language(request: web.Request, handler: Handler) -> web.StreamResponse:
        """The round's title is in the command's language, whichever the browser prefers."""
        return await handler(request.clone(rel_url=request.rel_url.update_query(lang=language)))

    async def start(database: Path) -> web.AppRunner:
        context = AppContext(database, Limits(), ServerClock())
        context.shown_round = shown
        app = make_app(context)
        app.middlewares.append(in_one_language)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        await web.TCPSite(runner, LOOPBACK, 0).start()
        return runner

    with TemporaryDirectory(prefix="oraksil-") as folder, closing(asyncio.new_event_loop()) as loop:
        thread = threading.Thread(target=loop.run_forever, daemon=True)
        thread.start()
        with ExitStack() as stack:
            stack.callback(thread.join)
            stack.callback(loop.call_soon_threadsafe, loop.stop)
            runner = run_coroutine_threadsafe(start(Path(folder, "oraksil.db")), loop).result()
            stack.callback(lambda: run_coroutine_threadsafe(runner.cleanup(), loop).result())
            yield f"http://{LOOPBACK}:{runner.addresses[0][1]}/round"
