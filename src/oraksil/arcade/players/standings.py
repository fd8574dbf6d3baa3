"""A game's records, as every front end shows them."""

from sqlite3 import Connection
from typing import NamedTuple

from oraksil.core.game import Game
from oraksil.core.message import Message
from oraksil.core.player import PlayerId
from oraksil.core.rules import Seat
from oraksil.core.seating import Occupant, Seating
from oraksil.storage.tables import records, seats, statistics
from oraksil.storage.tables.records import PlayersOwn, Record, Whose
from oraksil.text.translator import Translator

_CHARTED_MATCHES = 8


class Chart(NamedTuple):
    title: Message
    bars: dict[str, int]


def whose_here(game: Game, player: PlayerId) -> Whose:
    """A player has their own records. Someone without a name sees all of this computer's."""
    return PlayersOwn(player, game) if player else "here"


def record_holder(seating: Seating, seat: Seat | None = None) -> Occupant:
    """The person in that seat; or of all the people at one screen, the one who did best."""
    ours = [each for each in seating if each.occupant.is_person and seat in (None, each.seat)]
    return max(ours, key=lambda each: each.payoff or 0).occupant if ours else Occupant()


def team_name(seating: Seating) -> str | None:
    """What stands for initials, if all the people in a match are players with names."""
    persons = [each.occupant for each in seating if each.occupant.is_person]
    names = [who.name for who in persons if who.player and who.name]
    return " + ".join(names) if names and len(names) == len(persons) else None


def signed(db: Connection, found: list[Record]) -> list[Record]:
    """With their players' names in place of initials."""
    return [
        each._replace(name=team_name(seats.read(db, each.match_id)) or each.name)
        if each.name and each.match_id
        else each
        for each in found
    ]


def ranking(
    db: Connection, game: Game, category: str, whose: Whose = "here", length: int = 10
) -> list[Record]:
    return signed(db, records.ranking(db, game, category, length, whose))


def heading(text: Translator, game: Game, category: str) -> str:
    key = f"{game.name}.heading.{category}"
    return text(key if text.knows(key) else game.category_title(category))


def latest(db: Connection, game: str, whose: Whose = "here") -> Record | None:
    return next(iter(records.latest(db, game, 1, whose=whose)), None)


def chart(db: Connection, game: Game, category: str, whose: Whose = "here") -> Chart:
    """How often each score was made; or, where they are too many, the latest scores."""
    score = Message(f"{game.name}.score")
    if game.ranking.charted:
        bars = statistics.histogram(db, game.name, category, whose)
        return Chart(Message("window.records.histogram", score=score), bars)
    recent = records.latest(db, game.name, _CHARTED_MATCHES, category, whose)
    bars = {str(number): record.score for number, record in enumerate(recent, 1)}
    return Chart(Message("window.records.recent", score=score), bars)
