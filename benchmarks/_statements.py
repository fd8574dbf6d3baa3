"""Checks what the chess coach says, by reading its English and playing the moves out.

It uses python-chess and Stockfish alone, and none of the coach's own reasoning.
"""

import re
from collections import Counter

import chess
import chess.engine

WORTH = {"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9, "king": 0}
_PIECE = f"({'|'.join(WORTH)})"
_OWNED = rf"(?:your|White's|Black's) {_PIECE}"
_SQUARE = "([a-h][1-8])"
_SAN = r"(?:O-O(?:-O)?|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?)[+#]?"
_LINE = rf"\d+\.(?:\.\.)? {_SAN}(?: (?:\d+\. )?{_SAN})*"


class Statement:
    """A sentence about `move`, played on `board`. `shown` is the line that is said to prove it."""

    def __init__(self, sentence, board, move, shown):
        self.sentence, self.shown, self.before = sentence, list(shown), board
        self.start = board.copy()
        is_missed = " missed " in sentence
        if not is_missed:
            self.start.push(move)
        self.side = self.start.turn
        quoted = re.search(_LINE, sentence)
        self.quoted = re.findall(_SAN, quoted[0]) if quoted else []
        # How many plies lead up to the one that the sentence describes, with that one.
        self.length = len(self.quoted) + (not self.quoted or sentence.startswith("After "))

    @property
    def topic(self):
        if "stalemate" in self.sentence or " can answer " in self.sentence:
            return "line"
        return "mate" if re.search(r"\bmate\b", self.sentence) else "material"

    def holds(self, judge):
        """`judge(board)` gives Stockfish's score for the side to move, and its line."""
        board = self.start.copy()
        try:
            if [board.push_san(san) for san in self.quoted] != self.shown[: len(self.quoted)]:
                return False
        except ValueError:
            return False
        if self.topic == "line":
            return board.is_stalemate() or "stalemate" not in self.sentence
        if self.topic == "mate":
            return self._is_mate(judge)
        return self._is_as_described() and self._gain_after(self.shown) >= self._claimed_gain()

    def survives_best_defence(self, judge):
        """Stockfish takes over after the first move. The side must still win material, or mate."""
        score, line = judge(self._after(self.shown[:1]))
        moves = [*self.shown[:1], *map(chess.Move.from_uci, line)]
        is_mating = score.is_mate() and score < chess.engine.Cp(0)
        return is_mating or self._gain_after(moves[: max(len(self.shown), 9)]) >= 1

    def _is_mate(self, judge):
        score, _ = judge(self._after(self.shown[:1]))
        if not (score.is_mate() and score.mate() <= 0):
            return False
        if "beginning with" in self.sentence:
            return True
        gives = re.search(f"The {_PIECE} gives .* on {_SQUARE}", self.sentence)
        moves = 1 if gives else int(re.search(r"mate in (\d+)", self.sentence)[1])
        end = self._after(self.shown)
        return (
            end.is_checkmate()
            and len(self.shown) == 2 * moves - 1
            and 1 - score.mate() <= moves
            and (not gives or _stands(end, gives[1], gives[2], self.side))
        )

    def _is_as_described(self):
        before, after = (self._after(self.shown[: self.length - back]) for back in (1, 0))
        move, side, text = after.peek(), self.side, self.sentence
        mover = chess.piece_name(before.piece_type_at(move.from_square))
        if said := re.search(f"{_PIECE} takes {_OWNED} on {_SQUARE}", text):
            was_there, is_there = (_stands(b, said[2], said[3], not side) for b in (before, after))
            return said[1] == mover and was_there and not is_there
        if said := re.search(f"pawn promotes on {_SQUARE}", text):
            return bool(move.promotion) and said[1] == chess.square_name(move.to_square)
        if said := re.search(f"{_PIECE} forks .* from {_SQUARE}", text):
            named = re.findall(_PIECE, said[0])[1:] * (2 if " two " in said[0] else 1)
            attacked = _attacked_from(after, chess.parse_square(said[2]))
            return _stands(after, said[1], said[2], side) and Counter(named) <= Counter(attacked)
        if said := re.search(f"{_PIECE} on {_SQUARE} pins {_OWNED} on {_SQUARE} to", text):
            return (
                _stands(after, said[1], said[2], side)
                and _stands(after, said[3], said[4], not side)
                and after.is_pinned(not side, chess.parse_square(said[4]))
                and chess.parse_square(said[2]) in after.pin(not side, chess.parse_square(said[4]))
            )
        if said := re.search(f"{_PIECE} skewers {_OWNED} and {_PIECE} from {_SQUARE}", text):
            square, then = chess.parse_square(said[4]), self._after(self.shown[: self.length + 1])
            return (
                _stands(after, said[1], said[4], side)
                and said[2] in _attacked_from(after, square)
                and said[3] in _attacked_from(then, square)
            )
        uncovers = f"{_PIECE} goes to {_SQUARE} and uncovers the {_PIECE}'s attack on {_OWNED}"
        if said := re.search(uncovers, text):
            return (said[1], said[2]) == (mover, chess.square_name(move.to_square)) and any(
                _attacked_from(after, square).count(said[4])
                > _attacked_from(before, square).count(said[4])
                for square in before.pieces(chess.PIECE_NAMES.index(said[3]), side)
            )
        if said := re.search(f"{_PIECE} attacks {_OWNED} on {_SQUARE}", text):
            square = chess.parse_square(said[3])
            escapes = [each for each in after.legal_moves if each.from_square == square]
            return _stands(after, said[2], said[3], not side) and all(
                self._gain_after([*self.shown[: self.length], escape])
                > _lead(after, side) - _lead(self.before, side)
                for escape in escapes
            )
        return False

    def _claimed_gain(self):
        if said := re.search(", winning (.*)", self.sentence):
            won, _, given = said[1].partition(" for ")
            return max(1, _worth_of(won) - _worth_of(given))
        if said := re.search(f"takes {_OWNED}", self.sentence):
            # The piece is won outright. At most, the losing move had taken a pawn for it.
            return max(1, WORTH[said[1]] - 1)
        return 1

    def _gain_after(self, moves):
        end = self._after(moves)
        settled = _after_exchanges(end, -99, 99)
        return (settled if end.turn == self.side else -settled) - _lead(self.before, self.side)

    def _after(self, moves):
        board = self.start.copy()
        for move in moves:
            board.push(board.parse_uci(move.uci()))
        return board


def _stands(board, name, square, side):
    piece = chess.Piece(chess.PIECE_NAMES.index(name), side)
    return board.piece_at(chess.parse_square(square)) == piece


def _attacked_from(board, square):
    enemies = board.attacks(square) & board.occupied_co[not board.color_at(square)]
    return [chess.piece_name(board.piece_type_at(each)) for each in enemies]


def _worth_of(words):
    """
    >>> _worth_of("a rook and 2 pawns")
    7
    """
    pieces = re.findall(rf"(a|\d) {_PIECE}", words)
    return sum(WORTH[name] * (1 if count == "a" else int(count)) for count, name in pieces)


def _lead(board, side):
    return sum(
        WORTH[name] * (len(board.pieces(kind, side)) - len(board.pieces(kind, not side)))
        for kind, name in enumerate(chess.PIECE_NAMES[1:], 1)
    )


def _after_exchanges(board, floor, ceiling, plies=8):
    """The lead of the side to move, when each side may stop or go on capturing and promoting."""
    side = board.turn
    best = _lead(board, side)
    if best >= ceiling or not plies:
        return best
    loud = [move for move in board.legal_moves if board.is_capture(move) or move.promotion]
    loud.sort(key=lambda move: board.piece_type_at(move.from_square))
    for move in sorted(loud, key=lambda move: -(board.piece_type_at(move.to_square) or 0)):
        board.push(move)
        if best < ceiling and _lead(board, side) > max(floor, best):
            best = max(best, -_after_exchanges(board, -ceiling, -max(floor, best), plies - 1))
        board.pop()
    return best
