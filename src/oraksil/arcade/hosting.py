"""A server for the local network, run beside the launcher or the window until they end it."""

import json
import subprocess
import sys

from oraksil.core.message import Refusal


class Hosting:
    def __init__(self, language: str) -> None:
        # -P: a file in the current folder must not pass for a module.
        command = sys.executable, "-P", "-m", "oraksil.server", language
        self._server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._server.stdout
        said = json.loads(self._server.stdout.readline() or "{}")
        if "guests" not in said:
            self.close()
            raise Refusal("port", "server.not-started", cause=said.get("message", "?"))
        self.guests_link: str = said["guests"]
        self.owners_link: str = f"{said['owners']}&invite"

    def close(self) -> None:
        """The end of its input ends it, so that it cannot outlive a program that was killed."""
        self._server.communicate()


def open_browser(link: str) -> None:
    """In a thread, since some browsers return only when they are closed."""
    import threading
    import webbrowser

    threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
