"""What a file holds, once it has been read and checked."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from oraksil.core.match import MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.progress import Progress as Progress
from oraksil.core.puzzle import Puzzle
from oraksil.core.rules import Result, Seat
from oraksil.core.seating import Occupant

MOST_NOTES = 20
"""A reader names this many skipped lines, and only counts the rest."""


class Origin(NamedTuple):
    """Who played a match, and when. A file holds these beside the match itself."""

    occupants: Mapping[Seat, Occupant] = {}
    played_at: float | None = None


class Contents(NamedTuple):
    game: str
    matches: Sequence[MatchLog] = ()
    scores: Sequence[Result] = ()
    notes: Sequence[Message] = ()
    """Whatever was skipped or cut short, so that nothing is dropped silently."""
    puzzles: Sequence[Puzzle] = ()
    origins: Sequence[Origin] = ()
    """One for each match, if the file tells more of them than their options do."""


class PartlyBad(Refusal):
    """A file is refused for its first fault, though the rest of it could be had."""

    def __init__(self, first: Refusal, rest: Contents) -> None:
        super().__init__(first.code, first.message.key, **first.message.details)
        self.rest = rest
        """All that is sound, with a note for each game or line that is not."""


class FileReader(Protocol):
    """A module that reads one kind of file: `storage.matchfile`, or a game's `files`."""

    @property
    def SUFFIX(self) -> str:  # noqa: N802
        """The ending of the files that it writes. If empty, it has no `write`."""

    def recognises(self, text: str, /) -> bool: ...
    def read(self, text: str, progress: Progress, /) -> Contents: ...


class Format(FileReader, Protocol):
    """One that writes its kind of file too."""

    def write(self, log: MatchLog, played_at: float | None, /) -> str: ...


@runtime_checkable
class LineReader(Protocol):
    """A game's `files` may also read a kind of file that is too large to hold in memory."""

    def recognises_lines(self, beginning: str, /) -> bool:
        """Whether `read_lines` should get a file that begins with this text."""

    def read_lines(self, lines: Iterable[str], progress: Progress, /) -> Contents:
        """`progress` is for the work that is left after the last line."""
