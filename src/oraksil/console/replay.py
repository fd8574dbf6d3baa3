"""Stepping through a turn game in the console."""

from oraksil.arcade.players.people import seat_label
from oraksil.console.io import QUIT_WORDS, Console
from oraksil.console.turns import screen_of
from oraksil.core.replay import Replay
from oraksil.core.seating import Occupant
from oraksil.text.lines import keys_of
from oraksil.text.translator import Translator


def step_through(console: Console, replay: Replay) -> None:
    console = Console(Translator(console.text.language, replay.wording))
    screen = screen_of(replay.game, console)
    screen.is_playing = False
    screen.name_seats({seat: Occupant(name=name) for seat, name in replay.names.items()})
    titles = {seat: console.text(each.title) for seat, each in replay.opponents.items()}
    for seat, name in (replay.names | titles).items():
        label = seat_label(replay.game, console.text, seat, "players.seat")
        console.say("players.seated", "cyan", seat=label, name=name)
    console.say("files.replay.help", "dim")
    screen.show(replay.view())
    while True:
        line = keys_of(console.ask(f"{replay.position}/{replay.length}")).lower()
        if line in QUIT_WORDS:
            return
        before, target = replay.position, _target(line, replay)
        if target is None:
            console.say("files.replay.help", "dim")
            continue
        events = replay.seek(target)
        if replay.position == before + 1:
            if replay.last_action:
                console.write((replay.last_action, "bold"))
            screen.report(events, replay.view())
        elif replay.position != before:
            screen.show(replay.view())
        if notice := replay.forfeit_notice:
            console.say(notice, "bold")
        if replay.position in (0, replay.length):
            console.say("files.replay.end" if replay.position else "files.replay.start", "dim")


def _target(line: str, replay: Replay) -> int | None:
    if line in ("", "n", "next"):
        return replay.position + 1
    if line in ("b", "back", "p", "prev"):
        return replay.position - 1
    if line in ("e", "end"):
        return replay.length
    return int(line) if line.isdecimal() and len(line) < 10 else None
