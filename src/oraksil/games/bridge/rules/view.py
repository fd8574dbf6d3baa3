"""What the players of Bridge may know. Seats count from 1, and cells from 0."""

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
