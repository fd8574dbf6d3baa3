"""All that a room knows beside its match: who sits where, whose turn began when, what is asked."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal, NotRequired, TypedDict

from oraksil.core.clock import WAIT, untimed
from oraksil.core.rules import Seat
from oraksil.storage.tables.dailies import NOBODY

_PASSES_OF_A_STALLER = 3


class Sitter(TypedDict):
    kind: Literal["person", "computer"]
    name: str | None
    skill: int | None
    player: int | None
    """Whose token has the seat."""
    profile: NotRequired[int | None]
    """Whose results it counts for."""


class Offer(TypedDict):
    kind: Literal["takeback", "rematch"]
    by: list[Seat]
    """The seat that asked, and then those that have agreed."""


@dataclass(slots=True)
class TableState:
    """It is stored as JSON whenever anything but an action changes it.

    Actions that were played since then are noted again when the room is loaded.
    """

    maker: int
    sitters: dict[Seat, Sitter | None]
    is_slow: bool = False
    revision: int = 0
    began: int = 0
    """The revision at which play began, or began again after a take-back."""
    turn_began: dict[Seat, int] = field(default_factory=dict)
    """For each seat that is to act, the revision at which its turn began."""
    acted: dict[Seat, int] = field(default_factory=dict)
    """The revision that each seat's last action made."""
    awaited_since: dict[Seat, float] = field(default_factory=dict)
    """When the others began to wait for each seat that is to act."""
    idled_at: dict[Seat, list[float]] = field(default_factory=dict)
    """The times of a seat's first few idle actions in a row."""
    offer: Offer | None = None
    match_id: int | None = None
    """The match's number in the library: once it is over, or all along for a home match."""
    is_shared: bool = False
    """Whether the maker has every person's seat, for people at one screen."""
    is_home: bool = False
    """Whether it is one of the owner's own matches, as those of the console and the window are."""
    began_ranked: bool = False
    """Whether the match was ranked at its start. If so, losing it counts even after help."""
    clock_stopped_at: int | None = None
    """The revision at which the server stopped in good order, and stored the time used so far."""

    @property
    def is_full(self) -> bool:
        return None not in self.sitters.values()

    @property
    def players(self) -> dict[Seat, int]:
        return {seat: who["player"] for seat, who in self.sitters.items() if who and who["player"]}

    @property
    def solvers(self) -> list[int]:
        """Whose results it counts for. An owner who has given no name is nobody."""
        people = (who for who in self.sitters.values() if who and who["kind"] == "person")
        return [who.get("profile") or NOBODY for who in people]

    @property
    def never_acted(self) -> set[Seat]:
        """The seats of the people, at screens of their own, who have not played in this match."""
        return set() if self.is_alone else self.players.keys() - self.acted.keys()

    @property
    def is_alone(self) -> bool:
        """Whether there is nobody at another screen to agree to a take-back, or to wait for."""
        return self.is_full and len({*self.players.values()}) < 2

    def seat_of(self, player: int, first: Collection[Seat] = ()) -> Seat | None:
        """The player's seat. A shared screen has several, and gets one of `first` if it can."""
        seats = [seat for seat, who in self.players.items() if who == player]
        return min(seats, key=lambda seat: seat not in first, default=None)

    def answerable_from(self, seat: Seat) -> int:
        """The earliest revision that a seat's play may answer."""
        if self.is_shared:  # A play that is sent twice must not count for the next person.
            return max(self.began, *self.turn_began.values(), *self.acted.values(), 0)
        return max(self.began, self.turn_began.get(seat, 0), self.acted.get(seat, 0))

    def begin(self, to_act: Collection[Seat], now: float) -> None:
        """Starts play at the next revision, which makes every action sent before it stale."""
        self.began = self.revision + 1
        self.turn_began = dict.fromkeys(to_act, self.began)
        self.awaited_since, self.idled_at = dict.fromkeys(to_act, now), {}
        self.offer = None

    def note_action(
        self, seat: Seat, action: str, to_act: Collection[Seat], now: float, *, is_idle: bool
    ) -> None:
        if untimed(action)[0] != WAIT:  # That is only the server noting the time.
            self.acted[seat] = self.revision
        if is_idle:
            self.idled_at[seat] = [*self.idled_at.get(seat, ()), now][:_PASSES_OF_A_STALLER]
        else:
            self.awaited_since.pop(seat, None)
            self.idled_at.pop(seat, None)
        self.turn_began = {each: self.turn_began.get(each, self.revision) for each in to_act}
        self.awaited_since = {each: self.awaited_since.get(each, now) for each in to_act}
        self.offer = None

    def stalling_since(self, seat: Seat) -> float:
        """When the wait for a seat began. After three passes in a row, it counts from the first.

        A single pass does not count, since it may be a tactic.
        """
        passes = self.idled_at.get(seat, ())
        is_stalling = len(passes) == _PASSES_OF_A_STALLER
        return min([self.awaited_since[seat], *passes]) if is_stalling else self.awaited_since[seat]

    def rotate(self, but: Collection[Seat] = ()) -> None:
        """Everyone moves on by one seat, so that two swap."""
        seats = [seat for seat in self.sitters if seat not in but]
        sitters = [self.sitters[seat] for seat in seats]
        self.sitters.update(zip(seats, sitters[-1:] + sitters[:-1], strict=True))
        self.acted = {}
