"""A game's records, as the window and the browser show them."""

from sqlite3 import Connection
from typing import NamedTuple

from oraksil.core.game import Game
from oraksil.core.message import Message
from oraksil.storage.tables import records, statistics
from oraksil.storage.tables.records import Record, Whose
from oraksil.text.translator import Translator

_CHARTED_MATCHES = 8


class Chart(NamedTuple):
    title: Message
    bars: dict[str, int]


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
