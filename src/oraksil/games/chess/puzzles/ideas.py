"""The idea of a finished puzzle: its themes, one sentence, and what to draw."""

import chess

from oraksil.core.message import Message
from oraksil.games.chess.coach.reasons import Reason, reason_in, reason_of
from oraksil.games.chess.puzzles.analyst import (
    Analyst,
    arrow,
    is_decisive,
    marks_of,
    material_won,
)
from oraksil.games.chess.puzzles.explanation import Idea
from oraksil.games.chess.puzzles.refuting import punishment
from oraksil.games.chess.puzzles.themes import theme_label, themes_of_line
from oraksil.games.chess.rules.move import Move

_LEAST_GAIN = 2
"""In pawns. A smaller gain in our own short search is not taken for the point of a move."""


def idea_of(analyst: Analyst) -> Idea:
    puzzle, sheet = analyst.view["puzzle"], analyst.sheet
    assert puzzle
    start = 0 if sheet.plies[0].board.turn == puzzle["solver"] else 1
    board = analyst.board_after(start)
    solution = [chess.Move.from_uci(uci) for uci in analyst.view["history"][start:]]
    if puzzle["rating"] and (reason := reason_of(board, solution, on_show=len(solution))).is_claim:
        return _told(_with_sequel(reason, board, solution), themes_of_line(board, solution), start)
    if longer := _with_best_play(analyst, start, solution):
        return _told(
            _with_sequel(longer, board, solution), themes_of_line(board, longer.line), start
        )
    if not puzzle["rating"] and (idea := _avoided(analyst, start, puzzle["name"])):
        return idea
    themes, first = themes_of_line(board, solution), sheet.san(start + 1)
    labels, message = [Message("chess.idea.best")], Message("chess.idea.key-move", move=first)
    if themes:
        labels, about = [*map(theme_label, themes)], Message(f"chess.theme.{themes[0]}.about")
        message = Message("chess.idea.key-move-and-theme", move=first, about=about)
    return Idea(labels, message, start, [arrow("green", solution[0].uci())])


def _with_sequel(reason: Reason, board: chess.Board, solution: list[chess.Move]) -> Reason:
    """A solution may stop in the middle of an exchange. The rest is then spelt out."""
    rest = reason.line[len(solution) :]
    if not rest or "mate" in reason.motifs:
        return reason
    end = board.copy(stack=False)
    for move in solution:
        end.push(move)
    message = Message("chess.idea.sequel", reason=reason.message, line=end.variation_san(rest))
    return reason._replace(message=message)


def _told(reason: Reason, themes: tuple[str, ...], start: int) -> Idea:
    # "Mate in 2" already says that it is a mate.
    is_counted = any(theme.startswith("mateIn") for theme in themes)
    labels = [theme_label(theme) for theme in themes if not (is_counted and theme == "mate")]
    fallback = theme_label("mate") if "mate" in reason.motifs else Message("chess.idea.material")
    return Idea(labels or [fallback], reason.message, start, marks_of(reason, "green"))


def _with_best_play(analyst: Analyst, start: int, solution: list[chess.Move]) -> Reason | None:
    """For a solution that stops before its point shows. That of a mistake is a single move."""
    board, sheet = analyst.board_after(start), analyst.sheet
    if len(solution) == 1:
        line = analyst.best_line(sheet.plies[start].board, [Move.from_uci(solution[0].uci())])
        if is_decisive(reason := reason_in(board, line), line):
            return reason
    else:
        rest = analyst.best_line(sheet.plies[-1].board).moves[:4]
        moves = [*solution, *(chess.Move.from_uci(each.uci) for each in rest)]
        reason = reason_of(board, moves, on_show=len(solution))
    is_worth_telling = material_won(board, reason.line) >= _LEAST_GAIN
    return reason if reason.is_claim and is_worth_telling else None


def _avoided(analyst: Analyst, start: int, mistake: str) -> Idea | None:
    """Where the better move wins nothing, its point is what the move in the game allowed."""
    board, sheet = analyst.board_after(start), analyst.sheet
    try:
        move = board.parse_san(mistake)
    except ValueError:
        return None
    if not move:
        return None
    reached = sheet.after(sheet.plies[start], Move.from_uci(move.uci())).board
    if (reason := punishment(board, move, analyst.best_line(reached))) is None:
        return None
    better = sheet.san(start + 1)
    message = Message("chess.idea.avoided", move=better, played=mistake, reason=reason.message)
    marks = [arrow("green", analyst.view["history"][start]), arrow("blue", move.uci())]
    return Idea([Message("chess.idea.safety")], message, start, [*marks, *marks_of(reason, "red")])
