"""Turns a style, as rich spells it, into a terminal's escape codes."""

import os
from functools import cache

_COLOURS = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_CODES = {
    "bold": "1",
    "dim": "2",
    "reverse": "7",
    **{name: str(30 + number) for number, name in enumerate(_COLOURS)},
    **{f"bright_{name}": str(90 + number) for number, name in enumerate(_COLOURS)},
}


def painted(text: str, style: str) -> str:
    r"""
    >>> painted("Kim", "bold cyan")
    '\x1b[1;36mKim\x1b[0m'
    """
    has_256 = "256" in os.environ.get("TERM", "") or bool(os.environ.get("COLORTERM"))
    if codes := _simple_codes(style, has_256):
        return text and f"\x1b[{codes}m{text}\x1b[0m"
    from rich.color import ColorSystem
    from rich.style import Style

    colours = ColorSystem.EIGHT_BIT if has_256 else ColorSystem.STANDARD
    return Style.parse(style).render(text, color_system=colours)


@cache
def _simple_codes(style: str, has_256: bool) -> str | None:
    """Those of the first screens. Loading rich for them would be a tenth of start-up."""
    codes = []
    for word in style.replace("on color", "on_color").split():
        kind, _, number = word.removesuffix(")").partition("(")
        if word in _CODES:
            codes.append(_CODES[word])
        elif has_256 and kind in ("color", "on_color") and int(number) >= 16:
            codes.append(f"{38 if kind == 'color' else 48};5;{number}")
        else:
            return None
    return ";".join(codes)
