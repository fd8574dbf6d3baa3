"""`record.txt`, the score file of older number baseball programs: `Difficulty:tries` lines."""

import re

from oraksil.core.contents import Contents, Progress, no_progress
from oraksil.core.message import Refusal
from oraksil.core.rules import Result
from oraksil.games.baseball.rules import solo_result

SUFFIX = ""
_DIGITS = {"normal": 3, "hard": 4, "veryhard": 5, "보통": 3, "어려움": 4, "매우어려움": 5}


def recognises(text: str) -> bool:
    return bool(re.match(r"\s*\w[\w \t-]*:", text))


def read(text: str, _progress: Progress = no_progress) -> Contents:
    """
    >>> [(score.category, score.score) for score in read("Normal:7\\nvery hard : 12").scores]
    [('3', 7), ('5', 12)]
    """
    scores = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                scores.append(_score(line))
        except Refusal as refusal:
            raise refusal.within("common.at-line", line=number) from None
    return Contents("baseball", scores=scores)


def _score(line: str) -> Result:
    difficulty, _, tries = (part.strip() for part in line.partition(":"))
    digits = _DIGITS.get(re.sub(r"[\s_-]", "", difficulty).lower())
    if digits is None:
        raise Refusal("file", "baseball.file.difficulty", text=difficulty)
    if not (tries.isdecimal() and len(tries) <= 9 and int(tries) > 0):
        raise Refusal("file", "baseball.file.tries", text=tries)
    return solo_result(digits, int(tries))
