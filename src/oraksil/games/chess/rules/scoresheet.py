"""Every position of a game so far, worked out once from the moves in its view."""

from collections import Counter
from typing import NamedTuple

from oraksil.games.chess.rules.board import Board, RepetitionKey
from oraksil.games.chess.rules.fen import read_fen
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.piece import Piece, Side
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.games.chess.rules.view import View

_ENOUGH_TO_CLAIM = 100
"""After that many quiet plies, repetitions need no counting."""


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
        self._start = view["start"]
        self._history: list[str] = []
        self._sans: dict[int, str] = {}
        is_chess960 = view.get("chess960", False)
        start = read_fen(view["start"], self._rule_set, chess960=is_chess960, may_be_diagram=True)
        self.plies = [Ply(start)]
        self.follow(view["history"])

    @classmethod
    def of(cls, view: View, earlier: "Scoresheet | None") -> "Scoresheet":
        """The earlier sheet brought up to date, unless the view begins from another position."""
        if not earlier or (earlier._rule_set.name, earlier._start) != (
            view["rules"],
            view["start"],
        ):
            return cls(view)
        earlier.follow(view["history"])
        return earlier

    @property
    def latest(self) -> int:
        return len(self._history)

    @property
    def boards(self) -> list[Board]:
        return [ply.board for ply in self.plies]

    def follow(self, history: list[str]) -> None:
        """Drop the moves that were taken back, and add those that are new."""
        kept = min(self.latest, len(history))
        if self._history[:kept] != history[:kept]:
            kept = next(ply for ply in range(kept) if self._history[ply] != history[ply])
        for number in range(kept + 1, self.latest + 1):
            self._sans.pop(number, None)
        del self._history[kept:], self.plies[kept + 1 :]
        for uci in history[self.latest :]:
            self._history.append(uci)
            self.plies.append(self.after(self.plies[-1], Move.from_uci(uci)))

    def san(self, number: int) -> str:
        """Worked out when it is first shown, so that a long game opens at once."""
        if number not in self._sans:
            self._sans[number] = self.san_instead(number, self._history[number - 1])
        return self._sans[number]

    def san_instead(self, number: int, uci: str) -> str:
        """How a move would have been written in place of that ply."""
        from oraksil.games.chess.rules.san import in_library

        board = in_library(self.plies[number - 1].board, self._rule_set)
        return board.san(board.parse_uci(uci))

    def numbered_san(self, number: int) -> str:
        """As in `1. e4` or `1... e5`."""
        board = self.plies[number - 1].board
        return f"{board.move_number}{'.' if board.turn is Side.WHITE else '...'} {self.san(number)}"

    def line_after(self, number: int) -> str:
        """The moves that follow a ply, as in `Qg8+ Rxg8 Nf7#`."""
        return " ".join(map(self.san, range(number + 1, self.latest + 1)))

    def may_claim_draw(self) -> bool:
        board = self.plies[-1].board
        return self._rule_set.claim(board, self._occurrences()[board.position]) is not None

    def drawing_move(self) -> Move | None:
        """A move on which the side to move could rest a claim, if it has none already."""
        board, seen = self.plies[-1].board, self._occurrences()
        if self.may_claim_draw():
            return None
        for move in self._rule_set.legal_moves(board):
            after = board.after(move)
            is_claimable = self._rule_set.claim(after, seen[after.position] + 1)
            if is_claimable and not self._rule_set.forced_outcome(after):
                return move
        return None

    def drawing_san(self) -> str | None:
        move = self.drawing_move()
        return self.san_instead(self.latest + 1, move.uci) if move else None

    def _occurrences(self) -> Counter[RepetitionKey]:
        quiet_plies = min(self.plies[-1].board.quiet_plies, _ENOUGH_TO_CLAIM)
        return Counter(ply.board.position for ply in self.plies[-quiet_plies - 1 :])

    def after(self, ply: Ply, move: Move) -> Ply:
        """What a legal move would leave. The sheet stays as it is."""
        victim = ply.board.victim(move)
        captured = (*ply.captured, victim) if victim else ply.captured
        return Ply(self._rule_set.settled(ply.board.after(move)), move, victim, captured)
