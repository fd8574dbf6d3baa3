"""Today's practice in the console."""

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.practice.day import Day
from oraksil.arcade.practice.here import Practice
from oraksil.console.io import QUIT_WORDS, Console, can_print
from oraksil.console.progress import progress_bar
from oraksil.console.turns import TurnLoop
from oraksil.core.message import Message, Refusal
from oraksil.text.lines import keys_of

_STYLES = {"solved": "green", "missed": "red", "next": "bold cyan", "waiting": "dim"}


def run_practice(console: Console, arcade: Arcade, *, reviews: bool = True) -> None:
    practice = Practice(arcade)
    title = Message("practice.title")
    console.write()
    whose = practice.player and Message("players.owned", name=practice.player.name, what=title)
    console.say(whose or title, "bold")
    if practice.day().state == "new":
        _begin(console, practice, reviews=reviews)
    if (day := practice.day()).state == "new":
        raise Refusal("game", "practice.nothing")
    if day.state == "begun":
        _show_plan(console, day)
        _play(console, arcade, practice)
        console.write()
    if (day := practice.day()).state != "done":
        console.say("practice.console.left", "dim", status=day.status)
        return
    console.say(day.status, "bold green")
    _show_plan(console, day)
    console.write()
    for line in practice.summary():
        console.say(line)


def _begin(console: Console, practice: Practice, *, reviews: bool) -> None:
    console.say("practice.about", "dim")
    try:
        for match in practice.to_review() if reviews else ():
            console.write_prose(
                f"{console.text(match.label)} {console.text('practice.console.skip')}"
            )
            with progress_bar(console.text("common.review")) as progress:
                practice.review(match, progress)
    except KeyboardInterrupt:
        console.write()
    practice.begin()
    if game := practice.game_to_learn():
        console.say("practice.lessons", "yellow", game=Message(f"{game}.title"))
        console.say("practice.console.lessons", "yellow")


def _show_plan(console: Console, day: Day) -> None:
    signs = dict(zip(_STYLES, "✓✗▸·" if can_print("✓✗▸·") else "+x>.", strict=True))
    console.write()
    for number, step in enumerate(day.steps, 1):
        words = f"{console.text(f'{step.game}.title')} · {console.text(step.why)}"
        console.write((f"  {signs[step.mark]} {number}", _STYLES[step.mark]), f"  {words}")


def _play(console: Console, arcade: Arcade, practice: Practice) -> None:
    introduced: set[str] = set()
    while practice.day().state == "begun" and _goes_on(console):
        if not (room := practice.next_room()):
            return
        TurnLoop(arcade, console, room).run(introduces=room.game.name not in introduced)
        introduced.add(room.game.name)
        if not room.over:
            return


def _goes_on(console: Console) -> bool:
    """A person gets to read the plan, or the last answer, before a new board pushes it away."""
    if not console.has_person:
        return True
    console.write()
    return keys_of(console.ask(console.text("practice.console.go-on"))).lower() not in QUIT_WORDS
