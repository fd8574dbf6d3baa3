"""Random but legal play for every game, from the view alone."""

import random

from oraksil import registry


def _baseball(view, rng):
    while True:
        guess = "".join(rng.sample("0123456789", view["digits"]))
        if guess[0] != "0":
            return guess


def _bridge(view, rng):
    if view["steps"] is None:
        return "stay" if view["players"][view["turn"] - 1]["bridge_cards"] > 1 else "roll"
    # The map has a line for each cell, which ends in the direction of the next.
    cell = view["players"][view["turn"] - 1]["cell"]
    ahead = view["track"].splitlines()[cell:-1][: view["steps"]]
    return "".join(line[-1] for line in ahead)


def _invaders(view, rng):
    return f"{rng.choice(['wait', 'left+fire', 'right+fire', 'fire'])}*{rng.randint(1, 90)}"


def _chess(view, rng):
    return rng.choice(view["moves"])


PLAYERS = {"baseball": _baseball, "bridge": _bridge, "invaders": _invaders, "chess": _chess}
assert list(PLAYERS) == list(registry.GAMES)


def play_on(match, count, seed=0):
    """Play up to `count` actions, yielding the view after each."""
    rng = random.Random(seed)
    for _ in range(count):
        if not match.over:
            match.act(PLAYERS[match.game.name](match.view(), rng))
            yield match.view()
