"""Lines in and out: plain in a pipe, coloured and editable in a terminal."""

import os
import sys
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import zip_longest
from typing import TYPE_CHECKING, Any
from unicodedata import east_asian_width

from oraksil.console.styles import painted
from oraksil.core.message import Message, Refusal
from oraksil.text.korean import as_keys
from oraksil.text.lines import LONGEST_LINE, check_length, keys_of, prepare_piped_input
from oraksil.text.translator import Translator, printable

if TYPE_CHECKING:
    import rich.console

Span = str | tuple[str, str]
"""Plain text, or text and a rich style. Neither is ever read as markup."""

Deed = tuple[str, Callable[[], object] | None]
"""A menu's label, and what picking it does. None leaves the menu."""

QUIT_WORDS = ("q", "quit")
_QUOTING_FIELDS = {"text", "letter"}


def can_print(text: str) -> bool:
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "ignore").decode(encoding) == text


def as_typed(refusal: Message, typed: str) -> Message:
    """A game reads Korean letters as the keys behind them, but must quote what the player saw.

    >>> as_typed(Message("chess.refused.square", text="dkan"), "moves 아무").details
    {'text': '아무'}
    """
    details = dict(refusal.details)
    for field in details.keys() & _QUOTING_FIELDS if not typed.isascii() else ():
        keys = str(details[field]).lower()
        details[field] = next((w for w in typed.split() if keys in as_keys(w).lower()), typed)
    return Message(refusal.key, **details)


def terminal_size() -> os.terminal_size:
    """As `shutil.get_terminal_size` gives it, but loading `shutil` would slow every start."""
    columns, lines = 0, 0
    with suppress(OSError, ValueError):
        columns, lines = os.get_terminal_size(sys.stdout.fileno())
    with suppress(ValueError):
        columns, lines = int(os.getenv("COLUMNS", columns)), int(os.getenv("LINES", lines))
    return os.terminal_size((columns or 80, lines or 24))


def _wrap(line: str, columns: int) -> list[str]:
    """A wide letter is padded meanwhile, since textwrap counts each as one column.

    >>> _wrap("one two 하나 둘", 8), _wrap("", 8)
    (['one two', '하나 둘'], [''])
    """
    padded = "".join(f"{c}\0" if east_asian_width(c) in ("W", "F") else c for c in line)
    if len(padded) <= columns:
        return [line]
    parts = textwrap.wrap(padded, columns, break_on_hyphens=False)
    return [part.replace("\0", "") for part in parts] or [""]


class Console:
    """`ask` raises EOFError at the end of input, which ends the program from any prompt."""

    def __init__(self, text: Translator) -> None:
        self.text = text
        self.is_terminal = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        self.has_colour = self.is_terminal and not os.environ.get("NO_COLOR")
        self.has_person = sys.stdin.isatty()
        """False for a script."""
        self._has_asked = False

    @property
    def can_ask(self) -> bool:
        """Whether someone would see a question, which they do not if the output goes to a file."""
        return self.has_person and sys.stdout.isatty()

    @cached_property
    def rich(self) -> "rich.console.Console":
        # Imported late: it takes longer than all the rest of start-up.
        from rich.console import Console

        width = None if self.is_terminal else 1000  # Nothing is cut to fit a file.
        return Console(
            force_terminal=self.has_colour, width=width, markup=False, emoji=False, highlight=False
        )

    def write(self, *spans: Span) -> None:
        if not self.has_colour or all(isinstance(span, str) for span in spans):
            print("".join(span if isinstance(span, str) else span[0] for span in spans))
        elif sys.platform == "win32":  # Its older console takes calls, not escape codes.
            from rich.text import Text

            self.rich.print(Text.assemble(*spans), soft_wrap=True)
        else:
            print("".join(span if isinstance(span, str) else painted(*span) for span in spans))

    def say(self, message: Message | str, /, style: str = "", **details: Any) -> None:
        self.write_prose(self.text(message, **details), style)

    def write_prose(self, text: str, style: str = "", indent: int = 0) -> None:
        """In a terminal, a long line breaks between words."""
        for line in text.split("\n") if self.is_terminal else [text]:
            for part in self.wrapped(line, indent):
                self.write(" " * indent, (part, style) if style else part)

    def wrapped(self, line: str, indent: int) -> list[str]:
        return (
            _wrap(line, max(20, terminal_size().columns - 1 - indent))
            if self.is_terminal
            else [line]
        )

    def warn(self, message: Message | str, /, **details: Any) -> None:
        self.say(message, "red", **details)

    def table(self, title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        from rich import box
        from rich.cells import cell_len
        from rich.table import Column, Table

        self.write()
        self.write((title, "bold"))
        columns = (Column(heading, overflow="fold") for heading in headings)
        cells = [[printable(str(cell)) for cell in row] for row in rows]
        widths = [max(map(cell_len, each)) for each in zip_longest(headings, *cells, fillvalue="")]
        # The columns move closer before a name is broken. One space is always between them.
        spare = (self.rich.width + 1 - sum(widths)) // len(widths) - 1
        padding = 0, int(spare >= 1), 0, int(spare >= 2)
        table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, padding=padding)
        for row in cells:
            table.add_row(*row)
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
        while True:
            line = input(f"{prompt}> ") if self.has_person else self._read_script(f"{prompt}> ")
            try:
                check_length(line)
            except Refusal as refusal:
                self.warn(refusal.message)
            else:
                return line.lstrip("\ufeff").strip()

    def _read_script(self, prompt: str) -> str:
        print(prompt, end="", flush=True)
        if not self._has_asked:
            self._has_asked = True
            prepare_piped_input()
        line = input()
        print()  # Nobody's Enter key has ended the prompt's line.
        return line

    def confirm(self, question: Message | str) -> bool:
        """Any answer but `y` or `yes` counts as no."""
        self.say(question, "yellow")
        return keys_of(self.ask(self.text("common.yes-or-no"))).lower() in ("y", "yes")

    def ask_unseen(self, prompt: str) -> str:
        """A line that is not shown as it is typed, and that the Up key does not bring back."""
        if not self.has_person:
            return self.ask(prompt)
        from getpass import getpass

        sys.stdout.flush()
        return getpass(f"{prompt}> ").strip()[:LONGEST_LINE]

    def choose(
        self, title: str, entries: Sequence[str], headings: Mapping[int, str] = {}
    ) -> int | None:
        """The index of the entry picked from a numbered list, or None for `q`.

        Each of the `headings` is shown above the entry with that index.
        """
        self.write()
        self.write((title, "bold"))
        for number, entry in enumerate(entries, 1):
            if heading := headings.get(number - 1):
                self.write(" ", (heading, "yellow"))
            first, *rest = self.wrapped(entry, 5)
            self.write((f"{number:>3}", "cyan"), f"  {first}")
            for part in rest:
                self.write(f"     {part}")
        numbers = [str(number) for number in range(1, len(entries) + 1)]
        while True:
            answer = keys_of(self.ask(self.text("common.pick"))).lower()
            if answer in QUIT_WORDS:
                return None
            if answer in numbers:
                return numbers.index(answer)
            if answer:
                self.warn("common.bad-number", count=len(entries))

    def offer(self, title: str, deeds: Sequence[Deed], headings: Mapping[int, str] = {}) -> bool:
        """Do the deed that is picked from a numbered list. False if the player backed out."""
        picked = self.choose(title, [label for label, _ in deeds], headings)
        if picked is None or (deed := deeds[picked][1]) is None:
            return False
        deed()
        return True
