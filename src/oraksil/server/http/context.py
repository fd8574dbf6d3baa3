"""What every route works with."""

import asyncio
import io
import logging
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import segno
from aiohttp import hdrs, web

from oraksil import wire
from oraksil.core.message import Refusal
from oraksil.server.http.auth import Auth
from oraksil.server.limits import Limits, too_much
from oraksil.server.table.table import Services
from oraksil.server.table.table_registry import TableRegistry, plain_code
from oraksil.server.workers.job_queue import Lane, Ticket
from oraksil.server.workers.pars import Pars
from oraksil.server.workers.pool import Workers
from oraksil.server.workers.reviews import Reviews
from oraksil.server.write_batcher import WriteBatcher
from oraksil.storage.store import Store
from oraksil.storage.tables import rooms
from oraksil.storage.tables.players import Player

_SECONDS_BETWEEN_CLEARINGS = 60 * 60

log = logging.getLogger(__name__)


class AppContext:
    def __init__(
        self, database: Path, limits: Limits, names: Collection[str] = (), public_url: str = ""
    ) -> None:
        self.limits = limits
        self.batcher = WriteBatcher(database)
        self.home = database.parent
        self.store = Store(self.home)
        """A second way to the same database, for long work in a thread."""
        self.workers = Workers(limits)
        self.reviews = Reviews(self.workers, self.home)
        self.pars = Pars(self.workers)
        self.tables = TableRegistry(Services(limits, self.batcher, self.workers))
        self.auth = Auth(self.batcher, limits, names, public_url)
        self.guests_link = public_url
        self.sockets = 0
        self.imports: list[Ticket] = []
        """Those that are running or waiting."""
        self.starting_daily = asyncio.Lock()

    def look_up(self, request: web.Request, player: Player | None = None) -> tuple[str, str]:
        """The code in a request's path, and its room's game.

        An address that has guessed too often is told nothing, even of a right code. But whoever
        has a seat is let in: the guesser may be a stranger behind the same proxy.
        """
        code, guesses = (
            plain_code(request.match_info["code"]),
            self.auth.wrong_codes[self.auth.address_of(request)],
        )
        if guesses.is_spent and not (
            player and self.batcher.read(lambda db: rooms.has_seat(db, code, player.id))
        ):
            raise too_much("codes")
        if game := self.tables.game_in(code):
            return code, game
        guesses.take()
        raise Refusal("code", "server.refused.code")

    def ticket(self, request: web.Request, lane: Lane = "quick") -> Ticket:
        """For a job that is wanted as long as this request waits for it."""

        def is_waiting() -> bool:
            return request.transport is not None and not request.transport.is_closing()

        # A class shares one address, so a token tells people apart where there is one.
        asker = request.headers.get(hdrs.AUTHORIZATION) or self.auth.address_of(request)
        return Ticket(lane, asker, is_waiting)

    def check_room_rate(self, request: web.Request, maker: Player) -> None:
        auth = self.auth
        buckets = auth.new_rooms_a_guest[maker.id], auth.new_rooms[auth.address_of(request)]
        if not all(bucket.take() for bucket in buckets):
            raise too_much("new-rooms")

    async def run_housekeeping(self) -> None:
        pause, cleared_at = min(self.limits.idle_seconds, 10), -float("inf")
        while True:
            if (now := asyncio.get_running_loop().time()) - cleared_at > _SECONDS_BETWEEN_CLEARINGS:
                cleared_at = now
                with suppress(Refusal):  # The store has logged why.
                    await self.tables.delete_expired()
            await asyncio.sleep(pause)
            await self.tables.unload_idle_rooms()
            self.workers.queue.drop_unwanted()
            self.auth.forget_full_buckets()


CONTEXT = web.AppKey("site", AppContext)


def answer(value: object, status: int = 200) -> web.Response:
    return web.Response(body=wire.encode(value), status=status, content_type="application/json")


async def body_of(request: web.Request) -> wire.Json:
    return wire.decode(await request.read())


def number_in(request: web.Request, name: str) -> int:
    """In its path or its query; 0 if it is left out."""
    written = request.match_info.get(name, request.query.get(name, "0"))
    if not re.fullmatch("[0-9]{1,15}", written):
        raise Refusal("message", "server.refused.field", field=name)
    return int(written)


def qr_code(link: str) -> str:
    """As SVG."""
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="white", border=3, omitsize=True)
    return picture.getvalue().decode()


def long_answer(encoded: bytes) -> web.Response:
    """JSON that is worth compressing."""
    response = web.Response(body=encoded, content_type="application/json")
    response.enable_compression()
    return response
