"""A server for the local network, run beside the launcher or the window until they end it."""

import json
import subprocess
import sys
import threading
from typing import NamedTuple

from oraksil.core.message import Refusal
from oraksil.programs import NO_CONSOLE_WINDOW


class Links(NamedTuple):
    """What a server tells whoever has started it."""

    guests: str
    owners: str
    """Its key comes after a `#`, so a browser sends it to no proxy and no log."""
    is_renewed: bool = False
    is_opened: bool = False
    """Whether the owner has just opened the running server to the network."""
    party: str = ""
    """The code of the party that it has made, if any. `owners` then leads to its stage."""
    party_goes_on: bool = False
    """Whether that party had begun before the server was last stopped."""

    @property
    def to_join(self) -> str:
        return f"{self.guests}/p/{self.party}" if self.party else self.guests


class Hosting:
    def __init__(self, language: str, *, with_party: bool = False) -> None:
        # -P: a file in the current folder must not pass for a module.
        command = sys.executable, "-P", "-m", "oraksil.server", language, *["party"] * with_party
        self._server = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **NO_CONSOLE_WINDOW
        )
        assert self._server.stdout
        said = json.loads(self._server.stdout.readline() or "{}")
        if "guests" not in said:
            self._server.communicate()
            raise Refusal("port", "server.not-started", cause=said.get("message", "?"))
        self.links = Links(**said)
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    @property
    def owners_link(self) -> str:
        return self.links.owners if self.links.party else f"{self.links.owners}&invite"

    def _listen(self) -> None:
        """The owner's link works once, and the server then tells the next."""
        assert self._server.stdout
        with self._server.stdout as lines:
            for line in lines:
                if "owners" in (said := json.loads(line)):
                    self.links = Links(**said)

    def close(self) -> None:
        """The end of its input ends it, so that it cannot outlive a program that was killed."""
        assert self._server.stdin
        self._server.stdin.close()
        self._listener.join()
        self._server.wait()


def open_browser(link: str) -> None:
    """In a thread, since some browsers return only when they are closed."""
    import webbrowser

    threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
