"""The command line. It parses and wires; nothing else imports it."""

import gc
import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `oraksil ARGUMENTS` and return its exit status."""
    if "oraksil.cli.program" not in sys.modules:
        _load_quickly()
    from oraksil.cli import program

    return program.run(sys.argv[1:] if arguments is None else arguments)


def _load_quickly() -> None:
    """Modules stay for good, so looking for garbage among them would only slow the start."""
    gc.disable()
    import oraksil.cli.program  # noqa: F401

    gc.freeze()
    gc.set_threshold(10_000)  # The game's own modules are still to come.
    gc.enable()


def main_window() -> int:
    """`oraksil-window ARGUMENTS`, which on Windows opens no console."""
    return main([*sys.argv[1:], "--window"])


def main_uci() -> int:
    """`oraksil-uci`, for chess programs that start an engine with no arguments."""
    return main(["uci", *sys.argv[1:]])
