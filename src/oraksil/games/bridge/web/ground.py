"""A map as `ground.js` draws it."""

from collections.abc import Mapping
from functools import lru_cache

from oraksil.games.bridge.rules import mapfile


@lru_cache(maxsize=8)
def ground_of(map_text: str) -> Mapping[str, object]:
    track = mapfile.parse(map_text)
    return {
        "cells": [(cell.kind.value, cell.x, cell.y) for cell in track.cells],
        "bridges": list(track.bridges.items()),
    }
