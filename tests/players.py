"""Random but legal play for every game, from what its seat may know."""

import random

from oraksil.arcade.room import Room
from oraksil.games.baseball.rules.digits import judge


def _baseball(view, rng):
    size, duel = view["digits"], view["duel"]
    if duel and duel["asked"]:
        return "{}s{}b".format(*judge("98765"[:size], duel["asked"]))
    while (guess := "".join(rng.sample("0123456789", size)))[0] == "0":
        pass
    is_setting = view["versus"] and view["versus"]["phase"] == "secret"
    return f"secret {guess}" if is_setting else guess


def _bridge(view, rng):
    if "race" in view and (not view["steps"] or rng.random() < 0.2):
        return "stay"
    if view["steps"] is None:
        return "stay" if view["players"][view["turn"] - 1]["bridge_cards"] > 1 else "roll"
    # The map has a line for each cell, which ends in the direction of the next.
    cell = view["players"][view["turn"] - 1]["cell"]
    ahead = view["track"].splitlines()[cell:-1][: view["steps"]]
    return "".join(line[-1] for line in ahead)


def _invaders(view, rng):
    return f"{rng.choice(['wait', 'left+fire', 'right+fire', 'fire'])}*{rng.randint(1, 90)}"


PLAYERS = {"baseball": _baseball, "bridge": _bridge, "invaders": _invaders}
"""For the games that list no actions, or that an even choice among them would hardly end."""


def random_action(match, rng, seat=None):
    if player := PLAYERS.get(match.game.name):
        return player(match.view_for(seat), rng)
    return rng.choice(match.legal_actions(seat))


def play_on(match, count, seed=0):
    """Play up to `count` actions, the computer's too, yielding the view after each."""
    rng = random.Random(seed)
    for _ in range(count):
        if not match.over:
            match.act(random_action(match, rng))
            yield match.view()


def play_as_people(match, count, seed=0):
    """Make up to `count` decisions for the people, and let the computer play its own seats.

    Returns what they typed, and the view at the start and whenever they were asked again.
    """
    rng, room, typed, views = random.Random(seed), Room(match), [], []
    while True:
        list(room.computer_turns())
        views.append(room.view())
        if room.over or len(typed) == count:
            return typed, views
        typed.append(random_action(match, rng))
        room.act(typed[-1])
