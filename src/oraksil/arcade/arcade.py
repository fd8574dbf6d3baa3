"""One run of the program."""

import logging
from collections.abc import Mapping

from oraksil.arcade.live import LiveMatch
from oraksil.core.game import Game
from oraksil.core.match import Match
from oraksil.storage.store import Slot, Store
from oraksil.text.translator import Translator

log = logging.getLogger(__name__)


class Arcade:
    def __init__(self, text: Translator, store: Store, *, saving: bool = True) -> None:
        self.text = text
        self.store = store
        self.saving = saving

    def begin(self, game: Game, typed: Mapping[str, str]) -> LiveMatch:
        match = Match.begin(game, typed)
        log.info("%s: new match", game.name)
        return LiveMatch(match, self.store if self.saving else None, Slot(), typed)

    def rematch(self, live: LiveMatch) -> LiveMatch:
        """The same kind of match again, with no chosen secret, position or level."""
        chosen = [option.name for option in live.game.options if option.assists]
        typed = {name: value for name, value in live.typed.items() if name not in chosen}
        for option in live.game.options:
            if option.implies:
                typed[option.implies] = str(live.match.options[option.implies])
        if "seed" in typed:
            # A seeded run stays repeatable, without dealing the same secret again.
            typed["seed"] = str(live.match.seed + 1)
        return self.begin(live.game, typed)
