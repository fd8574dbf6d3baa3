"""Stored matches as every front end lists them, and what can be done with several at once."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.library import captions
from oraksil.arcade.players import people
from oraksil.arcade.training import reviews
from oraksil.core.contents import Origin
from oraksil.core.game import Game
from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.opponents import Opponent
from oraksil.core.rules import Seat
from oraksil.core.seating import Seating, Sitting, opponents_in
from oraksil.storage.database.connection import Unavailable
from oraksil.storage.formats import exchange
from oraksil.storage.tables import leagues, listings, matches
from oraksil.storage.tables.listings import LIBRARY, Filter, Summary
from oraksil.storage.tables.matches import Loaded
from oraksil.text.dates import when
from oraksil.text.translator import Translator, printable

_LONGEST_NAME = 40


class Entry(NamedTuple):
    """One match, in words."""

    match: Summary
    title: str
    date: str
    players: str = ""
    result: str = ""
    """Who won, or the score; then its length, and any mark."""
    is_playable: bool = False
    can_review: bool = False
    event: str = ""
    """The league or the tournament, and the round."""
    opponent: Opponent | None = None
    """The named opponent that played, if just one did."""

    @property
    def facts(self) -> str:
        return " · ".join(filter(None, (self.players, self.result, self.event)))

    @property
    def line(self) -> str:
        return " · ".join(filter(None, (self.title, self.facts)))

    @property
    def delete_question(self) -> Message:
        date = f"#{self.match.id}" if self.date == when(None) else self.date
        return Message("files.delete-one", title=self.title, date=date)


def find(arcade: Arcade, only: Filter, latest: int = -1, skip: int = 0) -> list[Summary]:
    """Oldest first. It raises if the store cannot be read."""
    _complete_names(arcade, only)
    return arcade.store.database.read(lambda db: listings.listing(db, latest, skip, only))


def count(arcade: Arcade, only: Filter) -> int:
    _complete_names(arcade, only)
    return arcade.store.read(lambda db: listings.count(db, only), 0)


def has_puzzles(arcade: Arcade, only: Filter = LIBRARY) -> bool:
    return count(arcade, only._replace(state="puzzles")) > 0


def why_empty(arcade: Arcade, only: Filter, nothing_yet: str = "files.no-saves") -> Message:
    """What a list says in place of its rows."""
    if only.state == "all" and count(arcade, only._replace(state="arena")):
        return Message("files.only-arena")
    if only.state == "all" and has_puzzles(arcade, only):
        return Message("files.only-puzzles")
    return Message(nothing_yet if only._replace(guest=None) == LIBRARY else "files.none-found")


def _complete_names(arcade: Arcade, only: Filter) -> None:
    for match_id in arcade.store.read(listings.unseated, ()) if only.player or only.search else ():
        with suppress(Refusal):
            arcade.seating(match_id)


def entry(arcade: Arcade, match: Summary) -> Entry:
    text, date = arcade.text, when(match.played_at)
    if match.game not in registry.names():
        return Entry(match, printable(match.game), date, result=text("files.unavailable"))
    try:
        loaded = arcade.load(match.id)
        seating = loaded.stored.seating or arcade.seating(match.id)
    except Refusal:
        return Entry(match, text(f"{match.game}.title"), date, result=text("files.damaged"))
    game, log = registry.load(match.game), loaded.log
    opponents = opponents_in(game, log.options, seating)
    seating = _with_names(seating, opponents, text)
    is_ours = match.played_at is not None and not match.scripted
    facts = [
        *_outcome(game, text, log, seating, is_ours=is_ours),
        game.length(log.options, log.actions),
    ]
    if match.played_at is None:
        date = printable(game.recorded_date(log.options) or when(loaded.stored.recorded_at))
        facts.append(Message("files.imported"))
    elif match.arena:
        facts.append(Message("files.arena"))
        facts[0] = facts[0] if log.over else Message("arena.stopped")
        if quitters := [_name(game, text, each) for each in seating if each.occupant.forfeited]:
            facts.insert(1, Message("files.forfeit-by", names=quitters))
    elif match.assisted:
        mark = log.occasion.unranked_mark(began_ranked=loaded.stored.began_ranked)
        facts.append(Message("files.scripted") if match.scripted else mark)
    title, caption = captions.caption(text, match), game.caption(log.options)
    has_skill = caption is not None and bool(caption.details.get("skill"))
    players = _players(game, text, seating, with_skill=not has_skill)
    result = " · ".join(text(fact).strip() for fact in facts if fact)
    if any(name in title for name in game.seat_names(log.options).values()):
        players = ""  # The title of an imported game names them already.
    has_review = reviews.can_review(log, was_played_here=match.played_at is not None)
    event = captions.event_of(text, log.options)
    find_round = partial(leagues.round_of_match, match_id=match.id)
    if match.arena and (found := arcade.store.read(find_round, None)):
        event = captions.event_of(text, {"event": found[0], "round": found[1]})
    only = next(iter(opponents.values())) if len(opponents) == 1 else None
    return Entry(match, title, date, players, result, True, has_review, event, only)


def _with_names(seating: Seating, opponents: Mapping[Seat, Opponent], text: Translator) -> Seating:
    return tuple(
        Sitting(
            seat,
            who._replace(name=text(opponents[seat].title)) if seat in opponents else who,
            payoff,
        )
        for seat, who, payoff in seating
    )


def _name(game: Game, text: Translator, sitting: Sitting, *, with_skill: bool = True) -> str:
    seat, who, _ = sitting
    if who.name:
        return printable(who.name[:_LONGEST_NAME])
    if not who.is_person:
        key = "files.computer" if who.skill and with_skill else "files.the-computer"
        return text(key, skill=who.skill)
    return people.seat_label(game, text, seat)


def _players(game: Game, text: Translator, seating: Seating, *, with_skill: bool) -> str:
    names = [_name(game, text, sitting, with_skill=with_skill) for sitting in seating]
    if len(names) == 2 and not game.real_time:
        return text("files.against", first=names[0], second=names[1])
    has_a_name = any(each.occupant.name for each in seating)
    return ", ".join(names) if len(names) > 2 or has_a_name else ""


def _outcome(
    game: Game, text: Translator, log: MatchLog, seating: Seating, *, is_ours: bool
) -> list[Message]:
    if not log.over:
        return [Message("files.unfinished")]
    if log.occasion.puzzle:
        with suppress(Refusal):  # It has no record, so it is played through to see.
            result = Match.restore(game, log).log().result
            return [Message(f"puzzles.listed.{'solved' if result and result.won else 'unsolved'}")]
    if game.real_time and log.result:
        return [Message("files.score", score=log.result.score, name=log.result.name or "")]
    payoffs = [sitting.payoff or 0 for sitting in seating]
    if game.real_time and any(payoffs):  # From a room, which leaves no record here.
        return [Message("files.score", score=payoffs[0], name="")]
    if len(seating) == 1 or game.real_time:
        return [Message("files.finished")]
    if min(payoffs) == max(payoffs):
        return [Message("files.drawn")]
    winners = [_name(game, text, each) for each in seating if each.payoff == max(payoffs)]
    # Payoffs that are more than a win or a loss are scores, and worth showing.
    scores = [Message("files.scores", scores=payoffs)] * (min(payoffs) >= 0)
    persons = [each for each in seating if each.occupant.is_person]
    if is_ours and len(persons) == 1 and not persons[0].occupant.name:
        has_won = persons[0].payoff == max(payoffs)
        return [Message("files.you-won" if has_won else "files.you-lost"), *scores]
    return [Message("files.won", winners=winners), *scores]


def export_costs_rank(log: MatchLog) -> bool:
    """A match file holds the seed, and with it the secret and the dice that are yet to come."""
    is_known = log.game in registry.names()
    return not (log.over or log.assisted) and (not is_known or registry.load(log.game).has_secrets)


def origin_of(arcade: Arcade, log: MatchLog) -> Origin:
    """The names and the date of a match that was played here, if it is stored."""

    def read(db: Connection) -> Origin:
        match_id = matches.own_copy(db, log)
        return matches.load(db, match_id).origin if match_id else Origin()

    return arcade.store.peek(read, Origin())


def export(arcade: Arcade, chosen: Sequence[Loaded], path: Path) -> list[Message]:
    """Returns what to tell the player."""
    spoilt = [each.stored.id for each in chosen if export_costs_rank(each.log)]
    files = [(each.log, each.origin) for each in chosen]

    def mark_and_write(db: Connection) -> None:
        """In one transaction: a file that cannot be written costs no rank."""
        for match_id in spoilt:
            matches.forfeit_rank(db, match_id)
        exchange.export(files, path)

    if spoilt:
        try:
            arcade.store.database.write(mark_and_write)
        except Unavailable as failure:
            # A lock will lift. A store that can never be written must still give up its games.
            if failure.message.key == "common.store.locked":
                raise
            exchange.export(files, path)
    else:
        exchange.export(files, path)
    key = "files.exported" if len(chosen) == 1 else "files.exported-many"
    written = Message(key, path=str(path), count=len(chosen))
    return [written, *(Message("files.export-assists", id=match_id) for match_id in spoilt)]


def delete(arcade: Arcade, match_ids: Sequence[int]) -> Message:
    arcade.store.database.write_in_turns(match_ids, matches.delete)
    return Message("files.deleted", count=len(match_ids))
