"""Export, from the window."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from oraksil.arcade.library import library
from oraksil.arcade.room import Room
from oraksil.core.coach import Study
from oraksil.core.contents import Origin
from oraksil.core.match import MatchLog
from oraksil.core.message import Message
from oraksil.storage.formats import exchange
from oraksil.window.screens.browser import Browser
from oraksil.window.screens.dialogs import ask_if
from oraksil.window.shell import Shell

_Write = Callable[[Path], Message]


def export_study(shell: Shell, study: Study) -> None:
    log = study.annotated(shell.arcade.text)
    origin = library.origin_of(shell.arcade, study.log)
    _ask_where(shell, log.game, exchange.suffixes(log.game)[-1:], partial(_write, log, origin))


def export_room(shell: Shell, room: Room) -> None:
    log = room.snapshot()
    costs_rank = room.is_ranked and library.export_costs_rank(log)

    origin = Origin(room.occupants, time.time())

    def write(path: Path) -> Message:
        written = _write(log._replace(assisted=log.assisted or costs_rank), origin, path)
        if costs_rank:
            room.forfeit_rank()
        return written

    go_on = partial(_ask_where, shell, log.game, exchange.suffixes(log.game), write)
    ask_if(costs_rank, shell, "files.export-question", "window.export", go_on)


def export_stored(shell: Shell, match_ids: Sequence[int]) -> None:
    """Several matches can share a file only in their game's own format, such as PGN."""
    chosen = [shell.arcade.load_to_show(match_id) for match_id in match_ids]
    game = chosen[0].log.game
    costs_rank = any(library.export_costs_rank(each.log) for each in chosen)

    def write(path: Path) -> Message:
        return library.export(shell.arcade, chosen, path)[0]

    go_on = partial(_ask_where, shell, game, exchange.suffixes(game)[len(chosen) > 1 :], write)
    ask_if(costs_rank, shell, "files.export-question", "window.export", go_on)


def _write(log: MatchLog, origin: Origin, path: Path) -> Message:
    exchange.export([(log, origin)], path)
    return Message("files.exported", path=str(path))


def _ask_where(shell: Shell, game: str, suffixes: Sequence[str], write: _Write) -> None:
    def export(path: Path) -> None:
        # The name is ours, not the player's, so it must never replace one of their files.
        others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        while path.exists():
            path = next(others)
        shell.notify(write(path))

    names = [f"oraksil-{game}{suffix}" for suffix in suffixes]
    shell.push(Browser(shell, Message("window.export"), export, save_as=names))
