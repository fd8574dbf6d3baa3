"""What a PGN file says about a game besides its moves. It is kept in the match's options."""

import re
from collections.abc import Mapping

from oraksil.core.options import Option, Options, never

LONGEST_TAG = 4096
RULES_TAG = "OraksilRules"
"""Names our rule set in a game that other programs can read as standard chess."""
UNFINISHED = "*"
RESULTS = ("1-0", "0-1", "1/2-1/2", UNFINISHED)

OPTION_OF_TAG = {
    "Event": "event",
    "Site": "site",
    "Date": "date",
    "Round": "round",
    "White": "white_name",
    "Black": "black_name",
}

_DATE = r"([0-9]{4})(?:[./-](0?[1-9]|1[0-2])(?:[./-](0?[1-9]|[12][0-9]|3[01]))?)?\b"


def recorded_date(options: Options) -> str | None:
    """
    >>> [recorded_date({"date": date}) for date in ("1997.5.11", "1997.??.??", "11.05.97")]
    ['1997-05-11', '1997', None]
    """
    found = re.match(_DATE, options.get("date") or "")
    return "-".join(part.zfill(2) for part in found.groups() if part) if found else None


def one_line(text: str) -> str:
    r"""Text that can neither end a tag's line nor give orders to a terminal.

    >>> one_line(" Deep\n\x1bBlue")
    'Deep Blue'
    """
    if not text.isprintable():
        text = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(text.split())


def with_names(options: Options, names: Mapping[str, str]) -> Options:
    return {**options, **{f"{side}_name": one_line(name) for side, name in names.items()}}


TAG_OPTIONS = (
    *(
        Option(name, None, convert=one_line, asked=never, once=True, is_flag=False)
        for name in OPTION_OF_TAG.values()
    ),
    Option("result", None, choices=RESULTS, asked=never, once=True, is_flag=False),
)
