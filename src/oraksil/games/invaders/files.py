"""`scores`, the score file of the Java game: a line with a name, then a line with its score."""

import re

from oraksil.core.contents import Contents, Progress, no_progress
from oraksil.core.message import Message, Refusal
from oraksil.core.rules import Result

SUFFIX = ""
_SCORE = re.compile(r"[+-]?\d{1,9}")


def recognises(text: str) -> bool:
    """A short first line, then a line that is only a number: in the second place or soon after."""
    return bool(
        re.match(r"\s*[^\s\[{;%][^\n]{0,40}\n(\s*\S+[ \t]*\n){0,2}\s*[+-]?\d+\s*(\n|$)", text)
    )


def read(text: str, _progress: Progress = no_progress) -> Contents:
    lines = [(n, line.strip()) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    scores, notes = [], []
    for (name_line, name), (score_line, score) in zip(lines[::2], lines[1::2], strict=False):
        if not _SCORE.fullmatch(score):
            raise _refusal(score_line, "invaders.file.score", score)
        if _SCORE.fullmatch(name) or len(name) > 20:
            raise _refusal(name_line, "invaders.file.name", name)
        if int(score) > 0:
            scores.append(Result(int(score), won=False, category="classic", name=name.upper()))
        else:
            skipped = Message("invaders.file.skipped", name=name, score=int(score))
            notes.append(Message("common.at-line", line=score_line, cause=skipped))
    if len(lines) % 2:
        raise _refusal(lines[-1][0], "invaders.file.no-score", lines[-1][1])
    return Contents("invaders", scores=scores, notes=notes)


def _refusal(line: int, key: str, text: str) -> Refusal:
    return Refusal("file", key, text=text).within("common.at-line", line=line)
