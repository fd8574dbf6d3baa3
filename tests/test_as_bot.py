"""From an environment to the arena, and from the arena into an environment."""

import copy
from contextlib import closing

import numpy as np
import pytest

from oraksil import envs, registry
from oraksil.arena.contestants import seats_view
from oraksil.core.match import Match
from oraksil.protocol import codec

SET_UPS = [
    ("baseball", {}),
    ("baseball", {"mode": "versus", "digits": 4, "seat": 2, "skill": 1}),
    ("bridge", {"players": 3, "map": "random", "seat": 2, "skill": 1}),
    ("bridge", {"tools": "always", "skill": 1}),
    ("chess", {"opponent": "chick"}),
    ("chess", {"rules": "standard", "chess960": "random", "seat": "black", "opponent": "chick"}),
    ("chess", {"rules": "standard", "fen": "8/P1p2p1k/5P1p/3P3P/8/8/8/K7 w - - 90 60", "skill": 1}),
    ("invaders", {"frame_skip": 7}),
    ("invaders", {"mode": "plus", "level": 5}),
    ("invaders", {"observation": "pixels", "frame_skip": 30}),
]


def as_the_arena_sends(match, seat):
    return codec.decode(codec.encode(seats_view(match, seat)))


@pytest.mark.parametrize(("game", "options"), SET_UPS)
@pytest.mark.parametrize("seed", [1, 2])
def test_a_bot_sees_what_the_learner_saw_at_every_step(game, options, seed):
    """The bot plays a match of its own from views alone. Only its rivals' actions are copied."""
    env, rng, seen = envs.make(game, **options), np.random.default_rng(seed), []

    def policy(observation, mask):
        seen.append((observation, mask, rng.choice(np.flatnonzero(mask))))
        return seen[-1][2]

    choose, (observation, info) = envs.as_bot(game, policy, **options), env.reset(seed=seed)
    episode = env._episode
    match = Match(registry.load(game), episode.options, seed)
    for step in range(600 if game == "invaders" else 60):
        while match.to_act[0] != env.seat:
            match.act(episode.actions[len(match.actions)])
        while len(seen) == step:
            match.act(choose(as_the_arena_sends(match, env.seat)), seat=env.seat)
        theirs, mask, action = seen[step]
        assert (theirs.dtype, mask.dtype) == (observation.dtype, info["action_mask"].dtype)
        assert np.array_equal(theirs, observation), step
        assert np.array_equal(mask, info["action_mask"]), step
        observation, _, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            break
    assert len(seen) > 1


def test_a_bot_refuses_what_the_mask_rules_out_and_an_unknown_option():
    match = Match.begin(registry.load("chess"), {})
    with pytest.raises(ValueError, match="rules out"):
        envs.as_bot("chess", lambda *_: 0)(as_the_arena_sends(match, "white"))
    with pytest.raises(TypeError, match="frameskip"):
        envs.as_bot("invaders", lambda *_: 0, frameskip=2)


def play(env, uci):
    return env.step(next(n for n, action in env.legal_actions().items() if action == uci))


@pytest.mark.slow
def test_training_against_a_file(tmp_path):
    (rival := tmp_path / "rival.py").write_text(
        "plan = ['e5', 'Qh4']\ndef choose(view):\n    return plan.pop(0) if view['legal'] else None"
    )
    with closing(envs.make("chess", rules="standard", opponent=rival)) as env:
        for seed in (1, 2):  # Its plan is used up, unless it begins anew.
            env.reset(seed=seed)
            play(env, "f2f3")
            assert play(env, "g2g4")[1:3] == (-1, True)
        env.reset(seed=1)
        with closing(copy.deepcopy(env)) as twin:
            play(twin, "e2e4")
            play(twin, "a2a3")
            with pytest.warns(UserWarning, match="rival.py"):
                _, reward, terminated, _, info = play(twin, "a3a4")
    assert (reward, terminated, "pop from empty" in info["forfeit"]) == (1, True, True)


@pytest.mark.parametrize(
    ("game", "opponent", "cause"),
    [
        ("baseball", "random", "one seat"),
        ("bridge", "no.py", "no file"),
        ("bridge", "uci:x", "chess"),
    ],
)
def test_an_opponent_that_cannot_play_is_refused(game, opponent, cause):
    with pytest.raises(ValueError, match=cause):
        envs.make(game, opponent=opponent)
