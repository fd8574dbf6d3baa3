"""All that a table knows beside its match and its seats: whose turn began when, what is asked."""

from collections.abc import Collection

from msgspec import Struct, field

from oraksil.core.clock import WAIT, untimed
from oraksil.core.rules import Seat
from oraksil.protocol.server_messages import Note, Offer
from oraksil.server.table.party_terms import PartyTerms

_PASSES_OF_A_STALLER = 3


class TableState(Struct):
    """It is stored as JSON whenever anything but a plain action changes it.

    The actions that were played since then are noted again when the room is loaded.
    """

    maker: int
    """The account that opened the room, or has inherited it."""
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
    offered_at: float = 0
    left: list[Seat] = field(default_factory=list)
    """The seats whose people have left on purpose, since the match began."""
    forfeited: dict[Seat, int] = field(default_factory=dict)
    """The seats for which the others have resigned, each with the number of that action."""
    notes: dict[int, Note] = field(default_factory=dict)
    """For each account that has lost its seat, why."""
    former_maker: int | None = None
    """Someone who has not been told yet that the room has passed on."""
    missed: dict[Seat, int] = field(default_factory=dict)
    """How many choices in a row the table has had to make for each seat."""
    party: PartyTerms | None = None
    next_party: str | None = None
    """The code of the party to which its people have gone on."""
    clock_stopped_at: int | None = None
    """The revision at which the server stopped in good order, and stored the time used so far."""

    def answerable_from(self, seat: Seat | None) -> int:
        """The earliest revision that a seat's play may answer. None is a shared screen."""
        if seat is None:  # A play that is sent twice must not count for the next person.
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
        self.note_turn(None if is_idle else seat, to_act, now)

    def note_turn(self, ended: Seat | None, to_act: Collection[Seat], now: float) -> None:
        """One seat's turn may have ended, and those of others begun."""
        if ended:
            self.turn_began.pop(ended, None)
            self.awaited_since.pop(ended, None)
            self.idled_at.pop(ended, None)
        began, since = self.turn_began, self.awaited_since
        self.turn_began, self.awaited_since, self.offer = {}, {}, None
        for seat in to_act:
            self.turn_began[seat] = began.get(seat, self.revision)
            self.awaited_since[seat] = since.get(seat, now)

    def give_more_time(self, seat: Seat, now: float) -> None:
        if seat in self.awaited_since:
            self.awaited_since[seat] = now
        self.idled_at.pop(seat, None)

    def stalling_since(self, seat: Seat) -> float:
        """When the wait for a seat began. After three passes in a row, it counts from the first.

        A single pass does not count, since it may be a tactic.
        """
        since, passes = self.awaited_since[seat], self.idled_at.get(seat)
        return min(since, *passes) if passes and len(passes) == _PASSES_OF_A_STALLER else since
