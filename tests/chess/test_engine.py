"""The engine, always under a limit of nodes or depth and never of time."""

import random

import chess
import pytest

from oraksil.core.rng import Rng
from oraksil.games.chess.bot import GameBot
from oraksil.games.chess.bot.engine import skills
from oraksil.games.chess.bot.engine.evaluation import evaluate
from oraksil.games.chess.bot.engine.generation import LOUD, QUIET, legal_moves, perft
from oraksil.games.chess.bot.engine.position import after, decoded, from_board
from oraksil.games.chess.bot.engine.thinking import Engine, Limits
from oraksil.games.chess.rules.fen import START, read_fen
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.games.chess.rules.scoresheet import Scoresheet
from tests.support import begin, refusal_of

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
PUBLISHED_COUNTS = [
    (START, 4, 197_281),
    (KIWIPETE, 3, 97_862),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674_624),
    ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333),
    ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62_379),
    ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 3, 89_890),
]


def board_of(fen):
    return read_fen(fen, RULE_SETS["standard"])


def choice(match, seed=0):
    return GameBot(match.options).choose(match.view(), Rng(seed))


@pytest.fixture(autouse=True)
def quick_top_skills(monkeypatch):
    for name in ("owl", "dragon"):
        quick = skills.BY_OPPONENT[name]._replace(limits=Limits(nodes=4000))
        monkeypatch.setitem(skills.BY_OPPONENT, name, quick)


@pytest.mark.parametrize(("fen", "depth", "count"), PUBLISHED_COUNTS)
def test_perft(fen, depth, count):
    assert perft(from_board(board_of(fen)), depth) == count


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_random_games_agree_with_python_chess(seed):
    rng, oracle = random.Random(seed), chess.Board(KIWIPETE)
    position = from_board(board_of(KIWIPETE))
    while not oracle.is_game_over() and oracle.ply() < 150:
        found = legal_moves(position, LOUD) + legal_moves(position, QUIET)
        assert sorted(decoded(m).uci for m in found) == sorted(map(str, oracle.legal_moves))
        assert position.worth == (fresh := from_board(board_of(oracle.fen()))).worth
        assert position.pieces_key == fresh.pieces_key
        assert evaluate(position) == evaluate(from_board(board_of(oracle.mirror().fen())))
        if oracle.ply() % 25 == 0:
            line = Engine().think([board_of(oracle.fen())], Limits(nodes=300))
            oracle.variation_san(chess.Move.from_uci(move.uci) for move in line.moves)
        move = rng.choice(found)
        position = after(position, move)
        oracle.push_uci(decoded(move).uci)


@pytest.mark.parametrize(
    ("fen", "move", "mate_in"),
    [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8", 1),
        ("6rk/6pp/8/6N1/8/8/8/4K3 w", "g5f7", 1),
        ("r6k/6pp/7N/8/2Q5/8/8/4K3 w", "c4g8", 2),
        ("2r3k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w", "d2d8", 2),
    ],
)
def test_short_mates(fen, move, mate_in):
    line = Engine().think([board_of(fen)], Limits(nodes=20_000))
    assert (line.moves[0].uci, line.mate_in) == (move, mate_in)


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("piece", "QR")
def test_it_finishes_off_a_bare_king(piece, rules):
    match = begin("chess", rules=rules, fen=f"8/8/8/4k3/8/8/8/1{piece}2K3 w", white="computer")
    while not match.over:
        boards = Scoresheet(match.view()).boards
        defence = Engine().think(boards, Limits(depth=2)).moves
        flight = defence[0].uci if defence else match.view()["moves"][0]
        match.act(choice(match) if match.computer_to_act else flight)
    assert match.view()["result"] == "1-0"
    assert len(match.actions) < 80


def boards_after(fen, *moves):
    return Scoresheet(begin("chess", *moves, rules="standard", fen=fen).view()).boards


def test_a_repetition_is_avoided_when_winning():
    boards = boards_after("7k/6pp/8/8/8/8/5PPP/3Q1NK1 w", "Ne3", "h6", "Nf1", "Kh7", "Ne3", "Kh8")
    back = Move.from_uci("e3f1")
    assert Engine().think(boards[-1:], Limits(depth=3), liking={back: 400}).moves[0] == back
    assert Engine().think(boards, Limits(depth=3), liking={back: 400}).moves[0] != back


def test_a_repetition_is_sought_when_losing():
    boards = boards_after("6k1/5ppp/8/8/8/8/r4PPP/1Q1R2K1 b", "Ra8", "Rc1", "Ra7", "Rd1")
    line = Engine().think(boards, Limits(depth=2))
    assert (line.moves[0].uci, line.score) == ("a7a8", 0)


def test_it_knows_the_fifty_move_rule():
    line = Engine().think([board_of("7k/8/8/8/8/8/P7/KQ6 w - - 99 90")], Limits(depth=3))
    assert line.moves[0].origin.name == "a2"


@pytest.mark.parametrize("skill", range(1, 6))
def test_king_capture(skill):
    hanging = begin("chess", fen="4k3/8/8/8/1q6/P7/8/K3R3 w", white="computer", skill=skill)
    assert choice(hanging) == "e1e8"
    pinned = begin("chess", fen="k3r3/8/8/8/3q4/8/4N3/4K3 w", white="computer", skill=skill)
    assert not any(choice(pinned, seed).startswith("e2") for seed in range(3))
    cornered = begin("chess", fen="7k/5Q2/6K1/8/8/8/8/8 b", black="computer", skill=skill)
    assert choice(cornered) in cornered.view()["moves"]


def test_openings_vary_by_seed_and_a_seed_repeats():
    match = begin("chess", white="computer")
    openings = [choice(match, seed) for seed in range(8)]
    assert len(set(openings)) > 2
    assert choice(match, 3) == openings[3]


def test_a_cancelled_search_returns_a_legal_move():
    polls = iter(range(10))
    line = Engine().think([board_of(START)], Limits(), is_cancelled=lambda: next(polls) == 9)
    assert chess.Move.from_uci(line.moves[0].uci) in chess.Board().legal_moves


@pytest.mark.parametrize(
    ("fen", "accepts"),
    [
        (START, False),
        ("3qk3/8/8/8/8/8/P7/4K3 w", False),
        ("4k3/p7/8/8/8/8/P7/3QK3 w", True),
        ("4k3/p7/8/8/8/8/P7/4K3 w", True),
    ],
)
def test_draw_offers(oraksil, fen, accepts):
    typed = ["draw", "a2a3"]
    view = oraksil("chess", "--black", "computer", "--fen", fen, "--json", typed=typed).replies[-1]
    assert (view["reason"] == "agreement") == accepts


def test_undo_takes_back_both_sides_moves(oraksil):
    views = oraksil("chess", "--white", "computer", "--json", typed=["a6", "undo", "undo"]).replies
    assert [len(view.get("history", "")) for view in views] == [1, 3, 1, 0]
    assert views[-1]["error"] == "undo"


def test_only_a_persons_win_counts():
    match = begin("chess", black="computer", skill=2)
    assert refusal_of(match, "resign black").code == "not-yours"
    match.act("resign")
    assert match.log().result[1:3] == (False, "king-capture/computer/2")


def test_the_window_plays_the_computer_and_reviews(window):
    live = window.begin("chess", white="computer", skill=1, seed=1)
    window.settle()
    assert (window.scene.table.grid.is_flipped, len(live.match.actions)) == (True, 1)
    window.check_layout()
    for action in ("f6", "draw", "resign"):
        window.scene.act(action)
        window.point((0, 0))
        window.settle()
    window.click("common.review")
    window.settle()
    assert window.shows("Judged by Oraksil")
    window.check_layout()
