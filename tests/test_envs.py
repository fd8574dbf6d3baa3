"""The learning environments, judged by their libraries' own checkers and by the rules."""

import copy
import pickle
import subprocess
import sys

import chess
import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from oraksil import envs, registry
from oraksil.core.match import Match
from oraksil.storage.formats import matchfile
from tests.support import begin

pytestmark = pytest.mark.slow

ALONE = [
    ("invaders", {}),
    ("invaders", {"observation": "pixels", "frame_skip": 8}),
    ("invaders", {"mode": "plus", "level": 5, "frame_skip": 1}),
    ("baseball", {}),
    ("baseball", {"digits": 4, "mode": "versus", "seat": 2}),
    ("bridge", {"players": 3, "skill": "1,2"}),
    ("chess", {"skill": 1}),
    ("chess", {"skill": 1, "rules": "standard", "chess960": "random", "seat": "black"}),
]
TOGETHER = [
    ("chess", {}),
    ("chess", {"rules": "standard"}),
    ("bridge", {}),
    ("bridge", {"players": 4, "map": "random"}),
    ("baseball", {}),
]


def play_out(env, seed):
    """At random. The sum of the rewards, and all that was seen."""
    env.action_space.seed(seed)
    seen, info = env.reset(seed=seed)
    total, film, done = 0, [seen.tobytes()], False
    while not done:
        seen, reward, terminated, truncated, info = env.step(
            env.action_space.sample(info["action_mask"])
        )
        assert seen in env.observation_space
        film.append(hash(seen.tobytes()))
        total, done = total + reward, terminated or truncated
    return total, film


def reopened(env, path):
    env.save(path)
    [log] = matchfile.read(path.read_text("utf-8")).matches
    return Match.restore(registry.load(log.game), log)


def number_for(env, action):
    return next(number for number, text in env.legal_actions().items() if text == action)


@pytest.mark.parametrize(("game", "options"), ALONE)
def test_gymnasiums_checker_passes(game, options):
    check_env(envs.make(game, **options))


@pytest.mark.filterwarnings("ignore::UserWarning")  # It prefers arrays to its own kind of dict.
@pytest.mark.parametrize(("game", "options"), TOGETHER)
def test_pettingzoos_checkers_pass(game, options):
    api_test(envs.aec(game, **options), num_cycles=150)
    seed_test(lambda: envs.aec(game, **options), num_cycles=50)


@pytest.mark.parametrize(("game", "options"), ALONE)
def test_a_seed_repeats_an_episode_and_its_saved_match_ends_the_same(game, options, tmp_path):
    env = envs.make(game, **options)
    total, film = play_out(env, 5)
    assert play_out(env, 6)[1] != film
    assert play_out(env, 5) == (total, film)
    match = reopened(env, tmp_path / "episode.json")
    assert match.over
    assert match.assisted
    payoffs = dict(match.payoffs)
    own = payoffs.pop(env.seat)
    assert total == (np.sign(own - max(payoffs.values())) if game == "bridge" else own)
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_the_command_replays_a_saved_episode(oraksil, tmp_path):
    env = envs.make("baseball", secret="421")
    env.reset()
    for guess in ("128", "421"):
        env.step(number_for(env, guess))
    env.save(tmp_path / "episode.json")
    assert "128" in oraksil("replay", tmp_path / "episode.json", typed=["e"]).out


@pytest.mark.parametrize("chess960", [False, True])
def test_chess_masks_and_planes_agree_with_python_chess(chess960):
    env, rng = (
        envs.aec("chess", rules="standard", chess960=7 if chess960 else None),
        np.random.default_rng(1),
    )
    promotions = set()
    for seed in range(6):
        env.reset(seed=seed)
        board = chess.Board.from_chess960_pos(7) if chess960 else chess.Board()
        while not any(env.terminations.values()):
            seen, legal = env.observe(env.agent_selection), env.legal_actions()
            assert list(np.flatnonzero(seen["action_mask"])) == list(legal)
            assert sorted(legal.values()) == sorted(board.uci(m) for m in board.legal_moves)
            own = board if board.turn else board.mirror()
            expected = {
                (square // 8, square % 8, piece.piece_type - 1 + 6 * (not piece.color))
                for square, piece in own.piece_map().items()
            }
            expected |= {(s // 8, s % 8, 12) for s in chess.SquareSet(own.clean_castling_rights())}
            if own.has_legal_en_passant():
                expected.add((own.ep_square // 8, own.ep_square % 8, 13))
            assert set(map(tuple, np.argwhere(seen["observation"][..., :14]))) == expected
            promotions |= {move[4:] for move in legal.values()}
            number = rng.choice(list(legal))
            board.push_uci(legal[number])
            env.step(number)
        assert env.rewards["player_0"] == {"1-0": 1, "0-1": -1, "1/2-1/2": 0}[board.result()]
    assert promotions == {"", *"qrbn"}


def test_bridge_numbers_every_legal_path():
    env, match, rng = envs.aec("bridge"), begin("bridge", seed=3), np.random.default_rng(3)
    env.reset(seed=3)
    while not match.over:
        legal = env.legal_actions()
        assert sorted(legal.values()) == sorted(match.legal_actions())
        assert env.agent_selection == f"player_{int(match.to_act[0]) - 1}"
        number = rng.choice(list(legal))
        match.act(legal[number])
        env.step(number)
    assert all(env.terminations.values())


def test_baseball_shows_what_fits_and_never_the_secret():
    films = []
    for secret in ("231", "312"):
        env = envs.make("baseball", secret=secret)
        first, _ = env.reset(seed=0)
        seen, reward, *_ = env.step(number_for(env, "123"))
        assert [env.legal_actions()[n] for n in np.flatnonzero(seen[:-3])] == ["231", "312"]
        assert reward == -1
        films.append((first.tobytes(), seen.tobytes()))
    assert films[0] == films[1]


def test_an_agent_sees_nothing_of_its_rivals_secret():
    films = []
    for secret in (0, 500):
        env = envs.aec("baseball", render_mode="ansi")
        env.reset(seed=0)
        env.step(secret)
        films.append((env.observe("player_1")["observation"].tobytes(), env.render()))
    assert films[0] == films[1]


def test_invaders_begins_after_the_countdown_and_skips_frames(tmp_path):
    env = envs.make("invaders", frame_skip=5)
    env.reset(seed=1)
    env.step(number_for(env, "left"))
    view = reopened(env, tmp_path / "episode.json").view()
    assert (view["tick"], view["phase"], view["ship"]["x"]) == (365, "play", 224 - 5 * 2)


def test_the_picture_has_the_ship_where_the_rules_put_it():
    env = envs.make("invaders", render_mode="rgb_array")
    env.reset(seed=1)
    picture = env.render()
    rows, columns = np.nonzero(picture[490 // 2 :].any(axis=2))
    assert picture.shape == (260, 224, 3)
    assert (columns.min(), columns.max(), rows.max()) == (224 // 2, (224 + 26) // 2 - 1, 7)


def test_an_illegal_action_loses_the_episode():
    alone, together = envs.make("chess"), envs.aec("chess")
    alone.reset(seed=0)
    assert alone.step(0)[1:4] == (-1, True, False)
    together.reset(seed=0)
    together.step(0)
    assert together.rewards == {"player_0": -1, "player_1": 0}
    assert all(together.terminations.values())


def test_a_race_in_which_nobody_moves_is_truncated():
    env = envs.aec("bridge")
    env.reset(seed=0)
    for _ in range(2000):
        env.step(0)
    assert all(env.truncations.values())
    assert not any(env.terminations.values())


@pytest.mark.parametrize(
    ("maker", "game", "options", "cause"),
    [
        (envs.make, "tetris", {}, "baseball"),
        (envs.make, "chess", {"skil": 1}, "skil"),
        (envs.make, "chess", {"skill": 9}, "9"),
        (envs.make, "chess", {"seat": "red"}, "white"),
        (envs.make, "chess", {"clock": "5+3"}, "clock"),
        (envs.make, "baseball", {"mode": "duel"}, "duel"),
        (envs.make, "invaders", {"players": 2}, "players"),
        (envs.make, "invaders", {"observation": "sound"}, "pixels"),
        (envs.aec, "invaders", {}, "make"),
        (envs.aec, "chess", {"render_mode": "rgb_array"}, "ansi"),
    ],
)
def test_a_wrong_option_is_named(maker, game, options, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        maker(game, **options)


def test_without_the_extra_it_says_how_to_get_it():
    code = "import sys, oraksil.envs; sys.modules['gymnasium'] = None; oraksil.envs.make('chess')"
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    assert 'pip install ".[rl]"' in said


@pytest.mark.parametrize("copy_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("game", ["baseball", "bridge", "invaders", "chess"])
def test_a_copy_plays_on_as_its_original_does(game, copy_of):
    def play(env):
        steps = [env.step(max(env.legal_actions())) for _ in range(3)]
        return [(seen.tolist(), reward) for seen, reward, *_ in steps]

    env = gymnasium.make(
        f"oraksil/{game}-v0", **{"skill": 1} if game in ("bridge", "chess") else {}
    )
    env.reset(seed=5)
    play(env)
    assert play(copy_of(env)) == play(env)


@pytest.mark.parametrize("game", ["baseball", "bridge", "chess"])
def test_a_table_can_be_pickled(game):
    table = envs.aec(game)
    table.reset(seed=5)
    other = pickle.loads(pickle.dumps(table))
    for each in (table, other):
        each.step(max(each.legal_actions()))
    assert other.legal_actions() == table.legal_actions()


@pytest.mark.parametrize("game", ["chess", "invaders"])
def test_a_watched_environment_keeps_its_methods(game, tmp_path, oraksil):
    env = envs.make(game, render_mode="human")
    env.reset(seed=1)
    env.step(int(env.action_masks().argmax()))
    copy.deepcopy(env).save(tmp_path / "episode.json")
    env.close()
    assert oraksil("replay", tmp_path / "episode.json", "--json").status == 0


@pytest.mark.parametrize(("ticks", "rate"), [(1, 60), (4, 15), (8, 7.5)])
def test_frames_are_shown_at_the_games_true_speed(ticks, rate):
    assert envs.make("invaders", frame_skip=ticks).metadata["render_fps"] == rate
