"""The race as the manual tells it, on a board of plain numbers. It shares no code with ours."""

from dataclasses import dataclass, field

AHEAD = "DDDDRRUUUUURRDDDDDRRUUUUURRDDDD"
BACK = dict(zip("UDLR", "DURL", strict=True))
BRIDGES = {9: 15, 23: 29}
TOOLS = {3: 1, 6: 1, 11: 2, 13: 2, 20: 1, 24: 3, 25: 2, 27: 3, 28: 3}
END = len(AHEAD)
PRIZES = [10, 5, 2, 1]


@dataclass
class Pawn:
    cell: int = 0
    cards: int = 0
    score: int = 0
    place: int | None = None
    taken: set = field(default_factory=set)


class Model:
    def __init__(self, players):
        self.pawns = {str(seat): Pawn() for seat in range(1, players + 1)}
        self.racing = set(self.pawns)
        self.arrivals = self.rolls = 0
        self.last_roll = 15

    @property
    def over(self):
        return self.rolls == self.last_roll or not self.racing

    def paths(self, seat, die):
        """Each path, with the cell where it ends and the bridges that it crosses."""
        pawn = self.pawns[seat]
        return dict(self._paths("", pawn.cell, 0, die - pawn.cards)) if die > pawn.cards else {}

    def _paths(self, path, cell, bridges, steps):
        if cell == END or not steps:
            yield path, (cell, bridges)
            return
        yield from self._paths(path + AHEAD[cell], cell + 1, bridges, steps - 1)
        if cell in BRIDGES:
            yield from self._paths(path + "R", BRIDGES[cell], bridges + 1, steps - 1)
        if cell and not self.arrivals:
            yield from self._paths(path + BACK[AHEAD[cell - 1]], cell - 1, bridges, steps - 1)

    def move(self, die, choices):
        self.rolls += 1
        for seat, choice in choices.items():
            pawn = self.pawns[seat]
            if choice == "stay":
                pawn.cards -= pawn.cards > 0
                continue
            pawn.cell, bridges = self.paths(seat, die)[choice]
            pawn.cards += bridges
            pawn.score += 0 if pawn.cell in pawn.taken else TOOLS.get(pawn.cell, 0)
            pawn.taken.add(pawn.cell)
        if home := {seat for seat in self.racing if self.pawns[seat].cell == END}:
            for seat in home:
                self.pawns[seat].score += PRIZES[self.arrivals]
                self.pawns[seat].place = self.arrivals + 1
            self.racing -= home
            self.arrivals += 1
            self.last_roll = min(self.last_roll, self.rolls + 3)
