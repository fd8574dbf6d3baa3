"""Black and White place stones in turn. Five or more in an unbroken line win."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypedDict, cast

from oraksil.core.message import Message, Refusal
from oraksil.core.options import Options
from oraksil.core.rules import Payoffs, Result, Rules, Seat, Step, numbered_seats, zero_sum

SEATS = BLACK, WHITE = numbered_seats(2)
COLUMNS = "abcdefghijklmno"
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))
WINNING_LENGTH = 5
_COMPUTERS = {"none": (), "Black": (BLACK,), "White": (WHITE,), "both": SEATS}

Point = tuple[int, int]
"""A column and a row, from the bottom left."""


class OmokOptions(TypedDict):
    size: int
    computer: str
    skill: int


def typed(options: Options) -> OmokOptions:
    return cast(OmokOptions, options)


class State(NamedTuple):
    size: int
    computers: tuple[Seat, ...]
    skill: int
    stones: tuple[str, ...] = ()
    winner: Seat | None = None

    @property
    def turn(self) -> Seat:
        return SEATS[len(self.stones) % 2]


class View(TypedDict):
    size: int
    stones: list[str]
    """In the order of play, so Black's and White's by turns."""
    turn: Seat
    winner: Seat | None
    over: bool


class Omok(Rules[State, View]):
    def start(self, options: Options, seed: int) -> State:
        chosen = typed(options)
        return State(chosen["size"], _COMPUTERS[chosen["computer"]], chosen["skill"])

    def seats(self, state: State) -> tuple[Seat, ...]:
        return SEATS

    def computer_seats(self, state: State) -> tuple[Seat, ...]:
        return state.computers

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return (state.turn,)

    def legal_actions(self, state: State, seat: Seat) -> list[str]:
        return [name for name in map(name_of, points(state.size)) if name not in state.stones]

    def apply(self, state: State, action: str) -> Step[State]:
        name = "".join(action.split()).lower()
        if name in state.stones:
            raise Refusal("taken", "omok.refused.taken", point=name)
        if name not in map(name_of, points(state.size)):
            raise Refusal(
                "point", "omok.refused.point", last=f"{COLUMNS[state.size - 1]}{state.size}"
            )
        board, point = board_of(state.stones), point_of(name)
        longest = max(line_through(board, point, way, state.turn)[0] for way in DIRECTIONS)
        winner = state.turn if longest >= WINNING_LENGTH else None
        placed = Message("omok.placed", side=side_of(state.turn), point=name)
        return Step(state._replace(stones=(*state.stones, name), winner=winner), name, [placed])

    def view(self, state: State) -> View:
        stones, over = list(state.stones), self.is_over(state)
        return View(size=state.size, stones=stones, turn=state.turn, winner=state.winner, over=over)

    def is_over(self, state: State) -> bool:
        return state.winner is not None or len(state.stones) == state.size**2

    def payoffs(self, state: State) -> Payoffs:
        return zero_sum(SEATS, state.winner)

    def result(self, state: State) -> Result | None:
        if state.computers == SEATS:
            return None  # Records are for people.
        won = state.winner is not None and state.winner not in state.computers
        category = str(state.skill) if state.computers else "people"
        return Result((len(state.stones) + 1) // 2, won, category)


def points(size: int) -> Iterator[Point]:
    return ((column, row) for column in range(size) for row in range(size))


def name_of(point: Point) -> str:
    return f"{COLUMNS[point[0]]}{point[1] + 1}"


def point_of(name: str) -> Point:
    return COLUMNS.index(name[0]), int(name[1:]) - 1


def board_of(stones: Sequence[str]) -> dict[Point, Seat]:
    return {point_of(name): SEATS[number % 2] for number, name in enumerate(stones)}


def line_through(
    board: Mapping[Point, Seat], point: Point, way: Point, seat: Seat
) -> tuple[int, list[Point]]:
    """How long a line a stone here would make, and the points just past its two ends."""
    length, ends = 1, []
    for sign in (1, -1):
        at = (point[0] + sign * way[0], point[1] + sign * way[1])
        while board.get(at) == seat:
            length, at = length + 1, (at[0] + sign * way[0], at[1] + sign * way[1])
        ends.append(at)
    return length, ends


def side_of(seat: Seat) -> Message:
    return Message(f"omok.side.{seat}")


def status(view: View) -> Message:
    """What both screens say of the game."""
    if view["winner"]:
        return Message("omok.won", side=side_of(view["winner"]))
    return Message("omok.full" if view["over"] else "omok.turn", side=side_of(view["turn"]))
