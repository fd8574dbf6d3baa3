"""Starts `oraksil serve` as a fork of a process that has imported it, which saves most of a start.

The server is still the real program in a process of its own, and can be killed.
"""

import gc
import multiprocessing
import os
import sys
from functools import cache
from multiprocessing import forkserver
from unittest import mock

from oraksil.cli import main

# With pytest's script as the main module, multiprocessing imports pytest again in every fork.
_PRELOADED = ["pytest", "uvloop", "oraksil.cli.program", "oraksil.server.start"]


@cache
def _context():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_PRELOADED)
    with mock.patch.dict(os.environ, SSL_CERT_FILE=os.devnull):
        forkserver.ensure_running()
    return context


def _run(arguments, environment, output):
    gc.freeze()  # A collection would make this process copy every page that it shares.
    os.dup2(output.fileno(), 1)
    sys.stdout, sys.stderr = (os.fdopen(fd, "w", 1, "utf-8", closefd=False) for fd in (1, 2))
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["oraksil", *arguments]
    sys.modules["sitecustomize"].follow_the_test()
    sys.exit(main())


class ForkedProgram:
    """As much of `subprocess.Popen` as the tests need."""

    def __init__(self, arguments, environment):
        reader, writer = _context().Pipe(duplex=False)
        with reader, writer:
            self._process = _context().Process(
                target=_run, args=(arguments, environment, writer), daemon=True
            )
            self._process.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()), encoding="utf-8")
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    def communicate(self, timeout=None):
        with self.stdout:
            self._process.join(timeout)
        assert self.returncode is not None, "it did not end"
