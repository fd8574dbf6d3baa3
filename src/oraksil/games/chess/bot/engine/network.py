"""A small neural network that judges a position, fitted to Stockfish's opinions.

Each neuron adds up one weight for each piece on its square, and counts only if its sum is above
zero. Half of them speak for the side to move, and half against.

A loop over the neurons would be far too slow. So all their sums stand side by side in one very
long integer, sixteen bits each, and one addition updates them all when a piece moves.
"""

from importlib.resources import files

from oraksil.games.chess.bot.engine.geometry import BLACK, KING, PAWN, WHITE

NEURONS, _BITS = 128, 16
_STEPS_A_CENTIPAWN = 2
_WIDTH = NEURONS * _BITS
_FULL, _TOP_BIT = (1 << _BITS) - 1, 1 << _BITS - 1


def _in_each(value: int, neurons: range = range(NEURONS)) -> int:
    return sum(value << _BITS * neuron for neuron in neurons)


_TOP_BITS = _in_each(_TOP_BIT)
_AGAINST = _in_each(_FULL, range(NEURONS // 2, NEURONS))

# The network knows one point of view: White's, with its king on the kingside. Sums are kept for
# four, each with what it takes to turn a square's index round.
_VIEWS = ((WHITE, 0), (WHITE, 7), (BLACK, 56), (BLACK, 63))
_VIEW_OF_KING = [
    [_WIDTH * (2 * side + (at % 8 < 4)) for at in range(64)] for side in (WHITE, BLACK)
]


def _rows() -> list[int]:
    """The file has a row of weights for each of 12 pieces on 64 squares, and then the biases."""
    data, size = files(__package__).joinpath("network.bin").read_bytes(), _WIDTH // 8
    rows = (int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size))
    return [row - 2 * (row & _TOP_BITS) for row in rows]  # A top bit stands for a minus.


*_PIECE_ROWS, _BIASES = _rows()


def _weights(side: int, kind: int, square: int) -> int:
    return sum(
        _PIECE_ROWS[64 * (6 * (side != viewer) + kind - PAWN) + (square ^ turn)] << _WIDTH * view
        for view, (viewer, turn) in enumerate(_VIEWS)
    )


WEIGHTS = [
    [[_weights(side, kind, at) if kind else 0 for at in range(64)] for kind in range(KING + 1)]
    for side in (WHITE, BLACK)
]
"""By side, kind and square."""
EMPTY_BOARD = sum(_BIASES + _TOP_BITS << _WIDTH * view for view in range(len(_VIEWS)))
"""A sum starts from the middle of its range, so its top bit tells whether it is above zero."""


def judge(sums: int, side: int, king: int) -> int:
    """For the side to move, in hundredths of a pawn."""
    sums >>= _VIEW_OF_KING[side][king]
    firing = sums & _TOP_BITS
    outputs = sums & firing - (firing >> _BITS - 1)
    # As casting out nines adds up decimal digits, this remainder adds up the neurons. In such
    # arithmetic, to flip all of a number's bits is to negate it.
    total = (outputs ^ _AGAINST) % _FULL
    return (total - _FULL if total >= _TOP_BIT else total) // _STEPS_A_CENTIPAWN
