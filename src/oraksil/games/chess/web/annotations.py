"""An imported game's comments, signs, variations, arrows and clocks, as the pages draw them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from oraksil.core.message import Refusal
from oraksil.core.options import Options
from oraksil.games.chess.files.pgn_notes import sign_of
from oraksil.games.chess.rules.notation import read_move
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.games.chess.rules.scoresheet import Ply, Scoresheet
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.setup.comments import is_comment, text_of
from oraksil.games.chess.setup.notes import NULL_MOVES, WORD, notes_in
from oraksil.games.chess.web.plies import with_san

_MOST_POSITIONS = 2000
"""In a game's variations. Any further moves can be read, but not put on the board."""
_COMMAND = re.compile(r"\[%(\w+)\s*([^\]]*)\]")
"""What a program writes into a comment, as in `[%clk 0:04:58]` or `[%cal Ge2e4,Rd1h5]`."""
_MARK = re.compile(r"\b[GRYB](?:[a-h][1-8]){1,2}\b")
"""A colour's initial, and a square to ring or the two ends of an arrow."""

Word = dict[str, Any]
"""Its `text`. A comment has `is_comment`. A move that can be shown has its `ply`, the `marks` to
draw there, and the number of its `branch`, which it shares with the moves before and after it."""


@dataclass
class Annotation:
    """What a file says at one move."""

    signs: list[str] = field(default_factory=list)
    clock: str | None = None
    marks: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    variations: list[list[Word]] = field(default_factory=list)

    def add_comment(self, comment: str) -> None:
        words, commands = _read_comment(comment)
        self.comments += [words] if words else []
        self.marks += _marks_in(commands)
        self.clock = self.clock or commands.get("clk", "")[:12].removeprefix("0:") or None


@dataclass
class _Branch:
    """How far a variation has been played. After a move that cannot be, it has no position."""

    number: int
    now: Ply | None
    before: Ply | None = None
    last_move: Word | None = None


def annotations_of(options: Options, view: View, sheet: Scoresheet) -> dict[int, Annotation]:
    """By ply, for those that have any. The sheet has the view's moves."""
    notes, reader = notes_in(options).along(view["history"]), _VariationReader(view, sheet)
    found: dict[int, Annotation] = {}
    for ply in sorted(notes.after.keys() & range(sheet.latest + 1)):
        found[ply] = annotation = Annotation()
        for note in notes.after[ply]:
            if note.startswith("("):
                words = reader.words_of(WORD.findall(note)[1:-1], sheet.plies[max(0, ply - 1)])
                annotation.variations.append(list(words))
            elif is_comment(note):
                annotation.add_comment(note)
            else:
                annotation.signs.append(sign_of(note))
    if notes.unplayed:
        rest = [
            word
            for ply, move in enumerate(notes.unplayed, sheet.latest + 1)
            for word in (move, *WORD.findall(" ".join(notes.after.get(ply, ()))))
        ]
        last = found.setdefault(sheet.latest, Annotation())
        last.variations.append(list(reader.words_of(rest, None)))
    return found


class _VariationReader:
    def __init__(self, view: View, sheet: Scoresheet) -> None:
        self._rule_set, self._sheet = RULE_SETS[view["rules"]], sheet
        self._positions = 0

    def words_of(self, written: Sequence[str], start: Ply | None) -> Iterator[Word]:
        """An import checks only the main line, so a variation may have moves that are illegal."""
        numbers = count()
        branches = [_Branch(next(numbers), start)]
        for word in written:
            branch = branches[-1]
            if is_comment(word):
                said, commands = _read_comment(word)
                if branch.last_move:
                    branch.last_move["marks"] += _marks_in(commands)
                if said:
                    yield {"text": said, "is_comment": True}
            elif word[0].isalpha() or word in NULL_MOVES:
                yield self._move(word, branch)
            else:
                if word == "(":
                    branches.append(_Branch(next(numbers), branch.before))
                elif word == ")" and len(branches) > 1:
                    branches.pop()
                yield {"text": sign_of(word)}

    def _move(self, san: str, branch: _Branch) -> Word:
        branch.before, branch.now, branch.last_move = branch.now, None, None
        if branch.before is None or self._positions == _MOST_POSITIONS:
            return {"text": san}
        try:
            move = read_move(san, branch.before.board, self._rule_set)
        except Refusal:
            return {"text": san}
        self._positions += 1
        branch.now = self._sheet.after(branch.before, move)
        ply = with_san(branch.now, san)
        branch.last_move = {"text": san, "ply": ply, "marks": [], "branch": branch.number}
        return branch.last_move


def _read_comment(comment: str) -> tuple[str, dict[str, str]]:
    """Its words for people, in paragraphs, and its commands for programs.

    >>> _read_comment("{[%eval 0.3] A good\\nmove. [%csl Ge4]}")
    ('[0.3] A good move.', {'eval': '0.3', 'csl': 'Ge4'})
    """
    commands: dict[str, str] = {}
    for name, value in _COMMAND.findall(text := text_of(comment)):
        commands[name] = f"{commands.get(name, '')} {value}".strip()
    score = f"[{commands['eval'].partition(',')[0]}] " if commands.get("eval") else ""
    paragraphs = (score + _COMMAND.sub("", text).strip()).split("\n\n")
    return "\n\n".join(" ".join(each.split()) for each in paragraphs).strip(), commands


def _marks_in(commands: dict[str, str]) -> list[str]:
    return _MARK.findall(f"{commands.get('csl', '')} {commands.get('cal', '')}")
