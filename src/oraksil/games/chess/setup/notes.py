"""What a PGN file holds beside the main line: further tags, comments, glyphs and variations."""

import json
import re
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from oraksil.core.message import Refusal
from oraksil.core.options import Option, never
from oraksil.games.chess.setup.comments import as_written, comment, is_comment, text_of, wording

WORD = re.compile(r"\{[^}]*\}|;.*|[()]|[^\s(){;]+")
"""A comment counts as one word."""
NULL_MOVES = ("--", "Z0", "0000", "@@@@")
_MOVE = r"(?:[KQRBN]?[a-h]?[1-8]?[-x]?[a-h][1-8](?:=?[QRBNqrbn])?|O-O(?:-O)?)[+#]?"
_CLOCK = re.compile(r"\[%clk\s[^\]]*\]\s*")
_PLAIN_WORD = r"[^\[\]}%*][^\[\]}*]*"


class Notes(NamedTuple):
    tags: Mapping[str, str] = {}
    after: Mapping[int, Sequence[str]] = {}
    """For each ply, from 0 for the start, what follows it in PGN: `$2`, `{Why?}`, `(2. d4)`."""
    moves: str = ""
    """The main line that they were written for, in UCI notation."""
    unplayed: Sequence[str] = ()
    """The rest of the main line, from a null move on, as it was written. `after` counts it too."""

    @classmethod
    def read(cls, text: str) -> "Notes":
        """A match file can hold anything, and what is read here is later written into PGN."""
        try:
            tags, after, moves, *unplayed = json.loads(text)
            by_ply = {int(ply): list(notes) for ply, notes in after.items()}
            notes = cls(dict(tags), by_ply, moves, *map(list, unplayed))
            is_sound = (
                isinstance(moves, str)
                and all(move in NULL_MOVES for move in notes.unplayed[:1])
                and all(move in NULL_MOVES or re.fullmatch(_MOVE, move) for move in notes.unplayed)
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
        fields = self if self.unplayed else self[:-1]
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))

    def plus(self, other: "Notes") -> "Notes":
        """Nothing is lost, and nothing is said twice. A tag keeps the value that it had."""
        known = {name.lower() for name in self.tags}
        tags = {**self.tags, **{n: v for n, v in other.tags.items() if n.lower() not in known}}
        ours = self.along(other.moves.split()) if other.moves else self
        after = {ply: list(notes) for ply, notes in ours.after.items()}
        if ours.unplayed and not same_continuation(ours.unplayed, other.unplayed):
            other = other._up_to(len(other.moves.split()))
        for ply, notes in other.after.items():
            for note in notes:
                # An export moves a glyph or a variation from the start to after the first move.
                was_moved = ply == 1 and not is_comment(note) and note in ours.after.get(0, ())
                if not was_moved:
                    _add(after.setdefault(ply, []), note)
        return Notes(tags, after, other.moves or self.moves, ours.unplayed or other.unplayed)

    def along(self, history: Sequence[str]) -> "Notes":
        """Less the notes on moves that have since been taken back."""
        moves = self.moves.split()
        if moves == list(history):
            return self
        pairs = enumerate(zip(moves, [*history, ""], strict=False))
        kept = next((ply for ply, (old, new) in pairs if old != new), len(moves))
        return self._up_to(kept)

    def _up_to(self, last_ply: int) -> "Notes":
        after = {ply: notes for ply, notes in self.after.items() if ply <= last_ply}
        return self._replace(after=after, unplayed=())


def notes_in(options: Mapping[str, Any]) -> Notes:
    return Notes.read(options["notes"]) if options.get("notes") else Notes()


def same_continuation(one: Sequence[str], other: Sequence[str]) -> bool:
    """Whether two lists of `Notes.unplayed` moves differ only in how they are spelt."""
    first, second = (
        ["--" if move in NULL_MOVES else move.rstrip("+#") for move in moves]
        for moves in (one, other)
    )
    return first == second


def _add(notes: list[str], new: str) -> None:
    """A variation that someone has written more into takes the place of the shorter one."""
    if is_comment(new):
        _add_comment(notes, new)
        return
    for place, old in enumerate(notes):
        if old == new or _extends(old, new):
            return
        if _extends(new, old):
            notes[place] = new
            return
    notes.append(new)


def _add_comment(notes: list[str], new: str) -> None:
    comments = list(filter(is_comment, notes))
    if any(map(_CLOCK.search, comments)):  # Like a tag, a move's clock keeps its first value.
        new = _without_clock(new)
    known = {word for old in comments for word in _compared(_without_clock(old))}
    if not known.issuperset(_compared(new)) and text_of(new):
        notes.append(new)
        return
    for place, old in enumerate(notes):
        if is_comment(old) and wording(old) == wording(new) and "\n\n" not in old:
            notes[place] = new if "\n\n" in new else old  # Only one copy has its paragraphs.


def _without_clock(note: str) -> str:
    return comment(_CLOCK.sub("", text_of(note)).strip())


def _compared(note: str) -> list[str]:
    """Its words as an export has them, less move numbers, check signs and white space."""
    words: list[str] = []
    for word in WORD.findall(note):
        if is_comment(word):
            words += map(wording, as_written(word))
        elif not word.endswith("."):
            words.append(word.rstrip("+#"))
    return words


def _extends(longer: str, shorter: str) -> bool:
    if not (longer.startswith("(") and shorter.startswith("(")):
        return False
    long, short = _compared(longer), _compared(shorter)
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
        is_in_place = word == ")" or is_remark or (depth > 0 and re.fullmatch(_PLAIN_WORD, word))
        if depth < 0 or not (is_in_place and word.replace("\n", "").isprintable()):
            return False
    return bool(words) and not depth


NOTES_OPTION = Option(
    "notes",
    None,
    convert=lambda text: Notes.read(text).written(),
    asked=never,
    once=True,
    is_flag=False,
    merge=lambda old, new: Notes.read(old).plus(Notes.read(new)).written(),
)
