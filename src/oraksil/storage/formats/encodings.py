"""Turning a file's bytes into text, and letting the player check a guess at its encoding."""

import codecs
import re
from itertools import islice
from typing import NamedTuple

from oraksil.core.message import Message, Refusal

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_GUESSED = ("cp949", "cp1252")
"""Those that our players' editors save in. Every further one makes a wrong guess likelier."""
_OFFERED = (*_GUESSED, "cp1251", "cp1250", "cp932", "utf-8")
_WORDS_SHOWN = 3


class Decoded(NamedTuple):
    text: str
    """With plain line ends, and no byte-order mark."""
    notes: list[Message]
    """What the player should know of how it was read."""


class UnsureEncoding(Refusal):
    """The file is not in Unicode, and a person is there to say which reading is right."""

    def __init__(self, data: bytes, guess: str) -> None:
        super().__init__("encoding", "files.encoding.question")
        self.readings = {guess: sample(data, guess)}
        """A few of its words, by encoding. The likeliest comes first."""
        for encoding in _OFFERED:
            words = sample(data, encoding)
            # One stray byte is enough to make a UTF-8 file look like something else.
            is_damaged_utf8 = encoding == "utf-8" and not words.replace("\ufffd", "").isascii()
            if words not in self.readings.values() and (is_damaged_utf8 or "\ufffd" not in words):
                self.readings[encoding] = words


def guess_encoding(data: bytes) -> str:
    import chardet  # It takes longer to load than a game.

    found = chardet.detect(data, include_encodings=_UNICODE + _GUESSED, max_bytes=len(data) + 1)
    name = codecs.lookup(found["encoding"] or "utf-8").name
    return "utf-8" if name in ("ascii", "utf-8-sig") else name


def is_guess(encoding: str) -> bool:
    """Unicode shows what it is. Any bytes at all could be in one of the older encodings."""
    return encoding not in _UNICODE


def checked_encoding(typed: str) -> str:
    try:
        b"text".decode(typed, "replace")  # Not every codec is for text.
        return codecs.lookup(typed).name
    except (LookupError, ValueError):
        raise Refusal("option", "files.encoding.unknown", encoding=typed) from None


def decode(data: bytes, encoding: str | None = None, *, can_ask: bool = False) -> Decoded:
    """With `can_ask`, it raises UnsureEncoding where it would have to guess."""
    name, notes = checked_encoding(encoding) if encoding else guess_encoding(data), []
    if not encoding and is_guess(name):
        if can_ask:
            raise UnsureEncoding(data, name)
        notes.append(Message("files.encoding.guessed", encoding=name, words=sample(data, name)))
    elif not encoding and name != "utf-8":
        notes.append(Message("files.encoding.detected", encoding=name))
    try:
        text = data.decode(name)
    except UnicodeDecodeError as error:
        line = plain(error.object[: error.start].decode(name, "replace")).count("\n") + 1
        if not encoding:
            refusal = Refusal("encoding", "files.encoding.bad-byte", encoding=name)
            raise refusal.within("common.at-line", line=line) from None
        text = data.decode(name, "replace")
        notes.append(Message("files.encoding.replaced", encoding=name, line=line))
    return Decoded(plain(text), notes)


def sample(data: bytes, encoding: str) -> str:
    """The first few words that depend on the encoding.

    >>> sample('[White "Ibáñez, José"]'.encode("latin-1"), "cp1252")
    'Ibáñez, José'
    """
    words = []
    for found in islice(re.finditer(rb"[\x80-\xff][\w\x80-\xff]*", data), 100):
        [start] = re.findall(rb"\w*\Z", data[max(0, found.start() - 20) : found.start()])[:1]
        words.append((start + found[0][:200]).decode(encoding, "replace")[:24])
    return ", ".join(list(dict.fromkeys(words))[:_WORDS_SHOWN])


def plain(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
