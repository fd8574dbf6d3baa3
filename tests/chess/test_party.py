"""Chess at a party. Mates are found by python-chess, and never read from our solutions."""

import io

import chess
import chess.pgn
import pytest

from oraksil.arcade.party import playlist
from oraksil.arcade.party.forms import pairs_options
from oraksil.arcade.training import reviews
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.puzzle import read_puzzles
from oraksil.core.replay import Replay
from oraksil.games.chess import GAME, files, party
from oraksil.games.chess.rules.timing import time_control_of
from oraksil.games.chess.web import GamePresenter
from oraksil.storage.formats import matchfile
from oraksil.text.translator import Translator
from oraksil.window.replay import ReplayScene

[HEAT] = party.FORMS
RUN = ";".join(
    [
        "first 500 6k1/5ppp/8/8/8/8/8/3RR1K1 b - - 0 1,g8h8 d1d8",
        "second 500 6k1/5ppp/8/8/8/8/8/2R3K1 b - - 0 1,g8h8 c1c8",
        "third 900 r5k1/5ppp/8/8/8/8/4R3/4R1K1 b - - 0 1,g8h8 e2e8 a8e8 e1e8",
        "fourth 500 6k1/5ppp/8/8/8/8/8/1R4K1 b - - 0 1,g8h8 b1b8",
    ]
)
PLAYED = ("e1e8", "c1c2", "e2e8", "e1e8", HEAT.time_up)
"""Another mate than the one that was meant, a miss, and a mate in two."""


def run_after(*actions):
    match = Match(GAME, GAME.configure({"rules": "standard", "puzzle_run": RUN}), 0)
    match.act_all(actions)
    return match


def mates_in(board, moves):
    """Every move that forces mate in so many."""
    found = []
    for move in list(board.legal_moves):
        board.push(move)
        if board.is_checkmate() or (moves > 1 and _is_lost(board, moves - 1)):
            found.append(move.uci())
        board.pop()
    return found


def _is_lost(board, moves):
    for reply in list(board.legal_moves):
        board.push(reply)
        has_escaped = not mates_in(board, moves)
        board.pop()
        if has_escaped:
            return False
    return not board.is_stalemate()


@pytest.mark.parametrize(("seed", "side"), [(0, "black"), (3, "white")])
def test_a_run_climbs_from_mate_in_one_and_keeps_to_one_side(seed, side):
    options = HEAT.options({}, seed, 1, 120)
    assert options == HEAT.options({}, seed, 9, 120) != HEAT.options({}, seed + 1, 1, 120)
    puzzles, match, asked = read_puzzles(options["puzzle_run"]), Match(GAME, options, seed), []
    assert len(set(puzzles)) == 60
    for puzzle in puzzles:
        view = match.view()
        assert match.seats == match.to_act == (view["turn"],) == (side,)
        asked.append(view["run"]["mate_in"])
        if len(asked) <= 10:
            assert mates_in(chess.Board(view["fen"]), asked[-1])
        match.act_all(puzzle.task.partition(",")[2].split()[1::2])
    assert asked == [1] * 8 + [2] * 40 + [3] * 12
    assert match.payoffs == {side: 60}


def test_any_mate_counts_a_miss_moves_on_and_the_score_is_known_throughout():
    match, scores = run_after(), []
    for action in PLAYED:
        match.act(action)
        scores.append(match.payoffs_so_far["white"])
    assert scores == [1, 1, 1, 2, 2]
    assert match.over
    assert match.log().result is None
    assert HEAT.progress(match.view(), "white")[::2] == (2, {"marks": [True, False, True]})
    assert run_after("e1e8", "c1c2", "e2e8", "g1g2").view()["run"]["marks"] == [True, False, False]


@pytest.mark.parametrize("ending", [HEAT.time_up, "b1b2"])
def test_nothing_shows_a_solution_a_name_or_a_coming_puzzle(ending):
    match, presenter = run_after("e1e8"), GamePresenter()
    for action, secrets in [
        ("c1c2", ("c1c8", "Rc8", "Re8", "1R4K1")),
        ("e2e3", ("e2e8", "Re8", "Rb8")),
        (ending, ("b1b8", "Rb8")),
    ]:
        events, view = match.act(action), match.view()
        told = repr([events, view | {"moves": []}, presenter.scene(view)])
        told += repr([GAME.caption(match.options), HEAT.progress(view, "white")])
        assert [w for w in (*secrets, "second", "third", "fourth") if w in told] == []
    assert match.over


@pytest.mark.parametrize("action", ["resign", "resign white", "draw", HEAT.time_up, "Time-Up"])
def test_a_player_can_only_move(action):
    match = run_after()
    with pytest.raises(Refusal):
        match.act(action, seat="white")
    assert (match.actions, match.can_resign) == ([], False)


def test_a_run_with_both_sides_to_move_is_refused():
    black = "other 500 3r2k1/8/8/8/8/8/5PPP/6K1 w - - 0 1,g1h1 d8d1"
    with pytest.raises(Refusal):
        Match(GAME, GAME.configure({"puzzle_run": f"{RUN};{black}"}), 0)


def test_the_answer_and_the_replay_show_solutions():
    match = run_after(*PLAYED)
    boards = HEAT.answer(match.options, 0).picture["boards"]
    assert [board["line"] for board in boards] == ["Rd8#", "Rc8#", "Re8+ Rxe8 Rxe8#"]
    tries = GamePresenter().overview(Replay(GAME, match.log()), 0)["tries"]
    shown = [(t["puzzle"], t["move"], t["solution"] and t["solution"]["line"]) for t in tries]
    assert shown == [(1, "e1e8", None), (2, "c1c2", "Rc8#"), (3, "e2e8", None), (3, "e1e8", None)]
    assert not reviews.can_review(match.log())


def test_pgn_has_a_game_for_each_puzzle_reached():
    text = io.StringIO(files.write(run_after(*PLAYED).log()))
    games = list(iter(lambda: chess.pgn.read_game(text), None))
    assert [(str(game.mainline_moves()), game.headers["Result"]) for game in games] == [
        ("1... Kh8 2. Re8#", "1-0"),
        ("1... Kh8 2. Rc2", "*"),
        ("1... Kh8 2. Re8+ Rxe8 3. Rxe8#", "1-0"),
        ("1... Kh8", "*"),
    ]


def test_it_is_listed_and_replays_in_the_console(oraksil, tmp_path):
    path = tmp_path / "run.json"
    path.write_text(matchfile.write(run_after(*PLAYED).log(), None), "utf-8")
    oraksil("import", path)
    listed = oraksil("saves").out
    assert "Puzzle run" in listed
    assert "2 solved" in listed
    told = oraksil("replay", 1, typed=[""] * len(PLAYED)).out
    for words in ("White to move: mate in 2", "Puzzle 2: missed.", "Solved 2 of 3."):
        assert words in told


def test_it_replays_in_the_window(window):
    window.shell.push(ReplayScene(window.shell, Replay(GAME, run_after(*PLAYED).log())))
    for key in ("home", "right", "right"):
        window.press(key)
    window.settle()
    assert window.shows("White to move: mate in 2")
    window.press("end")
    window.settle()
    assert window.shows("Solved 2 of 3.")
    window.check_layout()


def test_every_number_of_seconds_is_exact_on_the_clock():

    for seconds in range(1, 3601):
        assert time_control_of(GAME.configure(party.pairs_options(seconds))) == (1000 * seconds, 0)


@pytest.mark.parametrize(("seconds", "words"), [(45, "0:45"), (61, "1:01"), (180, "3+0")])
def test_a_pairs_clock_reads_well(seconds, words):
    options = pairs_options(GAME, {}, 0, seconds)
    assert options["rules"] == "standard"
    assert Translator("en")(GAME.caption(options)).endswith(f", {words}")
    assert GAME.restore(options) == options


def test_a_playlist_may_choose_the_rules_and_chess960():
    options = pairs_options(GAME, {"rules": "king-capture", "chess960": "0"}, 0, 45)
    view = Match(GAME, options, 0).view()
    assert (view["rules"], view["fen"][:8]) == ("king-capture", "bbqnnrkr")
    assert view["clock"]["left"] == {"white": 45, "black": 45}


@pytest.mark.parametrize(
    ("form", "options"),
    [
        ("heat", {"puzzle_run": RUN}),
        ("heat", {"rules": "king-capture"}),
        ("pairs", {"puzzle_run": RUN}),
        ("pairs", {"black": "computer"}),
        ("pairs", {"fen": "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"}),
        ("pairs", {"clock": "0:00"}),
        ("pairs", {"clock": "1:60"}),
        ("pairs", {"chess960": "960"}),
    ],
)
def test_a_choice_that_cannot_work_is_refused(form, options):
    with pytest.raises(Refusal):
        playlist.rounds_of([{"game": "chess", "form": form, "options": options}])
