"""What every front end tells a learner."""

from oraksil.core.lesson import FIRST_GAME, name_after
from oraksil.core.message import Message
from oraksil.games.chess.lessons import title
from oraksil.games.chess.lessons.course import LESSONS
from oraksil.games.chess.lessons.progress import LessonView
from oraksil.games.chess.rules.piece import Kind


def heading(lesson: LessonView) -> Message:
    place = {"number": lesson["number"], "count": lesson["exercises"]}
    return Message("chess.lessons.heading", title=title(lesson["name"]), **place)


def task(lesson: LessonView) -> Message:
    return Message(f"chess.lessons.{lesson['name']}.{lesson['number']}.task")


def answer(lesson: LessonView) -> Message | None:
    """To the last move, if it finished the exercise or was wrong."""
    if lesson["phase"] == "done":
        return Message(f"chess.lessons.{lesson['name']}.{lesson['number']}.done")
    if not (why := lesson["objection"]):
        return None
    piece = Kind(why["piece"]).label
    return Message(f"chess.lessons.why.{why['key']}", piece=piece, square=why["square"])


def is_very_first(lesson: LessonView) -> bool:
    """Whether the learner may not know yet how a piece is moved on this screen."""
    return lesson["name"] == next(iter(LESSONS)) and lesson["number"] == 1


def is_finished(lesson: LessonView) -> bool:
    return lesson["phase"] == "done" and lesson["number"] == lesson["exercises"]


def verdict(lesson: LessonView) -> Message:
    is_last = name_after(list(LESSONS), lesson["name"]) == FIRST_GAME
    return Message("chess.lessons.finished-last" if is_last else "chess.lessons.finished")


def way_on(lesson: LessonView) -> Message | None:
    """The label of the button that goes on, while the lesson waits for it."""
    if is_finished(lesson):
        following = title(name_after(list(LESSONS), lesson["name"]))
        return Message("chess.lessons.next-lesson", title=following)
    phase = lesson["phase"]
    return None if phase == "asking" else Message(f"chess.lessons.go-on.{phase}")
