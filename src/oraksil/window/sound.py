"""Sound effects, synthesised from a few numbers each. With no sound device there is silence."""

import logging
from typing import Literal, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from oraksil.arcade.settings import Settings

RATE = 22_050
_PEAK = 9000
_ATTACK_SAMPLES = 60
_HISS = np.random.default_rng(0).uniform(-1, 1, 4096)

log = logging.getLogger(__name__)


class Note(NamedTuple):
    hertz: float
    seconds: float
    wave: Literal["sine", "square", "noise"] = "sine"
    slide_to: float | None = None
    loudness: float = 1.0


Effect = tuple[Note, ...]

TICK: Effect = (Note(880, 0.03, loudness=0.5),)
REFUSED: Effect = (Note(196, 0.07, "square", loudness=0.4), Note(147, 0.12, "square", loudness=0.4))
WON: Effect = (Note(523, 0.1), Note(659, 0.1), Note(784, 0.1), Note(1047, 0.35))
LOST: Effect = (Note(392, 0.16), Note(330, 0.16), Note(262, 0.4, slide_to=196))


def samples(note: Note) -> NDArray[np.int16]:
    """One note, fading out. It also fades in, very briefly, or it would start with a click."""
    count = round(note.seconds * RATE)
    cycles = np.cumsum(np.linspace(note.hertz, note.slide_to or note.hertz, count)) / RATE
    if note.wave == "sine":
        level = np.sin(cycles * 2 * np.pi)
    elif note.wave == "square":
        level = np.where(cycles % 1 < 0.5, 0.6, -0.6)
    else:  # Noise takes a new level once in each cycle, which gives it a pitch.
        level = _HISS[cycles.astype(int) % len(_HISS)]
    envelope = np.minimum(1, np.arange(count) / _ATTACK_SAMPLES) * np.linspace(1, 0, count)
    wave: NDArray[np.int16] = (level * envelope * note.loudness * _PEAK).astype(np.int16)
    return wave


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[Effect, pygame.mixer.Sound] = {}
        try:
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
        except pygame.error as error:
            log.info("no sound: %s", error)

    def play(self, effect: Effect) -> None:
        if self._settings.mute or not pygame.mixer.get_init():
            return
        if effect not in self._sounds:
            wave = np.concatenate([samples(note) for note in effect])
            self._sounds[effect] = pygame.mixer.Sound(buffer=wave.tobytes())
        self._sounds[effect].set_volume(self._settings.volume / 100)
        self._sounds[effect].play()
