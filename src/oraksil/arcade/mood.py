"""Whether a match has ended well for the people at a screen."""

from typing import Literal

from oraksil.arcade.room import Room
from oraksil.core.rules import Seat

Mood = Literal["won", "lost", "level"]


def mood(room: Room, seat: Seat | None = None) -> Mood:
    """For one seat, or for all the people at a keyboard: `won` if one of them is a winner.

    It is `level` for a tie of all, or if no person played. So is a puzzle that is solved after
    a wrong move or with help, since that counts as a miss.
    """
    seating = room.seating
    payoffs = [sitting.payoff or 0 for sitting in seating]
    ours = [s.payoff or 0 for s in seating if s.occupant.is_person and seat in (None, s.seat)]
    if not room.over or not ours:
        return "level"
    if len(seating) == 1 or room.game.real_time:  # Alone, or as a team.
        result = room.match.log().result
        if result and result.won and room.match.occasion.is_training_puzzle:
            return "level" if room.match.assisted or result.score else "won"
        return "won" if room.match.occasion.lesson or (result and result.won) else "lost"
    if min(payoffs) == max(payoffs):
        return "level"
    return "won" if max(ours) == max(payoffs) else "lost"
