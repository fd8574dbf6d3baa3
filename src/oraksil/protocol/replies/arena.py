"""Answers about a tournament between bots that is shown on the stage."""

from typing import Literal

from msgspec import Struct

Phase = Literal["check", "bosses", "tables"]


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
    phase: Phase
    boss_games: int
    games: int
    """Between entrants."""
    share_done: float
    is_over: bool
    entrants: list[ArenaEntrant]
    """Best first, without those that failed the entry check."""
    featured: list[int]
    """The numbers of the games that are most worth showing now, best first."""
