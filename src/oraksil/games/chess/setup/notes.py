"""What a PGN file holds beside the main line: further tags, comments, glyphs and variations."""

import json
import re
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from oraksil.core.message import Refusal

WORD = re.compile(r"\{[^}]*\}|;.*|[()]|[^\s(){;]+")
"""A comment counts as one word."""
_PLAIN_WORD = re.compile(r"[^\[\]}%*][^\[\]}*]*")


class Notes(NamedTuple):
    tags: Mapping[str, str] = {}
    after: Mapping[int, Sequence[str]] = {}
    """For each ply, from 0 for the start, what follows it in PGN: `$2`, `{Why?}`, `(2. d4)`."""
    moves: str = ""
    """The main line that they were written for, in UCI notation."""

    @classmethod
    def read(cls, text: str) -> "Notes":
        """A match file can hold anything, and what is read here is later written into PGN."""
        try:
            tags, after, moves = json.loads(text)
            notes = cls(dict(tags), {int(ply): list(notes) for ply, notes in after.items()}, moves)
            is_sound = (
                isinstance(moves, str)
                and all(
                    re.fullmatch(r"\w+", name) and value.isprintable()
                    for name, value in tags.items()
                )
                and all(_is_one_note(note) for notes in notes.after.values() for note in notes)
            )
        except (ValueError, TypeError, AttributeError, RecursionError):
            is_sound = False
        if not is_sound:
            raise Refusal("file", "files.bad-field", field="notes")
        return notes

    def written(self) -> str:
        return json.dumps(self, ensure_ascii=False, separators=(",", ":"))

    def plus(self, other: "Notes") -> "Notes":
        """Nothing is lost, and nothing is said twice. A tag keeps the value that it had."""
        known = {name.lower() for name in self.tags}
        tags = {**self.tags, **{n: v for n, v in other.tags.items() if n.lower() not in known}}
        ours = self.along(other.moves.split()) if other.moves else self
        after = {ply: list(notes) for ply, notes in ours.after.items()}
        for ply, notes in other.after.items():
            for note in notes:
                _add(after.setdefault(ply, []), note)
        return Notes(tags, after, other.moves or self.moves)

    def along(self, history: Sequence[str]) -> "Notes":
        """Less the notes on moves that have since been taken back."""
        moves = self.moves.split()
        pairs = enumerate(zip(moves, [*history, ""], strict=False))
        kept = next((ply for ply, (old, new) in pairs if old != new), len(moves))
        return self._replace(after={ply: notes for ply, notes in self.after.items() if ply <= kept})


def notes_in(options: Mapping[str, Any]) -> Notes:
    return Notes.read(options["notes"]) if options.get("notes") else Notes()


def comment(text: str) -> str:
    r"""Only the kind of comment that runs to the end of its line may hold a brace.

    >>> comment("Good"), comment("Good :-}")
    ('{Good}', ';Good :-}\n')
    """
    return f";{text}\n" if "}" in text else f"{{{text}}}"


def _add(notes: list[str], new: str) -> None:
    """A variation that someone has written more into takes the place of the shorter one."""
    for place, old in enumerate(notes):
        if old == new or _extends(old, new):
            return
        if _extends(new, old):
            notes[place] = new
            return
    notes.append(new)


def _extends(longer: str, shorter: str) -> bool:
    if not (longer.startswith("(") and shorter.startswith("(")):
        return False
    long, short = (
        [w.rstrip("+#") for w in WORD.findall(v) if not w.endswith(".")] for v in (longer, shorter)
    )
    rest = iter(long)
    moves = _own_moves(short)
    return _own_moves(long)[: len(moves)] == moves and all(word in rest for word in short)


def _own_moves(variation: Sequence[str]) -> list[str]:
    """Less its remarks, and the variations inside it."""
    depths = accumulate((word == "(") - (word == ")") for word in variation)
    pairs = zip(variation, depths, strict=True)
    return [word for word, depth in pairs if depth == 1 and word[0] not in "(){;$"]


def _is_one_note(note: str) -> bool:
    """Nothing in it may pass for a tag, a result or a move of the main line."""
    depth, words = 0, WORD.findall(note)
    for word in words:
        depth += (word == "(") - (word == ")")
        is_remark = word[0] in "{;" or re.fullmatch(r"\$[0-9]+", word)
        is_in_place = word == ")" or is_remark or (depth > 0 and _PLAIN_WORD.fullmatch(word))
        if depth < 0 or not (is_in_place and word.isprintable()):
            return False
    return bool(words) and not depth
