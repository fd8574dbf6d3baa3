"""The tactics in a line, under the names that Lichess gives its puzzle themes.

Each detector looks at one move of the side that begins the line, and at what follows it.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import chess

from oraksil.games.chess.tactics.material import VALUES, gain_of, lead, value_on
from oraksil.games.chess.tactics.plies import Ply, kind_on, last_ply, plies_of

MOTIFS = (
    "mate",
    "hangingPiece",
    "fork",
    "pin",
    "skewer",
    "discoveredAttack",
    "trappedPiece",
    "backRankMate",
    "promotion",
)
_SLIDERS = (chess.BISHOP, chess.ROOK, chess.QUEEN)


class Tactic(NamedTuple):
    motif: str
    ply_index: int
    """Where in the line it is made. The squares are those of the board after that ply."""
    attacker: chess.Square
    targets: tuple[chess.Square, ...]
    """In a pin or a skewer, the piece in front and then the one behind it."""
    pays: bool = True
    """Whether the line goes on to capture something by it."""


def motifs_of(board: chess.Board, line: Sequence[chess.Move]) -> list[str]:
    """What the side to move does in that line, which should end once its point is made.

    A board that remembers its last move lets a recapture be told from taking a hanging piece.
    """
    return names_of(tactics_in(plies_of(board, line), last_ply(board)))


def names_of(tactics: Sequence[Tactic]) -> list[str]:
    return sorted({tactic.motif for tactic in tactics}, key=MOTIFS.index)


def tactics_in(plies: Sequence[Ply], lead_in: Ply | None = None) -> list[Tactic]:
    """In the order of the line. `lead_in` is the other side's move before it."""
    later = (
        tactic
        for index in range(0, len(plies), 2)
        for detect in _DETECTORS
        if not plies[index].is_castling or detect is _mates
        for tactic in detect(plies, index)
    )
    return [*_hanging_pieces(plies, lead_in), *later] if plies else []


def _hanging_pieces(plies: Sequence[Ply], lead_in: Ply | None) -> Iterator[Tactic]:
    """The line begins by taking an unguarded piece, and does not give as much back."""
    first, square = plies[0], plies[0].move.to_square
    if first.captured in (None, chess.PAWN) or first.after.is_attacked_by(not first.side, square):
        return
    paid = lead_in and lead_in.move.to_square == square and gain_of(lead_in.before, lead_in.move)
    if paid and paid >= value_on(first.before, square):
        return
    if lead(plies[:3][-1].after, first.side) >= lead(first.after, first.side) or len(plies) < 3:
        yield Tactic("hangingPiece", 0, square, (square,))


def _mates(plies: Sequence[Ply], index: int) -> Iterator[Tactic]:
    board = plies[index].after
    king = board.king(board.turn)
    if king is None or not board.is_checkmate():
        return
    checker = min(board.checkers())
    yield Tactic("mate", index, checker, (king,))
    home = chess.BB_RANK_1 if board.turn == chess.WHITE else chess.BB_RANK_8
    is_along_home = home & chess.BB_SQUARES[king] and home & chess.BB_SQUARES[checker]
    if is_along_home and not chess.BB_KING_ATTACKS[king] & ~home & ~board.occupied_co[board.turn]:
        yield Tactic("backRankMate", index, checker, (king,))


def _forks(plies: Sequence[Ply], index: int) -> Iterator[Tactic]:
    """A piece that stands safely threatens two at once."""
    board, square = plies[index].after, plies[index].move.to_square
    if index + 2 >= len(plies) or plies[index].piece == chess.KING or _is_loose(board, square):
        return
    targets = [
        target
        for target in board.attacks(square) & board.occupied_co[board.turn] & ~board.pawns
        if _threatens(board, square, target)
    ]
    if len(targets) > 1:
        targets.sort(key=lambda target: -value_on(board, target))
        # Other moves may come between, so it is this piece's next move that counts.
        later = (ply for ply in plies[index + 2 :: 2] if ply.move.from_square == square)
        taken = next((ply.capture_square for ply in later), None)
        # Of three targets, the dearest and the one that falls come first.
        targets = sorted(targets, key=lambda each: each not in (targets[0], taken))
        yield Tactic("fork", index, square, tuple(targets), pays=taken in targets)


def _pins(plies: Sequence[Ply], index: int) -> Iterator[Tactic]:
    """A piece that shields its king cannot run from a threat, or cannot capture."""
    ply, board = plies[index], plies[index].after
    for pinner, pinned, king in _lined_up(board, ply.side):
        if kind_on(board, king) != chess.KING:
            continue
        line = chess.SquareSet.ray(pinner, king)
        falls = _falls(pinned, plies[index + 1 : index + 5])
        is_stuck = any(
            _threatens(board, attacker, pinned) for attacker in board.attackers(ply.side, pinned)
        )
        spared = [
            square
            for square in board.attacks(pinned) & board.occupied_co[ply.side] & ~line
            if _threatens(board, pinned, square)
        ]
        if is_stuck and falls:
            yield Tactic("pin", index, pinner, (pinned, king))
        elif spared:
            yield Tactic("pin", index, pinner, (pinned, king), pays=False)


def _skewers(plies: Sequence[Ply], index: int) -> Iterator[Tactic]:
    """The dearer piece steps out of a line, and the one behind it is taken."""
    if index + 2 >= len(plies):
        return
    ply, reply, follow_up = plies[index : index + 3]
    for attacker, front, back in _lined_up(ply.after, ply.side):
        if (
            reply.move.from_square == front
            and (follow_up.move.from_square, follow_up.move.to_square) == (attacker, back)
            and value_on(ply.after, front) > value_on(ply.after, back)
            and _is_loose(follow_up.before, back)
        ):
            yield Tactic("skewer", index, attacker, (front, back))


def _discovered_attacks(plies: Sequence[Ply], index: int) -> Iterator[Tactic]:
    """A move opens another piece's line: to the king, or to something that it then takes."""
    ply, board = plies[index], plies[index].after
    follow_up = plies[index + 2] if index + 2 < len(plies) else None
    for attacker in board.attackers(ply.side, ply.move.from_square):
        if attacker == ply.move.to_square:
            continue
        opened = board.attacks(attacker) & ~ply.before.attacks(attacker)
        for target in opened & board.occupied_co[board.turn]:
            if kind_on(board, target) == chess.KING:
                pays = bool(follow_up and follow_up.captured)
                yield Tactic("discoveredAttack", index, attacker, (target,), pays)
            elif follow_up and follow_up.move == chess.Move(attacker, target):
                yield Tactic("discoveredAttack", index, attacker, (target,))


def _trapped_pieces(plies: Sequence[Ply], index: int) -> Iterator[Tactic]:
    """A threatened piece has no safe move, and is taken where it stands or where it runs."""
    if index + 2 >= len(plies):
        return
    ply, reply, follow_up = plies[index : index + 3]
    board, square = ply.after, follow_up.move.to_square
    if follow_up.captured in (None, chess.PAWN) or board.is_check():
        return
    square = reply.move.from_square if reply.move.to_square == square else square
    if board.color_at(square) != board.turn or board.is_pinned(board.turn, square):
        return
    escapes = (Ply.of(board, move) for move in board.generate_legal_moves(chess.BB_SQUARES[square]))
    if _is_loose(board, square) and all(
        _is_loose(escape.after, escape.move.to_square)
        and gain_of(board, escape.move) < VALUES[escape.piece]
        for escape in escapes
    ):
        attacker = min(board.attackers(ply.side, square), key=lambda each: value_on(board, each))
        yield Tactic("trappedPiece", index, attacker, (square,))


def _promotions(plies: Sequence[Ply], index: int) -> Iterator[Tactic]:
    if (move := plies[index].move).promotion:
        yield Tactic("promotion", index, move.to_square, ())


_DETECTORS: Sequence[Callable[[Sequence[Ply], int], Iterator[Tactic]]] = (
    _mates,
    _forks,
    _skewers,
    _discovered_attacks,
    _pins,
    _trapped_pieces,
    _promotions,
)


def _falls(square: chess.Square, plies: Sequence[Ply]) -> bool:
    """Whether the piece there is captured in those plies, wherever it goes."""
    for ply in plies:
        if ply.capture_square == square:
            return True
        square = ply.move.to_square if ply.move.from_square == square else square
    return False


def _lined_up(board: chess.Board, side: chess.Color) -> Iterator[tuple[int, int, int]]:
    """A side's bishop, rook or queen, an enemy that it attacks, and the enemy next behind that."""
    enemies = board.occupied_co[not side]
    for attacker in chess.SquareSet(board.occupied_co[side]):
        if kind_on(board, attacker) in _SLIDERS:
            for front in board.attacks(attacker) & enemies:
                for back in chess.SquareSet.ray(attacker, front) & enemies:
                    if chess.between(attacker, back) & board.occupied == chess.BB_SQUARES[front]:
                        yield attacker, front, back


def _threatens(board: chess.Board, attacker: chess.Square, target: chess.Square) -> bool:
    """Whether a capture would pay: the target is the dearer, or has no guard."""
    is_dearer = value_on(board, target) > value_on(board, attacker)
    return is_dearer or not _is_guarded(board, target)


def _is_guarded(board: chess.Board, square: chess.Square) -> bool:
    """A guard counts even from behind an attacker, since the capture would open its line."""
    side = bool(board.color_at(square))
    attackers = board.attackers_mask(not side, square)
    return bool(board.attackers_mask(side, square, board.occupied & ~attackers))


def _is_loose(board: chess.Board, square: chess.Square) -> bool:
    """Whether the piece there can be taken at a profit."""
    attackers = board.attackers(not board.color_at(square), square)
    return any(_threatens(board, attacker, square) for attacker in attackers)
