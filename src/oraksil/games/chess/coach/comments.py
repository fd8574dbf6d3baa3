"""What an analysis screen says at one position, the game's or one that the player has tried."""

from collections.abc import Sequence
from contextlib import closing
from typing import TYPE_CHECKING, NamedTuple

from oraksil.core.bot import IsCancelled, never_cancelled
from oraksil.core.message import Message
from oraksil.games.chess.bot.engine.thinking import Line
from oraksil.games.chess.coach.chances import chance
from oraksil.games.chess.coach.judges import judge_of
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.notation import read_move
from oraksil.games.chess.rules.ruleset import RULE_SETS, Variant
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.view import View

if TYPE_CHECKING:
    from oraksil.games.chess.coach.reasons import Reason

_NODES = 20_000
_SHOWN_PLIES = 6


class Comment(NamedTuple):
    score: Message
    standing: float
    """From 1 if White has won, to -1 if Black has."""
    advice: Message
    arrow: str | None
    """The first move of the advice."""
    kind: str | None = None
    """Of the move that led here. After a fault, the advice is what to have played instead."""
    verdict: Message | None = None
    reason: Message | None = None
    """What the move that led here allowed or missed."""
    marks: Sequence[str] = ()
    """The reason as it is drawn: arrows such as `d5c7`, and squares such as `e8`."""
    is_missed: bool = False
    """Whether the marks show what was missed, and not a danger."""

    def with_reason(self, reason: "Reason") -> "Comment":
        marks = [mark for mark in (*reason.squares, *reason.arrows) if mark != self.arrow]
        return self._replace(reason=reason.message, marks=marks, is_missed=reason.is_missed)


def on_position(board: Board, rule_set: Variant, line: Line) -> Comment:
    sign = board.turn.forward
    advice = Message("chess.review.best", line=in_san(board, rule_set, line.moves))
    return Comment(
        in_pawns(line.score, sign),
        round(sign * (chance(line.score) / 50 - 1), 3),
        advice if line.moves else Message("chess.review.no-move"),
        line.moves[0].uci if line.moves else None,
    )


def in_san(board: Board, rule_set: Variant, moves: Sequence[Move], most: int = _SHOWN_PLIES) -> str:
    import chess

    from oraksil.games.chess.rules.san import in_library

    line = [chess.Move.from_uci(move.uci) for move in moves[:most]]
    return in_library(board, rule_set).variation_san(line)


def in_pawns(score: int, sign: int) -> Message:
    """For White, as chess players write it."""
    if (mate_in := Line([], score).mate_in) is not None:
        winner = "white" if score * sign > 0 else "black"
        return Message(f"chess.review.{'mate' if mate_in else 'won'}.{winner}", moves=abs(mate_in))
    return Message("chess.review.pawns", pawns=round(score * sign / 100, 1) + 0.0)


def branch(view: View, ply: int, tried: Sequence[str]) -> View:
    """The game up to a ply, and then the player's own moves. An illegal one is refused."""
    rule_set, history = RULE_SETS[view["rules"]], view["history"][:ply]
    board = Scoresheet({**view, "history": history}).plies[-1].board
    for text in tried:
        move = read_move(text, board, rule_set)
        board, history = rule_set.play(board, move), [*history, move.uci]
    return {**view, "history": history}


def trying(sheet: Scoresheet, ply: int, rule_set: Variant) -> Message:
    """The moves since a branch left the game at that ply; or the latest of them."""
    first = max(ply, sheet.latest - _SHOWN_PLIES)
    moves = [each.move for each in sheet.plies[first + 1 :] if each.move]
    return Message("chess.review.trying", line=in_san(sheet.plies[first].board, rule_set, moves))


def on_branch(view: View, engine: str, is_cancelled: IsCancelled = never_cancelled) -> Comment:
    """The view ends with a move that the player has tried."""
    from oraksil.games.chess.coach.reasons import reason_in
    from oraksil.games.chess.rules.san import in_library

    with closing(judge := judge_of(view, engine, is_cancelled)):
        line = judge.look(judge.sheet.latest, _NODES)
    rule_set, (*_, before, after) = RULE_SETS[view["rules"]], judge.sheet.boards
    board = in_library(before, rule_set)
    board.push_uci(view["history"][-1])
    comment, reason = on_position(after, rule_set, line), reason_in(board, line)
    return comment.with_reason(reason) if reason.is_claim else comment


def moves_on(board: Board, rule_set: Variant) -> list[str]:
    return [move.uci for move in rule_set.legal_moves(board)] if board.king(board.turn) else []
