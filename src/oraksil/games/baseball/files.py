"""`record.txt`, the score file of older number baseball programs: `Difficulty:tries` lines."""

import re

from oraksil.core.contents import MOST_NOTES, Contents, PartlyBad
from oraksil.core.message import Message, Refusal
from oraksil.core.progress import Progress, no_progress
from oraksil.core.rules import Result
from oraksil.games.baseball.rules import solo_result

SUFFIX = ""
_DIGITS = {"normal": 3, "hard": 4, "veryhard": 5, "보통": 3, "어려움": 4, "매우어려움": 5}


def recognises(text: str) -> bool:
    """By its first line; or, since that may be the bad one, by a sound line soon after it."""
    if re.match(r"\s*\w[\w \t-]*:", text):
        return True
    is_pgn = text.lstrip().startswith(("[", "{", "1."))
    return not is_pgn and any(map(_is_score, text.lstrip().split("\n", 5)[:5]))


def read(text: str, _progress: Progress = no_progress) -> Contents:
    """
    >>> [(score.category, score.score) for score in read("Normal:7\\nvery hard : 12").scores]
    [('3', 7), ('5', 12)]
    """
    scores: list[Result] = []
    faults: list[Refusal] = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                scores.append(_score(line))
        except Refusal as refusal:
            faults.append(refusal.within("common.at-line", line=number))
    if faults:
        notes = [Message("baseball.file.skipped", cause=f.message) for f in faults[:MOST_NOTES]]
        if len(faults) > MOST_NOTES:
            notes.append(Message("baseball.file.more-skipped", count=len(faults) - MOST_NOTES))
        raise PartlyBad(faults[0], Contents("baseball", scores=scores, notes=notes))
    return Contents("baseball", scores=scores)


def _is_score(line: str) -> bool:
    try:
        _score(line)
    except Refusal:
        return False
    return True


def _score(line: str) -> Result:
    difficulty, _, tries = (part.strip() for part in line.partition(":"))
    digits = _DIGITS.get(re.sub(r"[\s_-]", "", difficulty).lower())
    if digits is None:
        raise Refusal("file", "baseball.file.difficulty", text=difficulty)
    if not (tries.isdecimal() and len(tries) <= 9 and int(tries) > 0):
        raise Refusal("file", "baseball.file.tries", text=tries)
    return solo_result(digits, int(tries))
