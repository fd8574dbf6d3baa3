"""What this game provides, for mypy to check. See `oraksil.parts`."""

from oraksil.games.baseball import (
    bot,
    challenge,
    console,
    files,
    learning,
    party,
    puzzles,
    review,
    web,
    window,
)
from oraksil.games.baseball.rules import Baseball
from oraksil.games.baseball.rules.view import View
from oraksil.parts import TurnGameParts

PARTS = TurnGameParts[View](
    Baseball(),
    console=console,
    window=window,
    web=web,
    challenge=challenge,
    bot=bot,
    review=review,
    files=files,
    learning=learning,
    party=party,
    puzzles=puzzles,
)
