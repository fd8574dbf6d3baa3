"""Playing a turn game in the window."""

from collections.abc import Sequence
from functools import partial
from typing import Any, cast

import pygame
from pygame import FRect

from oraksil.arcade.ending import Ending, ending_here, where_it_went
from oraksil.arcade.mood import mood
from oraksil.arcade.players import people
from oraksil.arcade.rematch import StepUp
from oraksil.arcade.room import Decision, Room
from oraksil.core.bot import Hint
from oraksil.core.clock import Clock
from oraksil.core.message import Message, Refusal
from oraksil.core.rules import Seat
from oraksil.text.own_words import own_key
from oraksil.text.translator import printable
from oraksil.window import sound, theme
from oraksil.window.canvas import Canvas, Point
from oraksil.window.confetti import Confetti
from oraksil.window.controls import Callback, split_row
from oraksil.window.input import Key
from oraksil.window.job import Job
from oraksil.window.scene import Scene
from oraksil.window.screens.dialogs import ask_if
from oraksil.window.screens.exporting import export_room
from oraksil.window.screens.review import open_review
from oraksil.window.shell import Shell
from oraksil.window.table import AREA, FOOTER, Host, RealTimeWindowPart, window_part
from oraksil.window.theme import Colour

COMPUTER_PACE_SECONDS = 0.5
"""The least that a position stands still before the computer changes it."""


def scene_for(shell: Shell, live: Room) -> Scene:
    """A real-time game brings its own scene. A turn game needs only a table."""
    if not live.game.real_time:
        return PlayScene(shell, live)
    return cast(RealTimeWindowPart[Any], window_part(live.game.name)).open_scene(shell, live)


def copy_code(shell: Shell, code: str) -> None:
    pygame.scrap.put_text(code)
    shell.notify(Message("challenge.copied", code=code), 8)


class PlayScene(Host):
    def __init__(self, shell: Shell, live: Room, next_item: Callback | None = None) -> None:
        """In today's practice, `next_item` leads on."""
        self.live, self._next_item = live, next_item
        self._line: Message | None = None
        self._thinking: Job[Decision | None] | None = None
        self._hinting: Job[Hint] | None = None
        self._seconds_still = 0.0
        self._is_end_untold = False
        self._ending = ending_here(shell.arcade.store, live) if live.over else None
        self._confetti = Confetti()
        super().__init__(shell, live.game, live.match.options, live.view())
        named = [
            Message(
                "players.seated", seat=people.seat_label(live.game, self.text, seat), name=who.name
            )
            for seat, who in live.occupants.items()
            if who.player
        ]
        if len(named) > 1:
            self.say(Message("window.news", lines=named))
        elif live.practice_step:
            self.say(live.practice_step.why)

    @property
    def is_playing(self) -> bool:
        return True

    @property
    def can_act(self) -> bool:
        return not (self.live.over or self.live.computer_to_act)

    @property
    def is_moving(self) -> bool:
        is_waiting = self.live.awaits_computer or self._hinting is not None or self._is_end_untold
        is_ticking = self.clock is not None and self.clock.running is not None
        return self.table.is_moving or self._confetti.is_falling or is_waiting or is_ticking

    @property
    def clock(self) -> Clock | None:
        return self.live.clock

    def title(self) -> str:
        if step := self.live.practice_step:
            return self.text(step.place)
        if self.live.match.occasion.lesson:
            return self.text(f"{self.game.name}.lessons.title")
        key = own_key(self.game.name, "puzzles.title")
        return self.text(key) if self.live.match.occasion.puzzle else super().title()

    @property
    def verdict_colour(self) -> Colour:
        return {"won": theme.GREEN, "lost": theme.RED, "level": theme.ACCENT}[mood(self.live)]

    @property
    def had_help(self) -> bool:
        return self.live.match.assisted and self.live.match.occasion.is_training_puzzle

    def name_in(self, seat: Seat) -> str | None:
        who = self.live.occupants.get(seat)
        return printable(who.name) if who and who.name and not who.skill else None

    def act(self, action: str) -> bool:
        if not self.can_act:
            return False
        self._stop_jobs()
        try:
            self._show(self.live.act(action))
        except Refusal as refusal:
            self.say(refusal.message)
            self.shell.speaker.play(sound.REFUSED)
            return False
        return True

    def say(self, message: Message | None) -> None:
        self._line = message

    def rematch(self, harder: StepUp | None = None) -> None:
        if self._next_item:
            self._next_item()
            return
        scene = PlayScene(self.shell, self.shell.arcade.rematch(self.live, harder))
        self.shell.replace(scene)
        scene.say(where_it_went(self.live))

    def offer_rematch(self, canvas: Canvas, area: FRect) -> None:
        if step := self.live.practice_step:
            label = self.text(step.onward)
            self.controls.button(canvas, area, label, self._next_item, primary=True, default=True)
            return
        sequel = self.live.match.occasion.sequel
        if sequel == "rematch" and self._ending and (harder := self._ending.step_up):
            area, beside = split_row(area, 2, 8)
            if harder.opponent:
                label = self.text("players.next-opponent", name=harder.opponent.title)
            else:
                label = self.text("window.next-skill", skill=harder.skill)
            self.controls.button(canvas, beside, label, partial(self.rematch, harder), size=17)
        ways_on: dict[str | None, tuple[str, Callback]] = {
            "rematch": ("window.play-again", self.rematch),
            "to-rated": ("puzzles.last", self.shell.back),
            # A daily challenge has no sequel. Its result is on the page that it came from.
            None: ("daily.title", self.shell.back),
        }
        key, go = ways_on.get(sequel, (own_key(self.game.name, f"puzzles.{sequel}"), self.rematch))
        self.controls.button(canvas, area, self.text(key), go, primary=True, default=True)

    def review(self) -> None:
        names = {seat: who.name for seat, who in self.live.occupants.items() if who.name}
        open_review(self.shell, self.live.match.log(), names)

    def tools(self) -> Sequence[tuple[str, Callback | None]]:
        match = self.live.match
        advice: tuple[str, Callback | None] = "window.hint", self._hint if self._can_hint else None
        if match.occasion.lesson:
            return [advice]
        if self.live.failure:
            advice = "window.retry", self.live.retry
        elif self._ending and self._ending.can_review:
            advice = "common.review", self.review
        export = partial(export_room, self.shell, self.live)
        code = self._ending and self._ending.dare
        dare = [("window.dare", partial(copy_code, self.shell, code))] if code else []
        return [
            *dare,
            advice,
            ("window.undo", self._undo if match.can_undo else None),
            ("window.new", None if self.live.practice_step else self.rematch),
            ("window.export", export if match.has_begun else None),
            ("window.rules", self.shell.show_help),
        ]

    def update(self, seconds: float) -> None:
        self.table.update(seconds)
        self._seconds_still = 0 if self.table.is_moving else self._seconds_still + seconds
        self._confetti.update(seconds)
        if self._ending and self._is_end_untold and not self.table.is_moving:
            self._tell_end(self._ending)
        if self._hinting and self._hinting.outcome.done():
            job, self._hinting = self._hinting, None
            hint = job.outcome.result()
            self.say(hint.message)
            self.table.suggest(hint.action)
        if self.live.is_out_of_time:
            self._stop_jobs()
            self._show(self.live.book_time())
        if self.live.awaits_computer:
            self._attend_to_computer()

    def key_down(self, key: Key) -> bool:
        if self.table.key_down(key):
            return True
        if key.letter == "z" and self.live.match.can_undo:
            self._undo()
        elif key.letter == "h" and self._can_hint:
            self._hint()
        else:
            return False
        return True

    def pointer_down(self, at: Point) -> None:
        self.table.pointer_down(at)

    def pointer_up(self, at: Point) -> None:
        self.table.pointer_up(at)

    def close(self) -> None:
        self._stop_jobs()
        self.live.close()

    def draw_body(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        if not any(control.is_default for control in self.controls.all):
            # An impatient Enter during the computer's turn must not land on "Back".
            self.controls.add("waiting", FRect(AREA.center, (0, 0)), default=True)
        self._draw_footer(canvas)
        self._confetti.draw(canvas)

    def _draw_footer(self, canvas: Canvas) -> None:
        room, live = FOOTER.width, self.live
        if live.match.assisted:
            mark = live.match.occasion.unranked_mark(began_ranked=live.slot.began_ranked)
            words = self.text(mark)
            room -= (
                canvas.text(words, FOOTER.midright, theme.SMALL, theme.MUTED, align="right") + 16
            )
        if self._hinting:
            canvas.text(self.text("window.hinting"), FOOTER.midleft, 17, theme.MUTED)
        elif self._thinking and self._seconds_still > 2 * COMPUTER_PACE_SECONDS:
            canvas.text(self.text("window.thinking"), FOOTER.midleft, 17, theme.MUTED)
        elif self._line:
            words = self.text(self._line)
            if len(canvas.wrap(words, 17, room)) > 1:
                canvas.paragraph(words, FOOTER.move_to(width=room).inflate(0, 6), 15, theme.ACCENT)
            else:
                canvas.text(words, FOOTER.midleft, 17, theme.ACCENT, room=room)

    def _show(self, events: Sequence[Message] | None) -> None:
        self.say(None)
        self._seconds_still = 0
        self._is_end_untold = over = self.live.over
        self._ending = ending_here(self.shell.arcade.store, self.live) if over else None
        self.table.show(self.live.view(), events)

    def _tell_end(self, ending: Ending) -> None:
        self._is_end_untold = False
        self.say(Message("window.news", lines=ending.lines) if ending.lines else None)
        if ending.mood == "won" and not self.shell.settings.reduced_motion:
            self._confetti.throw()

    def _attend_to_computer(self) -> None:
        if self._thinking is None:
            self._thinking = Job(lambda job: self.live.decide(job.is_cancelled))
        elif self._thinking.outcome.done() and (
            self.clock
            or (self.live.match.seconds_to_choose and not self.table.is_moving)
            or self._seconds_still >= COMPUTER_PACE_SECONDS
        ):
            decision, self._thinking = self._thinking.outcome.result(), None
            if (events := self.live.commit(decision)) is not None:
                self._show(events)
            elif self.live.failure:
                self.say(self.live.failure.message)

    def _stop_jobs(self) -> None:
        """The computer's thinking and a hint must stop before the match that they read changes."""
        for job in (self._thinking, self._hinting):
            if job:
                job.cancel()
        self._thinking = self._hinting = None

    @property
    def _can_hint(self) -> bool:
        return self.can_act and self.live.has_bot

    def _hint(self) -> None:
        def think() -> None:
            self._hinting = self._hinting or Job(lambda job: self.live.hint(job.is_cancelled))

        self._ask_before("hint", think)

    def _undo(self) -> None:
        def take_back() -> None:
            self._stop_jobs()
            self.live.undo()
            self._show(None)
            self.say(self.live.after_undo)

        self._ask_before("undo", take_back)

    def _ask_before(self, deed: str, go_on: Callback) -> None:
        question = self.live.question_before(deed)
        ask_if(bool(question), self.shell, question or "", f"window.{deed}", go_on)
