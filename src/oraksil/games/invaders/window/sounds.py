"""What each event of the game sounds like."""

from collections.abc import Sequence
from itertools import cycle

from oraksil.core.message import Message
from oraksil.window.sound import LOST, WON, Effect, Note, Speaker

MARCH: list[Effect] = [
    (Note(hertz, 0.09, "square", loudness=0.6),) for hertz in (131, 110, 123, 98)
]
"""One note for each step of the formation, so the tune quickens as the formation does."""

SOUNDS: dict[str, Effect] = {
    "invaders.event.shot": (Note(1200, 0.1, "square", slide_to=300, loudness=0.35),),
    "invaders.event.kill": (Note(3000, 0.16, "noise", slide_to=600, loudness=0.7),),
    "invaders.event.hit": (Note(900, 0.45, "noise", slide_to=80),),
    "invaders.event.special": (Note(600, 0.1, slide_to=1000, loudness=0.5),) * 3,
    "invaders.event.level": tuple(Note(hz, 0.09, "square", loudness=0.4) for hz in (392, 523, 784)),
    "invaders.event.dent": (Note(400, 0.08, "noise", loudness=0.5),),
    "invaders.event.shielded": (Note(1500, 0.2, slide_to=500, loudness=0.6),),
    "invaders.event.power": (Note(500, 0.25, "square", slide_to=1600, loudness=0.35),),
    "invaders.event.streak": tuple(Note(hz, 0.06, loudness=0.5) for hz in (1047, 1319)),
    "invaders.event.landed": (Note(300, 0.8, "noise", slide_to=40),),
    "invaders.event.victory": WON,
    "invaders.event.defeat": LOST,
    "invaders.event.time-up": WON,
}
SOUNDS["invaders.event.penalty"] = SOUNDS["invaders.event.hit"]


class Soundtrack:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._march = cycle(MARCH)

    def play(self, events: Sequence[Message]) -> None:
        for event in events:
            if event.key == "invaders.event.step":
                self._speaker.play(next(self._march))
            elif event.key in SOUNDS:
                self._speaker.play(SOUNDS[event.key])
