"""What this game provides, for mypy to check. See `oraksil.parts`."""

from oraksil.games.bridge import bot, challenge, console, learning, party, review, web, window
from oraksil.games.bridge.rules.modes import RulesByMode
from oraksil.games.bridge.rules.view import View
from oraksil.parts import TurnGameParts

PARTS = TurnGameParts[View](
    RulesByMode(),
    console=console,
    window=window,
    web=web,
    challenge=challenge,
    bot=bot,
    review=review,
    learning=learning,
    party=party,
)
