"""`oraksil lessons`."""

from argparse import Namespace
from functools import partial

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import command
from oraksil.arcade.flags import Flag
from oraksil.arcade.training import lessons
from oraksil.cli.front_ends import chosen_front_end, play
from oraksil.console.io import Console
from oraksil.console.lessons import lessons_menu
from oraksil.pipe import print_json


@command(
    Flag("lesson", "LESSON", "cli.flag.lesson", nargs="?"),
    Flag("--name", "NAME", "cli.flag.one-name"),
    "--window",
    "--json",
)
def run_lessons(arcade: Arcade, parsed: Namespace) -> None:
    game, front_end = registry.with_part("lessons")[0], chosen_front_end(parsed)
    match = None if parsed.lesson is None else lessons.match_of(game, parsed.lesson)
    if parsed.name is not None:
        arcade.name_company([parsed.name])
    if match:
        # A program expects the first exercise, whatever a person has left unfinished.
        host = arcade.host_alone if front_end == "json" else arcade.take_lesson
        play(arcade, host(match), front_end)
    elif front_end == "json":
        course = arcade.course(game)
        titles = {name: arcade.text(course.words(f"{name}.title")) for name in course.names}
        print_json(
            [{"name": n, "title": t, "is_done": n in course.finished} for n, t in titles.items()]
        )
    elif front_end == "window":
        from oraksil.window.start import open_lessons

        open_lessons(arcade, game)
    else:
        lessons_menu(Console(arcade.text), arcade, game, partial(play, arcade))
