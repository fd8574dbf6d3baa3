"""Picking a name, and each player's page."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from oraksil.arcade.players import career, claim, people
from oraksil.core.message import Message
from oraksil.core.player import Player, checked_name
from oraksil.storage.tables import players
from oraksil.text.translator import printable
from oraksil.window import theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.controls import Callback, split_row
from oraksil.window.page import Page, body_area
from oraksil.window.screens.dialogs import Prompt, Question
from oraksil.window.screens.improvement import ImprovementPage
from oraksil.window.shell import Shell


class NamePicker(Page):
    """`pick` gets a name, which is empty for nobody."""

    def __init__(self, shell: Shell, pick: Callable[[str], object]) -> None:
        super().__init__(shell, "players.who")
        self._pick = pick
        self._known = shell.arcade.store.peek(players.local, ())
        self._current = shell.arcade.store.peek(people.current, None)
        self._pager = widgets.Pager(rows=24)

    def draw_body(self, canvas: Canvas) -> None:
        area = body_area()
        canvas.text(self.text("players.about"), (area.left, 90), theme.SMALL, theme.MUTED, room=912)
        places = split_row(FRect(area.left, 116, area.width, 48), 3)
        self.controls.button(
            canvas, places[0], self.text("players.new"), self._ask, primary=True, default=True
        )
        self.controls.button(
            canvas, places[1], self.text("players.nobody"), partial(self._take, "")
        )
        for index, player in enumerate(self._known[self._pager.shown(len(self._known))]):
            place = places[index % 3].move(0, 76 + 56 * (index // 3))
            name, take = printable(player.name), partial(self._take, player.name)
            label = self.text("players.current", name=name) if player == self._current else name
            self.controls.button(canvas, place, label, take, name=name)
        self._pager.draw(canvas, self.controls, FRect(360, area.bottom - 40, 240, 40))

    def _ask(self) -> None:
        self.shell.push(Prompt(self.shell, Message("players.name"), "", self._confirm))

    def _confirm(self, typed: str) -> None:
        if not (new := self.shell.arcade.new_name(typed)):
            self._take(typed)
            return
        if new.similar:  # Whoever cancels is back at the list, with the keys on that name.
            self.controls.focus, self.controls.shows_focus = printable(new.similar), True
        take = partial(self._take, typed)
        self.shell.push(Question(self.shell, new.question, "players.new", take))

    def _take(self, name: str) -> None:
        self._pick(name and checked_name(name))
        self.shell.back()


class _MergePicker(Page):
    """`merged` is called once the player has been merged into another."""

    def __init__(self, shell: Shell, player: Player, merged: Callback) -> None:
        super().__init__(shell, Message("players.merge-with", name=player.name))
        self._player, self._merged = player, merged
        self._others = [p for p in shell.arcade.store.peek(players.local, ()) if p != player]
        self._pager = widgets.Pager(rows=24)

    def draw_body(self, canvas: Canvas) -> None:
        area = body_area()
        places = split_row(FRect(area.left, 116, area.width, 48), 3)
        for index, other in enumerate(self._others[self._pager.shown(len(self._others))]):
            place = places[index % 3].move(0, 56 * (index // 3))
            self.controls.button(canvas, place, printable(other.name), partial(self._ask, other))
        self._pager.draw(canvas, self.controls, FRect(360, area.bottom - 40, 240, 40))

    def _ask(self, other: Player) -> None:
        def merge() -> None:
            told = self.shell.arcade.merge(self._player, other)
            self._merged()
            self.shell.back()
            self.shell.notify(told, 3)

        question = Message("players.merge-question", name=self._player.name, other=other.name)
        self.shell.push(Question(self.shell, question, "players.merge", merge))


def switch_player(shell: Shell, switched: Callback) -> None:
    """Offers this computer's players. `switched` is called once one of them is playing."""

    def play_as(name: str) -> None:
        shell.arcade.name_company([name])
        switched()

    shell.push(NamePicker(shell, play_as))


class PlayerPage(Page):
    """The results, rating and rivals of the player who is now playing."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "players.title")
        self._arcade = shell.arcade
        self._shown = 0
        self._load()

    def _load(self) -> None:
        store = self._arcade.store
        player = self._player = store.peek(people.current, None)
        self._chapters = store.peek(lambda db: career.page_of(db, player.id), ()) if player else ()
        self._has_others = len(store.peek(players.local, ())) > 1
        self._shown = min(self._shown, max(len(self._chapters) - 1, 0))

    def title(self) -> str:
        return printable(self._player.name) if self._player else super().title()

    def draw_body(self, canvas: Canvas) -> None:
        area, player = body_area(), self._player
        deeds: dict[str, Callback | None] = {
            "practice.page.tab": self._show_improvement,
            "players.who": partial(switch_player, self.shell, self._load),
            "players.rename": partial(self._ask_name, player) if player else None,
            "players.claim": partial(self._ask_claim, player) if player else None,
            "players.merge": partial(self._merge, player) if player and self._has_others else None,
            "players.remove": partial(self._ask_remove, player) if player else None,
        }
        row = FRect(area.left, area.bottom - 44, area.width, 44)
        for place, (key, deed) in zip(split_row(row, len(deeds)), deeds.items(), strict=True):
            is_main = not player and key == "players.who"
            self.controls.button(canvas, place, self.text(key), deed, primary=is_main, size=17)
        if not self._chapters:
            words = self.text("players.empty" if player else "players.about")
            canvas.text(words, area.center, colour=theme.MUTED, align="centre", room=area.width)
            return
        titles = [self.text(f"{chapter.game}.title") for chapter in self._chapters]
        tabs = FRect(area.left, area.top + 4, area.width, theme.BUTTON_HEIGHT)
        widgets.chooser(
            canvas, self.controls, tabs, titles, self._shown, partial(setattr, self, "_shown")
        )
        self._draw_chapter(canvas, self._chapters[self._shown])

    def _draw_chapter(self, canvas: Canvas, chapter: career.Chapter) -> None:
        top = widgets.panel(canvas, FRect(theme.MARGIN, 132, 912, 220 if chapter.rating else 64))
        y, room = top.top + 20, 400 if chapter.rating else top.width
        canvas.text(self.text(chapter.results), (top.left, y), theme.HEADING, bold=True, room=room)
        if chapter.rating:
            canvas.text(
                self.text(chapter.rating), (top.right, y), 19, theme.ACCENT, align="right", room=460
            )
            widgets.line_chart(
                canvas, FRect(top.left + 56, y + 36, top.width - 56, 126), chapter.ratings
            )
        lists = {"players.bests": chapter.bests, "players.rivals": chapter.rivals}
        lists = {heading: lines for heading, lines in lists.items() if lines}
        rest = FRect(theme.MARGIN, top.bottom + 24, 912, 616 - top.bottom)
        for place, (heading, lines) in zip(
            split_row(rest, len(lists) or 1), lists.items(), strict=False
        ):
            inside = widgets.panel(canvas, place, self.text(heading))
            canvas.paragraph("\n".join(map(self.text, lines)), inside, 17)

    def _show_improvement(self) -> None:
        self.shell.push(ImprovementPage(self.shell, self._player.id if self._player else None))

    def _merge(self, player: Player) -> None:
        self.shell.push(_MergePicker(self.shell, player, self._load))

    def _ask_remove(self, player: Player) -> None:
        def remove() -> None:
            self.shell.notify(self._arcade.remove(player), 3)
            self._load()

        question = Message("players.remove-question", name=player.name)
        self.shell.push(Question(self.shell, question, "players.remove", remove))

    def _ask_name(self, player: Player) -> None:
        def rename(name: str) -> None:
            self._arcade.rename(player, name)
            self._load()

        self.shell.push(Prompt(self.shell, Message("players.name"), player.name, rename))

    def _ask_claim(self, player: Player) -> None:
        def take() -> None:
            self.shell.notify(claim.claim(self._arcade, player), 3)
            self._load()

        self.shell.push(
            Question(self.shell, claim.question(self._arcade, player), "window.ok", take)
        )
