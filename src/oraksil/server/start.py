"""Listening, until the owner says stop."""

import asyncio
import errno
import ipaddress
import logging
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from aiohttp import web
from aiohttp.http import HttpProcessingError
from filelock import FileLock, Timeout

from oraksil.arcade.hosting import Links
from oraksil.core.message import Refusal
from oraksil.server.clock import ServerClock
from oraksil.server.garbage import collect_when_memory_grows
from oraksil.server.http.adapter import make_app
from oraksil.server.http.auth import is_loopback
from oraksil.server.http.context import AppContext
from oraksil.server.limits import Limits
from oraksil.server.owners_party import owners_party
from oraksil.storage.database.connection import Database
from oraksil.storage.formats.files import write_text
from oraksil.storage.home import make_private_folder
from oraksil.storage.tables import rooms
from oraksil.storage.tables.rooms import SERVER_LOCK

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
DEFAULT_PORT = 8470
_LINK_FILE = "server.link"


class Where(NamedTuple):
    host: str = LOOPBACK
    port: int = DEFAULT_PORT
    public_url: str = ""
    takes_any_port: bool = False
    """If that one is in use."""


def lan_address() -> str:
    """This machine's address on its network. Connecting by UDP picks one, and sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # Reserved for examples, so it takes the default route.
        return str(probe.getsockname()[0])
    return f"{socket.gethostname()}.local"


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _is_every_address(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_unspecified
    return False


def run(
    database: Path,
    where: Where,
    limits: Limits,
    announce: Callable[[Links], object],
    wait: Callable[[], object] | None = None,
    party_host: str | None = None,
) -> None:
    """Until Ctrl-C, a signal to end, or the return of `wait`.

    `announce` is called at the start, and again whenever the owner's link has been used or
    the owner opens the server to the network. With `party_host` it first makes a party for the
    owner, who gets that name if they have none yet.
    """
    with _alone_in(database.parent):
        if sys.platform == "win32":
            asyncio.run(_serve(database, where, limits, announce, wait, party_host))
        else:
            import uvloop  # A move costs a fifth less than on asyncio's own loop.

            uvloop.run(_serve(database, where, limits, announce, wait, party_host))


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """A server keeps its rooms in memory, so two on one folder would miss each other's moves."""
    lock = FileLock(folder / SERVER_LOCK, timeout=0)
    try:
        make_private_folder(folder)
        lock.acquire()
    except Timeout:
        link = "?"
        with suppress(OSError):
            link = (folder / _LINK_FILE).read_text("utf-8", "replace").strip()
        raise Refusal("port", "server.already-running", link=link) from None
    except OSError as error:
        raise Refusal(
            "storage", "common.store.failed", path=str(folder), cause=error.strerror
        ) from None
    try:
        yield
    finally:
        (folder / _LINK_FILE).unlink(missing_ok=True)
        lock.release()


async def _serve(
    database: Path,
    where: Where,
    limits: Limits,
    announce: Callable[[Links], object],
    wait: Callable[[], object] | None,
    party_host: str | None,
) -> None:
    told_to_end, loop = asyncio.Event(), asyncio.get_running_loop()

    def end_after(wait: Callable[[], object]) -> None:
        wait()
        loop.call_soon_threadsafe(told_to_end.set)

    if wait:
        threading.Thread(target=end_after, args=[wait], daemon=True).start()
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP):
            loop.add_signal_handler(number, told_to_end.set)
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    _check_store(database)
    _allow_many_sockets(limits)
    machine = socket.gethostname()
    context = AppContext(
        database, limits, ServerClock(), (where.host, machine, f"{machine}.local"), where.public_url
    )
    runner = web.AppRunner(make_app(context), access_log=None, shutdown_timeout=1)
    await runner.setup()
    collecting = asyncio.create_task(collect_when_memory_grows(lambda: context.sockets))
    try:
        port = await _listen(runner, where)
        is_open = _is_every_address(where.host)
        context.guests_link = where.public_url or _url(
            lan_address() if is_open else where.host, port
        )
        own = _url(LOOPBACK if is_open else where.host, port)
        party, goes_on = await owners_party(context, party_host) if party_host else ("", False)
        link_file, opening = database.with_name(_LINK_FILE), asyncio.Lock()
        write_text(link_file, f"{context.guests_link}\n")

        def links() -> Links:
            page = f"stage/{party}" if party else ""
            owners = f"{own}/{page}#key={context.auth.owners_key}"
            return Links(context.guests_link, owners, party=party, party_goes_on=goes_on)

        def announce_again(news: Links) -> None:
            with suppress(OSError):  # Whoever read the first links may have stopped reading.
                announce(news)

        async def open_to_network() -> None:
            async with opening:
                if context.guests_link == own:
                    context.guests_link = await _listen_on_network(runner, port)
                    announce_again(links()._replace(is_opened=True))
                    write_text(link_file, f"{context.guests_link}\n")

        context.auth.on_new_key = lambda: announce_again(links()._replace(is_renewed=True))
        if is_loopback(where.host) and not where.public_url:
            context.open_to_network = open_to_network
        announce(links())
        await told_to_end.wait()
    finally:
        collecting.cancel()
        await runner.cleanup()


async def _listen_on_network(runner: web.AppRunner, port: int) -> str:
    """Adds a listener beside the one on loopback, and returns its link.

    It takes the network's own address, since Linux gives no port to both loopback and 0.0.0.0.
    """
    address = lan_address()
    try:
        ipaddress.ip_address(address)
    except ValueError:
        raise Refusal("port", "challenge.network.none") from None
    return _url(address, await _listen(runner, Where(address, port, takes_any_port=True)))


async def _listen(runner: web.AppRunner, where: Where) -> int:
    earlier = len(runner.addresses)
    try:
        await web.TCPSite(runner, where.host, where.port, backlog=1024).start()
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            if where.takes_any_port:
                return await _listen(runner, Where(where.host, port=0))
            raise Refusal("port", "server.port-in-use", port=where.port) from None
        cause = getattr(error, "strerror", None) or str(error)
        raise Refusal("port", "server.cannot-listen", **where._asdict(), cause=cause) from None
    return int(runner.addresses[earlier][1])


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A malformed request is refused. It is not logged, since it may hold a token."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


def _check_store(path: Path) -> None:
    """A server that can store nothing says so now, not at a guest's first move."""
    database = Database(path)
    try:
        database.write(rooms.count)
    finally:
        database.close()


def _allow_many_sockets(limits: Limits) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = max(soft, limits.sockets + 1000)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
