"""How a player's practice stands today, in the words that every front end shows."""

import datetime
from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import Literal, NamedTuple

from oraksil import registry
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.player import PlayerId
from oraksil.core.puzzle import puzzle_in
from oraksil.core.rating import Rating
from oraksil.storage.tables import cards, dailies, grades, practice_items, puzzles
from oraksil.storage.tables.practice_items import Item
from oraksil.text.translator import Translator

ITEMS, MOST_MISTAKES = 8, 4
"""At a little over a minute for each, that is ten minutes."""
_PUZZLES_THAT_SHOW_THE_RULES_ARE_KNOWN = 5
_ONE_DAY = datetime.timedelta(days=1)

State = Literal["new", "begun", "done"]
Mark = Literal["solved", "missed", "next", "waiting"]


class Step(NamedTuple):
    """One item, as it is shown."""

    game: str
    place: Message
    why: Message
    mark: Mark
    onward: Message
    """What the button that leads on from it says."""


class Day(NamedTuple):
    date: str
    items: Sequence[Item] = ()
    """Empty until the player has begun."""
    mistakes_due: int = 0
    """Today if they have not begun, and else tomorrow."""

    @property
    def next_item(self) -> Item | None:
        return next((item for item in self.items if not item.done), None)

    @property
    def state(self) -> State:
        return "begun" if self.next_item else "done" if self.items else "new"

    @property
    def status(self) -> Message:
        count, due = len(self.items), min(self.mistakes_due, MOST_MISTAKES)
        if self.state == "new":
            return Message("practice.status.due" if due else "practice.status.new", due=due)
        done = [item for item in self.items if item.done]
        solved = sum(bool(item.solved) for item in done)
        kind = "hard" if self.state == "done" and not solved else self.state
        return Message(f"practice.status.{kind}", done=len(done), solved=solved, count=count)

    @property
    def steps(self) -> list[Step]:
        return [self.step_of(item) for item in self.items]

    def step_of(self, item: Item) -> Step:
        number, count = self.items.index(item) + 1, len(self.items)
        mark: Mark = "next" if item == self.next_item else "waiting"
        if item.done:
            mark = "solved" if item.solved else "missed"
        place = Message("practice.place", number=number, count=count)
        onward = Message("practice.finish" if number == count else "practice.next")
        return Step(item.game, place, _why(item, self.date), mark, onward)


def day_of(db: Connection | None, player: PlayerId) -> Day:
    if db is None:
        return Day(str(dailies.today()))
    date = practice_items.current_date(db, player)
    items = [i for i in practice_items.of_day(db, player, date) if i.game in registry.names()]
    due_by = datetime.date.fromisoformat(date) + _ONE_DAY * bool(items)
    return Day(date, items, len(cards.due_by(db, player, str(due_by))))


def kind_of_puzzles(game: str) -> Literal["puzzle", "drill"]:
    """A game with a coach gives the mistakes and the puzzles. Any other's puzzles are drills."""
    return "puzzle" if registry.has_part(game, "coach") else "drill"


def match_of(item: Item) -> Match | None:
    """None if it is damaged. A backup may be a stranger's, so it is checked as a file is."""
    with suppress(Refusal):
        game = registry.load(item.game)
        match = Match(game, game.restore(item.options), item.seed)
        return match if match.occasion.puzzle else None
    return None


def summary(db: Connection, player: PlayerId, day: Day) -> list[Message]:
    """For a day that is done: how the ratings moved, the run of days, and what comes tomorrow."""
    games = dict.fromkeys(item.game for item in day.items)
    moved = [_rating_change(db, player, game, day.items) for game in games]
    kind = "many" if day.mistakes_due > MOST_MISTAKES else "some" if day.mistakes_due else "none"
    tomorrow = Message(f"practice.tomorrow.{kind}", due=day.mistakes_due, most=MOST_MISTAKES)
    return [*filter(None, [*moved, days_practised(db, player)]), tomorrow]


def days_practised(db: Connection, player: PlayerId) -> Message | None:
    if not (dates := set(practice_items.days_practised(db, player))):
        return None
    # Today's may still be to come.
    in_a_row, day = 0, dailies.today() - _ONE_DAY * (str(dailies.today()) not in dates)
    while str(day) in dates:
        in_a_row, day = in_a_row + 1, day - _ONE_DAY
    key = "practice.days-in-a-row" if in_a_row > 1 else "practice.days"
    return Message(key, days=len(dates), row=in_a_row)


def game_to_learn(db: Connection | None, player: PlayerId) -> str | None:
    """One that has lessons, and whose rules the player may not know yet."""
    for game in registry.with_part("lessons"):
        solved = sum(puzzles.tried(db, player, game).values()) if db else 0
        has_played = db is not None and grades.has_played(db, player, game)
        if not has_played and solved < _PUZZLES_THAT_SHOW_THE_RULES_ARE_KNOWN:
            return game
    return None


def day_in_words(day: datetime.date, today: datetime.date) -> Message:
    """
    >>> Translator("en")(day_in_words(datetime.date(2026, 12, 29), datetime.date(2026, 12, 31)))
    'on Tuesday'
    """
    if (ago := max(0, (today - day).days)) < 2:
        return Message("practice.when.yesterday" if ago else "practice.when.today")
    if ago < 7:
        return Message(f"practice.when.weekday.{day.isoweekday()}")
    return Message("practice.when.days-ago", days=ago)


def theme_in_words(game: str, theme: str) -> Message | str:
    """A later release, or a plug-in, may have no words for it."""
    return Message(key) if Translator("en").knows(key := f"{game}.theme.{theme}") else theme


def _why(item: Item, date: str) -> Message:
    key = f"practice.why.{item.reason}"
    if item.reason == "weakest":
        return Message(key, theme=theme_in_words(item.game, item.detail))
    if not item.reason.startswith("mistake"):
        return Message(key)
    with suppress(ValueError):
        made_on, today = map(datetime.date.fromisoformat, (item.detail, date))
        return Message(key, when=day_in_words(made_on, today))
    return Message(key, when=Message("practice.when.earlier"))


def _rating_change(
    db: Connection, player: PlayerId, game: str, items: Sequence[Item]
) -> Message | None:
    names = set()
    for item in items:
        with suppress(Refusal, TypeError):  # It is damaged.
            if item.game == game and (puzzle := puzzle_in(item.options)):
                names.add(puzzle.name)
    tries = puzzles.rated_tries(db, player, game)
    ratings = [Rating().value, *(each.rating_after for each in tries)]
    if not (places := [place for place, each in enumerate(tries) if each.name in names]):
        return None
    before, after = round(ratings[places[0]]), round(ratings[places[-1] + 1])
    key = f"practice.{kind_of_puzzles(game)}-change"
    return Message(key, game=Message(f"{game}.title"), before=before, after=after)
