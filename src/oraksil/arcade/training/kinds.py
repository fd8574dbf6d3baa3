"""The ways to train that the games have. Every front end lists them under *Get better*."""

from typing import Literal, NamedTuple

from oraksil import registry
from oraksil.core.message import Message
from oraksil.text.own_words import own_key


class Training(NamedTuple):
    game: str
    kind: Literal["lessons", "puzzles"]
    title: Message


def trainings() -> list[Training]:
    """Lessons come first, since they are for those who have never played."""
    lessons = [
        Training(game, "lessons", Message(f"{game}.lessons.title"))
        for game in registry.with_part("lessons")
    ]
    puzzles = [Training(game, "puzzles", _title(game)) for game in registry.with_part("puzzles")]
    return lessons + puzzles


def _title(game: str) -> Message:
    return Message(own_key(game, "puzzles.entry"), game=Message(f"{game}.title"))
