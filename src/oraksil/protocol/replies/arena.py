"""Answers about a tournament between bots that is shown on the stage."""

from msgspec import Struct


class ArenaEntrant(Struct):
    id: int
    name: str
    place: int
    points: int
    """Its score, out of 100."""
    games: int


class ArenaRound(Struct):
    title: str
    game: str
    games: int
    share_done: float
    is_over: bool
    entrants: list[ArenaEntrant]
    """Best first, without those that failed the entry check."""
    featured: list[int]
    """The numbers of the games that are most worth showing now, best first."""
