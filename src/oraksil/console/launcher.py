"""The numbered list of games, and each game's menu."""

import logging
from collections.abc import Callable
from functools import partial

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.captions import caption
from oraksil.arcade.live import LiveMatch
from oraksil.console.io import Console
from oraksil.console.records import records_menu
from oraksil.console.setup import set_up
from oraksil.core.game import Game
from oraksil.core.message import Refusal
from oraksil.text.dates import when

log = logging.getLogger(__name__)

Entry = tuple[str, Callable[[], None]]


class Launcher:
    """`play` runs a match in whichever front end suits it."""

    def __init__(
        self,
        arcade: Arcade,
        console: Console,
        play: Callable[[LiveMatch], None],
        open_window: Callable[[], None],
    ) -> None:
        self._open_window = open_window
        self._arcade = arcade
        self._console = console
        self._text = console.text
        self._play = play

    def run(self) -> None:
        if not registry.names():
            self._console.say("common.no-games")
            return
        while True:
            log.info("screen: launcher")
            entries = self._entries()
            for notice in self._arcade.store.notices():
                self._console.warn(notice)
            picked = self._console.choose(self._text("common.title"), [e[0] for e in entries])
            if picked is None:
                return
            try:
                entries[picked][1]()
            except Refusal as refusal:
                self._console.warn(refusal.message)

    def _entries(self) -> list[Entry]:
        entries: list[Entry] = [
            (self._text(f"{name}.title"), partial(self._menu, name)) for name in registry.names()
        ]
        entries.append((self._text("common.open-window"), self._open_window))
        if self._arcade.unfinished(1):
            entries.append((self._text("common.continue"), self._continue))
        return entries

    def _continue(self) -> None:
        unfinished = self._arcade.unfinished(9)
        labels = [f"{when(match.played_at)}  {caption(self._text, match)}" for match in unfinished]
        picked = self._console.choose(self._text("common.continue"), labels)
        if picked is not None:
            self._play(self._arcade.resume(unfinished[picked].id))

    def _menu(self, name: str) -> None:
        game = registry.load(name)
        entries = [self._text(f"common.{entry}") for entry in ("start", "records", "back")]
        while (picked := self._console.choose(self._text(f"{name}.title"), entries)) == 1:
            records_menu(self._console, self._arcade.store, game)
        if picked == 0:
            self._start(game)

    def _start(self, game: Game) -> None:
        if match := set_up(self._console, game):
            self._play(self._arcade.host(match))
