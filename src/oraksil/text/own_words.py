"""A game may put a shared text in its own words, as baseball calls its puzzles drills."""

from oraksil.text.translator import texts_of


def own_key(game: str, key: str) -> str:
    """`GAME.KEY` if the game has that text, and else the shared one.

    >>> own_key("baseball", "puzzles.title"), own_key("bridge", "puzzles.title")
    ('baseball.puzzles.title', 'puzzles.title')
    """
    own = f"{game}.{key}"
    return own if texts_of(own) else key
