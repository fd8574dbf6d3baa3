import tracemalloc
from collections import Counter

import chess
import pytest

from oraksil.core.message import Refusal
from oraksil.games.chess import files, puzzles
from oraksil.games.chess.files import puzzle_csv
from oraksil.window.screens.setup import Setup
from tests.chess.test_window import by_clicks
from tests.support import begin, english

HEADING = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags"
BACK_RANK = "r5k1/p4ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 1"
ROW = f"b4ck1,{BACK_RANK},a7a6 e2e8 a8e8 e1e8,1010,75,90,100,mate mateIn2,,"
TWO_MATES = "x 600 6k1/p4ppp/8/8/8/8/8/1R2R1K1 b - - 0 1,a7a6 e1e8"


def solution(view, known=()):
    [task] = (p.task for p in [*puzzles.built_in(), *known] if p.name == view["puzzle"]["name"])
    return task.partition(",")[2].split()[1::2]


@pytest.mark.parametrize("mate", ["Re8", "Rb8"])
def test_any_mate_is_accepted(mate):
    assert begin("chess", mate, rules="standard", puzzle=TWO_MATES).view()["reason"] == "solved"


def test_a_wrong_move_is_taken_back_and_the_third_shows_the_solution():
    match = begin("chess", "Kh1", "Re7", rules="standard", puzzle=TWO_MATES)
    assert (match.view()["history"], match.over) == (["a7a6"], False)
    match.act("Rb7")
    assert (match.view()["history"], match.view()["reason"]) == (["a7a6", "e1e8"], "unsolved")


def test_puzzles_follow_the_players_level_and_do_not_repeat(window):
    arcade, served = window.shell.arcade, []
    for number in range(14):
        live = arcade.next_puzzle("chess")
        served.append(live.view()["puzzle"])
        for move in solution(live.view()) if number < 5 else ["resign"]:
            live.act(move)
    ratings = [each["rating"] for each in served]
    assert abs(ratings[0] - 1000) <= 60
    assert ratings[0] + 200 < ratings[5] > ratings[13] + 200
    assert len({each["name"] for each in served}) == 14


def test_the_console_solves_an_imported_puzzle(oraksil, tmp_path, monkeypatch):
    monkeypatch.setattr(puzzles, "built_in", list)
    (tmp_path / "p.csv").write_text(f"{HEADING}\n{ROW}\n")
    assert "Imported 1 puzzle" in oraksil("import", tmp_path / "p.csv").out
    assert "here already" in oraksil("import", tmp_path / "p.csv").out
    out = oraksil("puzzles", typed=["Re8", "Rxe8"]).out
    assert all(
        part in out for part in ("White to play and mate in 2", "Solved!", "rating: 1000 → 1")
    )


@pytest.mark.parametrize(
    "text",
    [ROW, f"\ufeff{HEADING}\r\n\r\n {ROW} \r\n", f"{HEADING.upper()}\n{ROW}".replace(",", ";"),
     f'Rating,Moves,FEN,PuzzleId\n1010,"a7a6 e2e8 a8e8 e1e8",{BACK_RANK},b4ck1'],
)  # fmt: skip
def test_a_list_of_puzzles_is_read_however_it_was_saved(text):
    assert files.recognises(text)
    assert files.read(text).puzzles == [("b4ck1", 1010, f"{BACK_RANK},a7a6 e2e8 a8e8 e1e8")]


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("e2e8", "e2f8", "e2f8"),
        ("1010", "high", "high"),
        (" e1e8", "", "3 moves"),
        ("r5k1", "8", "FEN"),
    ],
)
def test_a_bad_row_is_named(right, wrong, cause):
    with pytest.raises(Refusal) as caught:
        files.read(f"{HEADING}\n{ROW}\n{ROW.replace(right, wrong)}")
    assert all(part in english(caught.value.message) for part in ("line 3", cause))


@pytest.mark.parametrize(
    ("top", "delimiter", "title_lines"),
    [
        (f'"My" puzzles, by rating\n\n{HEADING}', ",", [1]),
        (f"Puzzle Id\n,,,\n{HEADING}", ",", [1]),
        (f"\ufeffsep=;\nClub night\n{HEADING.replace(',', ';')}", ";", [2]),
        ("sep=:", ":", []),
        ("Puzzle Id\tFEN\tMoves\tRating", "\t", []),
        ('"puzzle_id", "fen", "moves", "rating"', ", ", []),
        ("id,fen,moves,rating", ",", []),
    ],
)
def test_titles_separator_lines_and_other_headings_are_read(top, delimiter, title_lines):
    text = f"{top}\n{ROW.replace(',', delimiter)}\n"
    assert files.recognises_lines(text)
    contents = files.read_lines(iter(text.splitlines(keepends=True)))
    assert contents.puzzles == [("b4ck1", 1010, f"{BACK_RANK},a7a6 e2e8 a8e8 e1e8")]
    assert [note.details["line"] for note in contents.notes] == title_lines


@pytest.mark.parametrize("rating", ["1010.0", '"1,010"', "1.010", "1 010", '"1,010.00"'])
def test_a_rating_may_be_formatted_by_a_spreadsheet(rating):
    assert [puzzle.rating for puzzle in files.read(ROW.replace("1010", rating)).puzzles] == [1010]


@pytest.mark.parametrize(
    "text", ["", "1. e4 e5 *", f'[Event "A"]\n{{\n{HEADING}\n}} *', "Name,Moves,Rating\nKim,3,900"]
)
def test_other_files_are_not_taken_for_puzzles(text):
    assert not files.recognises_lines(text)


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        (
            f"PuzzleId,FEN,Rating\n{ROW}",
            "line 3: The heading needs exactly one column called Moves",
        ),
        (f'{HEADING}\n"{ROW}\n{ROW}\n', "line 4: a quotation mark"),
        (f"{HEADING}\n{ROW.replace('e2e8', 'e2f8')}\nx,y\n", 'line 4: "e2f8"'),
    ],
)
def test_a_faults_line_counts_the_lines_above_the_table(rest, cause):
    with pytest.raises(Refusal) as caught:
        files.read(f"sep=,\nTitle\n{rest}")
    assert cause in english(caught.value.message)


def rows_rated(ratings):
    for number, rating in enumerate(ratings):
        yield f"p{number},{BACK_RANK},a7a6 e2e8 a8e8 e1e8,{rating}\n"


def test_a_long_list_is_thinned_evenly_over_the_ratings(monkeypatch):
    monkeypatch.setattr(puzzle_csv, "MOST_PUZZLES", 100)
    ratings = [1550] * 2000 + [850] * 300 + [2950] * 10 + [1950] * 500
    contents = files.read_lines(rows_rated(ratings))
    kept = Counter(puzzle.rating for puzzle in contents.puzzles)
    assert kept == {850: 30, 1550: 30, 1950: 30, 2950: 10}
    assert english(contents.notes[0]).startswith("Kept 100 of its 2,810 puzzles")
    assert set(files.read_lines([*rows_rated(ratings)][::-1]).puzzles) == set(contents.puzzles)
    assert files.read_lines(rows_rated(ratings[:100])).notes == []


@pytest.mark.slow
def test_a_long_list_is_neither_held_in_memory_nor_played_through(monkeypatch):
    monkeypatch.setattr(puzzle_csv, "MOST_PUZZLES", 50)
    boards, new_board = [], chess.Board
    monkeypatch.setattr(chess, "Board", lambda fen: boards.append(fen) or new_board(fen))
    tracemalloc.start()
    files.read_lines(rows_rated(600 + number % 2000 for number in range(30_000)))
    _, most_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(boards) == 50
    assert most_bytes < 30_000 * len(ROW) / 10


def test_the_window_serves_one_puzzle_after_another(window):
    window.shell.push(Setup(window.shell, begin("chess").game))
    window.post()
    window.click("puzzles.title")
    window.settle()
    first = window.scene.live
    window.check_layout()
    for move in solution(first.view()):
        window.scene.act(move) if move[4:] else by_clicks(window, move)
        window.settle()
    assert window.shows("Solved!")
    window.check_layout()
    window.click("puzzles.next")
    window.click("puzzles.show")
    window.click("puzzles.show")
    assert window.scene.live.view()["puzzle"]["name"] != first.view()["puzzle"]["name"]
    assert window.shows("Not solved")
