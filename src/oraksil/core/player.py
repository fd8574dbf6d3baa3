"""Someone with a name, whose results are kept; and what a name may be."""

import unicodedata
from typing import NamedTuple

from oraksil.core.message import Refusal

PlayerId = int | None
"""None is someone who plays on this computer without giving a name."""

LONGEST_NAME = 20
"""In characters as people count them, so a flag or a family of emoji is one."""
_MOST_CODE_POINTS = 12
"""In one character. The longest emoji has ten, and a pile of accents would cover other lines."""

_PASTED_BY_ACCIDENT = "[\u00ad\u200b\u200e\u200f\u2060\ufeff]"
_BLANK = r"[\p{Zs}\u2800\u3164\uffa0]"
# Of the formatting characters, emoji and some scripts need the two joiners, and flags need tags.
_FORBIDDEN = r"(?![\u200c\u200d\U000e0020-\U000e007f])[\p{C}\p{Zl}\p{Zp}]"
_UNSEEN = r"\p{Default_Ignorable_Code_Point}"


class Player(NamedTuple):
    id: int
    name: str


def checked_name(typed: str) -> str:
    r"""The name as it is stored and shown.

    >>> checked_name("\ufeff Kim\u3000\u00a0Minsu\u200b")
    'Kim Minsu'
    """
    if typed.isascii():  # Loading `regex` would slow the start of every script that gives a name.
        name, is_sound = " ".join(typed.split()), typed.isprintable()
    else:
        import regex

        spaced = regex.sub(_BLANK, " ", regex.sub(_PASTED_BY_ACCIDENT, "", typed))
        name = unicodedata.normalize("NFC", " ".join(spaced.split()))
        is_visible = regex.search(rf"[^ \p{{M}}{_UNSEEN}]", name)
        is_sound = bool(is_visible) and not regex.search(_FORBIDDEN, spaced)
    lengths = [len(character) for character in characters_of(name)]
    if not (is_sound and 0 < len(lengths) <= LONGEST_NAME and max(lengths) <= _MOST_CODE_POINTS):
        raise Refusal("name", "players.bad-name", most=LONGEST_NAME)
    return name


def characters_of(name: str) -> list[str]:
    """As people count them."""
    if name.isascii():
        return list(name)
    import regex

    return regex.findall(r"\X", name)


def name_key(name: str) -> str:
    r"""Names that differ only in case, in width or in what cannot be seen have the same key.

    >>> name_key("\uff2b\uff29\uff2d\u200d") == name_key("Kim")
    True
    """
    if not name.isascii():
        import regex

        seen = regex.sub(_UNSEEN, "", regex.sub(_BLANK, " ", name))
        name = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", seen).casefold())
    return " ".join(name.lower().split())


def with_number(name: str, number: int) -> str:
    """
    >>> with_number("Kim", 2), with_number("Wolfeschlegelsteinha", 12)
    ('Kim 2', 'Wolfeschlegelstei 12')
    """
    stem = "".join(characters_of(name)[: LONGEST_NAME - len(f" {number}")])
    return f"{stem.rstrip()} {number}"
