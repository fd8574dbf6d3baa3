"""A game's clock, on the line above the prompt."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from oraksil.arcade.players.people import seat_label
from oraksil.console.io import Console
from oraksil.core.clock import Clock, reading
from oraksil.core.game import Game
from oraksil.text.translator import Translator

_TICK_SECONDS = 0.1
_ON_THE_LINE_ABOVE = "\x1b7\x1b[A\r{}\x1b[K\x1b8"
"""It saves the cursor and puts it back, so that typing goes on undisturbed."""


def clock_line(game: Game, text: Translator, clock: Clock) -> str:
    faces = [
        f"{'>' if seat == clock.running else ' '} {seat_label(game, text, seat)} {reading(seconds)}"
        for seat, seconds in clock.seconds.items()
    ]
    return "   ".join(faces)


@contextmanager
def ticking(
    console: Console,
    read: Callable[[], str | None],
    printing: AbstractContextManager[object] | None = None,
) -> Iterator[None]:
    """Keep that line up to date while a person types. With None, `read` leaves it as it is."""
    has_ended = threading.Event()

    def tick() -> None:
        shown = None
        while not has_ended.wait(_TICK_SECONDS):
            with printing or nullcontext():
                if (line := read()) and line != shown:
                    print(_ON_THE_LINE_ABOVE.format(shown := line), end="", flush=True)

    if not (console.has_person and console.is_terminal):
        yield
        return
    (thread := threading.Thread(target=tick, daemon=True)).start()
    try:
        yield
    finally:
        has_ended.set()
        thread.join()
