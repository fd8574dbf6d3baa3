"""The window's Home, in the order of what people come for: to play, today, friends, training."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from oraksil import registry
from oraksil.arcade.daily import today
from oraksil.arcade.daily.daily import Overview
from oraksil.arcade.players import people
from oraksil.arcade.practice.here import Practice
from oraksil.arcade.training.kinds import Training, trainings
from oraksil.core.message import Message
from oraksil.core.player import Player
from oraksil.storage.tables import dailies, players
from oraksil.text.translator import printable
from oraksil.window import theme
from oraksil.window.canvas import Canvas
from oraksil.window.controls import Callback, split_row
from oraksil.window.input import Key
from oraksil.window.scene import Scene
from oraksil.window.screens.lessons import Lessons
from oraksil.window.screens.library import Library
from oraksil.window.screens.play import scene_for
from oraksil.window.screens.players import PlayerPage, switch_player
from oraksil.window.screens.practice import PracticePage
from oraksil.window.screens.records import Records
from oraksil.window.screens.settings import SettingsPage
from oraksil.window.screens.setup import Setup
from oraksil.window.screens.today import DAY_COLOURS, Today
from oraksil.window.screens.transfer import ask_to_import
from oraksil.window.shell import Shell
from oraksil.window.table import window_part

_WIDE = theme.WIDTH - 2 * theme.MARGIN
_CARDS = FRect(theme.MARGIN, 132, _WIDE, 272)
_COLUMNS = FRect(theme.MARGIN, 456, _WIDE, 168)
_MENU = FRect(theme.MARGIN, 652, _WIDE, theme.BUTTON_HEIGHT)
_PLAYER = FRect(736, 31, 200, 44)
_CARDS_A_ROW, _ROW_GAP, _WEEK_WIDTH = 4, 8, 110


class Home(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        names = registry.having("window", registry.names())
        self._games = {name: registry.load(name).configure({}) for name in names}
        self._trainings = [each for each in trainings() if each.game in self._games]
        self._can_continue: bool | None = None
        self._today: Overview | None = None
        self._practice = Message("practice.status.new")
        self._player: Player | None = None
        self._others: list[Player] = []
        self.notice_area = FRect(250, 4, _PLAYER.left - 256, 96)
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
        self._draw_games(canvas)
        of_today, of_friends, of_training = split_row(_COLUMNS, 3, 16)
        if self.shell.arcade.saving:
            self._draw_today(canvas, of_today, self._today)
            self._draw_friends(canvas, of_friends)
        self._draw_trainings(canvas, of_training)
        self._draw_menu(canvas)
        self._draw_marquee(canvas)  # Last, so that the keys begin at the first game.

    def _rows(self, canvas: Canvas, area: FRect, heading: str, count: int) -> list[FRect]:
        """Writes a heading above an area, and returns equal rows that fill it."""
        at = area.left + 2, area.top - 20
        canvas.text(self.text(heading), at, theme.BODY, theme.ACCENT, bold=True, room=area.width)
        pitch = (area.height + _ROW_GAP) / count
        return [
            FRect(area.left, area.top + row * pitch, area.width, pitch - _ROW_GAP)
            for row in range(count)
        ]

    def _draw_games(self, canvas: Canvas) -> None:
        if not self._games:
            canvas.text(self.text("common.no-games"), _CARDS.center, align="centre")
            return
        # Plug-ins make more rows, whose cards are too low for a summary.
        names, rows = list(self._games), math.ceil(len(self._games) / _CARDS_A_ROW)
        strips = self._rows(canvas, _CARDS, "common.home.play", rows)
        areas = [area for strip in strips for area in split_row(strip, _CARDS_A_ROW, 16)]
        for area, name in zip(areas, names, strict=False):
            self._draw_card(canvas, area, name)

    def _draw_marquee(self, canvas: Canvas) -> None:
        title = self.text("common.title")
        canvas.text(title, (theme.MARGIN, 50), theme.HUGE, theme.ACCENT, bold=True, room=220)
        if self.shell.arcade.saving:
            name = printable(self._player.name) if self._player else self.text("players.title")
            place = _PLAYER.move(0, -12) if self._others else _PLAYER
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

    def _draw_tile(
        self, canvas: Canvas, area: FRect, key: str, about: Message | str, action: Callback
    ) -> None:
        """A button with a line or two under its title."""
        self.controls.button(canvas, area, "", action, name=key)
        inside = area.inflate(-28, -8)
        room = inside.width - (_WEEK_WIDTH if key == "daily.title" else 0)
        canvas.text(self.text(key), (inside.left, inside.top + 16), bold=True, room=room)
        below = FRect(inside.left, inside.top + 30, inside.width, inside.height - 28)
        canvas.paragraph(self.text(about), below, theme.SMALL - 1, theme.MUTED)

    def _draw_today(self, canvas: Canvas, area: FRect, seen: Overview) -> None:
        daily, practice = self._rows(canvas, area, "common.home.today", 2)
        self._draw_tile(canvas, daily, "daily.title", seen.summary, self._opener(Today))
        week = [day for day in seen.calendar if day.date <= seen.today][-7:]
        for place, day in enumerate(week):
            colour = theme.FAINT if day.mark == "open" else DAY_COLOURS[day.mark]
            canvas.circle((daily.right - _WEEK_WIDTH + 15 * place, daily.top + 20), 5, colour)
        opener = self._opener(PracticePage)
        self._draw_tile(canvas, practice, "practice.title", self._practice, opener)

    def _draw_friends(self, canvas: Canvas, area: FRect) -> None:
        party, invite = self._rows(canvas, area, "common.home.friends", 2)
        self._draw_tile(canvas, party, "party.new.title", "party.new.summary", self._host_party)
        self._draw_tile(canvas, invite, "common.home.invite", "web.way.friend.about", self._invite)

    def _draw_trainings(self, canvas: Canvas, area: FRect) -> None:
        if self._trainings:
            rows = self._rows(canvas, area, "common.home.train", len(self._trainings))
            for row, each in zip(rows, self._trainings, strict=True):
                start = partial(self._train, each)
                self.controls.button(canvas, row, self.text(each.title), start, align="left")

    def _train(self, training: Training) -> None:
        shell = self.shell
        if training.kind == "lessons":
            shell.push(Lessons(shell, training.game))
        else:
            shell.push(scene_for(shell, shell.arcade.next_puzzle(training.game)))

    def _draw_card(self, canvas: Canvas, area: FRect, name: str) -> None:
        self.controls.add(name, area, partial(self._set_up, name))
        fill = theme.RAISED if self.controls.is_pointed_at(area) else theme.PANEL
        canvas.box(area, fill, radius=theme.RADIUS)
        picture = FRect(area.left + 12, area.top + 12, area.width - 24, min(134, area.height - 56))
        window_part(name).draw_picture(canvas, picture, self._games[name])
        title, left = self.text(f"{name}.title"), picture.left + 2
        canvas.text(title, (left, picture.bottom + 26), 22, bold=True, room=picture.width - 4)
        if area.height < _CARDS.height:
            return
        below = FRect(left, picture.bottom + 46, picture.width - 4, 70)
        if self._today and name in self._today.tries and self._today.state(name) == "done":
            done = f"{self.text('daily.title')} · {self.text(self._today.status(name))}"
            canvas.paragraph(done, below, theme.SMALL, theme.GREEN)
        else:
            canvas.paragraph(self.text(f"{name}.summary"), below, theme.SMALL, theme.MUTED)

    def _draw_menu(self, canvas: Canvas) -> None:
        shell = self.shell
        if self._can_continue is None:
            self._can_continue = bool(shell.arcade.unfinished(1))
        go_on = self._opener(partial(Library, unfinished_only=True)) if self._can_continue else None
        menu: dict[str, Callback | None] = {
            "common.continue": go_on,
            "window.replays": self._opener(Library),
            "common.records": self._opener(Records),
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
