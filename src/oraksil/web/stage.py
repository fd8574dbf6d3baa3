"""What pages are shown of one match, beside its views."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from oraksil.core.game import Game
from oraksil.core.message import Message
from oraksil.core.replay import Replay
from oraksil.web.presenter import presenter_of

_LOGGED_ACTIONS = 60


class Stage:
    def __init__(self, game: Game) -> None:
        self._presenter = presenter_of(game.name)
        self._keeps_log = self._presenter.keeps_log and not game.real_time
        self._log: deque[Message] = deque(maxlen=_LOGGED_ACTIONS)

    def recall(self, replay: Replay, position: int) -> None:
        """Fill the log with what led up to a step."""
        if self._keeps_log:
            for step in range(max(0, position - _LOGGED_ACTIONS) + 1, position + 1):
                self.note(replay.seek(step), replay.view())

    def note(self, events: Sequence[Message], view: Any) -> None:
        if self._keeps_log:
            self._log.extend(self._presenter.tell(events, view))

    def beside(self, view: Any) -> dict[str, object]:
        return {"scene": self._presenter.scene(view), "log": list(self._log)}
