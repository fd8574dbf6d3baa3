"""The least of games, as a plug-in: two seats add one to a number in turn."""

from oraksil.core.game import Game
from oraksil.core.rules import Rules, Step, numbered_seats

SEATS = numbered_seats(2)


class Counter(Rules):
    def start(self, options, seed):
        return 0

    def apply(self, state, action):
        return Step(state + 1, "add")

    def view(self, state):
        return {"count": state}

    def is_over(self, state):
        return False

    def result(self, state):
        return None

    def seats(self, state):
        return SEATS

    def to_act(self, state):
        return (SEATS[state % 2],)


GAME = Game("counter", Counter())
