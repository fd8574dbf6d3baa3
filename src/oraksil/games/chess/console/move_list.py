"""The moves so far, as the rows of a scoresheet."""

from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.scoresheet import Scoresheet


def move_rows(sheet: Scoresheet, last: int | None = None) -> list[str]:
    """All the rows, or only the last few."""
    start = sheet.plies[0].board
    whites_plies = range(int(start.turn is Side.WHITE), sheet.latest + 1, 2) if sheet.latest else []
    rows = []
    for ply in whites_plies[-last:] if last else whites_plies:
        white = sheet.san(ply) if ply else "..."
        black = sheet.san(ply + 1) if ply < sheet.latest else ""
        rows.append(f"{start.move_number + ply // 2:>3}. {white:<7} {black}".rstrip())
    return rows
