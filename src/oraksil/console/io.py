"""Lines in and out: plain in a pipe, coloured and editable in a terminal."""

import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from oraksil.core.message import Message
from oraksil.text.korean import as_keys
from oraksil.text.translator import Translator, printable

if TYPE_CHECKING:
    import rich.console

Span = str | tuple[str, str]
"""Plain text, or text and a rich style. Neither is ever read as markup."""

QUIT_WORDS = ("q", "quit")


def can_print(text: str) -> bool:
    return text.encode(sys.stdout.encoding, "ignore").decode(sys.stdout.encoding) == text


class Console:
    """`ask` raises EOFError at the end of input, which ends the program from any prompt."""

    def __init__(self, text: Translator) -> None:
        self.text = text
        self.is_terminal = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        self.has_colour = self.is_terminal and not os.environ.get("NO_COLOR")

    @cached_property
    def rich(self) -> "rich.console.Console":
        # Imported late: it takes longer than all the rest of start-up.
        from rich.console import Console

        return Console(force_terminal=self.has_colour, markup=False, emoji=False, highlight=False)

    def write(self, *spans: Span) -> None:
        if self.has_colour and not all(isinstance(span, str) for span in spans):
            from rich.text import Text

            self.rich.print(Text.assemble(*spans), soft_wrap=True)
        else:
            print("".join(span if isinstance(span, str) else span[0] for span in spans))

    def say(self, message: Message | str, /, style: str = "", **details: Any) -> None:
        line = self.text(message, **details)
        self.write((line, style) if style else line)

    def warn(self, message: Message | str, /, **details: Any) -> None:
        self.say(message, "red", **details)

    def table(self, title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        from rich import box
        from rich.table import Table

        self.write()
        self.write((title, "bold"))
        table = Table(*headings, box=box.SIMPLE_HEAD, show_edge=False)
        for row in rows:
            table.add_row(*(printable(str(cell)) for cell in row))
        self.rich.print(table)

    def chart(self, counts: Mapping[str, int]) -> None:
        axis, block = "│█" if can_print("│█") else "|#"
        for label, count in counts.items():
            length = count and max(1, count * 30 // max(counts.values()))
            self.write(f"{label:>4} {axis}", (block * length, "green"), f" {count or ''}")

    def ask(self, prompt: str) -> str:
        """A line as it was typed, less the spaces around it."""
        if self.is_terminal:
            with suppress(ImportError):  # Windows has its own line editing.
                import readline  # noqa: F401
        line = input(f"{prompt}> ")
        if not sys.stdin.isatty():
            print()  # Nobody's Enter key has ended the prompt's line.
        return line.lstrip("\ufeff").strip()

    def ask_unseen(self, prompt: str) -> str:
        """A line that is not shown as it is typed, and that the Up key does not bring back."""
        if not sys.stdin.isatty():
            return self.ask(prompt)
        from getpass import getpass

        sys.stdout.flush()
        return getpass(f"{prompt}> ").strip()

    def choose(self, title: str, entries: Sequence[str]) -> int | None:
        """The index of the entry picked from a numbered list, or None for `q`."""
        self.write()
        self.write((title, "bold"))
        for number, entry in enumerate(entries, 1):
            self.write((f"{number:>3}", "cyan"), f"  {entry}")
        numbers = [str(number) for number in range(1, len(entries) + 1)]
        while True:
            answer = as_keys(self.ask(self.text("common.pick"))).lower()
            if answer in QUIT_WORDS:
                return None
            if answer in numbers:
                return numbers.index(answer)
            if answer:
                self.warn("common.bad-number", count=len(entries))
