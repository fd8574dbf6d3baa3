"""The part of a player's page that tells whether they are improving."""

from collections.abc import Sequence

from oraksil.arcade.practice import unreviewed
from oraksil.arcade.practice.improvement import Improvement, improvement_of
from oraksil.console.io import Console, can_print
from oraksil.core.player import PlayerId
from oraksil.storage.store import Store

_COLUMNS = 60


def sparkline(values: Sequence[int]) -> str:
    bars, lowest = "▁▂▃▄▅▆▇█" if can_print("▁█") else "_.-=+*#@", min(values)
    span = max(values) - lowest or 1
    return "".join(bars[(value - lowest) * (len(bars) - 1) // span] for value in values)


def show_improvement(console: Console, store: Store, player: PlayerId) -> None:
    unreviewed.grade_some(store, player)
    seen, text = store.peek(lambda db: improvement_of(db, player), Improvement()), console.text
    if not (seen.days or seen.games):
        return
    console.write()
    console.say("practice.page.title", "bold cyan")
    if seen.days:
        console.write_prose(text(seen.days), indent=2)
    for game, measures, themes in seen.games:
        for measure in measures:
            verdict = text(measure.verdict), "bold green" if measure.is_improving else "dim"
            console.write((f"  {text(f'{game}.title')} · {text(measure.title)}: ", "bold"), verdict)
            if len(values := measure.values[-_COLUMNS:]) > 1:
                console.write(f"    {values[0]} ", (sparkline(values), "green"), f" {values[-1]}")
            console.write_prose(text(measure.detail), indent=4)
        if themes:
            console.write_prose(text("practice.page.themes"), "dim", indent=4)
        for title, solved, tried in themes:
            console.write(f"    {f'{solved}/{tried}':>7}  {text(title)}")
