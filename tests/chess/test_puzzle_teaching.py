"""A puzzle's themes, its idea, and the refutation of a wrong move."""

import re

import chess
import pytest

from benchmarks._statements import _SAN, _lead, _worth_of
from oraksil.arcade.ending import ending_here
from oraksil.arcade.training import puzzle_themes
from oraksil.core.puzzle import read_puzzles
from oraksil.games.chess import puzzles
from oraksil.games.chess.puzzles.explaining import explain
from oraksil.games.chess.puzzles.themes import THEMES
from oraksil.storage.tables import puzzles as stored
from oraksil.text.translator import Translator
from oraksil.window.screens.puzzle_themes import ThemePicker
from scripts.chess_engine import list_themes
from tests.chess.test_puzzles import BACK_RANK, TWO_MATES, solution
from tests.chess.test_window import by_clicks
from tests.support import begin, english

MATE_IN_2 = f"b4ck1 1010 {BACK_RANK},a7a6 e2e8 a8e8 e1e8"
FORK = "f0rk 900 r3k3/p6p/8/3N4/8/8/P6P/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8"
LEVEL = "l3vel 600 6k1/5ppp/3n4/8/8/2N5/5PPP/6K1 b - - 0 1,d6e4 c3e4"
STALEMATE = "st4le 600 8/k7/2K5/8/8/8/8/1Q6 b - - 0 1,a7a8 b1b7"
SCHOLAR = "Nf6 0 r1bqkbnr/pppp1ppp/2n5/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 2 3,f1c4 g7g6|d8e7"


def explained(puzzle, *actions, rules="standard"):
    match = begin("chess", *actions[:-1], rules=rules, puzzle=puzzle)
    return explain(match.act(actions[-1]), match.view())


def drawn(marks):
    return {(colour, origin.name + target.name) for colour, origin, target in marks}


def test_the_listed_themes_are_up_to_date():
    advice = "Run python -m scripts.chess_engine.list_themes"
    heading, *lines = list_themes.PATH.read_text("utf-8").splitlines()
    assert (heading, len(lines)) == (list_themes.heading(), len(puzzles.built_in())), advice
    assert lines[::10] == [*map(list_themes.line_of, puzzles.built_in()[::10])], advice


def test_every_theme_has_its_words():
    for language in ("en", "ko"):
        text = Translator(language)
        assert all(all(puzzle_themes.words_for("chess", theme, text)) for theme in THEMES)


def test_the_next_puzzle_keeps_the_theme_and_the_tries_are_counted(window):
    arcade = window.shell.arcade
    live = arcade.next_puzzle("chess", "Mate-in-1")
    for solves in (True, False, True):
        [move] = solution(live.view())
        board = chess.Board(live.view()["fen"])
        board.push_uci(move)
        assert board.is_checkmate()
        live.act(move if solves else "resign")
        live = arcade.rematch(live)
    results = puzzle_themes.results_here(arcade.store, "chess")
    assert (results["mateIn1"], results["mate"], results["mateIn2"]) == ((3, 2), (3, 2), (0, 0))


def test_an_imported_puzzle_is_picked_and_counted_by_its_theme(window, monkeypatch):
    arcade = window.shell.arcade
    far_off = read_puzzles(";".join(FORK.replace("f0rk 900", f"f{n} 2500") for n in range(5)))
    monkeypatch.setattr(puzzles, "built_in", lambda: far_off)
    monkeypatch.setattr(puzzles, "_listed_themes", dict)
    monkeypatch.setattr("oraksil.arcade.training.puzzle_choice._NEAREST", 1)
    arcade.store.database.write(
        lambda db: stored.add(db, "chess", read_puzzles(f"{FORK};{LEVEL.replace('600', '1000')}"))
    )
    live = arcade.next_puzzle("chess", "fork")
    assert live.view()["puzzle"]["name"] == "f0rk"
    live.act("resign")
    assert puzzle_themes.results_here(arcade.store, "chess") == {"fork": (1, 0)}


@pytest.mark.parametrize(
    ("first", "mood", "says_miss"),
    [("", "won", False), ("hint", "level", True), ("a3", "level", False)],
)
def test_only_a_solve_that_counts_is_cheered(window, monkeypatch, first, mood, says_miss):
    monkeypatch.setattr(puzzles, "built_in", lambda: read_puzzles(FORK))
    live = window.shell.arcade.next_puzzle("chess")
    assert live.question_before("hint") == "puzzles.help-question"
    if first:
        live.hint() if first == "hint" else live.act(first)
    live.act("Nc7")
    live.act("Nxa8")
    ending = ending_here(window.shell.arcade.store, live)
    said = " ".join(map(english, ending.lines))
    assert (ending.mood, "counts as a miss" in said, "ranked" in said) == (mood, says_miss, False)


def test_a_wrong_theme_is_refused_with_the_right_ones(oraksil):
    refused = oraksil("puzzles", "--theme", "spoon")
    assert all(word in refused.err for word in ('"spoon"', "fork", "mateIn2"))


@pytest.mark.parametrize("actions", [("Nc7", "Nxa8"), ("resign",), ("Nc7", "resign")])
def test_the_idea_is_told_solved_or_not(actions):
    idea = explained(FORK, *actions).idea
    assert [english(theme) for theme in idea.themes] == ["Fork"]
    assert all(word in english(idea.message) for word in ("knight", "king", "rook", "c7"))
    assert idea.ply == 1
    assert drawn(idea.marks) >= {("green", "d5c7"), ("red", "c7e8"), ("red", "c7a8")}


def test_the_material_of_an_idea_is_that_of_the_moves_that_are_shown():
    stops_early = [each for each in puzzles.built_in() if "e5d3 f1d3" in each.task]
    checked = 0
    for puzzle in [*stops_early, *puzzles.built_in()[::40]]:
        said = english(explained(" ".join(map(str, puzzle)), "resign").idea.message)
        sentence, _, sequel = said.partition(" That counts ")
        prize = re.search(r", winning (.*)|takes \w+'s (\w+)(?!.*winning)", sentence)
        if not prize or "material" in prize[0]:
            continue
        fen, moves = puzzle.task.split(",")
        board = chess.Board(fen)
        solver = not board.turn
        before = _lead(board, solver)
        for uci in moves.split():
            board.push_uci(uci.partition("|")[0])
        for san in re.findall(_SAN, sequel):
            board.push_san(san)
        won, _, given = (prize[1] or f"a {prize[2]}").partition(" for ")
        overstated = _worth_of(won) - _worth_of(given) - (_lead(board, solver) - before)
        # A piece that is simply taken may have just taken a pawn itself.
        assert overstated in ((0,) if prize[1] else (0, 1)), (puzzle, said)
        checked += 1
    assert stops_early
    assert checked > 10


def test_nothing_is_told_of_a_right_move_before_the_end():
    assert explained(FORK, "Nc7") == (None, None)


@pytest.mark.parametrize("rules", ["standard", "king-capture"])
def test_the_idea_of_ones_own_mistake_is_what_it_allowed(rules):
    idea = explained(SCHOLAR, "Qe7", rules=rules).idea
    assert all(part in english(idea.message) for part in ("Qe7 is better than Nf6", "f7"))
    assert drawn(idea.marks) >= {("green", "d8e7"), ("red", "h5f7")}


@pytest.mark.parametrize(
    ("puzzle", "move", "words"),
    [
        (SCHOLAR, "a6", "a6? The queen gives mate on f7."),
        (MATE_IN_2, "Re7", "Re7 is not mate in 2"),
        (TWO_MATES, "Re7", "Re7 is not mate:"),
        (LEVEL, "Nd5", "Nd5 does not lose, but it does not win"),
        (LEVEL, "h3", "h3? The knight takes your knight on c3."),
        (STALEMATE, "Qb6", "stalemate"),
    ],
)
def test_a_wrong_move_is_refuted_for_what_it_is(puzzle, move, words):
    refutation, idea = explained(puzzle, move)
    assert words in english(refutation.message)
    assert idea is None
    board = chess.Board(begin("chess", rules="standard", puzzle=puzzle).view()["fen"])
    assert refutation.plies[0].move.uci == board.push_san(move).uci()
    assert [board.push_uci(ply.move.uci) for ply in refutation.plies[1:]] or board.is_stalemate()


def test_a_refutation_shows_no_move_that_could_be_the_solution():
    # The whole mate is 2. a3 Rd1+ 3. Rf1 Rxf1, and Rf1 is the move that this puzzle wants.
    puzzle = "s3cret 900 3r2k1/5ppp/8/8/8/5R2/P5PP/7K b - - 0 1,h7h6 f3f1"
    refutation = explained(puzzle, "a3").refutation
    assert english(refutation.message) == "a3? Black answers Rd1+, and forces mate."
    assert drawn(refutation.marks) == {("red", "d8d1")}


def test_a_king_left_in_check_is_taken_under_king_capture():
    own = "a3 0 4k3/8/8/8/8/8/P7/r3K3 w - - 0 1,- e1e2"
    refutation = explained(own, "a4", rules="king-capture").refutation
    assert "rook takes your king on e1" in english(refutation.message)


def test_the_third_wrong_move_is_refuted_too_where_it_was_made():
    refutation, idea = explained(FORK, "Nc7", "a3", "h3", "Ne6")
    assert "king takes your knight on e6" in english(refutation.message)
    assert english(idea.themes[0]) == "Fork"


def test_the_console_refutes_and_tells_the_idea(oraksil, monkeypatch):
    monkeypatch.setattr(puzzles, "built_in", lambda: read_puzzles(LEVEL))
    monkeypatch.setattr(puzzles, "_listed_themes", dict)
    before, _, after = oraksil("puzzles", typed=["h3", "Nxe4"]).out.partition("2 tries left")
    assert "takes your knight on c3" in before
    assert "Nxe4" not in before
    assert "The idea: Hanging piece" in after


def test_the_window_shows_the_reply_until_the_board_is_touched(window):
    window.open(begin("chess", rules="standard", puzzle=LEVEL))
    window.settle()
    by_clicks(window, "h2h3")
    table = window.scene.table
    table.coach._job.outcome.result()
    table.update(0)
    table.update(1)
    assert table.coach.frame[0].move.uci == "e4c3"
    by_clicks(window, "c3e4")
    window.settle()
    assert window.shows("Hanging piece")
    assert ("green", "c3e4") in drawn(table.coach.marks_at(table.shown))


def test_the_window_picks_a_theme(window):
    window.shell.push(ThemePicker(window.shell, "chess"))
    window.post()
    window.check_layout()
    window.click("chess.theme.skewer")
    assert "skewer" in puzzles.themes_of(window.scene.live.match.occasion.puzzles[0])
