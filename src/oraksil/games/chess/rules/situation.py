"""What every front end tells the players: kings in danger, who leads, and how the game ended."""

from oraksil.core.message import Message
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.fen import read_placement
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import RULE_SETS, Reason
from oraksil.games.chess.rules.score import as_points, half_points
from oraksil.games.chess.rules.square import Square
from oraksil.games.chess.rules.view import View

_WINNERS = {"1-0": Side.WHITE, "0-1": Side.BLACK}


def attacked_kings(board: Board) -> dict[Side, Square]:
    return {side: king for side in Side if (king := board.king(side)) and board.in_check(side)}


def no_escape(board: Board) -> Reason | None:
    """Checkmate or stalemate, if the standard rules would end a game of king capture here."""
    if board.king(board.turn) is None or board.in_check(board.turn.opponent):
        return None
    outcome = RULE_SETS["standard"].forced_outcome(board)
    return outcome.reason if outcome else None


def warning(board: Board) -> Message | None:
    """Of a king that can be taken, or is in check."""
    attacked, side = attacked_kings(board), board.turn.label
    if board.turn.opponent in attacked:
        return Message("chess.window.take-king", side=side)
    return Message("chess.window.check", side=side) if attacked else None


def lead(board: Board) -> Message:
    halves = half_points(board, Side.WHITE) - half_points(board, Side.BLACK)
    if not halves:
        return Message("chess.status.level")
    leader = Side.WHITE if halves > 0 else Side.BLACK
    return Message("chess.status.leads", side=leader.label, points=as_points(abs(halves)))


def is_solving(view: View) -> bool:
    """Whether the match is a puzzle, or a run of them."""
    return bool(view.get("puzzle") or view.get("run"))


def task(view: View) -> Message | None:
    """What a puzzle asks for."""
    if run := view.get("run"):
        key = "chess.run.mate" if run["mate_in"] else "chess.run.find"
        return Message(key, side=Side(run["solver"]).label, moves=run["mate_in"])
    if not (puzzle := view.get("puzzle")):
        return None
    side = Side(puzzle["solver"]).label
    if not puzzle["rating"]:
        return Message("chess.puzzle.retry", side=side, move=puzzle["name"])
    if moves := puzzle["mate_in"]:
        return Message("chess.puzzle.mate", side=side, moves=moves)
    return Message(
        "chess.puzzle.find" if len(view["history"]) < 2 else "chess.puzzle.go-on", side=side
    )


def winner_of(view: View) -> Side | None:
    return _WINNERS.get(view["result"] or "")


def verdict(view: View) -> Message:
    if run := view.get("run"):
        return Message("chess.run.ended", solved=run["solved"], tried=len(run["marks"]))
    if puzzle := view.get("puzzle"):
        how = (
            "solved-late"
            if view["reason"] == Reason.SOLVED and puzzle["misses"]
            else view["reason"]
        )
        return Message(f"chess.puzzle.{how}", misses=puzzle["misses"])
    if view["reason"] == Reason.DIAGRAM:
        return Message("chess.ended.diagram")
    reason = Message(f"chess.reason.{view['reason']}")
    if view["reason"] == Reason.TIME_AGAINST_NO_MATE:
        late = Side(view["turn"])
        return Message("chess.ended.time.draw", side=late.label, other=late.opponent.label)
    if view["reason"] == Reason.RESIGNATION_AGAINST_NO_MATE:
        # The game would have been over already if neither side could mate, unless it was imported.
        board = Board(read_placement(view["fen"].split()[0]))
        rule_set = RULE_SETS[view["rules"]]
        if able := [side for side in Side if rule_set.could_win(board, side)]:
            sides = {"side": able[0].label, "other": able[0].opponent.label}
            return Message("chess.ended.resignation.draw", **sides)
    if winner := winner_of(view):
        if view["reason"] in (Reason.RESIGNATION, Reason.KING_CAPTURED, Reason.TIME):
            return Message(f"chess.ended.{view['reason']}.{winner}")
        return Message("chess.won", side=winner.label, reason=reason, result=view["result"])
    return Message("chess.drawn", reason=reason, result=view["result"])
