"""What a player has chosen, remembered between runs."""

from oraksil.storage.store import Store


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        saved = store.settings()
        self.language: str | None = saved.get("language")
        self.volume: int = saved.get("volume", 70)
        self.mute: bool = saved.get("mute", False)
        self.fullscreen: bool = saved.get("fullscreen", False)
        self.reduced_motion: bool = saved.get("reduced_motion", False)

    def change(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._store.remember(name, value)
