"""One run of the program."""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import TYPE_CHECKING

from oraksil import registry
from oraksil.arcade.players import people
from oraksil.core.game import Game
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.player import Player, checked_name
from oraksil.core.rules import Seat
from oraksil.core.seating import Occupant, Seating, occupants_to_go_on, worked_out
from oraksil.storage.database.connection import Unavailable
from oraksil.storage.slot import Slot
from oraksil.storage.store import Store
from oraksil.storage.tables import players
from oraksil.text.translator import Translator

if TYPE_CHECKING:
    from oraksil.arcade.players import names
    from oraksil.arcade.rematch import StepUp
    from oraksil.arcade.room import Room
    from oraksil.arcade.training.lessons import Course
    from oraksil.core.replay import Replay
    from oraksil.storage.tables import listings, matches


log = logging.getLogger(__name__)


class Arcade:
    def __init__(self, text: Translator, store: Store, *, saving: bool = True) -> None:
        self.text = text
        self.store = store
        self.saving = saving
        self.company: people.Company | None = None
        """Who is at this keyboard, once set-up or `--name` has said."""
        self.seat_own_bot: Callable[[Room], None] | None = None
        """Gives someone's own bot its place in each match, once `--bot` has named one."""

    @property
    def store_if_saving(self) -> Store | None:
        return self.store if self.saving else None

    def begin(self, game: Game, typed: Mapping[str, str]) -> "Room":
        return self.host(Match.begin(game, typed), typed)

    def rematch(self, room: "Room", harder: "StepUp | None" = None) -> "Room":
        if harder and (remembered := self.last_set_up(room.game)):
            changed = {name: str(value) for name, value in harder.options.items()}
            self.remember_set_up(room.game, remembered | changed)
        rematch = self.store.peek(lambda db: room.rematch(db, harder), None)
        return self._with_own_bot(rematch or room.rematch(None, harder))

    def next_puzzle(self, game: str, theme: str | None = None) -> "Room":
        """For the current player."""
        from oraksil.arcade.training.puzzle_choice import next_puzzle

        match = self.store.peek(
            lambda db: next_puzzle(db, game, people.current_id(db), theme=theme), None
        )
        return self.host_alone(match or next_puzzle(None, game, None, theme=theme))

    def course(self, game: str) -> "Course":
        """A game's lessons, as the current player stands with them."""
        from oraksil.arcade.training.lessons import Course, course_of

        return self.store.peek(lambda db: course_of(db, game, people.current_id(db)), Course(game))

    def take_lesson(self, lesson: Match) -> "Room":
        """It goes on where the current player left it, if they did."""
        from oraksil.arcade.training.lessons import left_unfinished

        left = self.store.peek(lambda db: left_unfinished(db, lesson, people.current_id(db)), None)
        if left and self.saving:
            with suppress(Refusal):  # It is damaged.
                self.company = None
                return self.resume(left)
        return self.host_alone(lesson)

    def host_alone(self, match: Match) -> "Room":
        """For the current player, whoever else has just been playing."""
        self.company = None
        return self.host(match)

    def new_name(self, typed: str) -> "names.NewName | None":
        """What to confirm first, if this name would make a new player."""
        from oraksil.arcade.players import names

        return self.store.peek(lambda db: names.if_new(db, typed), names.if_new(None, typed))

    def name_company(self, typed: Sequence[str]) -> None:
        """For the people's seats of the coming matches. An empty name is nobody's."""
        known = self.store.peek(players.local, ())
        self.company = self.store.database.write(lambda db: people.seat_by_names(db, typed))
        for name, player in zip(typed, self.company, strict=True):
            if player and player not in known:
                self._tell_if_numbered(name, player)

    def play_as(self, player: Player) -> None:
        """For a choice from a list. Another program may have merged or removed them since."""
        if now := self.store.peek(lambda db: players.find(db, player.id), None):
            self.name_company([now.name])
        else:
            self.store.database.notices.append(Message("players.gone"))

    def rename(self, player: Player, typed: str) -> Player:
        renamed = self.store.database.write(lambda db: people.rename(db, player, typed))
        self.company = None  # It holds the old name.
        self._tell_if_numbered(typed, renamed)
        return renamed

    def _tell_if_numbered(self, typed: str, player: Player) -> None:
        if player.name != (name := checked_name(typed)):
            notice = Message("players.numbered", typed=name, name=player.name)
            self.store.database.notices.append(notice)

    def merge(self, source: Player, target: Player) -> Message:
        self._check_no_server_seats(source)
        self.store.database.write(lambda db: people.merge(db, source, target))
        self.company = None
        return Message("players.merged", name=source.name, other=target.name)

    def remove(self, player: Player) -> Message:
        from oraksil.storage.tables import removal

        self._check_no_server_seats(player)
        self.store.database.write(lambda db: removal.remove(db, player.id))
        self.company = None
        return Message("players.removed", name=player.name)

    def _check_no_server_seats(self, player: Player) -> None:
        """A server keeps its rooms in memory, and would store results for a player who is gone."""
        from oraksil.storage.tables import rooms

        if not self.store.database.read(lambda db: rooms.seats_player(db, player.id)):
            return
        from filelock import FileLock, Timeout

        try:
            with FileLock(self.store.database.path.with_name(rooms.SERVER_LOCK), timeout=0):
                pass
        except Timeout:
            raise Refusal("unfinished", "players.on-server", name=player.name) from None

    def rating_at(self, game: Game) -> float | None:
        """The current player's."""
        return self.store.peek(lambda db: people.rating_at(db, game, people.current_id(db)), None)

    def _company_for(self, match: Match) -> people.Company:
        """Unless told, it names only someone who plays alone. Two might have swapped seats."""
        if self.company is not None:
            return self.company
        is_alone = self.saving and len(people.persons_seats(match)) == 1
        return [self.store.peek(people.current, None)] if is_alone else []

    def last_set_up(self, game: Game) -> dict[str, str]:
        typed = self.store.settings().get(f"set-up {game.name}")
        return (
            {name: str(value) for name, value in typed.items()} if isinstance(typed, dict) else {}
        )

    def remember_set_up(self, game: Game, typed: Mapping[str, str]) -> None:
        self.store.remember(f"set-up {game.name}", dict(typed))

    def load(self, match_id: int) -> "matches.Loaded":
        """This works even if the match's game is no longer installed."""
        from oraksil.storage.tables import matches

        loaded = self.store.database.read(lambda db: matches.load(db, match_id))
        return checked(loaded) if loaded.log.game in registry.names() else loaded

    def load_to_show(self, match_id: int) -> "matches.Loaded":
        """Someone else's try at today's challenge is refused until the player has had their own."""
        from oraksil.storage.tables import dailies

        loaded = self.load(match_id)
        if loaded.is_try_at_daily:
            shown = loaded.log.game, loaded.log.options, loaded.stored.seating
            self.store.database.read(
                lambda db: dailies.check_spoilers(db, *shown, people.current_id(db))
            )
        return loaded

    def replay(self, match_id: int) -> "Replay":
        from oraksil.core.replay import Replay

        log, stored, _ = self.load_to_show(match_id)
        return Replay(registry.load(log.game), log, stored.seating)

    def resuming_costs_rank(self, match: "listings.Summary") -> bool:
        return not (self.saving or match.assisted)

    def resume(self, match_id: int) -> "Room":
        from oraksil.storage.tables import matches

        loaded = self.load_to_show(match_id)
        match = Match.restore(registry.load(loaded.log.game), loaded.log)
        occupants = occupants_to_go_on(match, loaded.stored.seating)
        for seat, who, _ in () if self.seat_own_bot or match.over else loaded.stored.seating:
            if who.name and not occupants[seat].name:
                self.store.database.notices.append(Message("arena.taken-over", name=who.name))
        if not self.saving:  # What it shows of the secret or the dice would help in the original.
            self.store.write(lambda db: matches.forfeit_rank(db, match_id))
        return self.host(match, stored=loaded.stored, occupants=occupants)

    def seating(self, match_id: int) -> Seating:
        """Who sat where in a stored match. One from database 1 is played through to see, once."""
        from oraksil.storage.tables import matches, seats

        if known := self.store.database.read(lambda db: seats.read(db, match_id)):
            return known
        loaded = self.load(match_id)
        seating = worked_out(registry.load(loaded.log.game), loaded.log)
        with suppress(Unavailable):
            self.store.database.write(lambda db: matches.add_seating(db, loaded.stored, seating))
        return seating

    def unfinished(self, most: int) -> "list[listings.Summary]":
        """For a person to continue."""
        from oraksil.storage.tables import listings

        def read(db: Connection) -> "list[listings.Summary]":
            return listings.unfinished(db, most, scripted=False, player=people.current_id(db))

        return list(self.store.read(read, ()))

    def host(
        self,
        match: Match,
        typed: Mapping[str, str] = {},
        stored: "matches.Stored | None" = None,
        occupants: Mapping[Seat, Occupant] = {},
    ) -> "Room":
        from oraksil.arcade.room import Room

        log.info("%s: %s match", match.game.name, "resumed" if stored else "new")
        if not (stored or occupants):
            occupants = people.seated(match, self._company_for(match))
        room = Room(match, self.store_if_saving, Slot(stored), occupants, typed=typed)
        return self._with_own_bot(room)

    def _with_own_bot(self, room: "Room") -> "Room":
        if self.seat_own_bot and not room.match.occasion.puzzle:
            self.seat_own_bot(room)
            if not room.has_person:
                room.hand_to_program()
        return room


def checked(loaded: "matches.Loaded") -> "matches.Loaded":
    """With the options that were added since it was stored. A damaged row is refused."""
    game = registry.load(loaded.log.game)
    try:
        game.restore(loaded.log.options)
    except Refusal:
        raise Refusal("storage", "files.broken-match", id=loaded.stored.id) from None
    return loaded._replace(log=loaded.log._replace(options=game.with_defaults(loaded.log.options)))
