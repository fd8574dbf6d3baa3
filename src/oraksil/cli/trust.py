"""Nobody's bot runs outside the sandbox unless the person at this computer has agreed to it."""

from collections.abc import Sequence

from oraksil.arena.entrants import Entrant, hidden_from_each_other, read_entrant
from oraksil.arena.sandbox import sandbox
from oraksil.console.io import Console
from oraksil.core.message import Message, Refusal


def admitted(console: Console, entrants: Sequence[Entrant], *, trust: bool) -> list[Entrant]:
    """`trust` is the flag `--trust`."""
    strangers = [each for each in entrants if not each.is_ours]
    if strangers and not trust and not sandbox.is_available():
        if not (console.can_ask and console.confirm(Message("arena.sandbox.question"))):
            raise Refusal("option", "arena.sandbox.unavailable")
        trust = True
    return [each._replace(is_trusted=trust) for each in hidden_from_each_other(entrants)]


def admitted_bot(console: Console, typed: str, *, trust: bool) -> Entrant:
    """The entrant of `--bot`."""
    return admitted(console, [read_entrant(typed)], trust=trust)[0]
