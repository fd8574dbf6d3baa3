"""A Bridge bot. It follows the track, and takes no notice of tools or bridges."""

from typing import Any


def choose(view: dict[str, Any]) -> str:
    me = view["players"][int(view["seat"]) - 1]
    if "roll" in view["legal"]:
        return "stay" if me["bridge_cards"] else "roll"  # Staying gives a card back.
    # The die is cast. Paths look like "RRD", and the first goes straight along the track.
    # Try another: view["track"] is the map, and the last path often crosses a bridge.
    path: str = view["legal"][0]
    return path
