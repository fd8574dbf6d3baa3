"""Playlists that are ready to play."""

from typing import Any, NamedTuple


class Evening(NamedTuple):
    minutes: int
    """About how long it takes, with half a minute between rounds."""
    playlist: list[dict[str, Any]]


def _round(game: str, form: str, seconds: int | None = None, **options: Any) -> dict[str, Any]:
    return {"game": game, "form": form, "seconds": seconds, "options": options}


_EVERY_GAME = [
    _round("baseball", "heat"),
    _round("invaders", "heat"),
    _round("chess", "heat"),
    _round("bridge", "race"),
]
_HALF_HOUR = [
    *_EVERY_GAME,
    _round("baseball", "heat"),
    _round("bridge", "race"),
    _round("invaders", "heat"),
    _round("chess", "heat"),
    _round("baseball", "heat", 180, digits=4),
    _round("invaders", "heat"),
    _round("bridge", "race"),
]
USUAL = "half-hour"
EVENINGS = {
    "quarter-hour": Evening(
        15, [*_EVERY_GAME, _round("baseball", "heat"), _round("invaders", "heat")]
    ),
    USUAL: Evening(30, _HALF_HOUR),
    "whole-evening": Evening(
        90,
        [
            *_HALF_HOUR,
            _round("baseball", "pairs"),
            *_EVERY_GAME,
            _round("chess", "pairs"),
            *_HALF_HOUR,
        ],
    ),
    "chess-club": Evening(55, [_round("chess", "pairs", 300)] * 5),
}
