"""What this game provides, for mypy to check."""

from oraksil.parts import TurnGameParts
from oraksil_omok import bot, console, web, window
from oraksil_omok.rules import Omok, View

PARTS = TurnGameParts[View](Omok(), console=console, window=window, bot=bot, web=web)
