"""What the rules allow a person, but no entrant: taking help, and stalling."""

from collections.abc import Callable

from oraksil.arena.child import Fault
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.rules import Seat
from oraksil.text.lines import check_length


class Steward:
    def __init__(self) -> None:
        self._idled: tuple[Seat, int] | None = None
        """The seat whose action got the game no further, and how many had been played by then."""

    def play(self, match: Match, seat: Seat, action: str, act: Callable[[str], object]) -> None:
        """Have it played by `act`, or raise a Fault."""
        match.assisted = False
        try:
            check_length(action)
            is_idle = match.is_idle(action)
            # Otherwise whoever is losing could offer draws until the game was stopped as one.
            if is_idle and self._idled == (seat, len(match.actions)):
                raise Refusal("idle", "arena.cause.stalling")
            act(action)
            if match.assisted:
                raise Refusal("forbidden", "arena.cause.help")
        except Refusal as refusal:
            raise Fault("arena.cause.illegal", action=action, cause=refusal.message) from None
        self._idled = (seat, len(match.actions)) if is_idle else None
