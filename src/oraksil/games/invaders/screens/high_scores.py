"""The table of the best seven, and its screen."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from oraksil.arcade.players import standings
from oraksil.core.game import Game
from oraksil.core.player import characters_of
from oraksil.games.invaders.rules import DEFAULT_NAME
from oraksil.games.invaders.screens.controls import Button
from oraksil.games.invaders.screens.painter import CENTRE, GREEN, GREY, WHITE, Painter, Size
from oraksil.games.invaders.screens.screen import CabinetScreen, Machine
from oraksil.storage.store import Store
from oraksil.text.translator import printable

PLACES = 7
_NAME_COLUMNS = 20


class HighScore(NamedTuple):
    name: str
    score: int


# Something for a newcomer to aim at. They take no place, as the records do not know them.
STARTERS = (
    HighScore("ORK", 1000),
    HighScore("SIL", 700),
    HighScore("MIN", 500),
    HighScore("JUN", 300),
    HighScore("BOM", 100),
)


def read_table(store: Store, game: Game, category: str) -> list[HighScore]:
    best = store.read(lambda db: standings.ranking(db, game, category, length=PLACES), [])
    return [HighScore(record.name or DEFAULT_NAME, record.score) for record in best]


def shortened(name: str, columns: int) -> str:
    """Outside ASCII, a character is taken to be two columns wide.

    >>> shortened("Kim + Lee", 9), shortened("김철수 + 이영희", 9)
    ('Kim + Lee', '김철수 +…')
    """
    characters = characters_of(printable(name))
    ends = list(accumulate(1 if each.isascii() else 2 for each in characters))
    if not ends or ends[-1] <= columns:
        return "".join(characters)
    return "".join(characters[: bisect_left(ends, columns)]) + "…"


def qualifies(score: int, table: Sequence[HighScore]) -> bool:
    """Whether a score earns a place.

    >>> qualifies(10, STARTERS), qualifies(0, STARTERS)
    (True, False)
    """
    return score > (table[-1].score if len(table) == PLACES else 0)


class HighScoresScreen(CabinetScreen):
    name = "high scores"

    def __init__(self, cabinet: Machine, table: Sequence[HighScore]) -> None:
        super().__init__(cabinet)
        self._table = table

    def press(self, button: Button) -> None:
        if button in (Button.FIRE, Button.ENTER, Button.BACK):
            self.cabinet.show_title()

    def click(self, x: int, y: int) -> None:
        self.cabinet.show_title()

    def paint(self, painter: Painter) -> None:
        painter.text(self.say("menu.high-scores"), CENTRE, 70, GREEN, Size.LARGE)
        self.paint_category(painter, 112)
        rows = [
            (shortened(name, _NAME_COLUMNS), f"{score:04}", WHITE) for name, score in self._table
        ]
        spread = 80 if any(len(name) > len(DEFAULT_NAME) for name, _, _ in rows) else 0
        rows += [("---", "----", GREY)] * (PLACES - len(rows))
        for index, (name, score, colour) in enumerate(rows):
            y = 156 + index * painter.pitch(32)
            painter.text(str(index + 1), 128 - spread, y, GREY)
            painter.text(name, 172 - spread, y, colour, align="left")
            painter.text(score, 324 + spread, y, colour, align="right")
        painter.text(self.say("high-scores.starters"), CENTRE, 400, GREY, Size.SMALL)
        starters = "  ·  ".join(f"{name} {score}" for name, score in STARTERS)
        painter.text(starters, CENTRE, 424, GREY, Size.SMALL)
        painter.text(self.say("high-scores.keys"), CENTRE, 476, GREY, Size.SMALL)
