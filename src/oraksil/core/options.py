"""A game declares each option once. Flags, set-up questions and match files all follow from it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from oraksil.core.message import Refusal

Value = str | int | None
Options = Mapping[str, Any]


def always(_earlier: Options) -> bool:
    return True


def never(_earlier: Options) -> bool:
    return False


def any_text(_text: str) -> bool:
    return True


class Option(NamedTuple):
    name: str
    default: Value
    choices: Sequence[str | int] = ()
    """All the values allowed. Without any, `convert` decides."""
    convert: Callable[[str], Value] = str
    metavar: str = ""
    asked: Callable[[Options], bool] = always
    """Whether set-up asks for it, given the answers before it."""
    suggest: Callable[[Options], Sequence[str | int]] | None = None
    """What set-up offers, where that is not simply `choices`."""
    assists: bool = False
    """Any value but the default makes the match assisted."""
    once: bool = False
    """A rematch goes back to the default."""
    implies: str = ""
    """Another option whose value follows from this one."""
    takes_file: bool = False
    is_flag: bool = True
    """False for values that only the program fills in."""
    defuse: Callable[[Value], Value] = lambda value: value
    """What a value from a match file becomes, if it could start a program."""
    plural: str = ""
    """The option that takes the typed text instead, if it lists several values."""
    harmless: Callable[[str], bool] | None = None
    """Which typed values a stranger may send to a server. By default, only a flag's `choices`."""
    merge: Callable[[str, str], str] | None = None
    """For notes, which change no play: how to add those of a second copy to the first's."""

    def is_safe_from_strangers(self, text: str) -> bool:
        return self.harmless(text) if self.harmless else self.is_flag and bool(self.choices)

    def parse(self, text: str) -> Value:
        """Read a value as it was typed.

        >>> Option("tools", "once", ("once", "always")).parse(" Always")
        'always'
        """
        if not self.choices:
            return self.convert(text)
        # Letter case decides only between choices that differ in nothing else.
        for plain in (str, str.casefold):
            for choice in self.choices:
                if plain(str(choice)) == plain(text.strip()):
                    return choice
        allowed = ", ".join(map(str, self.choices))
        raise Refusal("option", "common.bad-choice", name=self.name, value=text, allowed=allowed)

    def offers(self, earlier: Options) -> Sequence[str | int]:
        return self.suggest(earlier) if self.suggest else self.choices


def whole_number(text: str, name: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise Refusal("option", "common.not-a-number", name=name, value=text) from None
