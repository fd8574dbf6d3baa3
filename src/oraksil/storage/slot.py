"""A running match's place in the store."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from oraksil.storage.tables.matches import Stored


class Slot:
    """Where one match is kept, and whose results it counts for."""

    def __init__(self, stored: "Stored | None" = None, *, hosted: bool = False) -> None:
        self.stored = stored
        self.hosted = hosted
        """Whether guests play it on the server. Its record is then theirs, not this computer's."""
        self.scripted = False
        """Whether only a program has played the match: through the pipe, or as a bot."""
        self.began_ranked = bool(stored and stored.began_ranked)
        """Whether the match was ranked at its start. If so, losing it counts even after help."""
