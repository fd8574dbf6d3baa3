"""The JSON pipe, held to one seat of a server's room: a line out at each turn, and one line in."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

from oraksil.arcade.arcade import Arcade
from oraksil.core.message import Refusal
from oraksil.pipe import print_json
from oraksil.protocol.client_messages import Act
from oraksil.protocol.server_messages import Hint, Refused, State
from oraksil.remote.socket import Connected, News, Socket, Typed
from oraksil.text.lines import keys_of

_FROM_THE_STATE = ("seat", "to_act", "legal", "payoffs")


def _own_input() -> TextIO:
    """Python cannot exit while a thread waits on `sys.stdin` itself."""
    with suppress(OSError):
        return os.fdopen(os.dup(sys.stdin.fileno()), encoding="utf-8-sig", errors="replace")
    return sys.stdin


class RemotePipe:
    def __init__(self, arcade: Arcade, socket: Socket, keep: Callable[[State], object]) -> None:
        self._arcade = arcade
        self._socket = socket
        self._keep = keep
        self._input = _own_input()
        self._is_reading = False
        self._shown: State | None = None

    def run(self) -> None:
        while self._handle(self._socket.next()):
            for notice in self._arcade.store.notices():
                print(self._arcade.text(notice), file=sys.stderr)

    def _handle(self, news: News) -> bool:
        """Returns whether to go on."""
        match news:
            case State() if news.payoffs is not None:
                self._keep(news)
                self._show(news)
                return False
            case State() if news.seat in news.to_act:
                if not self._shown or news.since != self._shown.since:  # Else it is the same turn.
                    self._show(news)
                    self._read_line()
            case Refused():
                print_json({"error": news.error, "message": news.message})
                self._read_line()
            case Hint():
                print_json({"hint": news.hint, **news.facts})
                self._read_line()
            case Typed():
                self._is_reading = False
                return self._send(news.line)
            case Connected():
                print(self._arcade.text(news.words), file=sys.stderr)
        return True

    def _show(self, state: State) -> None:
        self._shown = state
        print_json(state.view | {name: getattr(state, name) for name in _FROM_THE_STATE})

    def _send(self, typed: str | None) -> bool:
        try:
            action = None if typed is None else keys_of(typed)
        except Refusal as refusal:
            self._socket.inbox.put(Refused(refusal.code, self._arcade.text(refusal.message)))
            return True
        if action is None or action.lower() in ("q", "quit"):
            return False
        assert self._shown
        self._socket.send(Act(self._shown.revision, action))
        return True

    def _read_line(self) -> None:
        """In a thread, for the match may end while nobody types."""

        def read() -> None:
            typed = next(filter(None, map(str.strip, iter(self._input.readline, ""))), None)
            self._socket.inbox.put(Typed(typed))

        if self._shown and not self._is_reading:
            self._is_reading = True
            threading.Thread(target=read, daemon=True).start()
