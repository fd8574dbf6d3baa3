"""An Invaders bot. It chases the nearest enemy, and sidesteps bullets at the last moment."""

from typing import Any

TICKS = 4  # How long it holds its keys before it looks again. There are 60 ticks in a second.


def choose(view: dict[str, Any]) -> str:
    x = view["ship"]["x"]
    for bullet in view["bullets"]:
        is_near = bullet["y"] > 380 and -12 < bullet["x"] - x < 32
        if bullet["speed"] > 0 and is_near:
            return f"left*{TICKS}" if bullet["x"] > x + 10 else f"right*{TICKS}"
    # Try aiming at where they will be: view["march"] tells how they move.
    gaps = [enemy["x"] - x for enemy in view["enemies"] if enemy["alive"]]
    gap = min(gaps, key=abs, default=0)
    keys = "left" if gap < -8 else "right" if gap > 8 else "fire"
    return f"{keys}*{TICKS}"
