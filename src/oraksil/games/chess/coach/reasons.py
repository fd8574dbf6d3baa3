"""Why a move is good or bad: one sentence about a line of play, and what to draw on the board.

A sentence claims only what the line itself shows. Import this module late: it loads python-chess.
"""

from collections.abc import Sequence
from typing import NamedTuple

import chess

from oraksil.core.message import Message
from oraksil.games.chess.bot.engine.thinking import Line
from oraksil.games.chess.coach.sentences import Sentences
from oraksil.games.chess.tactics.material import (
    Win,
    gain_of,
    recaptures_after,
    settled_gain,
    traded,
    win_in,
)
from oraksil.games.chess.tactics.motifs import Tactic, names_of, tactics_in
from oraksil.games.chess.tactics.plies import Ply, last_ply, plies_of

_TRUSTED_PLIES = 9
"""Further on, an engine's line is little more than a guess."""
_SHORT_PLIES = 5
_SHOWN_PLIES = 4
_DRAWN_PLIES = 5
_EXPLAINED_BY_A_PAWN = 350
"""In hundredths of a pawn. When a move costs more, a lost pawn is not the reason."""


class Reason(NamedTuple):
    message: Message
    arrows: Sequence[str] = ()
    """From one square to another, such as `d5c7`: the moves, and then what they threaten."""
    squares: Sequence[str] = ()
    """Of the pieces that are in danger."""
    motifs: Sequence[str] = ()
    line: Sequence[chess.Move] = ()
    """The moves that bear the sentence out, recaptures included."""
    is_claim: bool = True
    """False if the sentence only shows a line."""
    is_missed: bool = False
    """Whether it is about a line that should have been played, and not about a reply."""


class _Point(NamedTuple):
    """What a line achieves for the side that begins it. Often that is nothing that we can name."""

    board: chess.Board
    plies: Sequence[Ply]
    king_capture: chess.Move | None = None
    mate_in: int | None = None
    win: Win | None = None
    on_show: int = 0
    """So many of the plies are before the player's eyes, so what is won must count them all."""

    @property
    def is_decisive(self) -> bool:
        return bool(self.king_capture or self.mate_in)

    @property
    def gain(self) -> int:
        return self.win.gain if self.win else 0

    @property
    def tactics(self) -> list[Tactic]:
        shown = self.win.plies if self.win else self.plies if self.mate_in else []
        return tactics_in(shown, last_ply(self.board))

    @property
    def motifs(self) -> list[str]:
        names = names_of(self.tactics)
        return ["mate", *names] if self.mate_in and "mate" not in names else names


def reason_of(
    board: chess.Board,
    line: Sequence[chess.Move],
    you: chess.Color | None = None,
    *,
    on_show: int = 0,
) -> Reason:
    """What the side to move does in a line of best play, such as a puzzle's solution.

    The pieces of the side that is `you` are "yours"; others go by their colour. If the board
    remembers its last move, what that move captured is set against what the line wins. So is all
    that is captured in the first `on_show` moves, even after the point has been made.
    """
    plies = plies_of(board, line)
    is_mate = len(plies) % 2 and plies[-1].after.is_checkmate()
    point = _point_of(board, plies, (len(plies) + 1) // 2 if is_mate else None)
    return _told(point._replace(on_show=on_show), you)


def reason_in(board: chess.Board, line: Line, you: chess.Color | None = None) -> Reason:
    """Like `reason_of`, for an engine's line. That may stop short of a mate, or run on past it."""
    return _told(_point_in(board, line), you)


def reason_against(
    board: chess.Board, move: chess.Move, refutation: Line, better: Line, you: chess.Color | None
) -> Reason:
    """What a bad move allowed or else what it missed. The motifs are always the refutation's."""
    played = Ply.of(board, move)
    allowed, missed = _point_in(played.after, refutation), _point_in(board, better)
    motifs = allowed.motifs
    if allowed.is_decisive or played.after.is_stalemate():
        return _told(allowed, you)
    if missed.is_decisive:
        return _told(missed, you, is_missed=True)._replace(motifs=motifs)
    # Material is a reason only if the two lines differ in it, and by enough to explain the loss.
    ends = [
        settled_gain(board, point.plies[-1].after if point.plies else point.board, board.turn)
        for point in (missed, allowed)
    ]
    least = 1 if better.score + refutation.score <= _EXPLAINED_BY_A_PAWN else 2
    difference, claimed = ends[0] - ends[1], max(allowed.gain, missed.gain)
    if min(difference, allowed.gain + missed.gain) < least or difference < claimed / 2:
        return _told(allowed._replace(win=None), you)._replace(motifs=motifs)
    if missed.gain > allowed.gain:
        return _told(missed, you, is_missed=True)._replace(motifs=motifs)
    return _told(allowed, you)


def _point_in(board: chess.Board, line: Line) -> _Point:
    plies = plies_of(board, [chess.Move.from_uci(move.uci) for move in line.moves])
    if line.mate_in is None:
        return _point_of(board, plies[:_TRUSTED_PLIES], None)
    if line.mate_in < 0:
        return _Point(board, plies)
    return _point_of(board, plies[: 2 * line.mate_in - 1], line.mate_in)


def _point_of(board: chess.Board, plies: Sequence[Ply], mate_in: int | None) -> _Point:
    if board.king(board.turn) is None:
        return _Point(board, [])
    for capture in board.generate_pseudo_legal_moves(to_mask=board.kings):
        if board.color_at(capture.to_square) != board.turn:
            return _Point(board, [], king_capture=capture)
    if not plies or mate_in:
        return _Point(board, plies, mate_in=mate_in if plies else None)
    if plies[-1].after.is_game_over() and not plies[-1].after.is_insufficient_material():
        return _Point(board, plies)
    win = win_in(plies, (_paid_for(board) or plies[0]).before)
    return _Point(board, plies, win=win if win and _is_forced(win) else None)


def _is_forced(win: Win) -> bool:
    """A long line with quiet moves in it leaves too many other defences to rest a claim on."""
    return len(win.plies) <= _SHORT_PLIES or all(
        ply.after.is_check() or gain_of(ply.before, ply.move) for ply in win.plies[::2]
    )


def _paid_for(board: chess.Board) -> Ply | None:
    """The move before, if it gained something. Taking that back is a trade, and wins nothing."""
    ply = last_ply(board)
    return ply if ply and gain_of(ply.before, ply.move) else None


def _told(point: _Point, you: chess.Color | None, *, is_missed: bool = False) -> Reason:
    say = Sentences(point.board, you, is_missed=is_missed)
    return _reason(point, say)._replace(is_missed=is_missed)


def _reason(point: _Point, say: Sentences) -> Reason:
    board, plies = point.board, point.plies
    if move := point.king_capture:
        king = chess.square_name(move.to_square)
        return Reason(say.king_capture(move), [move.uci()[:4]], [king], line=[move])
    if point.mate_in:
        shown, motifs = plies[:_DRAWN_PLIES:2], point.motifs
        kings = [chess.square_name(square) for square in board.pieces(chess.KING, not board.turn)]
        message = say.mate(plies, point.mate_in, on_back_rank="backRankMate" in motifs)
        return Reason(message, _arrows(shown), kings, motifs, [ply.move for ply in plies])
    if win := point.win:
        line = [*win.plies, *win.recaptures]
        if len(win.plies) < point.on_show:
            line = [*plies[: point.on_show], *recaptures_after(plies[point.on_show - 1])]
        exchange = [paid, *line] if (paid := _paid_for(board)) else line
        tactic = _main_tactic(point.tactics, win, traded(exchange, board.turn)[0])
        message = say.win(tactic, win, exchange)
        arrows, squares = _drawing(tactic, win.plies)
        return Reason(message, arrows, squares, point.motifs, [ply.move for ply in line])
    shown = plies[:_SHOWN_PLIES]
    moves = [ply.move for ply in shown]
    return Reason(say.line(shown), _arrows(shown[:1]), line=moves, is_claim=False)


def _main_tactic(tactics: Sequence[Tactic], win: Win, won: Sequence[chess.PieceType]) -> Tactic:
    """The first that wins something. Failing that, the dearest capture that is not a trade."""
    for tactic in tactics:
        if tactic.pays and tactic.motif not in ("hangingPiece", "promotion"):
            return tactic

    def weight(ply: Ply) -> tuple[bool, int]:
        return bool(ply.move.promotion) or ply.captured in won, gain_of(ply.before, ply.move)

    index = max(range(0, len(win.plies), 2), key=lambda each: weight(win.plies[each]))
    ply = win.plies[index]
    if ply.move.promotion or ply.capture_square is None:
        return Tactic("promotion", index, ply.move.to_square, ())
    return Tactic("capture", index, ply.move.to_square, (ply.capture_square,))


def _drawing(tactic: Tactic, plies: Sequence[Ply]) -> tuple[list[str], list[str]]:
    """The moves up to the tactic, and its targets. Of a long line, only the first moves."""
    lead_up = plies[: tactic.ply_index + 1]
    if len(lead_up) > _DRAWN_PLIES:
        return _arrows(lead_up[:_DRAWN_PLIES:2]), []
    targets = tactic.targets[:2]
    # A reply is drawn only to show how a piece comes to stand on a marked square.
    moves = [ply for ply in lead_up if ply.side == plies[0].side or ply.move.to_square in targets]
    aimed_at = {"capture": (), "pin": targets[1:], "skewer": targets[1:]}.get(tactic.motif, targets)
    threats = [chess.Move(tactic.attacker, target).uci() for target in aimed_at]
    return [*_arrows(moves), *threats], [chess.square_name(target) for target in targets]


def _arrows(plies: Sequence[Ply]) -> list[str]:
    return [ply.move.uci()[:4] for ply in plies]
