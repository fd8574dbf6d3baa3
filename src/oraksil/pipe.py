"""The JSON front end: one line in, exactly one line out."""

import json
import sys
from collections.abc import Mapping
from typing import Any

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.flags import Flags, typed_options
from oraksil.arcade.room import Room
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.text.lines import keys_of, prepare_piped_input, words_of


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def pipe_view(match: Match) -> dict[str, Any]:
    """The game's own view, and what a program needs to play any game."""
    legal = match.legal_actions()
    if legal and match.computer_to_act:
        legal = []
    seats = {"to_act": match.to_act, "legal": legal, "payoffs": match.payoffs}
    return {**match.view(), **seats}


class Pipe:
    def __init__(self, arcade: Arcade, live: Room) -> None:
        self._arcade = arcade
        self._command_line = live.typed
        self._live = live

    def run(self) -> None:
        try:
            self._serve()
        finally:
            self._live.close()

    def _serve(self) -> None:
        self._send(self._open(self._live))
        prepare_piped_input()
        for line in sys.stdin:
            if not (line := line.lstrip("\ufeff").strip()):
                continue
            try:
                if keys_of(line).lower() in ("q", "quit"):
                    self._send(pipe_view(self._live.match))
                    return
                reply = self._answer(line)
            except Refusal as refusal:
                reply = self._error(refusal)
            self._send(reply)

    def _answer(self, line: str) -> object:
        word, *rest = line.split(maxsplit=1)
        action = keys_of(line)
        if (is_bare := action.lower() == "new") or word.lower() == "new":
            if is_bare and (self._live.match.occasion.puzzle or self._live.match.occasion.lesson):
                return self._open(self._arcade.rematch(self._live))
            typed = self._options("" if is_bare else "".join(rest))
            return self._open(self._arcade.begin(self._live.game, typed))
        if action.lower() == "hint":
            hint = self._live.hint()
            self._live.save()  # A person's match, resumed here, is not stored as assisted yet.
            return {"hint": hint.action, **hint.facts}
        if action.lower() == "undo":
            self._live.undo()
        elif not self._live.failure:  # After a failure, any line has the computer try again.
            self._live.act(action)
        return self._view_after_computer()

    def _view_after_computer(self) -> object:
        for _ in self._live.computer_turns():
            pass
        view = pipe_view(self._live.match)
        return view | self._error(self._live.failure) if self._live.failure else view

    def _error(self, refusal: Refusal) -> dict[str, str]:
        return {"error": refusal.code, "message": self._arcade.text(refusal.message)}

    def _open(self, live: Room) -> object:
        if live is not self._live:  # Closing a match stops its clock.
            self._live.close()
        self._live = live
        live.hand_to_program()
        return self._view_after_computer()

    def _options(self, line: str) -> Mapping[str, str]:
        game = self._live.game
        flags = Flags(self._arcade.text, game.name)
        flags.add_options_of(game)
        named = typed_options(game, flags.read(words_of(line)))
        implied = [option.implies for option in game.options if option.name in named]
        return {k: v for k, v in self._command_line.items() if k not in implied} | named

    def _send(self, reply: object) -> None:
        for notice in self._arcade.store.notices():
            print(self._arcade.text(notice), file=sys.stderr)
        print_json(reply)
