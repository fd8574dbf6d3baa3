"""The numbered list of the games and all else, and each game's menu."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.daily import today
from oraksil.arcade.players import people
from oraksil.arcade.practice.day import day_of
from oraksil.arcade.training.kinds import trainings
from oraksil.console.io import Console, Deed, can_print
from oraksil.console.players import ask_names, players_menu, switch_entries
from oraksil.core.game import Game
from oraksil.core.message import Refusal
from oraksil.storage.tables.listings import Summary
from oraksil.text.own_words import own_key
from oraksil.text.translator import LANGUAGE_NAMES, LANGUAGES

if TYPE_CHECKING:
    from oraksil.arcade.room import Room
    from oraksil.core.replay import Replay


log = logging.getLogger(__name__)


_MOST_TO_CONTINUE = 9


class Launcher:
    """`play` runs a match in whichever front end suits it."""

    def __init__(
        self,
        arcade: Arcade,
        console: Console,
        play: "Callable[[Room], None]",
        open_window: Callable[[], None] | None,
        watch: "Callable[[Replay], None]",
        invite: Callable[[], None] | None,
        host_party: Callable[[], None] | None,
    ) -> None:
        self._invite, self._host_party = invite, host_party
        self._watch = watch
        self._open_window = open_window
        self._arcade = arcade
        self._console = console
        self._text = console.text
        self._play = play

    def run(self) -> None:
        if not registry.names():
            self._console.say("common.no-games")
            return
        while True:
            log.info("screen: launcher")
            entries: list[Deed] = []
            headings = {}
            for key, section in self._sections().items():
                if section:
                    headings[len(entries)] = self._text(key)
                    entries += section
            for notice in self._arcade.store.notices():
                self._console.warn(notice)
            try:
                if not self._console.offer(self._text("common.title"), entries, headings):
                    return
            except Refusal as refusal:
                self._console.warn(refusal.message)

    def _sections(self) -> dict[str, list[Deed]]:
        """The entries, by the key of their heading."""
        is_saving = self._arcade.saving
        friends = {"common.party": self._host_party, "common.invite": self._invite}
        train = {"lessons": self._lessons, "puzzles": self._puzzles}
        return {
            "common.home.play": self._games(),
            "common.home.today": [self._day_entry(), self._practice_entry()] if is_saving else [],
            "common.home.friends": [(self._text(key), do) for key, do in friends.items() if do],
            "common.home.train": [
                (self._text(title), partial(train[kind], game)) for game, kind, title in trainings()
            ],
            "common.home.more": self._other_entries(),
        }

    def _games(self) -> list[Deed]:
        entries: list[Deed] = [
            (self._text(f"{name}.title"), partial(self._menu, name)) for name in registry.names()
        ]
        if self._open_window:
            entries.append((self._text("common.open-window"), self._open_window))
        if unfinished := self._arcade.unfinished(_MOST_TO_CONTINUE):
            entries.append((self._text("common.continue"), partial(self._continue, unfinished)))
        return entries

    def _other_entries(self) -> list[Deed]:
        entries: list[Deed] = [(self._text("cli.library"), self._library)]
        other = next(language for language in LANGUAGES if language != self._text.language)
        if can_print(LANGUAGE_NAMES[other]):
            entries.append((LANGUAGE_NAMES[other], partial(self._speak, other)))
        if self._arcade.saving:
            entries += [self._players_entry(), *switch_entries(self._console, self._arcade)]
        return entries

    def _day_entry(self) -> Deed:
        seen, player = today.overview(self._arcade), self._arcade.store.peek(people.current, None)
        done = [self._text(f"{game}.title") for game in seen.tries if seen.state(game) == "done"]
        day = self._text("daily.entry", summary=seen.summary) + f" ({', '.join(done)})" * bool(done)
        return self._text(
            "players.owned", name=player.name, what=day
        ) if player else day, self._today

    def _players_entry(self) -> Deed:
        if player := self._arcade.store.peek(people.current, None):
            return self._text("players.entry", name=player.name), self._players
        return self._text("players.entry-nobody"), self._players

    def _practice_entry(self) -> Deed:
        seen = self._arcade.store.peek(lambda db: day_of(db, people.current_id(db)), None)
        status = (seen or day_of(None, None)).status
        return self._text("practice.entry", status=status), self._practice

    def _practice(self) -> None:
        from oraksil.console.practice import run_practice

        run_practice(self._console, self._arcade)

    def _today(self) -> None:
        from oraksil.console.today import today_menu

        today_menu(self._console, self._arcade, self._play)

    def _players(self) -> None:
        players_menu(self._console, self._arcade)

    def _speak(self, language: str) -> None:
        self._text.language = language
        self._arcade.store.remember("language", language)

    def _library(self) -> None:
        from oraksil.console.library import LibraryMenu

        LibraryMenu(self._console, self._arcade, self._play, self._watch).run()

    def _continue(self, unfinished: Sequence[Summary]) -> None:
        from oraksil.arcade.library import library
        from oraksil.console.library import resume

        entries = [library.entry(self._arcade, match) for match in unfinished]
        labels = [f"{entry.date}  {entry.line}" for entry in entries]
        picked = self._console.choose(self._text("common.continue"), labels)
        if picked is not None:
            resume(self._console, self._arcade, unfinished[picked], self._play)

    def _menu(self, name: str) -> None:
        game = registry.load(name)
        while self._console.offer(self._text(f"{name}.title"), self._game_entries(game)):
            pass

    def _game_entries(self, game: Game) -> list[Deed]:
        from oraksil.arcade.training.puzzle_themes import has_themes
        from oraksil.console.puzzle_themes import themes_menu
        from oraksil.console.records import records_menu

        text, arcade, name = self._text, self._arcade, game.name
        entries: list[Deed] = [
            (text("common.start"), partial(self._start, game)),
            (text("common.records"), partial(records_menu, self._console, arcade, game)),
            (text("common.back"), None),
        ]
        if registry.has_part(name, "puzzles"):
            title = text(own_key(name, "puzzles.title"))
            entries.append((title, partial(self._puzzles, name)))
        if has_themes(name):
            pick = partial(themes_menu, self._console, arcade, name, self._play)
            entries.append((text("puzzles.themes.title"), pick))
        if registry.has_part(name, "lessons"):
            entries.append((text(f"{name}.lessons.title"), partial(self._lessons, name)))
        # Continue comes last, so that the others always have the same numbers.
        if unfinished := [match for match in arcade.unfinished(-1) if match.game == name]:
            go_on = partial(self._continue, unfinished[:_MOST_TO_CONTINUE])
            entries.append((text("common.continue"), go_on))
        return entries

    def _puzzles(self, game: str) -> None:
        self._play(self._arcade.next_puzzle(game))

    def _lessons(self, game: str) -> None:
        from oraksil.console.lessons import lessons_menu

        lessons_menu(self._console, self._arcade, game, self._play)

    def _start(self, game: Game) -> None:
        from oraksil.arcade.draft import Draft
        from oraksil.console.setup import set_up

        # A script must get the same match every time, and must not change a person's answers.
        remembers = self._console.has_person
        last_time = self._arcade.last_set_up(game) if remembers else None
        draft = Draft(game, last_time, self._arcade.rating_at(game))
        if match := set_up(self._console, draft):
            if remembers:
                self._arcade.remember_set_up(game, draft.typed)
            if remembers and self._arcade.saving:
                ask_names(self._console, self._arcade, match)
            self._play(self._arcade.host(match))
