"""The engine that judges a game's positions: ours, or another one by UCI."""

from collections.abc import Sequence

from oraksil.core.bot import IsCancelled
from oraksil.core.message import Refusal
from oraksil.games.chess.bot.engine.search import MATE, MATE_PLY, MATING
from oraksil.games.chess.bot.engine.thinking import Engine, Limits, Line
from oraksil.games.chess.coach.chances import KINDS
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.ruleset import RULE_SETS, Reason
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.seats import COMPUTER, OUTSIDE, engine_name
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.setup.seat_options import STOCKFISH, read_engine
from oraksil.programs import find_program

_RECALLED_PLIES = 150
"""Only an imported game has more quiet plies than that."""
_CALIBRATION = 1.25
"""Turns our scores into Stockfish's: in real games it sees further, so its leads are larger."""
_OUTSIDERS_NODES, _OUTSIDERS_SECONDS = 15, 2
"""Another engine gets so many times our nodes, unless that takes longer."""


def engine_for(view: View, wanted: str | None = None, usual: str | None = None) -> str:
    if RULE_SETS[view["rules"]].guards_king:
        best = OUTSIDE + STOCKFISH if find_program(STOCKFISH) else COMPUTER
        return read_engine(wanted or usual or best)
    if wanted and read_engine(wanted) != COMPUTER:
        raise Refusal("option", "chess.review.own-engine-only")
    return COMPUTER


def judge_of(view: View, engine: str, is_cancelled: IsCancelled) -> "Judge":
    if engine == COMPUTER or view["reason"] == Reason.DIAGRAM:  # It could crash another engine.
        return Judge(view, is_cancelled)
    return _Outsider(view, is_cancelled, engine)


_MOST_NODES_FOR_ALL_MOVES, _SHALLOW_DEPTH = 100_000, 4


class Judge:
    """Our own engine."""

    sure_from = 13
    """The least loss that it always tells. In careful games, many smaller ones are false."""
    suspect_from = 6
    """A move that seems to lose so much gets a closer look."""
    likely_from = 6
    """The least that it tells beside several sure faults. In such games small ones are real too."""

    def __init__(self, view: View, is_cancelled: IsCancelled) -> None:
        self.sheet = Scoresheet(view)
        self._is_cancelled = is_cancelled
        self._is_diagram = view["reason"] == Reason.DIAGRAM
        self._engine = Engine(king_capture=view["rules"] == "king-capture")

    @property
    def name(self) -> str:
        return "Oraksil"

    def look(self, ply: int, nodes: int, only: Sequence[Move] = ()) -> Line:
        """At the position after that ply."""
        if self._is_diagram:
            return Line([], 0)
        boards = self._boards_up_to(ply)
        if boards[-1].king(boards[-1].turn) is None:
            return Line([], -MATE)
        limits = Limits(nodes=nodes)
        line = self._engine.think(boards, limits, only=only, is_cancelled=self._is_cancelled)
        is_mate = line.mate_in is not None
        return line if is_mate else line._replace(score=round(line.score * _CALIBRATION))

    def moves_above(self, ply: int, best: Line, floor: int) -> list[Move]:
        own_floor = round(floor / _CALIBRATION) if abs(floor) < MATING else floor
        # A perpetual check is soon searched to any depth, and the other moves never could be.
        for depth in (max(1, best.depth - 2), _SHALLOW_DEPTH):
            asked = self._boards_up_to(ply), Limits(depth, _MOST_NODES_FOR_ALL_MOVES), own_floor
            if (moves := self._engine.moves_above(*asked, self._is_cancelled)) is not None:
                return moves
        return []

    def close(self) -> None:
        """End any program that it started."""

    def _boards_up_to(self, ply: int) -> list[Board]:
        recalled = min(ply, self.sheet.plies[ply].board.quiet_plies, _RECALLED_PLIES)
        return [each.board for each in self.sheet.plies[ply - recalled : ply + 1]]


class _Outsider(Judge):
    sure_from = likely_from = KINDS["inaccuracy"]
    suspect_from = 4

    def __init__(self, view: View, is_cancelled: IsCancelled, who: str) -> None:
        from oraksil.games.chess.bot.outside import OutsideEngine  # Late, for it loads asyncio.

        super().__init__(view, is_cancelled)
        self._view, self._who, self._outside = view, who, OutsideEngine(who, skill=5)

    @property
    def name(self) -> str:
        return engine_name(self._who)

    def look(self, ply: int, nodes: int, only: Sequence[Move] = ()) -> Line:
        if RULE_SETS["standard"].forced_outcome(self.sheet.plies[ply].board):
            return super().look(ply, nodes)
        return self._lines(ply, nodes, only, 1)[0]

    def moves_above(self, ply: int, best: Line, floor: int) -> list[Move]:
        count = len(list(RULE_SETS["standard"].legal_moves(self.sheet.plies[ply].board)))
        lines = self._lines(ply, best.nodes, (), count)
        return [line.moves[0] for line in lines if line.score > floor]

    def close(self) -> None:
        self._outside.close()

    def _lines(self, ply: int, nodes: int, only: Sequence[Move], count: int) -> list[Line]:
        view: View = {**self._view, "history": self._view["history"][:ply]}
        effort = nodes * _OUTSIDERS_NODES, _OUTSIDERS_SECONDS
        told = self._outside.analyse(view, effort, [m.uci for m in only], count, self._is_cancelled)
        return [
            Line(
                [*map(Move.from_uci, moves)], score if mate is None else _mating(mate), nodes=nodes
            )
            for moves, score, mate in told
        ]


def _mating(moves: int) -> int:
    """
    >>> [Line([], _mating(moves)).mate_in for moves in (1, 3, -2)]
    [1, 3, -2]
    """
    return MATE - (2 * moves - 1) * MATE_PLY if moves > 0 else -MATE - 2 * moves * MATE_PLY
