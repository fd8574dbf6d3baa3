"""What a player has chosen, remembered between runs."""

from collections.abc import Sequence
from typing import TypeVar

from oraksil.storage.store import Store
from oraksil.text.translator import LANGUAGES

T = TypeVar("T")
_SWITCH = (False, True)


class Settings:
    """A stored value that makes no sense gives way to the default."""

    def __init__(self, store: Store) -> None:
        self._store = store
        saved = store.settings()

        def kept(name: str, default: T, allowed: Sequence[T]) -> T:
            return (
                allowed[allowed.index(saved[name])] if saved.get(name, ...) in allowed else default
            )

        self.language: str | None = kept("language", None, LANGUAGES)
        self.volume = kept("volume", 70, range(101))
        self.mute = kept("mute", False, _SWITCH)
        self.fullscreen = kept("fullscreen", False, _SWITCH)
        self.reduced_motion = kept("reduced_motion", False, _SWITCH)

    def change(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._store.remember(name, value)
