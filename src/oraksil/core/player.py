"""Someone with a name, whose results are kept."""

from typing import NamedTuple

PlayerId = int | None
"""None is someone who plays on this computer without giving a name."""


class Player(NamedTuple):
    id: int
    name: str
