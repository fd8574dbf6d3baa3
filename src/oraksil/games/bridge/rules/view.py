"""What the players of Bridge may know. Seats count from 1, and cells from 0."""

from collections.abc import Container, Iterable
from typing import NotRequired, TypedDict


class PlayerView(TypedDict):
    x: int
    y: int
    bridge_cards: int
    tools: dict[str, int]
    score: int
    place: int | None
    bot: bool
    cell: int
    rolls: list[int]
    collected: list[int]


class View(TypedDict):
    turn: int | None
    roll: int | None
    steps: int | None
    winners: list[int]
    over: bool
    players: list[PlayerView]
    forward_only: bool
    tools_rule: str
    map: str
    track: str
    resigned: NotRequired[list[int]]
    """Only once someone has."""


def spent_cells(view: View, player: PlayerView) -> list[int]:
    """The tool cells that have nothing more for a player."""
    return player["collected"] if view["tools_rule"] == "once" else []


def contenders(view: View) -> list[PlayerView]:
    """Those who have not resigned."""
    gone = view.get("resigned", ())
    return [player for seat, player in enumerate(view["players"], 1) if seat not in gone]


def racing(view: View) -> list[PlayerView]:
    return [player for player in contenders(view) if player["place"] is None]


def count_finished(view: View) -> int:
    return sum(player["place"] is not None for player in view["players"])


def standings(scores: Iterable[int], resigned: Container[int]) -> list[int]:
    """Each seat's score; but whoever has resigned is below all who have not."""
    return [-1 if seat in resigned else score for seat, score in enumerate(scores, 1)]
