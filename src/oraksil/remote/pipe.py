"""The JSON pipe, held to one seat of a server's room: a line out at each turn, and one line in."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

from oraksil import wire
from oraksil.arcade.arcade import Arcade
from oraksil.core.message import Refusal
from oraksil.pipe import print_json
from oraksil.remote.socket import Socket
from oraksil.text.lines import keys_of

_FROM_THE_STATE = ("seat", "to_act", "legal", "payoffs")


def _own_input() -> TextIO:
    """Python cannot exit while a thread waits on `sys.stdin` itself."""
    with suppress(OSError):
        return os.fdopen(os.dup(sys.stdin.fileno()), encoding="utf-8-sig", errors="replace")
    return sys.stdin


class RemotePipe:
    def __init__(self, arcade: Arcade, socket: Socket, keep: Callable[[wire.Json], object]) -> None:
        self._arcade = arcade
        self._socket = socket
        self._keep = keep
        self._input = _own_input()
        self._is_reading = False
        self._shown: wire.Json = {}

    def run(self) -> None:
        while self._handle(self._socket.inbox.get()):
            for notice in self._arcade.store.notices():
                print(self._arcade.text(notice), file=sys.stderr)

    def _handle(self, message: wire.Json) -> bool:
        """Returns whether to go on."""
        match message["type"]:
            case "state" if message["payoffs"] is not None:
                self._keep(message)
                self._show(message)
                return False
            case "state" if message["seat"] in message["to_act"]:
                if message["since"] != self._shown.get("since"):  # Else it is the same turn.
                    self._show(message)
                    self._read_line()
            case "refused":
                print_json({"error": message["error"], "message": message["message"]})
                self._read_line()
            case "hint":
                extras = ("type", "revision", "message")
                print_json({name: value for name, value in message.items() if name not in extras})
                self._read_line()
            case "typed":
                self._is_reading = False
                return self._send(message["line"])
            case "offline" | "online":
                print(self._arcade.text(f"remote.{message['type']}"), file=sys.stderr)
            case "gone":
                raise message["refusal"]
        return True

    def _show(self, state: wire.Json) -> None:
        self._shown = state
        print_json(state["view"] | {name: state[name] for name in _FROM_THE_STATE})

    def _send(self, typed: str | None) -> bool:
        try:
            action = None if typed is None else keys_of(typed)
        except Refusal as refusal:
            self._socket.inbox.put(
                {"type": "refused", **wire.refusal_json(refusal, self._arcade.text)}
            )
            return True
        if action is None or action.lower() in ("q", "quit"):
            return False
        self._socket.act(action, self._shown["revision"])
        return True

    def _read_line(self) -> None:
        """In a thread, for the match may end while nobody types."""

        def read() -> None:
            typed = next(filter(None, map(str.strip, iter(self._input.readline, ""))), None)
            self._socket.inbox.put({"type": "typed", "line": typed})

        if self._shown and not self._is_reading:
            self._is_reading = True
            threading.Thread(target=read, daemon=True).start()
