"""`oraksil serve`, `party` and `join`. What they need is imported only once they run."""

import sys
from argparse import Namespace
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import command
from oraksil.arcade.flags import Flag
from oraksil.arcade.hosting import Links, open_browser
from oraksil.cli.front_ends import expects_browser, own_bot
from oraksil.console.invitation import open_stage, show_qr_code, show_way_in
from oraksil.console.io import Console
from oraksil.core.message import Refusal
from oraksil.core.options import whole_number

if TYPE_CHECKING:
    from oraksil.server.limits import Limits
    from oraksil.server.start import Where


_SERVER_FLAGS = (
    Flag("--host", "H"),
    Flag("--port", "N"),
    "--lan",
    Flag("--public-url", "URL"),
    Flag("--limit", "NAME=N", action="append", default=[]),
)


@command(*_SERVER_FLAGS)
def run_serve(arcade: Arcade, parsed: Namespace) -> None:
    from oraksil.server import start

    where = _where(parsed)
    announce = partial(_announce, Console(arcade.text), is_on_lan=_is_on_lan(where))
    start.run(arcade.store.database.path, where, _limits(parsed.limit), announce)


@command(*_SERVER_FLAGS)
def run_party(arcade: Arcade, parsed: Namespace) -> None:
    from oraksil.server import start

    where = _where(parsed)._replace(takes_any_port=parsed.port is None)
    announce = partial(_announce_party, Console(arcade.text), is_on_lan=_is_on_lan(where))
    host = arcade.text("cli.party.owners-name")
    start.run(arcade.store.database.path, where, _limits(parsed.limit), announce, party_host=host)


def _where(parsed: Namespace) -> "Where":
    from oraksil.server import start

    port = start.DEFAULT_PORT if parsed.port is None else whole_number(parsed.port, "--port")
    if not 0 <= port < 2**16:
        raise Refusal("option", "server.bad-port", port=port)
    host = parsed.host or (start.EVERY_ADDRESS if parsed.lan else start.LOOPBACK)
    return start.Where(host, port, _public_url(parsed.public_url))


def _is_on_lan(where: "Where") -> bool:
    from oraksil.server.http.auth import is_loopback

    return not is_loopback(where.host)


def open_in_browser(arcade: Arcade) -> None:
    """`oraksil --web`."""
    from oraksil.server import start
    from oraksil.server.limits import Limits

    def announce(links: Links) -> None:
        console = Console(arcade.text)
        if links.is_renewed or links.is_opened:
            _announce_change(console, links)
            return
        console.say("server.in-browser", "bold")
        console.write(console.text("server.owners-link"), " ", links.owners)
        sys.stdout.flush()
        if expects_browser():
            open_browser(links.owners)

    start.run(arcade.store.database.path, start.Where(takes_any_port=True), Limits(), announce)


def _public_url(typed: str | None) -> str:
    if typed is None:
        return ""
    from yarl import URL

    with suppress(ValueError):
        url = URL(typed.strip())
        if url.scheme in ("http", "https") and url.host and not (url.query or url.fragment):
            if url.path.strip("/"):
                raise Refusal("option", "server.url-with-path", url=str(url.origin()))
            return str(url.origin())  # As a browser sends it: in lower case, and in punycode.
    raise Refusal("option", "server.bad-url", url=typed)


def _limits(typed: list[str]) -> "Limits":
    from oraksil.server.limits import Limits

    changed = {}
    for each in typed:
        name, _, number = each.lower().replace("-", "_").partition("=")
        if name.strip() not in Limits._fields or whole_number(number, name) < 1:
            raise Refusal("option", "server.bad-limit", typed=each, names=Limits._fields)
        changed[name.strip()] = int(number)
    return Limits(**changed)


def _announce(console: Console, links: Links, *, is_on_lan: bool) -> None:
    if links.is_renewed or links.is_opened:
        _announce_change(console, links)
        return
    console.say("server.open", "bold")
    console.write(console.text("server.guests-link"), " ", (links.guests, "bold cyan"))
    if is_on_lan:
        show_qr_code(links.guests)
    console.write(console.text("server.owners-link"), " ", links.owners)
    _say_who_can_reach(console, links, is_on_lan=is_on_lan)
    console.say("server.how-to-play", "dim", url=links.guests)
    sys.stdout.flush()


def _announce_party(console: Console, links: Links, *, is_on_lan: bool) -> None:
    if links.is_opened:
        show_way_in(console, links)
    if links.is_renewed or links.is_opened:
        _announce_change(console, links)
        return
    console.say("cli.party.open", "bold")
    show_way_in(console, links)
    _say_who_can_reach(console, links, is_on_lan=is_on_lan)
    open_stage(console, links, has_browser=expects_browser())


def _say_who_can_reach(console: Console, links: Links, *, is_on_lan: bool) -> None:
    # With a proxy for the public link, the port itself is still open to the network.
    if is_on_lan:
        console.say("server.not-encrypted", "yellow")
    elif urlsplit(links.guests).hostname in ("127.0.0.1", "localhost", "::1"):
        console.say("server.this-machine-only", "yellow" if links.party else "dim")


def _announce_change(console: Console, links: Links) -> None:
    if links.is_opened:
        console.write(console.text("challenge.network.opened"), " ", (links.guests, "bold cyan"))
        console.say("server.not-encrypted", "yellow")
    else:
        console.write((console.text("server.next-owners-link"), "dim"), " ", links.owners)
    sys.stdout.flush()


@command(
    Flag("link", "LINK"),
    Flag("--name", "NAME"),
    "--watch",
    Flag("--bot", "ENTRANT", "cli.flag.bot-in-room"),
    "--trust",
    "--json",
    "--no-save",
)
def run_join(arcade: Arcade, parsed: Namespace) -> None:
    from oraksil.remote.start import Visit

    arcade.saving = not parsed.no_save
    if parsed.bot is not None and parsed.watch:
        raise Refusal("option", "cli.either", flags=["--bot", "--watch"])
    bot = own_bot(arcade, parsed.bot, parsed)
    Visit(arcade, parsed.name, as_json=parsed.json, bot=bot).join(parsed.link, watch=parsed.watch)
