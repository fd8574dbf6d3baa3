"""Tells two games with the same moves, players and date from two copies of one game."""

import re

from oraksil.core.options import Options
from oraksil.games.chess.setup.notes import Notes, notes_in, same_continuation

_EXACT_TAGS = {"utcdate", "utctime", "link", "gameurl", "url", "chapterurl", "chaptername"}
_LOCAL_TAGS = {"time", "starttime", "endtime", "enddate", "gameid"}
"""These may follow an archive's own time zone or numbering, so an exact tag overrules them."""


def are_different_matches(options: Options, other_options: Options) -> bool:
    """A tag that only one of them has proves nothing."""
    one, other = notes_in(options), notes_in(other_options)
    if one.unplayed and other.unplayed and not same_continuation(one.unplayed, other.unplayed):
        return True
    first, second = _known_values(one), _known_values(other)
    shared = first.keys() & second.keys()
    return any(first[name] != second[name] for name in shared & _EXACT_TAGS or shared & _LOCAL_TAGS)


def _known_values(notes: Notes) -> dict[str, list[str]]:
    """The words and numbers of each tag, since archives punctuate dates and links differently."""
    values = {
        name.lower(): re.findall(r"\w+", re.sub(r"^(?:https?://)?(?:www\.)?", "", value))
        for name, value in notes.tags.items()
    }
    return {
        name: [word.lstrip("0") if word.isdigit() else word for word in words]
        for name, words in values.items()
        if words
    }
