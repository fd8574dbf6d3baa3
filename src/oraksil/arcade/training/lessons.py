"""A game's lessons, as one player stands with them."""

from collections.abc import Collection, Sequence
from sqlite3 import Connection
from typing import NamedTuple, cast

from oraksil import registry
from oraksil.core.lesson import FIRST_GAME, LessonsPart, name_after
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.occasion import Occasion
from oraksil.core.player import PlayerId
from oraksil.core.seating import solo_player
from oraksil.storage.tables import lessons, listings, seats


class Course(NamedTuple):
    game: str
    finished: Collection[str] = ()
    has_played: bool = False
    """Whether they have played the game itself here."""

    @property
    def names(self) -> Sequence[str]:
        """Of the lessons, and last of the first game."""
        return [*part_of(self.game).names(), FIRST_GAME]

    @property
    def next(self) -> str:
        return next(name for name in self.names if name not in self.finished)

    @property
    def is_recommended(self) -> bool:
        return not self.has_played and self.next != FIRST_GAME

    @property
    def progress(self) -> Message:
        taught = part_of(self.game).names()
        return self.words("progress", done=len({*taught} & {*self.finished}), count=len(taught))

    def words(self, key: str, **details: object) -> Message:
        return Message(f"{self.game}.lessons.{key}", **details)


def part_of(game: str) -> LessonsPart:
    if not registry.has_part(game, "lessons"):
        raise Refusal("game", "cli.no-lessons", game=game)
    return cast(LessonsPart, registry.load_part(game, "lessons"))


def course_of(db: Connection, game: str, player: PlayerId) -> Course:
    return Course(game, lessons.finished(db, player, game), lessons.has_played(db, player, game))


def match_of(game: str, name: str) -> Match:
    """A lesson or the first game, by its name or by its number in the list."""
    names = Course(game).names
    name = {str(number): each for number, each in enumerate(names, 1)}.get(name, name.lower())
    if name not in names:
        raise Refusal("option", f"{game}.lessons.unknown", name=name, names=names)
    return Match.begin(registry.load(game), part_of(game).options_for(name))


def left_unfinished(db: Connection, lesson: Match, player: PlayerId) -> int | None:
    """The latest stored match in which that player left the same lesson halfway."""
    if not (name := lesson.occasion.lesson):
        return None
    for match in reversed(
        listings.listing(db, only=listings.Filter(lesson.game.name, "unfinished"))
    ):
        is_begun_here = match.actions and match.played_at and not match.scripted
        is_same = is_begun_here and Occasion.of(match.options).lesson == name
        if is_same and solo_player(seats.read(db, match.id)) == player:
            return match.id
    return None


def match_after(lesson: Match) -> Match:
    game = lesson.game.name
    return match_of(game, name_after(part_of(game).names(), str(lesson.occasion.lesson)))
