"""What the players of Bridge may know. Seats count from 1, and cells from 0."""

from collections.abc import Container, Iterable, Sequence
from typing import NotRequired, TypedDict

from oraksil.core.rules import Result


class PlayerView(TypedDict):
    x: int
    y: int
    bridge_cards: int
    tools: dict[str, int]
    score: int
    place: int | None
    bot: bool
    cell: int
    rolls: NotRequired[list[int]]
    """Not in the mode `race`, where everyone has the same."""
    collected: list[int]


class RaceView(TypedDict):
    rolls: list[int]
    last_roll: int
    """The number of the roll after which the race ends at the latest."""
    moves: int
    """How many times the pawns have moved."""
    waiting: list[int]
    """The seats that have yet to choose."""
    trails: list[list[int]]
    """For each player, the cells that their latest move stepped on."""
    gained: list[int]
    """For each player, the points that it brought."""
    seat: int | None
    """Whose view this is, if anyone's."""
    choice: str | None
    """What that seat has chosen for this roll."""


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
    race: NotRequired[RaceView]
    """Only in the mode `race`."""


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


def winners_of(scores: Sequence[int]) -> list[int]:
    best = max(scores)
    return [seat for seat, score in enumerate(scores, 1) if score == best]


def result_of(scores: Sequence[int], are_bots: Iterable[bool], category: str) -> Result | None:
    """The record is the best of the people's `standings`."""
    pairs = zip(scores, are_bots, strict=True)
    if (best := max((score for score, is_bot in pairs if not is_bot), default=None)) is None:
        return None
    if best < 0:  # Every person has resigned, which is a loss with no score.
        return Result(0, False, category, {"unranked": True})
    return Result(best, best == max(scores), category)
