"""Going over a game. A glance at every position finds suspects, and a closer look convicts them."""

from contextlib import closing
from typing import Any, NamedTuple

from oraksil.core.coach import Findings
from oraksil.core.contents import Progress
from oraksil.games.chess import book
from oraksil.games.chess.bot.engine.thinking import Line
from oraksil.games.chess.coach.chances import KINDS, chance, score_of
from oraksil.games.chess.coach.judges import judge_of
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.view import View

GLANCE, CLOSE_LOOK = 6_000, 30_000
"""Nodes, for one position."""
_NODES_A_PLY = 15_000
"""For both kinds of look together."""
_FEWEST_PLIES, _MOST_PLIES = 50, 160
"""A shorter or a longer game gets the nodes of one this long."""
_SUSPICIOUS = 4
_GLANCES_SHARE = 0.55
"""Of the time, as a rule."""
_SHOWN_PLIES = 8


class Fault(NamedTuple):
    kind: str
    before: int
    after: int
    """Like `before`, a score for the side that moved."""
    good_moves: list[str]
    """Those that would have been no mistake, and far better. The best comes first."""


def examine(view: View, engine: str, progress: Progress) -> Findings:
    with closing(examination := Examination(view, engine, progress)):
        examination.glance()
        examination.look_closely()
    return {
        "name": examination.judge.name,
        "lines": [_written(line) for line in examination.lines],
        "losses": examination.losses,
        "faults": {str(ply): fault._asdict() for ply, fault in sorted(examination.faults.items())},
    }


class Examination:
    def __init__(self, view: View, engine: str, progress: Progress) -> None:
        self.judge = judge_of(view, engine, self._keep_reporting)
        self.lines: list[Line] = []
        """For each position."""
        self.losses: list[float] = []
        """For each ply, from 1."""
        self.faults: dict[int, Fault] = {}
        self._plies, self._progress, self._share_done = self.judge.sheet.plies, progress, 0.0
        self._nodes_left = _NODES_A_PLY * max(_FEWEST_PLIES, min(len(self._plies), _MOST_PLIES))

    def glance(self) -> None:
        """From the end, so that the engine remembers where each move has led."""
        count = len(self._plies)
        nodes = min(GLANCE, self._nodes_left // count // 2)
        for ply in reversed(range(count)):
            self._share_done = _GLANCES_SHARE * (1 - ply / count)
            self.lines.append(self._look(ply, nodes))
        self.lines.reverse()
        self.losses = [0, *map(self._seeming_loss, range(1, count))]

    def look_closely(self) -> None:
        """The worst first, since the nodes may not last for all."""
        suspects = [ply for ply, loss in enumerate(self.losses) if loss >= _SUSPICIOUS]
        suspects.sort(key=lambda ply: -self.losses[ply])
        for done, ply in enumerate(suspects):
            self._share_done = _GLANCES_SHARE + (1 - _GLANCES_SHARE) * done / len(suspects)
            is_plain = self.losses[ply] >= 2 * KINDS["blunder"]
            if self._nodes_left > 0:
                self._try(ply, CLOSE_LOOK // 3 if is_plain else CLOSE_LOOK)
            elif is_plain:
                self._convict(ply, self.lines[ply - 1], -self.lines[ply].score)

    def close(self) -> None:
        self.judge.close()

    def _seeming_loss(self, ply: int) -> float:
        before, after = self.lines[ply - 1 : ply + 1]
        if self._is_blameless(ply, before):
            return 0
        return max(0, round(chance(before.score) - chance(-after.score), 1))

    def _is_blameless(self, ply: int, best: Line) -> bool:
        board, move = self._plies[ply - 1].board, self._plies[ply].move
        return not (best.moves and move) or move == best.moves[0] or book.is_known(board, move)

    def _try(self, ply: int, nodes: int) -> None:
        best = self.lines[ply - 1] = self._look(ply - 1, nodes)
        if self._is_blameless(ply, best):
            self.losses[ply] = 0
            return
        self.lines[ply] = reply = (
            self._look(ply, nodes) if ply + 1 not in self.faults else self.lines[ply]
        )
        self._convict(ply, best, -reply.score)

    def _convict(self, ply: int, best: Line, after: int) -> None:
        self.losses[ply] = loss = max(0, round(chance(best.score) - chance(after), 1))
        if loss < KINDS["inaccuracy"] + self.judge.doubt:
            return
        kind = next(kind for kind, least in KINDS.items() if loss >= least)
        good_moves = [best.moves[0]]
        if kind != "inaccuracy":
            floor = score_of(chance(best.score) - min(KINDS["mistake"], loss / 2))
            good_moves += self.judge.moves_above(ply - 1, best, floor)
        others = [move.uci for move in dict.fromkeys(good_moves) if move != self._plies[ply].move]
        self.faults[ply] = Fault(kind, best.score, after, others)

    def _look(self, ply: int, nodes: int) -> Line:
        line = self.judge.look(ply, nodes)
        self._nodes_left -= line.nodes
        return line

    def _keep_reporting(self) -> bool:
        self._progress(self._share_done)  # It raises if the player has given up waiting.
        return False


def _written(line: Line) -> dict[str, Any]:
    return {"score": line.score, "moves": [move.uci for move in line.moves[:_SHOWN_PLIES]]}


def read_line(written: Findings) -> Line:
    return Line([Move.from_uci(uci) for uci in written["moves"]], int(written["score"]))
