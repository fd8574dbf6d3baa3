"""One run of the command line: its streams, its signals, and how each kind of failure ends it."""

import errno
import io
import logging
import os
import signal
import sys
import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from oraksil import __version__, registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.flags import Flags
from oraksil.cli import commands
from oraksil.console.io import can_print
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Option
from oraksil.storage.home import data_folder, start_log
from oraksil.storage.store import Store
from oraksil.text.translator import LANGUAGES, Translator, locale_language

_ENDING_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]

log = logging.getLogger(__name__)


def run(arguments: Sequence[str]) -> int:
    for name in ("stdin", "stdout", "stderr"):  # One may be closed, and a Windows GUI has none.
        setattr(sys, name, getattr(sys, name) or Path(os.devnull).open("r+", encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if threading.current_thread() is threading.main_thread():
        for number in _ENDING_SIGNALS:
            signal.signal(number, _leave)
    arcade = Arcade(Translator(locale_language()), Store(data_folder()))
    try:
        _obey(arcade, arguments)
        sys.stdout.flush()
        _tell(arcade, registry.problems())
    except Refusal as refusal:
        log.error("refused: %r", refusal.message)
        _tell(arcade, [Message("cli.failed", cause=refusal.message)])
        return 2
    except EOFError:
        _print_safely("", sys.stdout)
    except KeyboardInterrupt:
        _print_safely("", sys.stderr)
        return 130
    except OSError as error:
        log.exception("input or output failed")
        _silence(sys.stdout)
        if error.errno in (errno.EPIPE, errno.EIO):  # The reader or the terminal has gone.
            return 0
        _tell(arcade, [Message("cli.failed", cause=error.strerror or str(error))])
        return 2
    except Exception:
        log.exception("unexpected error")
        raise
    finally:
        arcade.store.close()
        _tell(arcade, arcade.store.notices())
    return 0


def _leave(number: int, _frame: object) -> None:
    """By the usual way, which stores the match. A closing terminal may send its signal twice."""
    for each in _ENDING_SIGNALS:
        signal.signal(each, lambda *_: None)
    # If the signal interrupts the giving back of a closed terminal, the rest of that fails at exit.
    sys.unraisablehook = lambda failure: log.info("while leaving: %r", failure.exc_value)
    sys.exit(128 + number)


def _obey(arcade: Arcade, arguments: Sequence[str]) -> None:
    everywhere = Flags(arcade.text)
    everywhere.add(*commands.COMMON_FLAGS)
    common, rest = everywhere.parse_known_args(["--help" if a == "-h" else a for a in arguments])
    if common.version:
        print(f"oraksil {__version__}")
        return
    start_log(verbose=common.verbose)
    arcade.text.language = _language(arcade.store, common.lang)
    _tell(arcade, registry.problems())
    commands.run(arcade, rest, wants_help=common.help)


def _tell(arcade: Arcade, notices: Iterable[Message]) -> None:
    for notice in notices:
        _print_safely(arcade.text(notice), sys.stderr)


def _print_safely(line: str, stream: TextIO) -> None:
    try:
        print(line, file=stream, flush=True)
    except OSError:
        _silence(stream)


def _silence(stream: TextIO) -> None:
    """Otherwise Python fails on it again, as it flushes on the way out."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _language(store: Store, flag: str | None) -> str:
    if flag is not None:
        return str(Option("lang", None, LANGUAGES).parse(flag))
    language = store.settings().get("language") or locale_language()
    return language if language in LANGUAGES and can_print("한") else "en"
