"""Lessons in the console: their list, and the loop that plays one after another."""

from collections.abc import Callable

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.room import Room
from oraksil.arcade.training import lessons
from oraksil.console.io import QUIT_WORDS, Console, as_typed
from oraksil.console.turns import TurnLoop, screen_of
from oraksil.core.lesson import AGAIN, NEXT
from oraksil.core.message import Refusal
from oraksil.text.korean import as_keys
from oraksil.text.lines import keys_of

_AGAIN_WORDS = AGAIN, "new", as_keys("다시"), as_keys("처음부터")


def lessons_menu(console: Console, arcade: Arcade, game: str, play: Callable[[Room], None]) -> None:
    text = console.text
    while True:
        course, entries = arcade.course(game), []
        for name in course.names:
            label = f"{text(course.words(f'{name}.title'))}: {text(course.words(f'{name}.about'))}"
            is_done = name in course.finished
            entries.append(f"{label} ({text(course.words('done'))})" if is_done else label)
        title = f"{text(course.words('title'))} ({text(course.progress)})"
        picked = console.choose(title, [*entries, text("common.back")])
        if picked is None or picked == len(entries):
            return
        play(arcade.take_lesson(lessons.match_of(game, course.names[picked])))


class LessonLoop:
    """It starts with one lesson, and goes on to the first game unless the player leaves."""

    def __init__(self, arcade: Arcade, console: Console, live: Room) -> None:
        self._arcade = arcade
        self._console = console
        self._live = live
        self._screen = screen_of(live.game, console)
        self._words = lessons.Course(live.game.name).words

    def run(self) -> None:
        self._console.write()
        self._console.say(self._words("title"), "bold")
        self._console.say(self._words("console.intro"), "dim")
        while self._live.match.occasion.lesson:
            try:
                if not self._play():
                    return
            finally:
                self._live.close()
            self._live = self._arcade.rematch(self._live)
        TurnLoop(self._arcade, self._console, self._live).run()

    def _play(self) -> bool:
        """Returns whether the player goes on from the lesson's end."""
        self._screen.show(self._live.view())
        while True:
            for notice in self._arcade.store.notices():
                self._console.warn(notice)
            typed = self._console.ask(self._screen.prompt(self._live.view()))
            try:
                line = keys_of(typed)
                if line.lower() in QUIT_WORDS:
                    return False
                if self._live.over and line.lower() in ("", NEXT):
                    return True
                self._obey(line.lower(), line)
            except Refusal as refusal:
                self._console.say(as_typed(refusal.message, typed), "yellow")

    def _obey(self, command: str, line: str) -> None:
        live = self._live
        if command in ("help", "?"):
            self._console.say(self._words("console.help"))
        elif command == "hint":
            self._console.say(live.hint().message, "cyan")
        elif command == "undo":
            live.undo()
            self._screen.show(live.view())
        elif line or live.match.legal_actions() == [NEXT]:
            events = live.act(AGAIN if command in _AGAIN_WORDS else line or NEXT)
            self._screen.report(events, live.view())
