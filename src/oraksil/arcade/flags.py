"""Command-line flags, with help and errors in the player's language."""

import argparse
import re
from collections.abc import Sequence
from typing import Any, NoReturn

from oraksil.core.game import Game
from oraksil.core.message import Refusal
from oraksil.core.options import Option
from oraksil.text.translator import Translator


class Flag:
    """`value` names what it takes, and is None for a switch. `how` is for argparse."""

    def __init__(self, name: str, value: str | None = None, help_key: str = "", **how: Any) -> None:
        self.name, self.value, self.help_key, self.how = name, value, help_key, how


class Flags(argparse.ArgumentParser):
    """A parser that raises a Refusal where argparse would exit."""

    def __init__(self, text: Translator, command: str = "") -> None:
        # Where a command's flag and a plug-in's option have one name, the later declared counts.
        super().__init__(
            f"oraksil {command}".strip(),
            add_help=False,
            allow_abbrev=False,
            conflict_handler="resolve",
        )
        self._text = text
        self._group = self.add_argument_group()
        self._help_keys: dict[argparse.Action, Sequence[str]] = {}

    def add(self, *flags: Flag | str) -> None:
        for each in flags:
            flag = Flag(each) if isinstance(each, str) else each
            self._add(flag, flag.help_key or f"cli.flag.{flag.name.lstrip('-')}")

    def _add(self, flag: Flag, *help_keys: str) -> None:
        """Its help is the first of these texts that exists. Only `--help` looks that up."""
        kind: dict[str, Any]
        kind = {"metavar": flag.value} if flag.value is not None else {"action": "store_true"}
        self._help_keys[self._group.add_argument(flag.name, **kind, **flag.how)] = help_keys

    def add_options_of(self, game: Game) -> None:
        for option in game.options:
            if option.is_flag:
                shape = option.metavar or "|".join(map(str, option.choices))
                keys = (f"{game.name}.{kind}.{option.name}" for kind in ("flag", "option"))
                self._add(Flag(f"--{option.name}", shape, dest=option.name), *keys)
        self.add(Flag("--seed", "N"))

    def read(self, words: Sequence[str], *, mixed: bool = False) -> argparse.Namespace:
        """With `mixed`, a list of plain words may have flags in its midst."""
        parse = self.parse_known_intermixed_args if mixed else self.parse_known_args
        parsed, unknown = parse(words)
        if unknown:
            raise Refusal("option", "cli.unknown-argument", word=unknown[0], command=self.prog)
        return parsed

    def format_help(self) -> str:
        self._group.title = self._text("cli.options")
        for action, keys in self._help_keys.items():
            key = next(filter(self._text.knows, keys), keys[-1])
            action.help = self._text(key).replace("%", "%%")
        return super().format_help().replace("usage:", self._text("cli.usage"), 1)

    def error(self, message: str) -> NoReturn:
        if found := re.match(r"argument (\S+): expected one", message):
            raise Refusal("option", "cli.needs-value", name=found[1])
        if found := re.match(r"the following arguments are required: (.*)", message):
            raise Refusal("option", "cli.needs-value", name=f"{self.prog} {found[1]}")
        raise Refusal("option", "cli.bad-arguments", cause=message)


def typed_options(game: Game, parsed: argparse.Namespace) -> dict[str, str]:
    """The game's options that were named, and the seed if it was."""
    options = (*game.options, Option("seed", None))
    given = {option.name: getattr(parsed, option.name, None) for option in options}
    return {name: value for name, value in given.items() if value is not None}
