"""How a player stands with a dare: who sent it, their own first try, and who has answered it."""

from contextlib import suppress
from itertools import islice
from sqlite3 import Connection
from typing import Literal, NamedTuple

from oraksil import registry
from oraksil.arcade.daily import dares
from oraksil.arcade.daily.daily import in_words
from oraksil.arcade.room import Room
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.player import PlayerId
from oraksil.core.seating import solo_player
from oraksil.storage.tables import dailies, dare_tries, matches
from oraksil.storage.tables.dare_tries import Played

STRANGER = 0
"""The number of no player, for a visitor who has not signed in. None is the nameless owner."""
_MOST_ANSWERS = 50


class DareStanding(NamedTuple):
    game: str
    to_beat: int
    sender: Played | None = None
    """None if the dare was made on another installation."""
    is_own: bool = False
    first: Played | None = None
    """The player's try that counts. The sender has none."""
    answers: tuple[Played, ...] = ()
    """The others' first tries, the latest first. Only the sender is shown them."""

    @property
    def state(self) -> Literal["own", "new", "begun", "done"]:
        if self.is_own:
            return "own"
        if not (self.first and self.first.has_begun):
            return "new"
        return "begun" if self.first.payoff is None else "done"

    @property
    def unfinished_try(self) -> int | None:
        """The number of the match that starting the dare goes on with."""
        return self.first.match_id if self.first and self.first.payoff is None else None

    @property
    def heading(self) -> Message:
        score = in_words(self.game, self.to_beat)
        if self.is_own:
            return Message("challenge.own", score=score)
        return Message("challenge.from", friend=self._friend, score=score)

    @property
    def advice(self) -> Message:
        """What starting it now would mean."""
        return Message(f"challenge.advice.{self.state}")

    @property
    def first_result(self) -> Message | None:
        return None if self._first_score is None else self.beside(self._first_score)

    def beside(self, score: int) -> Message:
        return dares.comparison(self.game, score, self.to_beat, self._friend)

    @property
    def answer_lines(self) -> list[Message]:
        if self.is_own and not self.answers:
            return [Message("challenge.unanswered")]
        return [
            dares.comparison(
                self.game,
                self.to_beat,
                dailies.score_of(self.game, each.payoff or 0),
                each.name or Message("challenge.friend"),
            )
            for each in self.answers
        ]

    @property
    def reply(self) -> Message | None:
        """A line to paste into a chat, for a sender whom no server can tell."""
        if self.sender or (own := self._first_score) is None:
            return None
        scores = {"own": in_words(self.game, own), "theirs": in_words(self.game, self.to_beat)}
        return Message("challenge.reply", game=Message(f"{self.game}.title"), **scores)

    @property
    def _first_score(self) -> int | None:
        payoff = self.first.payoff if self.first else None
        return None if payoff is None else dailies.score_of(self.game, payoff)

    @property
    def _friend(self) -> str | Message:
        return (self.sender and self.sender.name) or Message("challenge.friend")


def standing(db: Connection | None, dare: Match, player: PlayerId) -> DareStanding:
    """With no database, nothing is known but the code."""
    game, to_beat = dare.game.name, dare.occasion.to_beat or 0
    if db is None:
        return DareStanding(game, to_beat)
    key = game, dare.seed, to_beat
    sender = _sender(db, *key)
    if not (sender and sender.is_by(player)):
        return DareStanding(game, to_beat, sender, first=dare_tries.first(db, *key, player))
    firsts: dict[tuple[PlayerId, bool], Played] = {}
    for each in dare_tries.finished(db, *key):
        if not each.is_by(player):
            firsts.setdefault((each.player, each.is_by(None)), each)
    answers = tuple(islice(reversed(firsts.values()), _MOST_ANSWERS))
    return DareStanding(game, to_beat, sender, is_own=True, answers=answers)


def _sender(db: Connection, game: str, seed: int, to_beat: int) -> Played | None:
    """Only a match that gives this dare is looked at, so a made-up code tells of no other."""
    for each in dare_tries.originals(db, game, seed):
        if dailies.score_of(game, each.payoff or 0) == to_beat and _code_of(db, each.match_id):
            return each
    return None


def _code_of(db: Connection, match_id: int) -> str | None:
    with suppress(Refusal):  # It is damaged.
        log, stored, _ = matches.load(db, match_id)
        if log.game in registry.names():
            options = registry.load(log.game).with_defaults(log.options)
            return dares.code_of(log._replace(options=options), stored.seating)
    return None


def answered(db: Connection, player: PlayerId, most: int) -> dict[str, DareStanding]:
    """The player's latest dares that someone has answered, by their codes."""
    found: dict[str, DareStanding] = {}
    for match_id in dare_tries.played_again(db, player, registry.with_part("challenge")):
        code = _code_of(db, match_id) if len(found) < most else None
        if code and (seen := standing(db, dares.match_of(code), player)).answers:
            found[code] = seen
    return found


def news(db: Connection | None, room: Room) -> list[Message]:
    """What the end of a try at a dare tells its player. For any other match, nothing."""
    log = room.match.log()
    if not (log.over and log.occasion.is_dare):
        return []
    seen = standing(db, room.match, solo_player(room.seating))
    score = dailies.score_in(log, room.seating)
    now = in_words(log.game, score)
    if seen.is_own:
        return [Message("challenge.practice.own", score=now), seen.heading]
    if seen.first_result and seen.first and seen.first.match_id != room.id:
        first = Message("challenge.practice.first", result=seen.first_result)
        return [Message("challenge.practice.later", score=now), first]
    return [seen.beside(score)]
