"""The puzzles that come with the game, and the daily challenges and runs drawn from them."""

import datetime
import hashlib
import random
from collections import Counter, defaultdict
from statistics import fmean

import chess
import pytest

from oraksil.arcade.daily import daily
from oraksil.core.match import Match
from oraksil.games.chess import GAME, puzzles
from oraksil.games.chess.puzzles import runs
from oraksil.games.chess.tactics.motifs import motifs_of
from scripts.chess_engine.mine_puzzles import THEMES
from scripts.chess_engine.puzzle_proof import set_up

YEARS = {
    2026: "6b1be6ad004f9467",
    2027: "2b1dcca0a7c4473d",
    2028: "19efde74c6a51949",
    2029: "22bf274cdbe6cf72",
    2030: "de4e5060bb950022",
}
"""Of each day's `puzzle` option, as it was when there were 510 puzzles. Never update these."""


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def test_they_are_many_different_and_spread_over_the_ratings():
    known = puzzles.built_in()
    assert len({each.name for each in known}) == len({each.task for each in known}) == len(known)
    assert sum(500 <= each.rating <= 2200 for each in known) >= 2000
    bands = Counter(each.rating // 100 * 100 for each in known)
    assert min(bands[band] for band in range(500, 2200, 100)) >= 20


def test_the_first_names_stay_with_their_puzzles():
    """Players' stored tries name them."""
    first = "\n".join(f"{each.name} {each.task}" for each in puzzles.built_in()[:510])
    assert digest(first) == "7f561a28fc401bac"


def test_a_sample_is_legal_and_longer_mates_are_rated_higher():
    mates = defaultdict(list)
    for puzzle in random.Random(0).sample(puzzles.built_in(), 500):
        fen, moves = puzzle.task.split(",")
        board = chess.Board(fen)
        assert all(board.push_uci(uci) for uci in moves.split())
        if board.is_checkmate():
            mates[len(moves.split()) // 2].append(puzzle.rating)
    assert fmean(mates[1]) < fmean(mates[2]) < fmean(mates[3])


def test_a_small_sample_has_each_of_the_main_themes():
    sample = random.Random(0).sample(puzzles.built_in(), 100)
    assert {theme for each in sample for theme in motifs_of(*set_up(each.task))} >= THEMES


@pytest.mark.parametrize("year", YEARS)
def test_every_dates_puzzle_keeps_its_text_and_its_first_rating(year, monkeypatch):
    # Setting up each day's board would take most of the time.
    monkeypatch.setattr(daily, "Match", lambda game, options, seed, assisted: options)
    days = range(*(datetime.date(each, 1, 1).toordinal() for each in (year, year + 1)))
    options = [daily.match_of("chess", str(datetime.date.fromordinal(day))) for day in days]
    assert digest(";".join(each["puzzle"] for each in options)) == YEARS[year]


def test_a_daily_match_from_before_the_new_ratings_is_still_official(time_machine):
    time_machine.move_to(datetime.date(2030, 6, 1))
    puzzle = "o462 890 8/1K6/8/2Pk2N1/5bP1/8/8/8 b - - 0 69,d5c5 g5e6 c5d6 e6f4"
    options = GAME.with_defaults({"rules": "standard", "puzzle": puzzle, "daily": "2030-01-01"})
    assert daily.is_official(Match(GAME, options, 244160607063464))


def test_drawing_the_longest_run_plays_through_few_of_them():
    """A whole server waits for it."""
    runs._is_mate.cache_clear()
    assert len(set(runs.draw_run(1, 200))) == 200
    assert runs._is_mate.cache_info().misses < len(puzzles.built_in()) / 4
