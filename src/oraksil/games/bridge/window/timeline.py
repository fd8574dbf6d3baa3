"""An action's events, shown one after another, each with its sound."""

from collections import deque
from collections.abc import Sequence

from oraksil.core.message import Message
from oraksil.games.bridge.rules import walks
from oraksil.games.bridge.rules.events import Happening, kind_of
from oraksil.window import sound
from oraksil.window.sound import Effect, Note
from oraksil.window.table import Host

_STEP_SECONDS = 0.17
_SECONDS: dict[str, float] = {
    Happening.ROLLED: 0.55,
    Happening.LOST_TURN: 0.9,
    Happening.TOOL: 0.3,
    Happening.FINISHED: 0.6,
}
_RATTLE = tuple(Note(hertz, 0.09, "noise", loudness=0.5) for hertz in (2400, 1700, 2100, 1300))
_PLANKS = (Note(180, 0.07, "square", loudness=0.5), Note(240, 0.1, "square", loudness=0.5))
_SOUNDS: dict[str, Effect] = {
    Happening.ROLLED: _RATTLE,
    Happening.LOST_TURN: sound.REFUSED,
    Happening.RESTED: (Note(440, 0.08), Note(330, 0.14)),
    Happening.BRIDGE: _PLANKS,
    Happening.TOOL: (Note(988, 0.07), Note(1319, 0.22)),
    Happening.FINISHED: sound.WON,
}
_FOOTSTEP = Note(330, _STEP_SECONDS, slide_to=260, loudness=0.5)


def _caption(event: Message) -> Message:
    """A move is told by how far it went, since nobody types a path's letters in the window."""
    if kind_of(event) != Happening.MOVED:
        return event
    where = walks.distance(event.details["cells"])
    return Message("bridge.window.moved", seat=event.details["seat"], where=where)


class Timeline:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.events: deque[Message] = deque()
        self._elapsed = 0.0

    def share_done(self, kind: str) -> float | None:
        """How far the current event has come, if it is of this kind."""
        if self.events and kind_of(self.events[0]) == kind:
            return self._elapsed / self._seconds()
        return None

    def start(self, events: Sequence[Message]) -> None:
        self.events, self._elapsed = deque(events), 0
        self._announce()

    def update(self, seconds: float) -> None:
        self._elapsed += seconds
        while self.events and self._elapsed >= self._seconds():
            self._elapsed -= self._seconds()
            # An event is told only after its animation, or the words would give away the roll.
            self._host.say(_caption(self.events.popleft()))
            self._announce()

    def finish(self) -> None:
        if self.events:
            self._host.say(_caption(self.events[-1]))
        self.events.clear()

    def _seconds(self) -> float:
        event = self.events[0]
        if self._host.shell.settings.reduced_motion:
            return 0
        if kind_of(event) == Happening.MOVED:
            return _STEP_SECONDS * len(event.details["path"])
        return _SECONDS.get(kind_of(event), 0)

    def _announce(self) -> None:
        if self.events:
            steps = len(self.events[0].details.get("path", ""))
            if effect := _SOUNDS.get(kind_of(self.events[0]), (_FOOTSTEP,) * steps):
                self._host.shell.speaker.play(effect)
