"""`oraksil practice`."""

from argparse import Namespace

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import command
from oraksil.arcade.flags import Flag
from oraksil.arcade.practice.here import Practice
from oraksil.console.io import Console
from oraksil.console.practice import run_practice
from oraksil.pipe import print_json


@command(
    Flag("--name", "NAME", "cli.flag.one-name"),
    "--no-review",
    "--window",
    Flag("--json", help_key="cli.flag.practice-json"),
)
def run(arcade: Arcade, parsed: Namespace) -> None:
    if parsed.name is not None:
        arcade.name_company([parsed.name])
    if parsed.json:
        print_json(_day_json(arcade))
    elif parsed.window:
        from oraksil.window.start import open_practice

        open_practice(arcade, reviews=not parsed.no_review)
    else:
        run_practice(Console(arcade.text), arcade, reviews=not parsed.no_review)


def _day_json(arcade: Arcade) -> dict[str, object]:
    """It only looks, and holds no puzzle: a puzzle's text has its solution."""
    day = Practice(arcade).day()
    items = [
        {"game": step.game, "reason": item.reason, "why": arcade.text(step.why), "mark": step.mark}
        for item, step in zip(day.items, day.steps, strict=True)
    ]
    return {"date": day.date, "state": day.state, "items": items, "mistakes_due": day.mistakes_due}
