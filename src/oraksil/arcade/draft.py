"""A match that is being set up, one answer at a time."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath

from oraksil.core.game import Game
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.opponents import OPPONENT, Opponent
from oraksil.core.options import Option
from oraksil.core.rating import nearest_skill
from oraksil.core.rng import fresh_seed
from oraksil.text.translator import Translator, printable


class Draft:
    def __init__(
        self, game: Game, last_time: Mapping[str, str] | None = None, rating: float | None = None
    ) -> None:
        """`last_time` is what was chosen before, perhaps nothing. With None, not even the game's
        first answers are filled in, so every question starts at its option's default.
        `rating` is the player's, if they have one."""
        self.game = game
        self._first_answers = {} if last_time is None else game.first_answers
        self._typed: dict[str, str] = {}
        self.passed_over: dict[str, Message] = {}
        """By option, why an answer from last time could not be taken."""
        self._rating = rating
        self.suggested_opponent = game.ladder.nearest(rating)
        """The one nearest to the player's rating, or for a newcomer a gentle one."""
        self._usual_opponent = None if last_time is None else self.suggested_opponent
        self.match = self._build({}, fresh_seed())
        """What is previewed is played: no file is read again, and no random map redrawn."""
        self._preselect(game.options, last_time or {})

    @property
    def typed(self) -> dict[str, str]:
        """The suggested opponent is left out, so that next time it follows the player's rating."""
        return dict(self._typed)

    @property
    def suggested_skill(self) -> int | None:
        """The one nearest to the player's rating, in a game without named opponents."""
        ratings = () if self.suggested_opponent else self.game.skill_ratings
        return nearest_skill(ratings, self._rating) if ratings and self._rating else None

    @property
    def opponent(self) -> Opponent | None:
        """The one that the computer would play as, if the game has any."""
        options = self.match.options
        return self.game.ladder.playing(options, options.get("skill"))

    def about(self, option: Option, text: Translator, value: str | None = None) -> str:
        """What a value means, or with None what the option does. Empty if the game does not say."""
        key = f"{self.game.name}.about.{option.name}" + ("" if value is None else f".{value}")
        about = text(key) if text.knows(key) else ""
        if option.name == OPPONENT and (opponent := self.game.ladder.named(value)):
            return text(opponent.style)
        if option.name == "skill" and value and self.game.skill_ratings and not self.opponent:
            suits, rating = text(f"players.suits.{value}"), self.game.skill_ratings[int(value) - 1]
            return text("players.skill", suits=suits, rating=rating, about=about).strip()
        return about

    def advice(self, option: Option, text: Translator) -> str:
        if option.name == OPPONENT and (suggested := self.suggested_opponent):
            key = "players.first-opponent" if self._rating is None else "players.nearest-opponent"
            return text(key, name=suggested.title, rating=round(self._rating or 0))
        if option.name != "skill" or not self.suggested_skill:
            return ""
        return text("players.suggested", skill=Message(f"common.skill.{self.suggested_skill}"))

    def asks(self, option: Option) -> bool:
        return option.is_flag and option.asked(self.match.options)

    def current(self, option: Option) -> str:
        if option.name == OPPONENT and self.opponent:
            return self.opponent.name
        return self._typed.get(option.name, str(option.default))

    def offers(
        self, option: Option, text: Translator, instead: Sequence[str] | None = None
    ) -> dict[str, str]:
        """Each value on offer, with its label."""
        offered = option.offers(self.match.options) if instead is None else instead
        values = [*map(str, offered), self.current(option)]
        return {value: self._label(option, value, text) for value in values}

    def answer(self, option: Option, value: str) -> None:
        """Take an answer, or raise a Refusal and change nothing."""
        typed = self._typed | {option.name: str(option.parse(value)) if option.choices else value}
        if option.name == OPPONENT:
            typed.pop("skill", None)
            if self.game.ladder.named(typed[OPPONENT]) == self._usual_opponent:
                del typed[OPPONENT]
        seed = fresh_seed() if option.takes_file else self.match.seed
        try:
            self.match = self._build(typed, seed)
        except Refusal:
            # Later answers may no longer fit, such as three bots among two players.
            earlier = self.game.options[: self.game.options.index(option) + 1]
            typed = {each.name: typed[each.name] for each in earlier if each.name in typed}
            self.match, self._typed = self._build(typed, seed), typed
            self._preselect(self.game.options[len(earlier) :], {})
        else:
            self._typed = typed

    def _preselect(self, options: Sequence[Option], last_time: Mapping[str, str]) -> None:
        """An answer that no longer works, such as a map that is gone, is passed over."""
        for option in options:
            answers = last_time.get(option.name), self._first_answers.get(option.name)
            for value in filter(None, answers):
                try:
                    typed = self._typed | {option.name: value}
                    self.match, self._typed = self._build(typed, self.match.seed), typed
                    break
                except Refusal as refusal:
                    self.passed_over[option.name] = refusal.message

    def _build(self, typed: dict[str, str], seed: int) -> Match:
        options = self.game.configure(typed, seed)
        is_asked = any(o.name == OPPONENT and o.asked(options) for o in self.game.options)
        if is_asked and self._usual_opponent and not {OPPONENT, "skill"} & typed.keys():
            options = self.game.configure(typed | {OPPONENT: self._usual_opponent.name}, seed)
        return Match(self.game, options, seed)

    def _label(self, option: Option, value: str, text: Translator) -> str:
        if option.name == OPPONENT and (opponent := self.game.ladder.named(value)):
            label = text("players.opponent", name=opponent.title, rating=opponent.rating)
            is_suggested = opponent == self.suggested_opponent
            return text("players.for-you", opponent=label) if is_suggested else label
        if option.name == "skill" and text.knows(f"common.skill.{value}"):
            is_suggested = value == str(self.suggested_skill)
            return text(f"common.skill.{value}") + " ★" * is_suggested
        label = text.choice(self.game.name, option.name, value)
        return PurePath(label).name if option.takes_file and label == printable(value) else label
