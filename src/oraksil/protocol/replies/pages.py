"""Answers about the games and their set-up."""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType


class Listing(Struct):
    name: str
    title: str
    summary: str
    has_page: bool


class TrainingLink(Struct):
    game: str
    kind: Literal["lessons", "puzzles"]
    title: str


class ArcadeInfo(Struct):
    language: str
    words: dict[str, str]
    games: list[Listing]
    link: str
    trainings: list[TrainingLink]


class GameInfo(Struct):
    words: dict[str, str]
    real_time: bool
    has_bot: bool
    has_lessons: bool
    has_puzzles: bool
    has_themes: bool
    has_analysis: bool
    ways: list[str]
    supplies: Any


class Choice(Struct):
    value: str
    label: str


class OfferedOpponent(Struct):
    name: str
    title: str
    face: str
    """The address of its picture."""
    rating: int
    is_suggested: bool


class Question(Choice):
    """Its `value` is the one that is chosen."""

    name: str
    about: str
    advice: str
    offers: list[Choice]
    takes_file: bool = False
    fault: str = ""
    """What is wrong with the file that was asked for, if `value` had to take its place."""
    opponents: list[OfferedOpponent] | UnsetType = UNSET
    """More about the offers, if they are named opponents."""


class NamedSeat(Struct):
    label: str
    name: str


class SetUpForm(Struct):
    questions: list[Question]
    options: dict[str, str]
    seats: list[NamedSeat] | UnsetType = UNSET
    household: list[str] | UnsetType = UNSET
    preview: Any = None


class AddedFile(Struct):
    answers: dict[str, str]
    """With these, set-up plays the file."""
    question: str | None = None
    """Nothing was added: the owner has to say first whether it may replace another file."""
