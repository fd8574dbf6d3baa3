"""A server for the local network, run beside the launcher or the window until they end it."""

import json
import subprocess
import sys
import threading

from oraksil.core.message import Refusal
from oraksil.programs import NO_CONSOLE_WINDOW


class Hosting:
    def __init__(self, language: str) -> None:
        # -P: a file in the current folder must not pass for a module.
        command = sys.executable, "-P", "-m", "oraksil.server", language
        self._server = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **NO_CONSOLE_WINDOW
        )
        assert self._server.stdout
        said = json.loads(self._server.stdout.readline() or "{}")
        if "guests" not in said:
            self._server.communicate()
            raise Refusal("port", "server.not-started", cause=said.get("message", "?"))
        self.guests_link: str = said["guests"]
        self.owners_link: str = f"{said['owners']}&invite"
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def _listen(self) -> None:
        """The owner's link works once, and the server then tells the next."""
        assert self._server.stdout
        with self._server.stdout as lines:
            for line in lines:
                if link := json.loads(line).get("owners"):
                    self.owners_link = f"{link}&invite"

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
