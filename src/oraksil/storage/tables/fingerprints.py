"""How an import knows what it has added before.

Players' databases hold these digests, so what goes into them must never change.
"""

import json

from oraksil.core.game import Game
from oraksil.core.match import MatchLog
from oraksil.core.rules import Result


def of_match(game: Game, log: MatchLog) -> str:
    options = game.as_first_released(game.without_notes(log.options))
    return _digest(log.game, options, log.seed, log.actions)


def of_study(game: Game, log: MatchLog, method: str) -> str:
    return _digest(of_match(game, log), method)


def of_score(earlier: str, score: Result) -> str:
    """`earlier` is the game's name, or the fingerprint of the score before this one."""
    return _digest(earlier, (score.score, score.won, score.category, score.details, score.name))


def _digest(*parts: object) -> str:
    import hashlib

    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
