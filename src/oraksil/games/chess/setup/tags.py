"""What a PGN file says about a game besides its moves. It is kept in the match's options."""

from oraksil.core.options import Option, never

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


def one_line(text: str) -> str:
    r"""Text that can neither end a tag's line nor give orders to a terminal.

    >>> one_line(" Deep\n\x1bBlue")
    'Deep Blue'
    """
    if not text.isprintable():
        text = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(text.split())


TAG_OPTIONS = (
    *(
        Option(name, None, convert=one_line, asked=never, once=True, is_flag=False)
        for name in OPTION_OF_TAG.values()
    ),
    Option("result", None, choices=RESULTS, asked=never, once=True, is_flag=False),
)
