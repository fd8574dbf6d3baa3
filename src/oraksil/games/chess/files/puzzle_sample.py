"""Chooses a limited number of rows from millions, spread evenly over the ratings."""

import heapq
import zlib
from collections import defaultdict
from typing import NamedTuple

BAND = 100
"""Rating points. Each band gets an equal share, and passes on what it cannot fill."""


class Row(NamedTuple):
    line: int
    name: str
    rating: int
    fen: str
    moves: str


class Sample:
    """Within a band, it keeps the rows whose names have the highest checksums.

    That is as fair as drawing lots, but a file always gives the same rows, and a later edition of
    the file gives mostly the same ones.
    """

    def __init__(self, most: int) -> None:
        self.offered = 0
        self._most = most
        self._heaps: defaultdict[int, list[tuple[int, Row]]] = defaultdict(list)
        self._last_dropped: dict[int, int] = {}
        """For each band, a checksum that was too low. No lower one needs a second look."""

    def offer(self, line: int, name: str, rating: int, fen: str, moves: str) -> None:
        band, checksum = rating // BAND, zlib.crc32(name.encode())
        self.offered += 1
        if checksum <= self._last_dropped.get(band, -1):
            return
        heapq.heappush(self._heaps[band], (checksum, Row(line, name, rating, fen, moves)))
        if self.offered > self._most:
            dropped, row = heapq.heappop(max(self._heaps.values(), key=len))
            self._last_dropped[row.rating // BAND] = dropped

    def rows(self) -> list[Row]:
        """In the order of the file."""
        return sorted(row for heap in self._heaps.values() for _, row in heap)
