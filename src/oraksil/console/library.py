"""Stored matches in the console."""

import os.path
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import get_args

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.library import library
from oraksil.arcade.room import Room
from oraksil.arcade.training import reviews
from oraksil.console.io import QUIT_WORDS, Console, Deed
from oraksil.console.review import show_review, show_study, study
from oraksil.console.seat_names import names_in, saying_names
from oraksil.core.message import Message, Refusal
from oraksil.core.replay import Replay
from oraksil.core.rules import Seat
from oraksil.storage.formats import exchange
from oraksil.storage.imports import imported_scores
from oraksil.storage.tables import records
from oraksil.storage.tables.listings import LIBRARY, State, Summary
from oraksil.text.lines import keys_of
from oraksil.text.translator import printable

_PAGE = 7


def show_entry(console: Console, entry: library.Entry) -> None:
    start = f"{entry.match.id:>5}  {entry.date:<16}  "
    if not console.is_terminal:  # One line each, for grep.
        console.write(start, entry.line)
        return
    console.write((start, "dim"), (entry.title, "bold"))
    console.write_prose(entry.facts, indent=7)


def export(console: Console, arcade: Arcade, match_ids: Sequence[int], path: Path) -> None:
    chosen = [arcade.load_to_show(match_id) for match_id in match_ids]
    is_at_stake = len(chosen) == 1 and library.export_costs_rank(chosen[0].log)
    if is_at_stake and console.has_person and not console.confirm("files.export-question"):
        console.say("files.not-exported")
        return
    for message in library.export(arcade, chosen, path):
        console.write(console.text(message))  # Unwrapped, so that a path can be copied.


def delete_scores(console: Console, arcade: Arcade, game: str, *, asks: bool = True) -> None:
    database = arcade.store.database
    count = len(database.read(lambda db: records.imported(db, game)))
    question = Message("files.delete-scores", count=count, game=Message(f"{game}.title"))
    if count and asks and not console.confirm(question):
        console.say("files.not-deleted")
        return
    count = database.write(lambda db: imported_scores.delete_all(db, game))
    console.say("files.deleted-scores", count=count)


def resume(console: Console, arcade: Arcade, match: Summary, play: Callable[[Room], None]) -> None:
    """Under `--no-save` this costs the stored match its rank, so a person is asked first."""
    is_at_stake = console.has_person and arcade.resuming_costs_rank(match)
    if not is_at_stake or console.confirm("files.no-save-question"):
        play(arcade.resume(match.id))


class LibraryMenu:
    """A page of matches, the latest first, and what can be done with them."""

    def __init__(
        self,
        console: Console,
        arcade: Arcade,
        play: Callable[[Room], None],
        watch: Callable[[Replay], None],
    ) -> None:
        self._console = console
        self._text = console.text
        self._arcade = arcade
        self._play = play
        self._watch = watch
        self._only = LIBRARY
        self._skip = 0

    def run(self) -> None:
        while True:
            total = library.count(self._arcade, self._only)
            self._skip = self._skip if self._skip < total else 0
            page = library.find(self._arcade, self._only, _PAGE, self._skip)[::-1]
            deeds = [*map(self._row, page), *self._tools(total)]
            for notice in self._arcade.store.notices():
                self._console.warn(notice)
            if not page:
                self._console.say(library.why_empty(self._arcade, self._only))
            span = {"first": self._skip + 1, "last": self._skip + len(page), "total": total}
            title = self._text("files.page" if total > _PAGE else "files.library", **span)
            if self._only != LIBRARY:
                title += f" ({self._filter_in_words()})"
            try:
                if not (deeds and self._console.offer(title, deeds)):
                    return
            except Refusal as refusal:
                self._console.warn(refusal.message)

    def _filter_in_words(self) -> str:
        text, only = self._text, self._only
        parts = (
            only.game and text(f"{only.game}.title"),
            only.state != LIBRARY.state and text(f"files.filter.{only.state}"),
            only.search and text("files.filter.searched", words=only.search),
        )
        return ", ".join(part for part in parts if part)

    def _row(self, match: Summary) -> Deed:
        entry = library.entry(self._arcade, match)
        label = entry.line if entry.date == "-" else f"{entry.date}  {entry.line}"
        return label, partial(self._open, entry)

    def _tools(self, total: int) -> list[Deed]:
        text, game = self._text, self._only.game
        tools: list[Deed] = []
        if total > _PAGE:
            has_older = self._skip + _PAGE < total
            tools.append((text("files.older" if has_older else "files.newest"), self._turn_page))
        if total or self._only != LIBRARY or library.has_puzzles(self._arcade):
            tools.append((text("files.filter.title"), self._ask_filter))
        if game and total > 1 and exchange.suffixes(game)[1:]:
            tools.append((text("files.export-all", count=total), partial(self._export_all, game)))
        for name in [game] if game else registry.names():
            if self._arcade.store.read(partial(records.has_imported, game=name), False):
                label = text("files.delete-imported", game=Message(f"{name}.title"))
                tools.append((label, partial(delete_scores, self._console, self._arcade, name)))
        return tools

    def _turn_page(self) -> None:
        self._skip += _PAGE

    def _ask_filter(self) -> None:
        text, choose = self._text, self._console.choose
        games, states = [None, *registry.names()], get_args(State)
        titles = [text(f"{name}.title" if name else "files.filter.all") for name in games]
        if (game := choose(text("files.filter.game"), titles)) is None:
            return
        labels = [text(f"files.filter.{state}") for state in states]
        if (state := choose(text("files.filter.state"), labels)) is None:
            return
        search = printable(self._console.ask(text("files.filter.search-question")))
        self._only = LIBRARY._replace(game=games[game], state=states[state], search=search)
        self._skip = 0

    def _open(self, entry: library.Entry) -> None:
        console, arcade, match = self._console, self._arcade, entry.match
        deeds: dict[str, Callable[[], None]] = {}
        if entry.is_playable:
            if not match.over:
                deeds["common.continue"] = partial(resume, console, arcade, match, self._play)
            deeds["files.watch"] = lambda: self._watch(arcade.replay(match.id))
            if entry.can_review:
                deeds["common.review"] = partial(self._review, match.id)
            name = f"{match.game}-{match.id}{exchange.suffixes(match.game)[-1]}"
            deeds["files.export"] = partial(self._export, [match.id], name)
        deeds["files.delete"] = partial(self._delete, entry)
        labelled = [(self._text(key), deed) for key, deed in deeds.items()]
        console.offer(f"#{match.id} {entry.title}", labelled)

    def _review(self, match_id: int) -> None:
        console, arcade, text = self._console, self._arcade, self._text
        loaded = arcade.load_to_show(match_id)
        log, is_own = loaded.log, loaded.played_at is not None
        if not reviews.has_study(log.game):
            named = saying_names(console, names_in(loaded.origin.occupants))
            show_review(named, log, was_played_here=is_own, store=arcade.store_if_saving)
            return
        show_study(
            console, studied := study(console, log, arcade.store_if_saving, was_played_here=is_own)
        )

        def retry(seat: Seat) -> None:
            self._play(arcade.host_alone(reviews.retry(studied, [seat])))

        def write() -> None:
            if path := self._ask_path(f"{log.game}-review{exchange.suffixes(log.game)[-1]}"):
                exchange.export([(studied.annotated(text), loaded.origin)], path)
                console.write(text("files.exported", path=str(path)))

        offers = reviews.retry_offers(studied, text).items()
        deeds: list[Deed] = [(label, partial(retry, seat)) for seat, label in offers]
        console.offer(text("common.review"), [*deeds, (text("puzzles.export"), write)])

    def _export_all(self, game: str) -> None:
        match_ids = [match.id for match in library.find(self._arcade, self._only)]
        self._export(match_ids, f"{game}{exchange.suffixes(game)[-1]}")

    def _export(self, match_ids: Sequence[int], name: str) -> None:
        if path := self._ask_path(name):
            export(self._console, self._arcade, match_ids, path)

    def _ask_path(self, name: str) -> Path | None:
        answer = self._console.ask(f"{self._text('files.file-name')} [{name}]")
        if keys_of(answer).lower() in QUIT_WORDS:
            return None
        path = Path(os.path.expanduser(answer.strip("\"'") or name)).absolute()  # noqa: PTH111
        question = Message("files.replace-question", path=str(path))
        return path if not os.path.lexists(path) or self._console.confirm(question) else None

    def _delete(self, entry: library.Entry) -> None:
        is_sure = self._console.confirm(entry.delete_question)
        self._console.say(
            library.delete(self._arcade, [entry.match.id]) if is_sure else "files.not-deleted"
        )
