"""What this game provides, for mypy to check. See `oraksil.parts`."""

from oraksil.core.contents import Format
from oraksil.games.chess import bot, console, files, review, web, window
from oraksil.games.chess.rules import ChessRules
from oraksil.games.chess.rules.view import View
from oraksil.parts import TurnGameParts

PARTS = TurnGameParts[View](
    ChessRules(), console=console, window=window, web=web, bot=bot, review=review, files=files
)
PGN: Format = files
