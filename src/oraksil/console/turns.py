"""The loop that plays any turn game in the console."""

import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Generic, Literal, Protocol, cast

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.mood import mood
from oraksil.arcade.players import people
from oraksil.arcade.room import Room
from oraksil.console.clock import clock_line, ticking
from oraksil.console.io import QUIT_WORDS, Console, as_typed
from oraksil.console.seat_names import names_in, saying_names
from oraksil.core.game import Game
from oraksil.core.message import Message, Refusal
from oraksil.core.rules import Seat, View
from oraksil.core.seating import Occupant
from oraksil.storage.store import Store
from oraksil.text.lines import keys_of
from oraksil.text.own_words import own_key
from oraksil.text.translator import printable

if TYPE_CHECKING:
    from oraksil.arcade.ending import Ending
    from oraksil.arcade.rematch import StepUp
    from oraksil.core.coach import Study


COMPUTER_PACE_SECONDS = 0.8
VERDICT_STYLES = {"won": "bold green", "lost": "bold red", "level": "bold"}


class TurnScreen(ABC, Generic[View]):
    """What a game adds to the loop."""

    after_the_end: ClassVar[Literal["leave", "stay", "again"]] = "leave"
    reviews_every_game: ClassVar[bool] = False
    synonyms: ClassVar[dict[str, str]] = {}
    """The game's own words for the loop's commands, `new` and `quit`."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.text = console.text
        self.names: Mapping[Seat, str | Message] = {}
        self.store: Store | None = None
        self.seat: Seat | None = None
        """On a server, the one seat that this player has."""
        self.is_playing = True
        """False in a replay."""
        self.verdict_style = "bold"
        """For the words that tell the end: green after a win, red after a loss."""

    def name_seats(self, occupants: Mapping[Seat, Occupant]) -> None:
        """From now on, this screen calls those who have a name by it."""
        self.names = names_in(occupants)
        self.console = saying_names(self.console, self.names)
        self.text = self.console.text

    @abstractmethod
    def show(self, view: View) -> None:
        """Draw the whole position."""

    @abstractmethod
    def prompt(self, view: View) -> str: ...

    def asks_secret(self, view: View) -> bool:
        """Whether the next line must be typed unseen."""
        return False

    def preview(self, view: View) -> None:
        """Show what a file that was chosen in set-up has made of the match."""
        self.show(view)

    def report(self, events: Sequence[Message], view: View) -> None:
        """Tell what an action did."""
        for event in events:
            self.console.say(event)
        self.show(view)

    def interpret(self, line: str, view: View) -> str | None:
        """The action that a line stands for, or None if the screen has answered it."""
        return line

    def answers(self, view: View) -> dict[str, str]:
        """The actions that `yes` and `no` stand for, while the game asks something."""
        return {}


class ConsolePart(Protocol[View]):
    """A turn game's `console` module."""

    @property
    def Screen(self) -> Callable[[Console], TurnScreen[View]]: ...  # noqa: N802


def screen_of(game: Game, console: Console) -> TurnScreen[object]:
    return cast(ConsolePart[object], registry.load_part(game.name, "console")).Screen(console)


class TurnLoop:
    def __init__(self, arcade: Arcade, console: Console, live: Room) -> None:
        self._arcade = arcade
        self._console = console
        self._live = live
        self._screen = screen_of(live.game, console)
        self._screen.store = arcade.store
        self._screen.name_seats(live.occupants)
        self._finished: Room | None = None
        """The latest match that ended here. The next may have begun already."""

    def run(self, *, introduces: bool = True) -> None:
        try:
            self._play(introduces=introduces)
        finally:
            self._live.close()

    def _play(self, *, introduces: bool) -> None:
        name = self._live.game.name
        title = Message(f"{name}.title")
        if step := self._live.practice_step:
            title = Message("practice.heading", place=step.place, game=title, why=step.why)
        self._console.write()
        self._console.say(title, "bold")
        if introduces:
            self._console.say(f"{name}.puzzle.intro" if self._is_puzzle else f"{name}.intro", "dim")
            self._show_names()
        self._screen.verdict_style = VERDICT_STYLES[mood(self._live)]
        self._screen.show(self._live.view())
        while self._goes_on():
            typed = self._ask()
            if self._live.is_out_of_time:
                self._report(self._live.book_time() or ())
                continue
            line = keys_of(typed)
            command = self._screen.synonyms.get(line.lower(), line.lower())
            if command in QUIT_WORDS:
                self._say_how_to_come_back()
                return
            try:
                self._obey(command, line)
            except Refusal as refusal:
                self._console.warn(as_typed(refusal.message, typed))

    def _say_how_to_come_back(self) -> None:
        from oraksil.arcade.ending import where_it_went

        is_practice = self._live.practice_step is not None  # That tells its own way back.
        if self._console.has_person and where_it_went(self._live) and not is_practice:
            self._console.say("common.left", "dim", id=self._live.id)

    def _ask(self) -> str:
        view = self._live.view()
        ask = self._console.ask_unseen if self._screen.asks_secret(view) else self._console.ask
        if self._live.over or not self._live.clock:
            return ask(self._screen.prompt(view))
        self._console.write(self._clock_line())
        with ticking(self._console, self._clock_line):
            return ask(self._screen.prompt(view))

    def _clock_line(self) -> str:
        clock, text = self._live.clock, self._console.text
        assert clock
        return (
            text("common.time-up")
            if clock.has_run_out
            else clock_line(self._live.game, text, clock)
        )

    @property
    def _is_puzzle(self) -> bool:
        return bool(self._live.match.occasion.puzzle)

    def _show_names(self) -> None:
        for seat, who in self._live.occupants.items():
            label = people.seat_label(self._live.game, self._console.text, seat, "players.seat")
            if who.player or (who.name and self._arcade.seat_own_bot):
                self._console.say("players.seated", "cyan", seat=label, name=who.name)
            elif (opponent := self._live.opponent_in(seat)) and self._console.has_person:
                name = Message("players.opponent", name=opponent.title, rating=opponent.rating)
                self._console.say("players.seated", "cyan", seat=label, name=name)

    def _goes_on(self) -> bool:
        self._let_computer_act()
        for notice in self._arcade.store.notices():
            self._console.warn(notice)
        return not self._live.over or self._finished is self._live or self._goes_on_after_the_end()

    def _goes_on_after_the_end(self) -> bool:
        from oraksil.arcade.ending import ending_here
        from oraksil.console.today import show_dare

        live = self._live
        self._finished, ending = live, ending_here(self._arcade.store, live)
        for line in ending.lines:
            self._console.say(line, "dim" if line.key.endswith("unranked") else "bold yellow")
        if self._console.has_person and ending.dare:
            show_dare(self._console, ending.dare)
        if ending.sequel is None or self._is_bot_alone:
            return False
        # A dare is one match, so another follows it only if the player asks.
        after = "leave" if live.match.occasion.is_dare else self._screen.after_the_end
        if after != "leave":
            self._offer_commands(ending)
        elif not (self._console.has_person and self._offer_menu(ending)):
            return False
        if after == "again" and not self._is_puzzle:
            self._start_again()
        return self._goes_on()

    @property
    def _is_bot_alone(self) -> bool:
        return len(self._live.occupants) == 1 and not self._live.has_person

    def _offer_commands(self, ending: "Ending") -> None:
        console = self._console
        if ending.sequel != "rematch":
            console.say(own_key(self._live.game.name, f"puzzles.offer-{ending.sequel}"), "dim")
        elif self._screen.reviews_every_game and not console.has_person:
            self._show_review()
        elif ending.can_review:
            console.say("common.offer-review", "dim")
        if (harder := ending.step_up) and harder.opponent:
            console.say("players.offer-next-opponent", "dim", name=harder.opponent.title)
        elif harder:
            skill = Message(f"common.skill.{harder.skill}")
            console.say("common.offer-next", "dim", skill=skill)

    def _offer_menu(self, ending: "Ending") -> bool:
        """Returns whether another match was started."""
        text, harder = self._console.text, ending.step_up
        offers: dict[str, StepUp | None] = {text("window.play-again"): None}
        if harder and harder.opponent:
            offers[text("players.next-opponent", name=harder.opponent.title)] = harder
        elif harder:
            skill = Message(f"common.skill.{harder.skill}")
            offers[text("common.next-skill", skill=skill)] = harder
        picked = self._console.choose(text("common.what-now"), [*offers, text("common.back")])
        if picked is None or picked == len(offers):
            return False
        self._start_again(list(offers.values())[picked])
        return True

    def _let_computer_act(self) -> None:
        sys.stdout.flush()
        shown_at = time.monotonic()
        for events in self._live.computer_turns():
            is_paced = not (self._live.clock or self._live.match.seconds_to_choose)
            if self._console.is_terminal and is_paced:
                time.sleep(max(0, shown_at + COMPUTER_PACE_SECONDS - time.monotonic()))
            if self._is_bot_alone:  # A game for one counts on the player having typed it.
                self._console.write(("> ", "dim"), printable(self._live.match.actions[-1]))
            self._report(events)
            sys.stdout.flush()
            shown_at = time.monotonic()
        if self._live.failure:
            self._console.warn(self._live.failure.message)
            self._console.say("common.try-computer-again")

    def _report(self, events: Sequence[Message]) -> None:
        self._screen.verdict_style = VERDICT_STYLES[mood(self._live)]
        self._screen.report(events, self._live.view())

    def _obey(self, command: str, line: str) -> None:
        from oraksil.arcade.ending import step_up
        from oraksil.arcade.training import reviews

        if command in ("help", "?") and self._is_puzzle:
            self._console.say(f"{self._live.game.name}.puzzle.intro")
            self._console.say(own_key(self._live.game.name, "puzzles.help"))
        elif command in ("help", "?"):
            self._console.say(f"{self._live.game.name}.rules")
            self._console.say(f"{self._live.game.name}.help")
            if registry.has_part(self._live.game.name, "review"):
                self._console.say("common.help-review")
            if self._live.has_bot:
                self._console.say("common.help-hint")
            self._console.say("common.help")
        elif command == "hint":
            if self._live.over or not self._live.has_bot or self._accepts_cost("hint"):
                self._console.say(self._live.hint().message, "cyan")
        elif command in ("new", "next") and self._live.practice_step:
            self._console.warn("practice.console.finish-first")
        elif command == "review":
            self._review()
        elif command == "retry" and reviews.has_study(self._live.game.name):
            self._go_on_with(self._arcade.host_alone(reviews.retry(self._study())))
        elif command == "undo":
            if not self._live.match.can_undo or self._accepts_cost("undo"):
                self._undo()
        elif command == "new" or (command == "next" and self._is_puzzle):
            self._start_again()
        elif command == "next" and self._finished and (harder := step_up(self._finished)):
            self._start_again(harder)
        elif line and (action := self._screen.interpret(line, self._live.view())):
            asks = self._console.has_person and self._live.costs_rank(action)
            if not asks or self._accepts_cost("other"):
                self._report(self._live.act(action))

    @property
    def _reviewed(self) -> Room:
        return self._live if self._live.over else self._finished or self._live

    def _study(self) -> "Study":
        from oraksil.console.review import study

        return study(self._console, self._reviewed.match.log(), self._arcade.store_if_saving)

    def _show_review(self) -> None:
        from oraksil.console.review import show_review

        names = names_in(self._reviewed.occupants)
        log, store = self._reviewed.match.log(), self._arcade.store_if_saving
        show_review(saying_names(self._console, names), log, store=store)

    def _review(self) -> None:
        from oraksil.arcade.training import reviews
        from oraksil.console.review import show_study

        if not reviews.has_study(self._live.game.name):
            self._show_review()
            return
        show_study(self._console, studied := self._study())
        if reviews.seats_to_retry(studied):
            self._console.say("puzzles.offer-retry", "dim")

    def _accepts_cost(self, deed: str) -> bool:
        """A person is asked before help costs them the rank, or a first try."""
        question = self._console.has_person and self._live.question_before(deed)
        return not question or self._console.confirm(question)

    def _undo(self) -> None:
        self._live.undo()
        if self._finished is self._live:
            self._finished = None
        self._console.say(self._live.after_undo, "dim")
        self._screen.show(self._live.view())

    def _start_again(self, harder: "StepUp | None" = None) -> None:
        self._go_on_with(self._arcade.rematch(self._live, harder))

    def _go_on_with(self, live: Room) -> None:
        from oraksil.arcade.ending import where_it_went

        self._live.close()
        if kept := where_it_went(self._live):
            self._console.say(kept, "dim")
        self._live = live
        self._screen.name_seats(live.occupants)
        self._console.write()
        key = own_key(live.game.name, "puzzles.next") if self._is_puzzle else "common.new-match"
        self._console.say(key, "bold")
        if len(live.occupants) > 1:
            self._show_names()
        self._screen.show(self._live.view())
