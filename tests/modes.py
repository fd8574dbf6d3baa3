"""The ways in which each game is set up, for the tests that every game must pass."""

import pytest

from oraksil import registry

_OTHERS = {
    "baseball": [{"mode": "duel"}, {"mode": "versus"}, {"mode": "versus", "digits": 5}],
    "bridge": [
        {"players": 4, "bots": 2, "skill": "1,2"},
        {"map": 2, "tools": "always"},
        {"mode": "race", "players": 3, "bots": 1},
    ],
    "invaders": [{"mode": "plus"}, {"players": 2}, {"mode": "plus", "players": 2}],
    "chess": [{"rules": "standard"}, {"white": "computer", "skill": 1}],
}


def modes(keep=lambda game, options: True):
    """Runs a test on each `game` with its default `options`, and with the others above."""
    cases = [
        pytest.param(game, options, id="-".join([game, *map(str, options.values())]))
        for game in registry.names()
        for options in ({}, *_OTHERS.get(game, ()))
        if keep(registry.load(game), options)
    ]
    return pytest.mark.parametrize(("game", "options"), cases)
