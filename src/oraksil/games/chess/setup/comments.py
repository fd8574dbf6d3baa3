"""A PGN comment: how it is kept, how it is compared with another, and how it is written."""

import re
from collections.abc import Iterator

from oraksil.games.chess.setup.tags import one_line

LINE_WIDTH = 79
_LONGEST_LINE = 250
"""PGN allows 255 characters in a line, and brackets need a few of them."""
_WRAPPABLE = r"\S+(?: \[%[^\]]{0,80}\]| \[\S*)*"
"""A word, with any that open with a bracket after it. At a line's start they would look like tags.
"""


def comment(text: str) -> str:
    r"""Only the kind of comment that runs to the end of its line may hold a brace.

    >>> comment("Good"), comment("Good :-}")
    ('{Good}', ';Good :-}\n')
    """
    return f";{text}\n" if "}" in text else f"{{{text}}}"


def is_comment(word: str) -> bool:
    return word.startswith(("{", ";"))


def text_of(word: str) -> str:
    """A comment without its braces or its semicolon."""
    return word[1:-1] if word.startswith("{") else word.removeprefix(";").rstrip("\n")


def tidied(text: str) -> str:
    r"""Printable lines, with one empty line between paragraphs.

    >>> tidied(" One,\r\n two.\r\n \r\n\r\nThree\x1b ")
    'One,\ntwo.\n\nThree'
    """
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(one_line, text.splitlines()))).strip()


def wording(word: str) -> str:
    """Programs break lines where they like, so comments are compared without their white space."""
    return "{" + "".join(text_of(word).split()) + "}"


def as_written(word: str) -> list[str]:
    """With no line too long for PGN. A `;` comment ends with its line, so it may become several."""
    lines = [line for long in text_of(word).split("\n") for line in _wrapped(long)]
    if word.startswith(";"):
        return [comment(line).rstrip("\n") for line in lines]
    # Other programs ignore a line that begins with a percent sign.
    return [comment("\n".join(lines).replace("\n%", "\n %"))]


def _wrapped(long: str) -> Iterator[str]:
    """A line that PGN allows is left as its author broke it."""
    if len(long) <= _LONGEST_LINE:
        yield long
        return
    line = ""
    for word in re.findall(_WRAPPABLE, long):
        if line and len(line) + len(word) >= LINE_WIDTH:
            yield line
            line = ""
        if len(word) > _LONGEST_LINE:  # As in Chinese or Japanese, which have no spaces.
            *full, word = (word[at : at + LINE_WIDTH] for at in range(0, len(word), LINE_WIDTH))
            yield from full
        line = f"{line} {word}".lstrip()
    yield line
