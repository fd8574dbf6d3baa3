"""Stored matches in the console."""

from collections.abc import Callable

from oraksil import registry
from oraksil.arcade import library
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.live import LiveMatch
from oraksil.arcade.reviews import can_review
from oraksil.console.io import Console
from oraksil.console.review import show_review
from oraksil.core.message import Message
from oraksil.core.replay import Replay
from oraksil.storage.matches import EVERY_MATCH

_LATEST = 9


def show_entry(console: Console, entry: library.Entry) -> None:
    start = f"{entry.match.id:>5}  {entry.date:<16}  "
    if not console.is_terminal:  # One line each, for grep.
        console.write(start, entry.line)
        return
    console.write((start, "dim"), (entry.title, "bold"))
    console.write_prose(" · ".join(filter(None, (entry.players, entry.result))), indent=7)


def library_menu(
    console: Console,
    arcade: Arcade,
    play: Callable[[LiveMatch], None],
    watch: Callable[[Replay], None],
) -> None:
    """The latest matches. `oraksil saves` lists and filters them all."""
    while found := library.find(arcade, EVERY_MATCH, _LATEST)[::-1]:
        entries = [library.entry(arcade, match) for match in found]
        labels = [f"{entry.date}  {entry.line}" for entry in entries]
        is_whole = library.count(arcade, EVERY_MATCH) <= _LATEST
        title = console.text("files.library" if is_whole else "files.latest")
        if (picked := console.choose(title, labels)) is None:
            return
        _offer(console, arcade, entries[picked], play, watch)
    console.say("files.no-saves")


def _offer(
    console: Console,
    arcade: Arcade,
    entry: library.Entry,
    play: Callable[[LiveMatch], None],
    watch: Callable[[Replay], None],
) -> None:
    match, deeds = entry.match, dict[str, Callable[[], None]]()

    def delete() -> None:
        if console.confirm(Message("files.delete-question", count=1)):
            console.say(library.delete(arcade, [match.id]))

    if entry.is_playable:
        log, is_own = arcade.load(match.id).log, match.played_at is not None
        if not match.over:
            deeds["common.continue"] = lambda: play(arcade.resume(match.id))
        deeds["window.watch"] = lambda: watch(Replay(registry.load(log.game), log))
        if can_review(log, was_played_here=is_own):
            deeds["common.review"] = lambda: show_review(console, log, was_played_here=is_own)
    deeds["files.delete"] = delete
    picked = console.choose(f"#{match.id} {entry.title}", [*map(console.text, deeds)])
    if picked is not None:
        list(deeds.values())[picked]()
