"""Going over a game. A glance at every position finds suspects, and a closer look convicts them."""

from collections.abc import Sequence
from contextlib import closing
from typing import Any, NamedTuple

from oraksil.core.coach import Findings
from oraksil.core.progress import Progress
from oraksil.games.chess import book
from oraksil.games.chess.bot.engine.search import MATE_PLY, MATING
from oraksil.games.chess.bot.engine.thinking import Line
from oraksil.games.chess.coach.chances import KINDS, chance, score_of
from oraksil.games.chess.coach.judges import judge_of
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.games.chess.rules.view import View

GLANCE, CLOSE_LOOK = 6_000, 70_000
"""Nodes, for one position."""
_NODES_A_PLY = 18_000
"""For both kinds of look together."""
_FEWEST_PLIES, _MOST_PLIES = 50, 160
"""A shorter or a longer game gets the nodes of one this long, but at most three times its own."""
_SEVERAL = 2
_LOOKS_TO_SAVE_FOR = 10
"""A close look gets at most one such part of the spare nodes, so that they last to move 1."""
_KEPT_PLIES = 11


class Fault(NamedTuple):
    kind: str
    before: int
    after: int
    """Like `before`, a score for the side that moved."""
    good_moves: list[str]
    """Those that would have been no mistake, and far better. The best comes first."""


def examine(view: View, engine: str, progress: Progress) -> Findings:
    with closing(examination := Examination(view, engine, progress)):
        examination.go_backwards()
    return {
        "name": examination.judge.name,
        "lines": [_written(line) for line in examination.lines],
        "losses": examination.losses,
        "faults": {str(ply): fault._asdict() for ply, fault in sorted(examination.faults.items())},
    }


class Examination:
    """It goes backwards. What the game went on to show often lies deeper than a glance can see."""

    def __init__(self, view: View, engine: str, progress: Progress) -> None:
        self.judge = judge_of(view, engine, self._keep_reporting)
        self._rule_set, self._plies = RULE_SETS[view["rules"]], self.judge.sheet.plies
        count = len(self._plies)
        self.lines = [Line([], 0)] * count
        """For each position."""
        self.losses = [0.0] * count
        """For each ply, from 1."""
        self.faults: dict[int, Fault] = {}
        self._progress, self._share_done = progress, 0.0
        allowed = min(max(count, _FEWEST_PLIES), _MOST_PLIES, 3 * count)
        self._nodes_left = _NODES_A_PLY * allowed
        self._glance = min(GLANCE, self._nodes_left // count // 2)

    def go_backwards(self) -> None:
        latest = len(self._plies) - 1
        self.lines[latest] = self._look(latest, self._glance)
        for ply in range(latest, 0, -1):
            self._share_done = 1 - ply / latest
            self._examine(ply)
        sure = {ply for ply in self.faults if self.losses[ply] >= self.judge.sure_from}
        if len(sure) < _SEVERAL:
            self.faults = {ply: self.faults[ply] for ply in sure}

    def close(self) -> None:
        self.judge.close()

    def _examine(self, ply: int) -> None:
        board, move = self._plies[ply - 1].board, self._plies[ply].move
        best = self.lines[ply - 1] = self._look(ply - 1, self._glance)
        if not (best.moves and move):
            return
        others = [other for other in self._rule_set.legal_moves(board) if other != move]
        is_blameless = not others or book.is_known(board, move)
        if not is_blameless and self._is_suspect(ply, best):
            best = self._closer_look(ply, others, _loss(best.score, self._played(ply)))
        if is_blameless or best.moves[:1] in ([], [move]) or best.score <= self._played(ply):
            self.lines[ply - 1] = self.lines[ply - 1]._replace(score=self._played(ply))
            return
        self.lines[ply - 1], self.losses[ply] = best, _loss(best.score, self._played(ply))
        if self.losses[ply] >= self.judge.likely_from:
            self._convict(ply, best)

    def _played(self, ply: int) -> int:
        """The score of that ply, for the side that played it. A mate is one ply further off."""
        score = -self.lines[ply].score
        return score if abs(score) < MATING else score - (MATE_PLY if score > 0 else -MATE_PLY)

    def _is_suspect(self, ply: int, best: Line) -> bool:
        return _loss(best.score, self._played(ply)) >= self.judge.suspect_from

    def _closer_look(self, ply: int, others: list[Move], seeming_loss: float) -> Line:
        """The best other move. It and the move played get equal searches, to be fair to both."""
        spare = self._nodes_left - self._glance * ply
        most = CLOSE_LOOK // 2 if seeming_loss >= 2 * KINDS["blunder"] else CLOSE_LOOK
        nodes = max(self._glance // 2, min(most, spare // _LOOKS_TO_SAVE_FOR))
        rival = self._look(ply - 1, nodes // 2, others)
        if not (rival.moves and self._is_suspect(ply, rival)):
            return rival
        # Of the two scores for each move, it keeps the one that is kinder to the player.
        if ply + 1 not in self.faults:  # Or else it has had its close look.
            reply = self._look(ply, nodes)
            score = reply.score if reply.mate_in else min(reply.score, self.lines[ply].score)
            self.lines[ply] = reply._replace(score=score)
        proof = self._look(ply - 1, nodes, rival.moves[:1])
        return proof if proof.mate_in else proof._replace(score=min(proof.score, rival.score))

    def _convict(self, ply: int, best: Line) -> None:
        loss = self.losses[ply]
        kind = next(kind for kind, least in KINDS.items() if loss >= least)
        good_moves = [best.moves[0]]
        if kind != "inaccuracy":
            floor = score_of(chance(best.score) - min(KINDS["mistake"], loss / 2))
            good_moves += self.judge.moves_above(ply - 1, best, floor)
        others = [move.uci for move in dict.fromkeys(good_moves) if move != self._plies[ply].move]
        self.faults[ply] = Fault(kind, best.score, self._played(ply), others)

    def _look(self, ply: int, nodes: int, only: Sequence[Move] = ()) -> Line:
        line = self.judge.look(ply, nodes, only)
        self._nodes_left -= line.nodes
        return line

    def _keep_reporting(self) -> bool:
        self._progress(self._share_done)  # It raises if the player has given up waiting.
        return False


def _loss(before: int, after: int) -> float:
    return max(0, round(chance(before) - chance(after), 1))


def _written(line: Line) -> dict[str, Any]:
    return {"score": line.score, "moves": [move.uci for move in line.moves[:_KEPT_PLIES]]}


def read_line(written: Findings) -> Line:
    return Line([Move.from_uci(uci) for uci in written["moves"]], int(written["score"]))
