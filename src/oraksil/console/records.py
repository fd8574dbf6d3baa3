"""Records and rankings as console tables."""

from collections.abc import Iterator, Sequence

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.players import people, standings
from oraksil.console.io import Console, Deed
from oraksil.console.players import switch_entries
from oraksil.core.game import Game
from oraksil.core.message import Message
from oraksil.storage.store import Store
from oraksil.storage.tables import records, statistics
from oraksil.storage.tables.records import Record
from oraksil.text.dates import when
from oraksil.text.translator import Translator

RECENT = 20


def records_menu(console: Console, arcade: Arcade, game: Game) -> None:
    text = console.text
    while True:
        shown = _Records(console, arcade.store, game)
        entries: list[Deed] = [
            (text("records.all"), shown.show_history),
            (text("records.ranking"), shown.pick_ranking),
            (text("common.back"), None),
            *switch_entries(console, arcade),
        ]
        if shown.player:
            everyones = _Records(console, arcade.store, game, of_everyone=True)
            entries.append((text("records.everyones"), everyones.show_standings))
        if not console.offer(shown.titled("common.records"), entries):
            return
        for notice in arcade.store.notices():
            console.warn(notice)


def show_overview(console: Console, store: Store, game: Game, *, with_history: bool) -> None:
    shown = _Records(console, store, game)
    console.write()
    console.write_prose(shown.titled(f"{game.name}.title"), "bold reverse")
    shown.show_standings(with_history=with_history)
    if kinds := store.read(lambda db: records.categories(db, game.name, "programs"), ()):
        titles = "; ".join(console.text(game.category_title(kind)) for kind in kinds)
        console.say(Message("records.scripted", categories=titles), "dim")


class _Records:
    """The current player's at one game, or everyone's if nobody has given a name."""

    def __init__(
        self, console: Console, store: Store, game: Game, *, of_everyone: bool = False
    ) -> None:
        self._console, self._read, self._game = console, store.read, game
        self.player = None if of_everyone else store.peek(people.current, None)
        self._whose = standings.whose_here(game, self.player and self.player.id)

    def titled(self, key: str) -> str:
        title = self._console.text(key)
        if self.player:
            return self._console.text("players.owned", name=self.player.name, what=title)
        return title

    def show_history(self) -> None:
        _show_history(self._console, self._game, self._latest(-1))

    def show_standings(self, *, with_history: bool = False) -> None:
        if not (recent := self._latest(RECENT)):
            self._console.say("records.none")
            return
        name, nothing = self._game.name, statistics.Totals()
        totals = self._read(lambda db: statistics.totals(db, name, self._whose), nothing)
        self._console.say(totals.summary())
        for category in self._categories():
            self._show_ranking(category)
        if with_history:
            _show_history(self._console, self._game, recent, totals.played - len(recent) + 1)

    def pick_ranking(self) -> None:
        console, game = self._console, self._game
        categories = list(dict.fromkeys([*game.ranking.categories, *self._categories()]))
        if not categories:
            console.say("records.none")
            return
        titles = [console.text(game.category_title(category)) for category in categories]
        picked = console.choose(console.text("records.ranking"), titles)
        if picked is not None:
            self._show_ranking(categories[picked])

    def _latest(self, length: int) -> Sequence[Record]:
        name, whose = self._game.name, self._whose
        return self._read(
            lambda db: standings.signed(db, records.latest(db, name, length, whose=whose)), ()
        )

    def _categories(self) -> Sequence[str]:
        return self._read(lambda db: records.categories(db, self._game.name, self._whose), ())

    def _show_ranking(self, category: str) -> None:
        console, text, game, whose = self._console, self._console.text, self._game, self._whose
        title = text("records.ranking-of", category=game.category_title(category))
        best = self._read(lambda db: standings.ranking(db, game, category, whose), ())
        if not best:
            console.write(f"{title} - {text('records.none-ranked')}")
            return
        headings = [text("records.rank"), text(f"{game.name}.score"), text("records.date")]
        rows = [(rank, _score(each), when(each.played_at)) for rank, each in enumerate(best, 1)]
        console.table(f"{title}, {text('records.best', score=best[0].score)}", headings, rows)
        if game.ranking.charted:
            console.write()
            bars = self._read(lambda db: statistics.histogram(db, game.name, category, whose), None)
            console.chart(bars or {})


def _show_history(console: Console, game: Game, history: Sequence[Record], first: int = 1) -> None:
    text = console.text
    if not history:
        console.say("records.none")
        return
    headings = ["#", text("records.category"), text(f"{game.name}.score"), text("records.date"), ""]
    rows = [
        (
            number,
            text(game.category_title(record.category)),
            _score(record),
            when(record.played_at),
            ", ".join(_marks(text, record)),
        )
        for number, record in enumerate(history, first)
    ]
    console.table(text("records.all" if first == 1 else "records.recent"), headings, rows)


def _marks(text: Translator, record: Record) -> Iterator[str]:
    """Who won, where a game's records name a winner; and whether it was assisted."""
    if text.knows(winner := f"{record.game}.winner.{record.details.get('winner')}"):
        yield text(winner)
    if record.assisted:
        yield text("records.assisted")


def _score(record: Record) -> str:
    return f"{record.score} {record.name or ''}".strip()
