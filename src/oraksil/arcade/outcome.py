"""What the end of a match means to the people who played it here."""

from sqlite3 import Connection
from typing import Literal

from oraksil.arcade.daily import dares
from oraksil.arcade.room import Room
from oraksil.core.bot import SKILLS
from oraksil.core.match import Match
from oraksil.core.message import Message
from oraksil.core.rules import Seat
from oraksil.storage.store import Store
from oraksil.storage.tables import careers, puzzles, records

Mood = Literal["won", "lost", "level"]


def mood(room: Room, seat: Seat | None = None) -> Mood:
    """For one seat, or for all the people at a keyboard: `won` if one of them is a winner.

    It is `level` for a tie of all, or if no person played.
    """
    seating = room.seating
    payoffs = [sitting.payoff or 0 for sitting in seating]
    ours = [s.payoff or 0 for s in seating if s.occupant.is_person and seat in (None, s.seat)]
    if not room.over or not ours:
        return "level"
    if len(seating) == 1 or room.game.real_time:  # Alone, or as a team.
        result = room.match.log().result
        return "won" if result and result.won else "lost"
    return (
        "level" if min(payoffs) == max(payoffs) else "won" if max(ours) == max(payoffs) else "lost"
    )


def standing(store: Store, room: Room) -> Message | None:
    """What a win is worth: its place in the ranking, or why it has none."""
    match_id = room.id
    if mood(room) != "won" or match_id is None:
        return None
    return store.read(lambda db: place_in_words(db, room.match, match_id), None)


def news(store: Store, room: Room) -> list[Message]:
    """All that the end of a match has changed, the most important first."""
    if beside_friend := dares.comparison(room.match.log(), room.seating):
        return [beside_friend]
    match_id = room.id
    changes = store.read(lambda db: rating_changes(db, room, match_id), []) if match_id else []
    return [*changes, *filter(None, [standing(store, room)])]


def rating_changes(db: Connection, room: Room, match_id: int) -> list[Message]:
    if room.match.occasion.puzzle:
        both = puzzles.rating_change(db, puzzles.solver_in(room.seating), room.game.name, match_id)
        if not both or (room.match.assisted and both[0] == both[1]):
            return []
        return [Message("puzzles.rated", before=both[0], after=both[1])]
    changes = []
    for who in room.occupants.values():
        if who.player and (both := careers.rating_change(db, who.player, room.game.name, match_id)):
            changes.append(Message("players.rated", name=who.name, before=both[0], after=both[1]))
    return changes


def place_in_words(db: Connection, match: Match, match_id: int) -> Message | None:
    if match.assisted:
        return Message("records.standing.unranked")
    if (place := records.place_of(db, match.game, match_id)) is None:
        return None
    key = "first" if place.among == 1 else "best" if place.rank == 1 else "rank"
    if match.game.real_time:  # Its scores are ranked, won or lost.
        key = key.replace("first", "first-score")
    score = Message(f"{match.game.name}.score")
    return Message(f"records.standing.{key}", score=score, **place._asdict())


def next_skill(room: Room) -> int | None:
    """The skill to offer someone who has just beaten the computer."""
    skills = {who.skill for who in room.occupants.values() if not who.is_person}
    if mood(room) != "won" or len(skills) != 1 or room.match.options.get("skills"):
        return None
    [skill] = skills
    return skill + 1 if skill and skill + 1 in SKILLS else None


def where_it_went(room: Room) -> Message | None:
    """For someone who starts another match in the middle of this one."""
    return Message("common.kept", id=room.id) if room.id and not room.over else None
