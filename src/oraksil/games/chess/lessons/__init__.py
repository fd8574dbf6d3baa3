"""First steps in chess: short lessons that are played on the board.

The rules import this package, so neither this file nor `course` may import the rules.
"""

from collections.abc import Mapping, Sequence

from oraksil.core.lesson import FIRST_GAME
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Option, never


def _checked(name: str) -> str:
    if name not in names():
        raise Refusal("option", "chess.lessons.unknown", name=name, names=names())
    return name


LESSON_OPTION = Option("lesson", None, convert=_checked, asked=never, is_flag=False, once=True)
_FIRST_GAME = {"rules": "standard", "black": "computer", "skill": "1", "opponent": "chick"}


def names() -> Sequence[str]:
    from oraksil.games.chess.lessons.course import LESSONS

    return list(LESSONS)


def title(name: str) -> Message:
    return Message(f"chess.lessons.{name}.title")


def lesson_caption(name: str) -> Message:
    return Message("chess.lessons.caption", title=title(name))


def options_for(name: str) -> Mapping[str, str]:
    return _FIRST_GAME if name == FIRST_GAME else {"rules": "standard", "lesson": name}


def picture_of(name: str) -> str:
    import chess.svg

    from oraksil.games.chess.lessons.course import LESSONS

    letter = "K" if name == FIRST_GAME else LESSONS[name].emblem
    return chess.svg.piece(chess.Piece.from_symbol(letter))
