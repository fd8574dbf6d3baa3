"""Puts what a line achieves into words. The wording is under `reason` in text.toml."""

from collections.abc import Sequence
from itertools import groupby

import chess

from oraksil.core.message import Message
from oraksil.games.chess.rules.san import KingCaptureBoard
from oraksil.games.chess.tactics.material import Win, traded
from oraksil.games.chess.tactics.motifs import Tactic
from oraksil.games.chess.tactics.plies import Ply, kind_on

_MOST_KINDS_NAMED = 3


class Sentences:
    """About lines that begin on one board. `is_missed` says that its side played something else."""

    def __init__(self, board: chess.Board, you: chess.Color | None, *, is_missed: bool) -> None:
        self._board, self._you, self._is_missed = board, you, is_missed
        self._side = _side(board.turn)
        self._who = _said("you") if you == board.turn else self._side

    def line(self, plies: Sequence[Ply]) -> Message:
        """It claims nothing."""
        if plies:
            return _said("line", side=self._side, line=self._in_san(plies))
        if self._board.is_stalemate() and self._board.king(self._board.turn) is not None:
            return _said("stalemate", side=self._side)
        return Message("chess.review.no-move")

    def king_capture(self, move: chess.Move) -> Message:
        plies = [Ply.of(self._board, move)]
        details = self._capture(plies[0], move.to_square)
        if self._is_missed:
            return _said("missed.king", who=self._who, **details)
        return self._framed(_said("takes", **details), plies)

    def mate(self, plies: Sequence[Ply], moves: int, *, on_back_rank: bool) -> Message:
        last, first = plies[-1], self._in_san(plies[:1])
        is_whole = len(plies) == 2 * moves - 1 and last.after.is_checkmate()
        if isinstance(self._board, KingCaptureBoard):  # There, a mate does not end the game.
            king = self._owned(chess.KING)
            if self._is_missed:
                return _said("missed.no-escape", who=self._who, line=first, target=king)
            return _said("no-escape", line=first, target=king)
        if not is_whole:
            if self._is_missed:
                return _said("missed.long-mate", who=self._who, line=first)
            return _said("long-mate", side=self._side, line=first)
        line = self._in_san(plies)
        if self._is_missed:
            return _said("missed.mate", who=self._who, moves=moves, line=line)
        mate = _said("back-rank-mate" if on_back_rank else "mate")
        if moves == 1 and (square := last.move.to_square) in last.after.checkers():
            piece = self._actor(kind_on(last.after, square))
            return _said("mate-now", mate=mate, piece=piece, square=chess.square_name(square))
        return _said("mate-in", side=self._side, mate=mate, moves=moves, line=line)

    def win(self, tactic: Tactic, win: Win, exchange: Sequence[Ply]) -> Message:
        """`exchange` has every ply whose capture counts towards the gain."""
        plies = win.plies[: tactic.ply_index + 1]
        ply, (won, lost) = plies[-1], traded(exchange, self._board.turn)
        has_promotion = any(each.move.promotion for each in exchange)
        if tactic.motif == "capture" and not has_promotion:
            # A pawn that the losing move itself took is too little to mention.
            is_free = not lost or (lost == [chess.PAWN] and len(exchange) == len(plies) + 1 == 2)
            if won == [ply.captured] and is_free:
                return self._framed(_said("takes", **self._capture(ply, tactic.targets[0])), plies)
        if tactic.motif == "promotion" and not win.recaptures and ply is win.plies[-1]:
            square = chess.square_name(tactic.attacker)
            return self._framed(
                _said("promotes", piece=self._actor(chess.PAWN), square=square), plies
            )
        prize = _said("material") if has_promotion else _prize(won, lost)
        return self._framed(_said("wins", deed=self._deed(tactic, ply), prize=prize), plies)

    def _deed(self, tactic: Tactic, ply: Ply) -> Message:
        if tactic.motif == "capture":
            return _said("deed.capture", **self._capture(ply, tactic.targets[0]))
        kinds = [kind_on(ply.after, target) for target in tactic.targets]
        details: dict[str, Message | str] = {
            "piece": self._actor(kind_on(ply.after, tactic.attacker)),
            "square": chess.square_name(tactic.attacker),
        }
        if kinds:
            details["target"] = self._owned(kinds[0])
            details["target_square"] = chess.square_name(tactic.targets[0])
            details["other"] = _piece(kinds[:2][-1])
        if tactic.motif == "promotion":
            details["piece"] = self._actor(chess.PAWN)
        if tactic.motif == "discoveredAttack":
            details["mover"] = self._actor(ply.piece)
            details["piece"] = _piece(kind_on(ply.after, tactic.attacker))
            details["square"] = chess.square_name(ply.move.to_square)
        if tactic.motif == "fork" and kinds[0] == kinds[1]:
            owner = self._owner()
            return _said("deed.fork-of-twins", owner=owner, **details)
        return _said(f"deed.{tactic.motif}", **details)

    def _capture(self, ply: Ply, square: chess.Square) -> dict[str, Message | str]:
        return {
            "piece": self._actor(ply.piece),
            "target": self._owned(kind_on(ply.before, square)),
            "square": chess.square_name(square),
        }

    def _framed(self, clause: Message, plies: Sequence[Ply]) -> Message:
        """The clause tells of the last of these plies."""
        if self._is_missed:
            return _said("missed.win", who=self._who, line=self._in_san(plies), clause=clause)
        if len(plies) > 1:
            return _said("later", line=self._in_san(plies[:-1]), clause=clause)
        return _said("now", clause=clause)

    def _actor(self, kind: chess.PieceType) -> Message:
        """A piece of the side to move. Korean has to say so if it is the opponent's."""
        is_theirs = self._you == (not self._board.turn) and not self._is_missed
        return _said("theirs", piece=_piece(kind)) if is_theirs else _piece(kind)

    def _owned(self, kind: chess.PieceType) -> Message:
        """A piece of the side that is not to move."""
        return _said("owned", owner=self._owner(), piece=_piece(kind))

    def _owner(self) -> Message:
        owner = not self._board.turn
        return _said("your") if owner == self._you else _said("of-side", side=_side(owner))

    def _in_san(self, plies: Sequence[Ply]) -> str:
        return self._board.variation_san([ply.move for ply in plies])


def _prize(won: Sequence[chess.PieceType], lost: Sequence[chess.PieceType]) -> Message:
    if not won or len({*won}) + len({*lost}) > _MOST_KINDS_NAMED:
        return _said("material")
    return _said("trade", won=_listed(won), lost=_listed(lost)) if lost else _listed(won)


def _listed(kinds: Sequence[chess.PieceType]) -> Message:
    *others, last = (
        _said("one" if count == 1 else "several", piece=_piece(kind), count=count)
        for kind, count in ((kind, len(list(group))) for kind, group in groupby(kinds))
    )
    return _said("and", others=others, last=last) if others else last


def _piece(kind: chess.PieceType) -> Message:
    return Message(f"chess.piece.{chess.piece_name(kind)}")


def _side(color: chess.Color) -> Message:
    return Message(f"chess.side.{chess.COLOR_NAMES[color]}")


def _said(key: str, **details: object) -> Message:
    return Message(f"chess.why.{key}", **details)
