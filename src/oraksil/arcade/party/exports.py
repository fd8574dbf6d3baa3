"""A party's results as files. They are made from its ended rounds alone, so they spoil nothing."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import cast

from oraksil import registry
from oraksil.arcade.party.record import PartyRecord, standings_after
from oraksil.contests import swiss
from oraksil.core.contents import Format
from oraksil.core.match import MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.storage.formats.spreadsheet import as_csv
from oraksil.storage.tables.matches import Loaded
from oraksil.text.translator import Translator

_CHESS = "chess"
_PGN_RESULTS = {(2, 0): "1-0", (0, 2): "0-1", (1, 1): "1/2-1/2"}


class Exports:
    """It keeps the party as it is now, so a file can be written in a thread while play goes on."""

    def __init__(
        self, record: PartyRecord, names: Mapping[int, str], listed: Sequence[int], text: Translator
    ) -> None:
        """`names` has everyone who was ever a member, and `listed` those in the standings."""
        self._rounds, self._plans = record.ended_rounds, record.plans.copy()
        self._names, self._listed, self._text = names, listed, text

    def _words(self, key: str, **details: object) -> str:
        return self._text(Message(f"common.party-file.{key}", **details))

    def results_csv(self) -> bytes:
        """The cell of a round is empty for someone who joined after it."""
        heading = [self._words(column) for column in ("place", "name", "total")]
        heading += [
            self._words("round", number=number, game=Message(f"{plan.game}.title"))
            for number, plan in enumerate(self._plans[: len(self._rounds)], 1)
        ]
        given = [{r.id: r.points for r in played.results or ()} for played in self._rounds]
        rows = [
            [place, self._names[member], total, *(points.get(member) for points in given)]
            for member, (place, total) in standings_after(self._rounds, self._listed).items()
        ]
        return as_csv([heading, *rows])

    def swiss_csv(self) -> bytes:
        numbers = [number for number, played in enumerate(self._rounds, 1) if played.boards]
        heading = [self._words(column) for column in ("place", "name", "score", "buchholz")]
        heading += [
            self._words(column, number=number)
            for number in numbers
            for column in ("opponent", "colour", "result")
        ]
        boards = [board for played in self._rounds for board in played.boards]
        rows = [
            [place, self._names[member], _score(halves), _score(buchholz_halves)]
            + [cell for number in numbers for cell in self._swiss_cells(member, number)]
            for member, place, halves, buchholz_halves in swiss.table_of(boards, self._listed)
        ]
        return as_csv([heading, *rows])

    def _swiss_cells(self, member: int, number: int) -> tuple[object, object, object]:
        """A game that was not played gives nobody a colour, and adds nothing to Buchholz."""
        board = next((b for b in self._rounds[number - 1].boards if member in b[:2]), None)
        if board is None:
            return None, None, None
        if board.second is None:
            return None, self._words("bye"), _score(board.halves[0])
        side, opponent = (0, board.second) if member == board.first else (1, board.first)
        is_chess = self._plans[number - 1].game == _CHESS
        colours = ("white", "black") if is_chess else ("first", "second")
        colour = self._words(colours[side] if board.was_played else "not-played")
        return self._names[opponent], colour, _score(board.halves[side])

    def swiss_pgn(self, load: Callable[[int], Loaded]) -> bytes:
        return "".join(self._pgn_games(load)).encode()

    def _pgn_games(self, load: Callable[[int], Loaded]) -> Iterator[str]:
        for number, (plan, played) in enumerate(zip(self._plans, self._rounds, strict=False), 1):
            stored = {table.members[0]: table.match_id for table in played.tables}
            for board in played.boards if plan.game == _CHESS else ():
                if match_id := stored.get(board.first):
                    with suppress(Refusal):  # The owner has deleted it from the library.
                        loaded = load(match_id)
                        log = self._tagged(loaded.log, board, number)
                        yield cast(Format, registry.files_part(_CHESS)).write(log, loaded.played_at)

    def _tagged(self, log: MatchLog, board: swiss.Board, number: int) -> MatchLog:
        """A game that the party stopped gets its result as an imported one does: by a verdict."""
        names = {"white": self._names[board.first], "black": self._names[board.second or 0]}
        options = registry.load(_CHESS).with_names(log.options, names)
        options = {**options, "event": self._words("event"), "round": str(number)}
        if log.over or not (result := _PGN_RESULTS.get(board.halves)):
            return log._replace(options=options)
        actions = (*log.actions, f"verdict {result}")
        return log._replace(options={**options, "result": result}, actions=actions)


def _score(halves: int) -> float:
    """
    >>> _score(3), _score(4)
    (1.5, 2)
    """
    return halves / 2 if halves % 2 else halves // 2
