"""A virtual screen, on which the real program meets real key and mouse events."""

import os
import subprocess

from tests.support import COMMAND, wait_until


class VirtualScreen:
    def __init__(self, home):
        self._log = home / "oraksil.log"
        # -displayfd makes Xvfb pick a free display and say when it is ready.
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1200x900x24", "-nolisten", "tcp"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self._processes = [server]
        display = f":{int(server.stdout.readline())}"
        server.stdout.close()
        self._environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}

    def launch(self, *arguments, command=COMMAND):
        """Start the program, and give its window (960×720 here) the focus."""
        process = subprocess.Popen([*command, *arguments], env=self._environment)
        self._processes.append(process)
        self.wait_for("screen:")
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--pid", process.pid)[-1]
        self.xdotool("windowfocus", "--sync", self.window)
        return process

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(
            command, env=self._environment, timeout=30, text=True
        ).split()

    def click(self, x, y):
        self.xdotool("mousemove", "--window", self.window, round(x), round(y), "click", 1)

    def wait_for(self, text, times=1):
        """Wait until the log has said something."""
        wait_until(
            lambda: self._log.exists() and self._log.read_text("utf-8").count(text) >= times,
            lambda: f"the log never said {text!r}",
        )

    def close(self):
        for process in reversed(self._processes):
            process.terminate()
            process.wait(30)
