"""The practice of this computer's current player, for the console and the window."""

from contextlib import suppress
from functools import partial

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.players import people
from oraksil.arcade.practice import day, plan, unreviewed
from oraksil.arcade.practice.day import Day
from oraksil.arcade.practice.unreviewed import Unreviewed
from oraksil.arcade.room import Room
from oraksil.arcade.training import reviews
from oraksil.core.message import Message, Refusal
from oraksil.core.player import PlayerId
from oraksil.core.progress import Progress
from oraksil.storage.tables import practice_items
from oraksil.storage.tables.practice_items import Item


class Practice:
    """It stays with one player, even if another program switches to someone else meanwhile."""

    def __init__(self, arcade: Arcade) -> None:
        self._arcade, self._store = arcade, arcade.store
        self.player = self._store.peek(people.current, None)
        self._id: PlayerId = self.player.id if self.player else None

    def day(self) -> Day:
        return self._store.peek(lambda db: day.day_of(db, self._id), None) or day.day_of(None, None)

    def summary(self) -> list[Message]:
        seen = self.day()
        return list(self._store.peek(lambda db: day.summary(db, self._id, seen), ()))

    def game_to_learn(self) -> str | None:
        find = partial(day.game_to_learn, player=self._id)
        return self._store.peek(find, find(None))

    def to_review(self) -> list[Unreviewed]:
        return list(self._store.peek(lambda db: unreviewed.before_practice(db, self._id), ()))

    def review(self, match: Unreviewed, progress: Progress) -> None:
        """If it cannot be done, practice goes on without it."""
        try:
            reviews.study(match.log, progress, self._store)
        except Refusal as refusal:
            self._store.database.notices.append(refusal.message)

    def begin(self) -> None:
        """Fixes today's plan, unless that has been done."""
        if (seen := self.day()).state == "new":
            database = self._store.database
            items = database.read(lambda db: plan.choose(db, self._id, seen.date))
            database.write(lambda db: practice_items.begin_day(db, self._id, seen.date, items))

    def next_room(self) -> Room | None:
        """The next item, as it was left. None once all are done."""
        while item := (seen := self.day()).next_item:
            if room := self._room_for(item):
                room.practice_step = seen.step_of(item)
                return room
            self._store.database.write(partial(practice_items.discard, item=item))
        return None

    def _room_for(self, item: Item) -> Room | None:
        for match_id in self._store.peek(partial(practice_items.matches_of, item=item), ()):
            with suppress(Refusal):  # It is damaged, or is waiting in a room of the server.
                return self._arcade.resume(match_id)
        if match := day.match_of(item):
            return self._arcade.host(match, occupants=people.seated(match, [self.player]))
        return None
