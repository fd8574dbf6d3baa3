"""Records and rankings as console tables."""

from collections.abc import Iterator, Sequence

from oraksil.console.io import Console
from oraksil.core.game import Game
from oraksil.core.message import Message
from oraksil.storage.store import Store
from oraksil.storage.tables import records, statistics
from oraksil.storage.tables.records import Record
from oraksil.text.dates import when
from oraksil.text.translator import Translator

RECENT = 20


def records_menu(console: Console, store: Store, game: Game) -> None:
    text = console.text
    entries = [text("records.all"), text("records.ranking"), text("common.back")]
    while (picked := console.choose(text("common.records"), entries)) in (0, 1):
        if picked == 0:
            _show_history(console, game, store.read(lambda db: records.latest(db, game.name), ()))
        else:
            _pick_ranking(console, store, game)
        for notice in store.notices():
            console.warn(notice)


def show_overview(console: Console, store: Store, game: Game, *, with_history: bool) -> None:
    console.write()
    console.say(f"{game.name}.title", "bold reverse")
    recent = store.read(lambda db: records.latest(db, game.name, RECENT), ())
    if recent:
        _show_standings(console, store, game, recent if with_history else ())
    else:
        console.say("records.none")
    if kinds := store.read(lambda db: records.categories(db, game.name, "programs"), ()):
        titles = "; ".join(console.text(game.category_title(kind)) for kind in kinds)
        console.say(Message("records.scripted", categories=titles), "dim")


def _show_standings(console: Console, store: Store, game: Game, recent: Sequence[Record]) -> None:
    totals = store.read(lambda db: statistics.totals(db, game.name), statistics.Totals())
    console.say(totals.summary())
    for category in store.read(lambda db: records.categories(db, game.name), ()):
        _show_ranking(console, store, game, category)
    if recent:
        _show_history(console, game, recent, first=totals.played - len(recent) + 1)


def _pick_ranking(console: Console, store: Store, game: Game) -> None:
    played = store.read(lambda db: records.categories(db, game.name), ())
    categories = list(dict.fromkeys([*game.ranking.categories, *played]))
    if not categories:
        console.say("records.none")
        return
    titles = [console.text(game.category_title(category)) for category in categories]
    picked = console.choose(console.text("records.ranking"), titles)
    if picked is not None:
        _show_ranking(console, store, game, categories[picked])


def _show_ranking(console: Console, store: Store, game: Game, category: str) -> None:
    text = console.text
    title = text("records.ranking-of", category=game.category_title(category))
    best = store.read(lambda db: records.ranking(db, game, category), ())
    if not best:
        console.write(f"{title} - {text('records.none-ranked')}")
        return
    headings = [text("records.rank"), text(f"{game.name}.score"), text("records.date")]
    rows = [(rank, _score(record), when(record.played_at)) for rank, record in enumerate(best, 1)]
    console.table(f"{title}, {text('records.best', score=best[0].score)}", headings, rows)
    if game.ranking.charted:
        console.write()
        bars = store.read(lambda db: statistics.histogram(db, game.name, category), None)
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
