"""The daily challenges: each date's matches, how a player stands with them, and par."""

import datetime
from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import TYPE_CHECKING, Literal, NamedTuple

from oraksil import registry
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.occasion import Occasion
from oraksil.core.player import PlayerId
from oraksil.storage.tables import dailies, players
from oraksil.storage.tables.dailies import Try
from oraksil.text.translator import Translator

if TYPE_CHECKING:
    from oraksil.arcade.room import Room


_WEEKS = 5
_DAY = datetime.timedelta(days=1)


def read_date(typed: str | None) -> str:
    """By default, today's."""
    try:
        date = dailies.today() if typed is None else datetime.date.fromisoformat(typed.strip())
    except ValueError:
        raise Refusal("option", "daily.bad-date", date=typed) from None
    if date > dailies.today():
        raise Refusal("option", "daily.future", date=str(date))
    return str(date)


def unless_today(date: str | None) -> str | None:
    """None for today, so that a screen which is left open over midnight moves on with the day."""
    return None if date == str(dailies.today()) else date


def match_of(name: str, date: str) -> Match:
    """The same on every installation, and in every release. Only today's is ranked."""
    from hashlib import sha256

    if name not in (games := registry.with_part("challenge")):
        raise Refusal("game", "daily.no-such-game", game=name, games=games)
    game, seed = registry.load(name), int.from_bytes(sha256(f"{name} {date}".encode()).digest()[:6])
    options = game.with_defaults(
        Occasion(daily=date).added_to(registry.challenge_part(name).daily_options(seed))
    )
    return Match(game, options, seed, assisted=date != str(dailies.today()))


def is_official(match: Match) -> bool:
    """A match file can name a date, and be any match at all."""
    if not match.occasion.daily:
        return False
    with suppress(Refusal):
        days = match_of(match.game.name, read_date(match.occasion.daily))
        return (days.seed, days.options) == (match.seed, match.options)
    return False


def par(name: str, date: str) -> int:
    """What our best bot scores in the player's seat. It knows no more than they do."""
    from oraksil.arcade.room import Room

    room = Room(match := match_of(name, date))
    coach = registry.bot_part(name).GameBot(match.options)
    while not match.over:
        if room.computer_to_act:
            room.commit(room.decide())
        else:
            match.act(coach.hint(match.view()).action, merge=True)
    return dailies.score_in(match.log(), room.seating)


class Day(NamedTuple):
    date: str
    mark: Literal["kept", "late", "open", "future"]
    """`kept` if a challenge was finished on that day, and `late` if only afterwards."""

    @property
    def label(self) -> str:
        """The first of a month tells which month it is."""
        date = datetime.date.fromisoformat(self.date)
        return f"{date.month}/1" if date.day == 1 else str(date.day)


class Overview(NamedTuple):
    """What every Home shows."""

    date: str
    today: str
    tries: dict[str, Try | None]
    """By game."""
    streak: int
    calendar: list[Day]
    """Whole weeks, from a Monday, up to this one."""
    whose: str = ""
    """The player's name, if they have one."""

    @property
    def done(self) -> int:
        return sum(each is not None and each.score is not None for each in self.tries.values())

    @property
    def summary(self) -> Message:
        return Message("daily.summary", done=self.done, count=len(self.tries), streak=self.streak)

    def state(self, game: str) -> Literal["new", "begun", "done"]:
        attempt = self.tries[game]
        return "new" if attempt is None else "begun" if attempt.score is None else "done"

    def status(self, game: str) -> Message:
        if (attempt := self.tries[game]) and attempt.score is not None:
            key = "daily.status.unranked" if attempt.assisted else "daily.status.done"
            return Message(key, score=in_words(game, attempt.score))
        return Message(f"daily.status.{self.state(game)}")


def overview(db: Connection | None, player: PlayerId, date: str | None = None) -> Overview:
    """With no database, nothing has been played."""
    today = dailies.today()
    date, monday = date or str(today), today - _DAY * (today.weekday() + 7 * (_WEEKS - 1))
    dates = [str(monday + _DAY * number) for number in range(7 * _WEEKS)]
    recent = dailies.between(db, player, dates[0], dates[-1]) if db else []

    def day(date: str) -> Day:
        ended = [each.is_on_time for each in recent if each.date == date and each.finished_on]
        if ended:
            return Day(date, "kept" if any(ended) else "late")
        return Day(date, "future" if date > str(today) else "open")

    tries = {
        g: dailies.find(db, player, date, g) if db else None
        for g in registry.with_part("challenge")
    }
    streak = dailies.streak(db, player) if db else 0
    whose = players.name_of(db, player) if db else ""
    return Overview(date, str(today), tries, streak, list(map(day, dates)), whose)


def in_words(game: str, score: int) -> Message:
    return Message(f"{game}.challenge.score", score=score)


class Report(NamedTuple):
    """A finished try."""

    game: str
    date: str
    score: int
    par: int
    is_ranked: bool
    marks: Sequence[str]
    streak: int

    @property
    def beside_par(self) -> Message:
        lead = self.score - self.par
        lead *= -1 if registry.load(self.game).ranking.lowest_first else 1
        key = (
            "daily.par.beaten"
            if lead > 0
            else "daily.par.level"
            if not lead
            else "daily.par.missed"
        )
        return Message(
            key, score=in_words(self.game, self.score), par=in_words(self.game, self.par)
        )

    def to_paste(self, text: Translator) -> str:
        title = text("daily.share.title", date=self.date, game=Message(f"{self.game}.title"))
        scores = {name: in_words(self.game, getattr(self, name)) for name in ("score", "par")}
        facts = [text("daily.share.score", **scores)]
        facts += [text("daily.share.unranked")] * (not self.is_ranked)
        facts += [text("daily.share.streak", streak=self.streak)] * (self.streak > 1)
        return "\n".join([title, " · ".join(facts), *self.marks])


def report(room: "Room", par: int, streak: int) -> Report:
    match, name = room.match, room.game.name
    score, marks = dailies.score_in(match.log(), room.seating), registry.challenge_part(name).marks
    date = str(match.occasion.daily)
    return Report(name, date, score, par, not match.assisted, marks(match.view()), streak)
