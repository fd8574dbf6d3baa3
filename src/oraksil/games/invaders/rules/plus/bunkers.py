"""Four shelters, built of blocks."""

from collections.abc import Iterator

BLOCK = 8
TOP = 440
LEFTS = (32, 144, 256, 368)
SHAPE = (
    ".####.",
    "######",
    "######",
    "##..##",
)


class Bunkers:
    def __init__(self, *, are_built: bool = True) -> None:
        # A dict for its order. The keys are top-left corners, all multiples of BLOCK.
        self._blocks = {
            (left + column * BLOCK, TOP + row * BLOCK): True
            for left in (LEFTS if are_built else ())
            for row, line in enumerate(SHAPE)
            for column, mark in enumerate(line)
            if mark == "#"
        }

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return iter(self._blocks)

    def wear(self, x: int, y: int, width: int, height: int) -> bool:
        """Remove the blocks that a rectangle overlaps, and say whether there were any.

        >>> bunkers = Bunkers()
        >>> bunkers.wear(41, 431, 6, 10), bunkers.wear(41, 431, 6, 10)
        (True, False)
        """
        if y + height <= TOP:
            return False
        before = len(self._blocks)
        for left in range(x - x % BLOCK, x + width, BLOCK):
            for top in range(y - y % BLOCK, y + height, BLOCK):
                self._blocks.pop((left, top), None)
        return len(self._blocks) < before
