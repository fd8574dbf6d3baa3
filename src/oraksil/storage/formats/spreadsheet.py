"""Records as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    r"""The byte-order mark is what makes a spreadsheet read Korean as UTF-8.

    >>> as_csv([["=1+1", -5]])
    b"\xef\xbb\xbf'=1+1,-5\r\n"
    """
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def _inert(cell: object) -> object:
    """Text that runs as no formula, steers no terminal, and turns no line back to front."""
    if not isinstance(cell, str):
        return cell
    text = "".join(c if c.isprintable() else " " if c.isspace() else "" for c in cell)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
