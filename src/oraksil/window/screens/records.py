"""Records: totals, a ranking and a chart for each game."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from oraksil import registry
from oraksil.arcade.players import people, standings
from oraksil.core.message import Message
from oraksil.core.player import Player
from oraksil.storage.tables import players, records, statistics
from oraksil.storage.tables.records import Record, Whose
from oraksil.text.dates import when
from oraksil.text.translator import printable
from oraksil.window import theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.controls import Callback, split_row
from oraksil.window.page import Page, body_area
from oraksil.window.screens.dialogs import Question
from oraksil.window.screens.players import switch_player
from oraksil.window.shell import Shell


class Records(Page):
    def __init__(self, shell: Shell, game: str | None = None) -> None:
        super().__init__(shell, "common.records")
        self._store = shell.arcade.store
        self._player = self._store.peek(people.current, None)
        self._has_players = bool(self._store.peek(players.local, ()))
        names = registry.names()
        latest = list(filter(None, map(self._latest, names)))
        game = game or (max(latest, key=lambda r: r.id or 0).game if latest else names[0])
        self._choose_game(names.index(game))

    def title(self) -> str:
        if self._player:
            return self.text("players.owned", name=self._player.name, what=super().title())
        return self.text("records.everyones") if self._has_players else super().title()

    def tools(self) -> Sequence[tuple[str, Callback | None]]:
        if not self._has_players:
            return ()
        return [
            ("records.everyone", partial(self._show, None) if self._player else None),
            ("players.title", partial(switch_player, self.shell, self._show_current)),
        ]

    def _show_current(self) -> None:
        self._show(self._store.peek(people.current, None))

    def _show(self, player: Player | None) -> None:
        self._player = player
        self._choose_game(registry.names().index(self._game.name))

    def _whose(self, game: str) -> Whose:
        return standings.whose_here(registry.load(game), self._player and self._player.id)

    def _latest(self, game: str) -> Record | None:
        return self._store.read(lambda db: standings.latest(db, game, self._whose(game)), None)

    def _choose_game(self, index: int) -> None:
        self._game = game = registry.load(registry.names()[index])
        read, whose = self._store.read, self._whose(game.name)
        self._totals = read(lambda db: statistics.totals(db, game.name, whose), statistics.Totals())
        self._categories = list(read(lambda db: records.categories(db, game.name, whose), ()))
        self._imported = len(read(lambda db: records.imported(db, game.name), ()))
        if self._categories:
            last = self._latest(game.name)
            places = (
                n for n, each in enumerate(self._categories) if last and each == last.category
            )
            self._choose_category(next(places, 0))

    def _choose_category(self, index: int) -> None:
        self._category = index
        game, category, read = self._game, self._categories[index], self._store.read
        whose = self._whose(game.name)
        self._ranking = read(lambda db: standings.ranking(db, game, category, whose), ())
        self._chart = read(lambda db: standings.chart(db, game, category, whose), None)

    def draw_body(self, canvas: Canvas) -> None:
        area = body_area()
        row = FRect(area.left, area.top + 4, area.width, theme.BUTTON_HEIGHT)
        titles = [self.text(f"{name}.title") for name in registry.names()]
        chosen = registry.names().index(self._game.name)
        widgets.chooser(canvas, self.controls, row, titles, chosen, self._choose_game)
        if not self._categories:
            canvas.text(self.text("records.none"), area.center, colour=theme.MUTED, align="centre")
            return
        if self._imported and not self._player:
            label = self.text("window.records.delete-imported", count=self._imported)
            place = FRect(area.right - 280 - 104 * len(self.tools()), 16, 280, 40)
            self.controls.button(canvas, place, label, self._delete_imported, size=theme.SMALL)
        self._draw_totals(canvas, FRect(area.left, row.bottom + 12, area.width, 88))
        row.top += 156
        titles = [standings.heading(self.text, self._game, each) for each in self._categories]
        widgets.stepper(canvas, self.controls, row, titles, self._category, self._choose_category)
        rest = FRect(area.left, row.bottom + 12, area.width, area.bottom - row.bottom - 12)
        left, right = split_row(rest, 2)
        score = self.text(f"{self._game.name}.score")
        heading = self.text("records.ranking-of", category=score)
        self._draw_ranking(canvas, widgets.panel(canvas, left, heading))
        if chart := self._chart:
            widgets.bar_chart(
                canvas, widgets.panel(canvas, right, self.text(chart.title)), chart.bars
            )

    def _delete_imported(self) -> None:
        name = self._game.name

        def delete() -> None:
            count = self._store.database.write(lambda db: records.delete_imported(db, name))
            self._choose_game(registry.names().index(name))
            self.shell.notify(Message("files.deleted-scores", count=count), 2)

        question = Message(
            "files.delete-scores", game=Message(f"{name}.title"), count=self._imported
        )
        self.shell.push(Question(self.shell, question, "files.delete", delete))

    def _draw_totals(self, canvas: Canvas, area: FRect) -> None:
        totals = self._totals._asdict()
        for place, (name, value) in zip(split_row(area, len(totals)), totals.items(), strict=True):
            inside = widgets.panel(canvas, place, self.text(f"window.records.{name}"))
            canvas.text(f"{value:,}", inside.midleft, theme.TITLE, bold=True, room=inside.width)

    def _draw_ranking(self, canvas: Canvas, area: FRect) -> None:
        if not self._ranking:
            canvas.paragraph(self.text("records.none-ranked"), area, colour=theme.MUTED)
        for rank, record in enumerate(self._ranking, 1):
            y, colour = area.top + rank * 34 - 16, theme.ACCENT if rank == 1 else theme.TEXT
            canvas.text(str(rank), (area.left + 24, y), colour=theme.MUTED, align="right")
            score = f"{record.score:,}"
            canvas.text(
                score, (area.left + 130, y), colour=colour, align="right", bold=True, room=96
            )
            canvas.text(printable(record.name or ""), (area.left + 150, y), colour=colour, room=150)
            canvas.text(when(record.played_at), (area.right, y), 15, theme.MUTED, align="right")
