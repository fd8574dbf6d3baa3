"""The real program, kept open on its pipe."""

import json
import subprocess

from tests.support import COMMAND


class Program:
    """A game on the JSON pipe, in a process that stays open while others run."""

    def __init__(self, *arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen([*COMMAND, *arguments, "--json"], text=True, **pipes)
        self.view = json.loads(self.process.stdout.readline())

    def send(self, line):
        print(line, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.errors = self.process.communicate(timeout=60)[1]
