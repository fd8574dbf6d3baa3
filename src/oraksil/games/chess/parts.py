"""What this game provides, for mypy to check. See `oraksil.parts`."""

from oraksil.core.contents import Format, LineReader
from oraksil.games.chess import (
    bot,
    challenge,
    coach,
    console,
    files,
    learning,
    lessons,
    party,
    puzzles,
    review,
    web,
    window,
)
from oraksil.games.chess.rules import ChessRules
from oraksil.games.chess.rules.view import View
from oraksil.parts import TurnGameParts
from oraksil.window.table import CoachedWindowPart

PARTS = TurnGameParts[View](
    ChessRules(),
    console=console,
    window=window,
    web=web,
    bot=bot,
    review=review,
    files=files,
    challenge=challenge,
    coach=coach,
    puzzles=puzzles,
    learning=learning,
    party=party,
    lessons=lessons,
)
PGN: Format = files
PUZZLE_CSV: LineReader = files
ANALYSIS: CoachedWindowPart = window
