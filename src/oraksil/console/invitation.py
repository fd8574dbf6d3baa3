"""Inviting friends from the launcher."""

from contextlib import closing

from oraksil.arcade.hosting import Hosting, open_browser
from oraksil.console.io import Console, can_print


def show_qr_code(link: str) -> None:
    if can_print("▀▄█"):
        import segno

        segno.make_qr(link).terminal(compact=True, border=2)


def invite(console: Console, *, has_browser: bool) -> None:
    with closing(Hosting(console.text.language)) as hosting:
        console.write(console.text("server.guests-link"), " ", (hosting.guests_link, "bold cyan"))
        show_qr_code(hosting.guests_link)
        console.write(console.text("server.owners-link"), " ", hosting.owners_link)
        console.say("server.how-to-invite")
        console.say("server.not-encrypted", "yellow")
        if has_browser:
            open_browser(hosting.owners_link)
        console.ask(console.text("server.enter-closes"))
