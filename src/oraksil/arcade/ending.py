"""What follows a match. It is worked out here; the console, the window and the pages draw it."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from oraksil.arcade.daily import daily, dare_results, dares
from oraksil.arcade.mood import Mood, mood
from oraksil.arcade.players import standings
from oraksil.arcade.practice.day import day_of
from oraksil.arcade.rematch import StepUp
from oraksil.arcade.room import Room
from oraksil.arcade.training.reviews import can_review
from oraksil.core.bot import SKILLS
from oraksil.core.message import Message
from oraksil.core.occasion import Sequel
from oraksil.core.rules import Seat
from oraksil.core.seating import solo_player
from oraksil.storage.store import Store
from oraksil.storage.tables import careers, puzzles, records
from oraksil.storage.tables.records import Place, Whose
from oraksil.text.own_words import own_key


class Ending(NamedTuple):
    mood: Mood
    sequel: Sequel | None
    """What "again" would start. Nothing follows a daily challenge."""
    step_up: StepUp | None
    """What to offer someone who has just beaten the computer."""
    can_review: bool
    dare: str | None
    """The code with which a friend can play this very match."""
    is_daily: bool
    """Whether it was really that day's challenge, which has a report of its own."""
    news: Sequence[Message]
    """How it compares with a friend's dare, or how it has moved ratings."""
    place: Place | None = None
    standing: Message | None = None
    """Its place among the records in words, or why it has none."""

    @property
    def lines(self) -> list[Message]:
        """What to tell. A daily challenge is set beside par, and not beside other records."""
        return [*self.news, *([self.standing] if self.standing and not self.is_daily else [])]


def ending_here(store: Store, room: Room) -> Ending:
    """For the people at this computer's keyboard."""
    return (room.id and store.read(lambda db: ending_of(db, room), None)) or ending_of(None, room)


def ending_of(
    db: Connection | None, room: Room, seat: Seat | None = None, whose: Whose = "here"
) -> Ending:
    """For one seat, or for all the people at one screen. `whose` records give it its place."""
    log, seating = room.match.log(), room.seating
    beside_friend = dare_results.news(db, room)
    ending = Ending(
        mood=mood(room, seat),
        sequel=None if room.practice_step else log.occasion.sequel,
        step_up=step_up(room),
        can_review=can_review(log),
        dare=dares.code_of(log, seating),
        is_daily=daily.is_official(room.match),
        news=beside_friend,
    )
    if log.assisted and log.occasion.is_daily_practice(began_ranked=room.slot.began_ranked):
        return ending._replace(news=[Message("daily.was-practice")])
    if db is None or room.id is None or beside_friend or log.occasion.lesson:
        return ending
    ending = ending._replace(news=_rating_changes(db, room, room.id, seat))
    if log.occasion.is_training_puzzle:
        is_helped = log.assisted and ending.mood == "level" and _first_try_counts(db, room)
        return ending._replace(standing=Message("puzzles.helped") if is_helped else None)
    # A real-time game's scores are ranked, won or lost.
    if not (ending.mood == "won" or room.game.real_time):
        return ending
    holder = standings.record_holder(seating, seat)
    is_players_own = whose == "here" and holder.player
    if is_players_own:
        whose = standings.whose_here(room.game, holder.player)
    place = records.place_of(db, room.game, room.id, whose)
    standing = _standing(room, place)
    if is_players_own and place:
        standing = Message("players.owned", name=holder.name, what=standing)
    return ending._replace(place=place, standing=standing)


def step_up(room: Room) -> StepUp | None:
    match, skills = room.match, {w.skill for w in room.occupants.values() if not w.is_person}
    is_chosen = match.computer_seats and len(skills) == 1 and not match.options.get("skills")
    if not (is_chosen and room.is_one_screen and mood(room) == "won"):
        return None
    [skill] = skills
    if beaten := next(filter(None, map(room.opponent_in, room.occupants)), None):
        above = room.game.ladder.above(beaten)
        return StepUp(above.skill, above) if above else None
    return StepUp(skill + 1) if skill and skill + 1 in SKILLS else None


def _rating_changes(db: Connection, room: Room, match_id: int, seat: Seat | None) -> list[Message]:
    """The seat's own comes first."""
    if room.match.occasion.puzzle:
        both = puzzles.rating_change(db, solo_player(room.seating), room.game.name, match_id)
        if not both or (room.match.assisted and both[0] == both[1]):
            return []
        return [Message(own_key(room.game.name, "puzzles.rated"), before=both[0], after=both[1])]
    return [
        Message("players.rated", name=who.name, before=both[0], after=both[1])
        for _, who in sorted(room.occupants.items(), key=lambda each: each[0] != seat)
        if who.player and (both := careers.rating_change(db, who.player, room.game, match_id))
    ]


def _first_try_counts(db: Connection, room: Room) -> bool:
    """One's own mistake is graded only as an item of today's practice."""
    if not room.match.occasion.is_practice:
        return room.slot.began_ranked
    return any(item.seed == room.match.seed for item in day_of(db, solo_player(room.seating)).items)


def _standing(room: Room, place: Place | None) -> Message | None:
    if room.match.assisted:
        return Message("records.standing.unranked")
    if place is None:
        return None
    key = "first-score" if place.kind == "first" and room.game.real_time else place.kind
    score = Message(f"{room.game.name}.score")
    return Message(f"records.standing.{key}", score=score, **place._asdict())


def where_it_went(room: Room) -> Message | None:
    """For someone who starts another match in the middle of this one."""
    return Message("common.kept", id=room.id) if room.id and not room.over else None
