"""Why a match is played: freely, as a daily challenge, as a friend's dare, a puzzle or a lesson.

Match files and the database keep an occasion's fields among the options, and a game's rules may
read them there. All other code asks the `Occasion`, so that a new kind is added here alone.
"""

from typing import Any, Literal, NamedTuple

from oraksil.core.message import Message
from oraksil.core.options import Options
from oraksil.core.puzzle import Puzzle, read_puzzles

Sequel = Literal["rematch", "next", "next-mistake", "to-rated", "next-lesson"]
"""What follows a match: a rematch, one of three kinds of puzzle, or whatever follows a lesson."""


class Occasion(NamedTuple):
    """With no field set, it is free play. Chess's daily challenge is a puzzle as well.

    >>> Occasion.of({"digits": 3, "daily": "2026-12-25"}).sequel, Occasion.of({}).sequel
    (None, 'rematch')
    """

    daily: str | None = None
    """The date whose challenge it is."""
    to_beat: int | None = None
    """The score of the friend who sent a dare."""
    puzzle: str | None = None
    """The puzzle to solve, and any that wait behind it."""
    puzzle_run: str | None = None
    """The puzzles of a party's heat, which are one match and are not rated."""
    lesson: str | None = None
    """The name of the lesson. It earns no record and no rating."""

    @classmethod
    def of(cls, options: Options) -> "Occasion":
        return cls(*map(options.get, cls._fields))

    def added_to(self, options: Options) -> dict[str, Any]:
        return {**options, **{k: v for k, v in self._asdict().items() if v is not None}}

    @property
    def puzzles(self) -> list[Puzzle]:
        return read_puzzles(self.puzzle) if self.puzzle else []

    @property
    def is_dare(self) -> bool:
        return self.to_beat is not None

    @property
    def is_practice(self) -> bool:
        """A lesson, or a puzzle from the player's own mistake, has no rating to win or lose."""
        return bool(self.lesson) or (bool(self.puzzle) and not self.puzzles[0].rating)

    @property
    def is_training_puzzle(self) -> bool:
        """Any puzzle but the day's challenge. It has no rank to lose: help counts as a miss."""
        return bool(self.puzzle) and not self.daily

    @property
    def has_one_try(self) -> bool:
        """Only a first try counts, so help or a miss has to be stored even before the end."""
        return bool(self.daily or self.puzzle)

    @property
    def sequel(self) -> Sequel | None:
        if self.daily or self.puzzle_run:
            return None
        if self.lesson:
            return "next-lesson"
        if self.is_practice:
            return "next-mistake" if len(self.puzzles) > 1 else "to-rated"
        return "next" if self.puzzle else "rematch"

    def is_daily_practice(self, *, began_ranked: bool) -> bool:
        """A later try at a daily challenge, or a past day's. It is unranked without any help."""
        return bool(self.daily) and not began_ranked

    def unranked_mark(self, *, began_ranked: bool) -> Message:
        """The word for a match that is not ranked. "Assisted" would accuse some of cheating."""
        if self.lesson or self.is_daily_practice(began_ranked=began_ranked):
            return Message("daily.practice")
        return Message("daily.share.unranked" if self.is_dare else "records.assisted")

    def caption(self, usual: Message | None) -> Message | None:
        """What describes the match in a list, given what its game would say."""
        if self.daily:
            return Message("daily.caption", date=self.daily)
        return Message("challenge.caption", kind=usual or "") if self.is_dare else usual
