"""A stretch of a replay, as a page plays it."""

from collections.abc import Mapping
from typing import Any

from oraksil.core.message import Message
from oraksil.core.replay import Replay
from oraksil.protocol.replies.library import ReplayInfo
from oraksil.protocol.server_messages import Sitter
from oraksil.web.presenter import presenter_of
from oraksil.web.stage import Stage

TICKS_A_FRAME = 3
_TURNS, _FRAMES = 20, 200
"""In one stretch."""


def changes(view: Mapping[str, Any], before: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in view.items() if before.get(name, ...) != value}


def between_bots(replay: Replay) -> ReplayInfo:
    """For a game that is shown with no library around it, so without a link or a review."""
    seats = {seat: Sitter("computer", name) for seat, name in replay.names.items()}
    caption = replay.game.caption(replay.options)
    return ReplayInfo(replay.game.name, caption, seats, False, "", forfeited=replay.forfeited)


def stretch(replay: Replay, around: int) -> dict[str, Any]:
    """The shots near one. A shot is an action of a turn game, or a frame of a real-time one.

    Each holds the fields of the view that have changed, and the first holds them all.
    """
    stride, count = (TICKS_A_FRAME, _FRAMES) if replay.game.real_time else (1, _TURNS)
    last = -(-replay.length // stride)
    first = max(0, min(around, last)) // count * count
    stage = Stage(replay.game)
    stage.recall(replay, first - 1)
    shots = []
    before: Mapping[str, Any] = {}
    for number in range(first, min(first + count, last + 1)):
        events: list[Message] = []
        replay.seek(start := max(0, (number - 1) * stride))
        for step in range(start + 1, min(number * stride, replay.length) + 1):
            events += replay.seek(step)
        stage.note(events, view := replay.view())
        shots.append({"changes": changes(view, before), "events": events, **stage.beside(view)})
        before = view
    overview = presenter_of(replay.game.name).overview(replay, first)
    return {"first": first, "last": last, "ticks": stride, "shots": shots, "overview": overview}
