"""A match that is being set up, one answer at a time."""

from pathlib import PurePath

from oraksil.core.game import Game
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.options import Option
from oraksil.core.rng import fresh_seed
from oraksil.text.translator import Translator, printable


class Draft:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._typed: dict[str, str] = {}
        self.match = self._build({}, fresh_seed())
        """What is previewed is played: no file is read again, and no random map redrawn."""

    def asks(self, option: Option) -> bool:
        return option.is_flag and option.asked(self.match.options)

    def current(self, option: Option) -> str:
        return self._typed.get(option.name, str(option.default))

    def offers(self, option: Option, text: Translator) -> dict[str, str]:
        """Each value on offer, with its label."""
        values = [*map(str, option.offers(self.match.options)), self.current(option)]
        return {value: self._label(option, value, text) for value in values}

    def answer(self, option: Option, value: str) -> None:
        """Take an answer, or raise a Refusal and change nothing."""
        typed = self._typed | {option.name: value}
        seed = fresh_seed() if option.takes_file else self.match.seed
        try:
            self.match = self._build(typed, seed)
        except Refusal:
            # Later answers may no longer fit, such as three bots among two players.
            earlier = self.game.options[: self.game.options.index(option) + 1]
            typed = {each.name: typed[each.name] for each in earlier if each.name in typed}
            self.match = self._build(typed, seed)
        self._typed = typed

    def _build(self, typed: dict[str, str], seed: int) -> Match:
        return Match(self.game, self.game.configure(typed, seed), seed)

    def _label(self, option: Option, value: str, text: Translator) -> str:
        label = text.choice(self.game.name, option.name, value)
        return PurePath(label).name if option.takes_file and label == printable(value) else label
