"""`scores`, the score file of the Java game: a line with a name, then a line with its score."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from oraksil.core.contents import MOST_NOTES, Contents, PartlyBad
from oraksil.core.message import Message, Refusal
from oraksil.core.progress import Progress, no_progress
from oraksil.core.rules import Result

SUFFIX = ""
LONGEST_NAME = 20
_SCORE = re.compile(r"[+-]?\d{1,9}")


class _Line(NamedTuple):
    number: int
    text: str

    @property
    def is_score(self) -> bool:
        return bool(_SCORE.fullmatch(self.text))


def recognises(text: str) -> bool:
    """A short first line with a number soon after it; or any, if names and numbers alternate."""
    head = list(islice(_lines(text), 4))
    if not head or head[0].text[0] in "[{;%":
        return False
    numbers = [bool(re.fullmatch(r"[+-]?\d+", line.text)) for line in head]
    alternates = numbers in ([False, True], [False, True, False, True])
    return alternates or (len(head[0].text) <= 2 * LONGEST_NAME + 1 and any(numbers[1:]))


def read(text: str, _progress: Progress = no_progress) -> Contents:
    scores, notes, first_fault = [], [], None
    for name, score in _pairs(list(_lines(text))):
        try:
            points = _points(name, score)
        except Refusal as fault:
            first_fault = first_fault or fault
            notes.append(Message("invaders.file.left-out", cause=fault.message))
            continue
        if points > 0:
            scores.append(Result(points, won=False, category="classic", name=name.text.upper()))
        else:
            skipped = Message("invaders.file.skipped", name=name.text, score=points)
            notes.append(Message("common.at-line", line=(score or name).number, cause=skipped))
    if len(notes) > MOST_NOTES:
        notes[MOST_NOTES:] = [Message("invaders.file.more", count=len(notes) - MOST_NOTES)]
    contents = Contents("invaders", scores=scores, notes=notes)
    if first_fault:
        raise PartlyBad(first_fault, contents)
    return contents


def _lines(text: str) -> Iterator[_Line]:
    lines = enumerate(map(str.strip, text.split("\n")), 1)
    return (_Line(number, line) for number, line in lines if line)


def _pairs(lines: list[_Line]) -> Iterator[tuple[_Line, _Line | None]]:
    """What stands for a name, and for its score. A lost line puts only one pair out of step."""
    at = 0
    while at < len(lines):
        name, *after = lines[at : at + 3]
        yield name, after[0] if after else None
        next_is_a_pair = [line.is_score for line in after] == [False, True]
        at += 1 if next_is_a_pair else 2


def _points(name: _Line, score: _Line | None) -> int:
    if name.is_score or len(name.text) > LONGEST_NAME:
        raise _refusal(name, "invaders.file.name")
    if score is None:
        raise _refusal(name, "invaders.file.no-score")
    if not score.is_score:
        raise _refusal(score, "invaders.file.score", name=name.text)
    return int(score.text)


def _refusal(line: _Line, key: str, **details: str) -> Refusal:
    refusal = Refusal("file", key, text=line.text[:30], **details)
    return refusal.within("common.at-line", line=line.number)
