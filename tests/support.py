"""Small helpers for tests of every game."""

import os
import signal
import subprocess
import sys
import time

import pytest

from oraksil import registry
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.text.translator import LANGUAGES, Translator

COMMAND = [sys.executable, "-m", "oraksil"]
PATIENCE_SECONDS = 90


def wait_until(is_met, explain=lambda: "it never happened", meanwhile=lambda: time.sleep(0.02)):
    """Polls for what another process or thread brings about, and fails if that takes too long.

    A coroutine keeps its loop running with `await asyncio.to_thread(wait_until, ...)`.
    """
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_met():
        assert time.monotonic() < deadline, explain()
        meanwhile()


def hear_signals():
    """A test run in the background or under nohup ignores these, and a child would inherit that."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def begin(game, *actions, **options):
    """A match with these options, after these actions."""
    match = Match.begin(registry.load(game), {name: str(value) for name, value in options.items()})
    for action in actions:
        match.act(action)
    return match


def refusal_of(match, action):
    """The refusal that an action must meet. It changes nothing and reads in both languages."""
    before = match.view(), list(match.actions)
    with pytest.raises(Refusal) as caught:
        match.act(action)
    assert (match.view(), match.actions) == before
    assert all(Translator(language)(caught.value.message) for language in LANGUAGES)
    return caught.value


def english(message):
    return Translator("en")(message)


def run_process(*arguments, typed=(), **environment):
    """Runs the command in a process of its own. A variable given as None is unset."""
    if path := environment.get("PYTHONPATH"):  # The inherited one fixes the seeds, so it stays.
        environment["PYTHONPATH"] = os.pathsep.join([path, os.environ["PYTHONPATH"]])
    variables = {k: v for k, v in (os.environ | environment).items() if v is not None}
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input="".join(f"{line}\n" for line in typed),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=variables,
        timeout=60,
    )


def own(*views):
    """Views from the pipe, less the fields that it adds to those of every game."""
    added = ("to_act", "legal", "payoffs")
    return [{name: value for name, value in view.items() if name not in added} for view in views]


def flags(options):
    return [word for name, value in options.items() for word in (f"--{name}", value)]
