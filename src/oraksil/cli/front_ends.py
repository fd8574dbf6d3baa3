"""The choice of a front end. Each is imported only once it is chosen."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.console.io import Console
from oraksil.core.game import Game
from oraksil.core.message import Message, Refusal

if TYPE_CHECKING:
    from oraksil.arcade.room import Room
    from oraksil.arena.entrants import Entrant
    from oraksil.core.replay import Replay


def chosen_front_end(parsed: Namespace) -> str:
    # The pipe comes first: it opens no window, whatever else is asked for.
    chosen = [name for name in ("json", "window", "terminal") if getattr(parsed, name, False)]
    if chosen == ["window", "terminal"]:
        raise Refusal("option", "cli.either", flags=["--window", "--terminal"])
    return chosen[0] if chosen else ""


def own_bot(arcade: Arcade, typed: str | None, parsed: Namespace) -> "Entrant | None":
    """The entrant that `--bot` names."""
    if typed is None:
        return None
    from oraksil.cli.trust import admitted_bot

    return admitted_bot(Console(arcade.text), typed, trust=parsed.trust)


def use_own_bot(arcade: Arcade, entrant: "Entrant | None") -> None:
    if entrant:
        from oraksil.arena.own_bot import seat_own_bot

        arcade.seat_own_bot = partial(seat_own_bot, entrant)


def play(arcade: Arcade, live: "Room", front_end: str = "") -> None:
    """Run a match in the named front end, or in the one that suits its game."""

    def in_window() -> None:
        from oraksil.window.start import open_match

        open_match(arcade, live)

    if front_end == "json":
        from oraksil.pipe import Pipe

        Pipe(arcade, live).run()
    elif _shown_in_window(live.game, front_end, in_window):
        pass
    elif live.game.real_time:
        from oraksil.console.real_time import terminal_part

        terminal_part(live.game.name).play(arcade, live)
    elif live.match.occasion.lesson:
        from oraksil.console.lessons import LessonLoop

        LessonLoop(arcade, Console(arcade.text), live).run()
    else:
        from oraksil.console.turns import TurnLoop

        TurnLoop(arcade, Console(arcade.text), live).run()
    if live.over and front_end != "json":
        _tell_challenge(arcade, live)


def _tell_challenge(arcade: Arcade, live: "Room") -> None:
    from oraksil.arcade.daily import today
    from oraksil.arcade.ending import ending_here
    from oraksil.console.today import show_dare, show_report

    console, ending = Console(arcade.text), ending_here(arcade.store, live)
    if ending.is_daily:
        show_report(console, today.report(arcade, live))
    elif live.game.real_time and console.has_person and ending.dare:
        show_dare(console, ending.dare)


def watch(arcade: Arcade, replay: "Replay", front_end: str) -> None:
    from oraksil.console.real_time import terminal_part
    from oraksil.console.replay import step_through

    def in_window() -> None:
        from oraksil.window.start import open_replay

        open_replay(arcade, replay)

    if _shown_in_window(replay.game, front_end, in_window):
        pass
    elif replay.game.real_time:
        terminal_part(replay.game.name).watch(arcade, replay)
    else:
        step_through(Console(arcade.text), replay)


def open_arcade(arcade: Arcade) -> None:
    from oraksil.window import start

    start.open_arcade(arcade)


def _shown_in_window(game: Game, front_end: str, show: Callable[[], None]) -> bool:
    """Show it there if that was asked for, or if the game is real-time and there is a display."""
    is_default = not front_end and game.real_time and expects_display()
    if front_end != "window" and not is_default:
        return False
    if not registry.has_part(game.name, "window"):
        raise Refusal("option", "cli.no-window", game=Message(f"{game.name}.title"))
    try:
        show()
    except Refusal as refusal:
        if front_end or refusal.code != "display":
            raise
        return False
    return True


def expects_display() -> bool:
    """Over SSH, a Mac or Windows has a display, but not where the player is."""
    is_at_desktop = sys.platform in ("darwin", "win32") and "SSH_CONNECTION" not in os.environ
    named = map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))
    return is_at_desktop or any(named)


def expects_browser() -> bool:
    """With no display, the only browser might be one that takes over the terminal."""
    return expects_display() or bool(os.environ.get("BROWSER"))
