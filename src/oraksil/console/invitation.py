"""Inviting friends, to a game or to a party."""

import sys
from contextlib import closing

from oraksil.arcade.hosting import Hosting, Links, open_browser
from oraksil.console.io import Console, can_print


def show_qr_code(link: str) -> None:
    if can_print("▀▄█"):
        import segno

        segno.make_qr(link).terminal(compact=True, border=2)


def invite(console: Console, *, has_browser: bool) -> None:
    with closing(Hosting(console.text.language)) as hosting:
        console.write(console.text("server.guests-link"), " ", (hosting.links.guests, "bold cyan"))
        show_qr_code(hosting.links.guests)
        console.write(console.text("server.owners-link"), " ", hosting.owners_link)
        console.say("server.how-to-invite")
        console.say("server.not-encrypted", "yellow")
        if has_browser:
            open_browser(hosting.owners_link)
        console.ask(console.text("server.enter-closes"))


def show_way_in(console: Console, links: Links) -> None:
    """A party's link, code and QR."""
    console.write(console.text("cli.party.link"), " ", (links.to_join, "bold cyan"))
    console.write(console.text("cli.party.code"), " ", (links.party, "bold cyan"))
    show_qr_code(links.to_join)


def open_stage(console: Console, links: Links, *, has_browser: bool) -> None:
    console.write(console.text("cli.party.stage"), " ", links.owners)
    console.write(console.text("cli.party.tv"), " ", f"{links.guests}/stage/{links.party}")
    console.say("cli.party.opening" if has_browser else "cli.party.open-it", "bold")
    if links.party_goes_on:
        console.say("cli.party.unfinished", "yellow")
    sys.stdout.flush()
    if has_browser:
        open_browser(links.owners)


def host_party(console: Console, *, has_browser: bool) -> None:
    with closing(Hosting(console.text.language, with_party=True)) as hosting:
        show_way_in(console, hosting.links)
        console.say("server.not-encrypted", "yellow")
        open_stage(console, hosting.links, has_browser=has_browser)
        console.ask(console.text("server.enter-closes"))
