"""What this game provides, for mypy to check. See `oraksil.parts`."""

from oraksil.games.invaders import bot, challenge, files, learning, party, terminal, web, window
from oraksil.games.invaders.rules import InvadersRules
from oraksil.games.invaders.rules.view import View
from oraksil.parts import RealTimeGameParts

PARTS = RealTimeGameParts[View](
    InvadersRules(),
    terminal=terminal,
    window=window,
    web=web,
    challenge=challenge,
    bot=bot,
    files=files,
    learning=learning,
    party=party,
)
