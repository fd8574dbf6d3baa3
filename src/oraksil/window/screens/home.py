"""The window's launcher."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from oraksil import registry
from oraksil.arcade.daily import today
from oraksil.arcade.daily.daily import Overview
from oraksil.arcade.players import people
from oraksil.arcade.practice.here import Practice
from oraksil.core.message import Message
from oraksil.core.player import Player
from oraksil.storage.tables import dailies, players
from oraksil.text.translator import printable
from oraksil.window import theme
from oraksil.window.canvas import Canvas
from oraksil.window.controls import Callback, split_row
from oraksil.window.input import Key
from oraksil.window.scene import Scene
from oraksil.window.screens.library import Library
from oraksil.window.screens.players import PlayerPage, switch_player
from oraksil.window.screens.practice import PracticePage
from oraksil.window.screens.records import Records
from oraksil.window.screens.settings import SettingsPage
from oraksil.window.screens.setup import Setup
from oraksil.window.screens.today import DAY_COLOURS, Today
from oraksil.window.screens.transfer import ask_to_import
from oraksil.window.shell import Shell
from oraksil.window.table import window_part

_CARDS = FRect(theme.MARGIN, 104, theme.WIDTH - 2 * theme.MARGIN, 468)
_PRACTICE = FRect(theme.MARGIN, 586, _CARDS.width, 46)
_MENU = FRect(theme.MARGIN, 644, _CARDS.width, 52)
_TODAY, _PLAYER = FRect(theme.MARGIN, 20, 300, 66), FRect(736, 31, 200, 44)


class Home(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        names = registry.having("window", registry.names())
        self._games = {name: registry.load(name).configure({}) for name in names}
        self._can_continue: bool | None = None
        self._today: Overview | None = None
        self._practice = Message("practice.status.new")
        self._player: Player | None = None
        self._others: list[Player] = []
        self.notice_area = FRect(_TODAY.right + 6, 4, _PLAYER.left - _TODAY.right - 12, 96)
        for problem in registry.problems():
            shell.notify(problem)

    def key_down(self, key: Key) -> bool:
        # One Esc too many must not close the arcade. It leads to the way out instead.
        if key.name == "escape" and self.controls.focus != "window.quit":
            self.controls.focus, self.controls.shows_focus = "window.quit", True
            return True
        return False

    def lose_focus(self) -> None:
        self._can_continue = self._today = None

    def draw(self, canvas: Canvas) -> None:
        if self._today is None or self._today.today != str(dailies.today()):
            self._today = today.overview(self.shell.arcade)
            self._practice = Practice(self.shell.arcade).day().status
            self._player = self.shell.arcade.store.peek(people.current, None)
            known = self.shell.arcade.store.peek(players.local, ())
            self._others = [each for each in known if each != self._player]
        if not self._games:
            canvas.text(self.text("common.no-games"), _CARDS.center, align="centre")
        rows = (len(self._games) + 1) // 2
        for index, name in enumerate(self._games):
            row, column = divmod(index, 2)
            pitch = (_CARDS.height + 16) / rows
            strip = FRect(_CARDS.left, _CARDS.top + row * pitch, _CARDS.width, pitch - 16)
            self._draw_card(canvas, split_row(strip, 2, 16)[column], name)
        if self.shell.arcade.saving:
            label, opener = (
                self.text("practice.entry", status=self._practice),
                self._opener(PracticePage),
            )
            self.controls.button(canvas, _PRACTICE, label, opener, name="practice.title")
        self._draw_menu(canvas)
        self._draw_marquee(canvas)  # Last, so that the keys begin at the first game.

    def _draw_marquee(self, canvas: Canvas) -> None:
        middle, title = theme.WIDTH / 2, self.text("common.title")
        canvas.text(title, (middle, 52), theme.HUGE, theme.ACCENT, align="centre", bold=True)
        if self._today and self.shell.arcade.saving:
            self._draw_today(canvas, self._today)
            name = printable(self._player.name) if self._player else self.text("players.title")
            place = _PLAYER.move(0, -22) if self._others else _PLAYER
            self.controls.button(canvas, place, name, self._opener(PlayerPage), size=17)
            if self._others:
                self._draw_switch(canvas, FRect(place.left, place.bottom + 6, place.width, 36))

    def _draw_switch(self, canvas: Canvas, area: FRect) -> None:
        """Between two players it takes one press. Among more, it opens their list."""
        label = self.text("players.switch")
        switch: Callback = partial(switch_player, self.shell, self.lose_focus)
        if len(self._others) == 1:
            label = self.text("players.choose", name=self._others[0].name)
            switch = partial(self._play_as, self._others[0])
        self.controls.button(canvas, area, label, switch, name="players.switch", size=theme.SMALL)

    def _play_as(self, player: Player) -> None:
        self.shell.arcade.play_as(player)
        self.lose_focus()

    def _draw_today(self, canvas: Canvas, seen: Overview) -> None:
        self.controls.add("daily.title", _TODAY, self._opener(Today))
        fill = theme.HOVER if self.controls.is_pointed_at(_TODAY) else theme.RAISED
        canvas.box(_TODAY, fill, radius=theme.RADIUS)
        left, top = _TODAY.left + 14, _TODAY.top
        canvas.text(
            self.text("daily.title"), (left, top + 20), 17, theme.ACCENT, bold=True, room=150
        )
        canvas.text(self.text(seen.summary), (left, top + 46), theme.SMALL, room=_TODAY.width - 28)
        week = [day for day in seen.calendar if day.date <= seen.today][-7:]
        for place, day in enumerate(week):
            colour = theme.FAINT if day.mark == "open" else DAY_COLOURS[day.mark]
            canvas.circle((_TODAY.right - 110 + 15 * place, top + 20), 5, colour)

    def _draw_card(self, canvas: Canvas, area: FRect, name: str) -> None:
        self.controls.add(name, area, partial(self._set_up, name))
        fill = theme.RAISED if self.controls.is_pointed_at(area) else theme.PANEL
        canvas.box(area, fill, radius=theme.RADIUS)
        picture = FRect(area.left + 14, area.top + 14, area.width - 28, area.height - 92)
        window_part(name).draw_picture(canvas, picture, self._games[name])
        left, room = picture.left + 4, picture.width - 8
        title, summary = self.text(f"{name}.title"), self.text(f"{name}.summary")
        canvas.text(title, (left, area.bottom - 54), theme.HEADING, bold=True, room=room)
        if self._today and name in self._today.tries and self._today.state(name) == "done":
            done = f"{self.text('daily.title')} · {self.text(self._today.status(name))}"
            canvas.text(
                done, (picture.right, area.bottom - 54), 13, theme.GREEN, align="right", room=210
            )
        canvas.text(summary, (left, area.bottom - 23), theme.SMALL, theme.MUTED, room=room)

    def _draw_menu(self, canvas: Canvas) -> None:
        shell = self.shell
        if self._can_continue is None:
            self._can_continue = bool(shell.arcade.unfinished(1))
        go_on = self._opener(partial(Library, unfinished_only=True)) if self._can_continue else None
        menu: dict[str, Callback | None] = {
            "common.continue": go_on,
            "window.invite": self._invite if shell.arcade.saving else None,
            "window.party": self._host_party if shell.arcade.saving else None,
            "common.records": self._opener(Records),
            "window.replays": self._opener(Library),
            "window.import": lambda: ask_to_import(shell),
            "window.settings": self._opener(SettingsPage),
            "window.quit": shell.quit,
        }
        for area, (key, action) in zip(split_row(_MENU, len(menu)), menu.items(), strict=True):
            is_main = action is go_on
            self.controls.button(canvas, area, self.text(key), action, name=key, primary=is_main)

    def _opener(self, make_scene: Callable[[Shell], Scene]) -> Callback:
        """The action of a button that leads to another screen."""
        return lambda: self.shell.push(make_scene(self.shell))

    def _invite(self) -> None:
        from oraksil.window.screens.invitation import Invitation

        self.shell.push(Invitation(self.shell))

    def _host_party(self) -> None:
        from oraksil.window.screens.invitation import PartyInvitation

        self.shell.push(PartyInvitation(self.shell))

    def _set_up(self, name: str) -> None:
        self.shell.push(Setup(self.shell, registry.load(name)))
