"""Every position of a game so far, worked out once from the moves in its view."""

from typing import NamedTuple

from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.fen import read_fen, write_fen
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.piece import Piece
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.games.chess.rules.view import View


class Ply(NamedTuple):
    """A move by one side, and what it left."""

    board: Board
    move: Move | None = None
    victim: Piece | None = None
    captured: tuple[Piece, ...] = ()
    """All the victims so far."""


class Scoresheet:
    """Ply 0 is the starting position, and ply 1 the first move."""

    def __init__(self, view: View) -> None:
        self._rule_set = RULE_SETS[view["rules"]]
        self._history: list[str] = []
        self._sans: dict[int, str] = {}
        self.plies = [Ply(read_fen(view["start"], self._rule_set))]
        self.follow(view["history"])

    @property
    def latest(self) -> int:
        return len(self._history)

    @property
    def boards(self) -> list[Board]:
        return [ply.board for ply in self.plies]

    def follow(self, history: list[str]) -> None:
        """Drop the moves that were taken back, and add those that are new."""
        while self._history != history[: self.latest]:
            self._sans.pop(self.latest, None)
            self._history.pop()
            self.plies.pop()
        for uci in history[self.latest :]:
            self._history.append(uci)
            self.plies.append(self._after(self.plies[-1], Move.from_uci(uci)))

    def san(self, number: int) -> str:
        """Worked out when it is first shown, so that a long game opens at once."""
        if number not in self._sans:
            self._sans[number] = self.san_instead(number, self._history[number - 1])
        return self._sans[number]

    def san_instead(self, number: int, uci: str) -> str:
        """How a move would have been written in place of that ply."""
        from oraksil.games.chess.rules.san import library_board

        board = library_board(write_fen(self.plies[number - 1].board), self._rule_set)
        return board.san(board.parse_uci(uci))

    def may_claim_draw(self) -> bool:
        board = self.plies[-1].board
        recent = self.plies[-board.quiet_plies - 1 :]
        occurrences = sum(ply.board.position == board.position for ply in recent)
        return self._rule_set.claim(board, occurrences) is not None

    def _after(self, ply: Ply, move: Move) -> Ply:
        victim = ply.board.at(ply.board.victim_square(move))
        captured = (*ply.captured, victim) if victim else ply.captured
        return Ply(self._rule_set.settled(ply.board.after(move)), move, victim, captured)
