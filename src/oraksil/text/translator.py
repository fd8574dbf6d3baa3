"""Turns a Message into Korean or English.

A key's first word names a file beside this one, or a game. A game's words are in its `text.toml`,
and a folder of that game, such as `coach`, may keep its own words in another.
"""

import locale
import os
import unicodedata
from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from string import Formatter
from typing import Any

import rtoml

from oraksil import registry
from oraksil.core.message import Message
from oraksil.text.korean import particle

Catalogue = dict[str, dict[str, str]]
"""Messages, by key and then by language."""

LANGUAGES = ("ko", "en")
LANGUAGE_NAMES = {"ko": "한국어", "en": "English"}
"""Each in its own language, for someone who cannot read the current one."""
_JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
"""They have no shape of their own, but hold emoji, flags and some scripts together."""
_LONGEST = 300
"""Of a value in a message. A path fits, and a megabyte of nonsense is not echoed."""


class Translator(Formatter):
    """Besides the usual formats, a placeholder may name plurals or particles.

    >>> Translator("en").format("{n:try|tries}", n=2)
    '2 tries'
    >>> Translator("ko").format("{piece:이/가} 없습니다", piece="폰")
    '폰이 없습니다'
    """

    def __init__(self, language: str, wording: str = "") -> None:
        self.language = language
        self.wording = wording
        """With one, `GAME.WORDING.KEY` is said in place of `GAME.KEY`, where the game has it."""

    def __call__(self, message: Message | str, /, **details: Any) -> str:
        if isinstance(message, str):
            message = Message(message, **details)
        worded = self.wording and texts_of(message.key.replace(".", f".{self.wording}.", 1))
        if not (texts := worded or texts_of(message.key)):
            raise KeyError(message.key)
        # A plug-in may lack a language.
        template = texts[self.language if self.language in texts else next(iter(texts))]
        return self._fill(template, message.details) if message.details else template

    def _fill(self, template: str, details: Mapping[str, Any]) -> str:
        """As `vformat` does, but a server words every move, so the usual case is done here."""
        if (parts := _plain_parts_of(template)) is None:
            return self.vformat(template, (), details)
        text = ""
        for literal, name, format_spec in parts:
            text += literal + self.format_field(details[name], format_spec) if name else literal
        return text

    def knows(self, key: str) -> bool:
        return texts_of(key) is not None

    def choice(self, game: str, option: str, value: object) -> str:
        """The name of an option's value, or the value itself where it has none."""
        key = f"{game}.option.{option}.{value}"
        return self(key) if self.knows(key) else printable(str(value))

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Message):
            value = self(value)
        elif isinstance(value, list | tuple):
            value = ", ".join(self.format_field(item, "") for item in value)
        elif isinstance(value, str):
            value = printable(value if len(value) <= _LONGEST else f"{value[:_LONGEST]}…")
        if "|" in format_spec:
            one, many = format_spec.split("|")
            return f"{value:,} {one if value == 1 else many}"
        if "/" in format_spec:
            return f"{value}{particle(str(value), *format_spec.split('/'))}"
        return format(value, format_spec)


@cache
def _plain_parts_of(template: str) -> list[tuple[str, str | None, str]] | None:
    """None if a placeholder is more than a name with a fixed format, as `{at[0]}` is."""
    parts = []
    for literal, name, format_spec, conversion in Formatter().parse(template):
        if name is not None and (not name.isidentifier() or conversion or "{" in str(format_spec)):
            return None
        parts.append((literal, name, format_spec or ""))
    return parts


def printable(text: str) -> str:
    r"""Text from a player or a file, made unable to steer a terminal or upset a font.

    >>> printable("Kim\x1b[2J")
    'Kim?[2J'
    """
    composed = unicodedata.normalize("NFC", text)
    if composed.isprintable():
        return composed
    return "".join(
        c if c.isprintable() or c in _JOINERS else " " if c.isspace() else "?" for c in composed
    )


def locale_language() -> str:
    # GNU's list of wishes, such as "ko:en", comes before the locale.
    for wish in os.environ.get("LANGUAGE", "").split(":"):
        if (language := wish.replace(".", "_").partition("_")[0]) in LANGUAGES:
            return language
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return "ko" if name.lower().startswith(("ko_", "ko.", "korean")) or name == "ko" else "en"


def texts_of(key: str) -> dict[str, str] | None:
    """By language. A game's further files are read only if its first one lacks the key."""
    section = key.partition(".")[0]
    return _first_words_of(section).get(key) or catalogue(section).get(key)


@cache
def catalogue(section: str) -> Catalogue:
    """Every message of a section."""
    first, found = _first_file_of(section), dict(_first_words_of(section))
    for path in sorted(first.parent.glob("*/text.toml")) if first.name == "text.toml" else ():
        found |= _read(section, path)
    return found


@cache
def _first_words_of(section: str) -> Catalogue:
    return _read(section, _first_file_of(section))


def _first_file_of(section: str) -> Path:
    shared = Path(__file__).with_name(f"{section}.toml")
    if shared.exists() or section not in registry.names():
        return shared
    # Found without importing the game, which the launcher has no need of yet.
    package = find_spec(registry.GAMES[section])
    assert package is not None
    return Path(str(package.origin)).with_name("text.toml")


def _read(section: str, path: Path) -> Catalogue:
    found: Catalogue = {}

    def flatten(key: str, table: dict[str, Any]) -> None:
        for name, value in table.items():
            if isinstance(value, dict):
                flatten(f"{key}.{name}", value)
            elif isinstance(value, str):
                found.setdefault(key, {})[name] = value

    flatten(section, rtoml.loads(path.read_text(encoding="utf-8-sig")))
    return found
