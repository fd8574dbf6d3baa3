import io
import shlex
import sqlite3
import sys
from contextlib import closing

import chess
import chess.pgn
import pytest

from oraksil.arcade.training import reviews
from oraksil.core.progress import no_progress
from oraksil.core.rng import Rng
from oraksil.games.chess import book, coach, files, review
from oraksil.games.chess.bot.engine.thinking import Line
from oraksil.games.chess.coach import examination
from oraksil.games.chess.coach.judges import Judge
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.square import Square
from oraksil.programs import find_program
from oraksil.window.screens.review import open_review
from tests.chess import mock_engine
from tests.support import begin, english

SCHOLARS_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 {Early} Nf6 4. Qxf7# 1-0"

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("quick_looks")]


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game.pgn").write_text(SCHOLARS_MATE)
    return tmp_path / "game.pgn"


def stops_the_mate(uci):
    board = chess.Board("r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3")
    board.push_uci(uci)
    return not any(board.san(move).endswith("#") for move in board.legal_moves)


def test_the_table_names_the_blunder_the_opening_and_the_judge(oraksil, game):
    out = oraksil("review", game).out
    assert all(part in out for part in ("3... Nf6??", "Bishop's Opening", "Judged by Oraksil", "█"))
    assert "3... Nf6?? The queen gives mate on f7." in out


def test_json_has_a_line_for_each_game_and_counts_actions(oraksil, game):
    game.write_text(f"{SCHOLARS_MATE}\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 *")
    mate, ruy_lopez = oraksil("review", game, "--json").replies
    assert (mate["remarks"][-1]["step"], mate["remarks"][-1]["kind"]) == (6, "blunder")
    assert mate["remarks"][-1]["motifs"] == ["mate"]
    assert "The queen gives mate on f7." in mate["remarks"][-1]["message"]
    assert ruy_lopez["remarks"] == []
    oraksil("chess", "--rules", "standard", typed=["f3", "e5", "draw", "g4", "Qh4"])
    [fools_mate] = oraksil("review", 1, "--json").replies
    assert fools_mate["remarks"][-1]["step"] == 4


def test_a_king_capture_game_is_judged_by_our_engine_alone(oraksil, monkeypatch):
    monkeypatch.setenv("ORAKSIL_ENGINE", "uci:stockfish")
    oraksil("chess", typed=["e4", "f6", "Qh5", "a6", "h5e8"])
    assert "2... a6?? The queen takes your king on e8." in oraksil("review", 1).out
    assert "king capture" in oraksil("review", 1, "--engine", "uci:stockfish").err


def test_findings_are_kept_and_damaged_ones_found_again(oraksil, game, home, monkeypatch):
    first = oraksil("review", game).out
    with monkeypatch.context() as patch:
        patch.setattr(coach, "examine", None)
        assert oraksil("review", game).out == first
    for damage in ('{"name": 1}', "[", '{"name": "x", "lines": [], "faults": {}}'):
        with closing(sqlite3.connect(home / "oraksil.db")) as db, db:
            db.execute("UPDATE studies SET findings = ?", (damage,))
        assert oraksil("review", game).out == first


def test_a_review_is_exported_beside_the_games_own_notes(oraksil, game, tmp_path):
    assert oraksil("review", game, "--export", tmp_path / "out.pgn").status == 0
    read = chess.pgn.read_game(io.StringIO((tmp_path / "out.pgn").read_text("utf-8")))
    *_, sortie, blunder, _ = read.mainline()
    assert (read.errors, read.headers["Annotator"]) == ([], "Oraksil")
    assert ("Early" in str(sortie), blunder.nags) == (True, {chess.pgn.NAG_BLUNDER})
    assert "The queen gives mate on f7." in " ".join(str(blunder).split())
    assert stops_the_mate(sortie.variations[1].move.uci())


@pytest.mark.parametrize("defence", ["g6", "Qe7", "Qf6"])
def test_a_retry_takes_any_good_move(oraksil, game, defence):
    out = oraksil("review", game, "--retry", "Black", typed=["Nf6", "a6", defence]).out
    assert "a better move than Nf6" in out
    assert "Solved, after 2 misses" in out
    assert "That was the last of your mistakes" in out
    assert "Retrying Nf6 · solved" in oraksil("saves", "--only", "puzzles").out


@pytest.mark.parametrize(
    ("engine", "cause"),
    [("human", "computer or uci"), ("uci:no-such-engine", "cannot be started"), ("", "no score")],
)
def test_an_engine_that_will_not_do_is_named(oraksil, game, tmp_path, engine, cause):
    mock = shlex.join([sys.executable, mock_engine.__file__, "scoreless", str(tmp_path / "pid")])
    run = oraksil("review", game, "--engine", engine or f"uci:{mock}")
    assert (run.status, cause in run.err) == (2, True), run.err


def test_another_engine_can_judge(oraksil, game, monkeypatch):
    monkeypatch.setattr(examination, "GLANCE", 40)
    monkeypatch.setattr(examination, "CLOSE_LOOK", 150)
    ours = shlex.join([sys.executable, "-m", "oraksil", "uci"])
    [told] = oraksil("review", game, "--json", "--engine", f"uci:{ours}").replies
    assert told["remarks"][-1]["step"] == 6


@pytest.mark.skipif(not find_program("stockfish"), reason="needs Stockfish")
def test_stockfish_judges_where_it_is_installed(oraksil, game, monkeypatch):
    monkeypatch.delenv("ORAKSIL_ENGINE")
    out = oraksil("review", game, "--retry", "black", typed=["Qe7"]).out
    assert "Solved!" in out
    assert "Judged by Stockfish" in oraksil("review", game).out


def test_a_champions_opening_draws_no_remark(samples):
    [log] = files.read((samples / "pgn/nepomniachtchi-liren-game1.pgn").read_text("utf-8")).matches
    match = begin("chess", *log.actions[:12], rules="standard")
    assert review.review(match.log(), match.view(), no_progress).remarks == []


def test_a_mate_is_counted_down_to_the_end():
    match = begin(
        "chess", "Ra7", "Kg8", "Rb8", rules="standard", fen="7k/8/8/8/8/8/R7/1R5K w - - 0 1"
    )
    scores = [english(each.score) for each in reviews.study(match.log(), no_progress).comments]
    assert scores == ["White mates in 2", "White mates in 1", "White mates in 1", "1-0"]


def test_the_book_is_legal_varied_and_knows_a_transposition():
    for opening in book.openings():
        for line in opening.lines:
            board = chess.Board()
            assert all(board.push_san(san) for san in line)
    start = Scoresheet(begin("chess").view()).boards[0]
    assert {book.choose(start, Rng(seed)).uci for seed in range(60)} >= {"e2e4", "d2d4", "c2c4"}
    late = Scoresheet(begin("chess", "Nf3", "Nc6", "e4", "e5", "Bb5").view())
    assert book.name_of(late.boards).key == "chess.opening.ruy-lopez"


def test_the_window_shows_the_analysis_and_tries_a_move(window, tmp_path):
    [log] = files.read(SCHOLARS_MATE).matches
    open_review(window.shell, log._replace(options=begin("chess").options | log.options))
    window.settle()
    scene = window.scene
    window.click(scene.chart.area.move(scene.chart.area.width * 6 / 7, 0).midleft)
    assert window.shows("3... Nf6?? is a blunder")
    assert window.shows("The queen gives mate on f7.")
    assert scene.comment.marks == ["e8", "h5f7"]
    assert stops_the_mate(scene.comment.arrow)
    window.check_layout()
    window.drag(*(scene.grid.cell(Square.parse(name)).center for name in ("a7", "a6")))
    window.settle()
    assert window.shows("Trying 3... a6")
    assert window.shows("The queen gives mate on f7.")
    assert window.shows("White mates in 1. Best now: 4. Qxf7#")
    window.check_layout()
    window.press("escape")
    window.click("Retry Black's mistakes")
    window.settle()
    assert window.shows("a better move than Nf6")
    assert window.scene.live.match.seats == ("black",)
    assert not window.scene.live.is_ranked
    window.drag(*(window.scene.table.grid.cell(Square.parse(name)).center for name in ("g7", "g6")))
    window.settle()
    window.click("That was the last. Go back")
    assert window.scene is scene


def test_a_missed_perpetual_check_does_not_hold_the_review_up(monkeypatch):
    """The checks are searched to the greatest depth at once, and the other moves never could be."""
    monkeypatch.setattr("oraksil.games.chess.coach.judges._MOST_NODES_FOR_ALL_MOVES", 8000)
    match = begin("chess", rules="standard", fen="4Q3/p4ppk/4p1qp/3p4/3P4/2K1P3/PBP5/R7 b - - 3 24")
    judge, perpetual = Judge(match.view(), lambda: False), Line([], 0, depth=64)
    assert len(judge.moves_above(0, perpetual, -5000)) > 10
