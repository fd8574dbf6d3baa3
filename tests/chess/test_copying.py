"""A deep copy or a pickle plays on as the original would. python-chess is the oracle."""

import copy
import pickle

import chess
import pytest

from oraksil.games.chess import GAME
from oraksil.games.chess.learning import GameEpisode, number_of
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.piece import Side
from tests.support import begin

# White may then castle, or take en passant.
OPENING = ["e2e4", "a7a6", "g1f3", "a6a5", "f1c4", "a5a4", "e4e5", "d7d5"]
COPIES = pytest.mark.parametrize(
    "copied", [copy.deepcopy, lambda original: pickle.loads(pickle.dumps(original))]
)


def fen_after(*moves):
    board = chess.Board()
    for move in moves:
        board.push_uci(move)
    return board.fen()


@COPIES
@pytest.mark.parametrize("move", ["e5d6", "e1g1"])
@pytest.mark.parametrize("options", [{}, {"rules": "standard", "clock": "5+3"}])
def test_a_copied_match_goes_its_own_way(copied, move, options):
    match = begin("chess", *OPENING, **options)
    other = copied(match)
    other.act(move)
    assert other.view()["fen"] == fen_after(*OPENING, move)
    assert match.view()["fen"] == fen_after(*OPENING)


@COPIES
def test_a_copied_state_remembers_repetitions(copied):
    state = GAME.rules.start(GAME.with_defaults({}), 0)
    for move in ["g1f3", "g8f6", "f3g1", "f6g8"] * 4:
        assert copied(state) == state
        state = GAME.rules.apply(copied(state), move).state
    assert GAME.rules.view(state)["reason"] == "fivefold-repetition"


@COPIES
def test_a_copied_episode_plays_its_legal_moves(copied):
    episode = GameEpisode(GAME, GAME.with_defaults({"rules": "standard"}), 0)
    for move in OPENING:
        episode.act(move)
    other = copied(episode)
    assert (other.observe("white") == episode.observe("white")).all()
    legal = chess.Board(fen_after(*OPENING)).legal_moves
    assert sorted(map(other.spell, other.legal())) == sorted(map(str, legal))
    other.play(number_of(Move.from_uci("e5d6"), Side.WHITE))
    assert GAME.rules.view(other.state)["fen"] == fen_after(*OPENING, "e5d6")


def test_a_copy_of_a_changed_game_keeps_its_changes():
    changed = GAME._replace(skill_ratings=(1, 2, 3, 4, 5))
    assert copy.deepcopy(changed).skill_ratings == (1, 2, 3, 4, 5)
