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
        self._group = self.add_argument_group(text("cli.options"))

    def add(self, *flags: Flag | str) -> None:
        for each in flags:
            flag = Flag(each) if isinstance(each, str) else each
            words = self._text(flag.help_key or f"cli.flag.{flag.name.lstrip('-')}")
            kind: dict[str, Any]
            kind = {"metavar": flag.value} if flag.value is not None else {"action": "store_true"}
            self._group.add_argument(flag.name, help=words.replace("%", "%%"), **kind, **flag.how)

    def add_options_of(self, game: Game) -> None:
        for option in game.options:
            if option.is_flag:
                shape = option.metavar or "|".join(map(str, option.choices))
                help_key = f"{game.name}.flag.{option.name}"
                if not self._text.knows(help_key):
                    help_key = f"{game.name}.option.{option.name}"
                self.add(Flag(f"--{option.name}", shape, help_key, dest=option.name))
        self.add(Flag("--seed", "N"))

    def read(self, words: Sequence[str], *, mixed: bool = False) -> argparse.Namespace:
        """With `mixed`, a list of plain words may have flags in its midst."""
        parse = self.parse_known_intermixed_args if mixed else self.parse_known_args
        parsed, unknown = parse(words)
        if unknown:
            raise Refusal("option", "cli.unknown-argument", word=unknown[0], command=self.prog)
        return parsed

    def format_help(self) -> str:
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
