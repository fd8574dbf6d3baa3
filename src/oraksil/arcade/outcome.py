"""What the end of a match means to the people who played it here."""

from typing import Literal

from oraksil.arcade.room import Room

Mood = Literal["won", "lost", "level"]


def mood(room: Room) -> Mood:
    """`won` if a person is among the winners; `level` for a tie of all, or if no person played."""
    seating = room.seating
    payoffs = [sitting.payoff or 0 for sitting in seating]
    ours = [sitting.payoff or 0 for sitting in seating if sitting.occupant.is_person]
    if not room.over or not ours:
        return "level"
    if len(seating) == 1:
        result = room.match.log().result
        return "won" if result and result.won else "lost"
    return (
        "level" if min(payoffs) == max(payoffs) else "won" if max(ours) == max(payoffs) else "lost"
    )
