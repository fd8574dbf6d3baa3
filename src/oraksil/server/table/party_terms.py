"""What is different about a table that is part of a party's round."""

from msgspec import Struct, field

from oraksil.core.rules import Seat


class PartyTerms(Struct):
    """It is stored with every action, so the times in it outlast a crash."""

    code: str
    form: str
    started_at: float
    """When the round began. It is moved on by any time for which the server was down."""
    names: dict[Seat, str] = field(default_factory=dict)
    """Those that the host has given to people, for this party alone."""
    is_sealed: bool = True
    """Until the whole round is over, only its players see the match, and nobody its seed."""
    time_up: str | None = None
    """The action with which the party ends the match."""
    seconds_allowed: float = 0
    """The round ends this long after `started_at`, at the latest."""
    is_timed: bool = False
    scored_after: float = 0
    """In a timed heat, the round's seconds when the score last changed."""
    time_left: dict[Seat, float] = field(default_factory=dict)
    """Each side's seconds, in `pairs` at a game that has no clock of its own."""
    payoffs: dict[Seat, int] | None = None
    """Set when the party has ended a match that its rules have not."""
    have_come: list[Seat] = field(default_factory=list)
    """Only someone who has come to the table can win it by a walkover."""
    removed: list[Seat] = field(default_factory=list)
