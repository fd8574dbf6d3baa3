"""Keeping names apart: from each other, from the computer's, and from slips of the finger."""

import unicodedata
from collections.abc import Collection
from functools import cache
from sqlite3 import Connection
from typing import NamedTuple

from oraksil.core.bot import SKILLS
from oraksil.core.message import Message
from oraksil.core.player import PlayerId, checked_name, name_key, with_number
from oraksil.storage.tables import players
from oraksil.storage.tables.removal import UNKNOWN
from oraksil.text.translator import LANGUAGES, Translator

_COMPUTERS_NAMES = "files.the-computer", "files.computer", "web.computer", "players.computer-in"
_LEAST_LIKENESS = 0.65
"""Of two names, from 0 to 1. One wrong letter in three is still alike."""


@cache
def _reserved_keys() -> set[str]:
    return {UNKNOWN} | {
        name_key(text(key, skill=number, seat=number))
        for text in map(Translator, LANGUAGES)
        for key in _COMPUTERS_NAMES
        if text.knows(key)
        for number in SKILLS
    }


def free_name(db: Connection, name: str, ignoring: Collection[PlayerId] = ()) -> str:
    """The name itself, or with a number if it is taken by anyone but those to ignore."""

    def is_taken(candidate: str) -> bool:
        return name_key(candidate) in _reserved_keys() or players.is_taken(db, candidate, ignoring)

    if not is_taken(name):
        return name
    # Doubling and then halving finds a free number in a few steps, even among thousands.
    taken, free = 1, 2
    while is_taken(with_number(name, free)):
        taken, free = free, 2 * free
    while free - taken > 1:
        middle = (taken + free) // 2
        taken, free = (middle, free) if is_taken(with_number(name, middle)) else (taken, middle)
    return with_number(name, free)


def free_local_name(db: Connection, name: str, own: PlayerId = None) -> str:
    """One of this computer's players may take over the nickname of the owner's account."""
    return free_name(db, name, (own, players.owner(db)))


class NewName(NamedTuple):
    """A name that none of this computer's players has."""

    name: str
    """As it would be given."""
    similar: str | None
    """That of a player who may have been meant."""

    @property
    def question(self) -> Message:
        key = "players.new-or-similar" if self.similar else "players.new-question"
        return Message(key, **self._asdict())


def if_new(db: Connection | None, typed: str) -> NewName | None:
    """What to ask about before a typed name makes a player. None if it would make none."""
    from difflib import get_close_matches

    if not typed.strip():
        return None
    name = checked_name(typed)
    if db is None:
        return NewName(name, None)
    if players.local_named(db, name):
        return None
    known = {_letters(each.name): each.name for each in players.local(db)}
    close = get_close_matches(_letters(name), known, 1, _LEAST_LIKENESS)
    return NewName(free_local_name(db, name), known[close[0]] if close else None)


def _letters(name: str) -> str:
    """Korean syllables are taken apart, since a slip changes only one of their letters."""
    return unicodedata.normalize("NFD", name_key(name))
