"""The day's run is a sprint: the first three waves of plus."""

from collections.abc import Sequence

from oraksil.core.options import Options
from oraksil.games.invaders.rules.view import View

SETTINGS = tuple({"mode": mode, "players": "1"} for mode in ("classic", "plus"))
_TARGETS = 5


def daily_options(seed: int) -> Options:
    return {"mode": "plus", "players": 1}


def marks(view: View) -> Sequence[str]:
    """The waves that were cleared, the lives that were left, and the share of shots that hit."""
    cleared = view["level"] - (not view["won"])
    on_target = round(_TARGETS * view["hits"] / (view["shots"] or 1))
    return [
        "👾" * cleared + ("💚" * view["lives"] or "💥"),
        ("🎯" * on_target).ljust(_TARGETS, "⚪"),
    ]
