"""Chess ratings on the scale of the ladder: those that are made now, and those that were stored."""

import sqlite3
from contextlib import closing

import pytest

from oraksil.arcade.players.career import page_of
from oraksil.core import rating
from oraksil.core.rating import Rating
from oraksil.games.chess import GAME
from oraksil.storage.database import salvage
from oraksil.storage.database.migration_13_ratings import on_the_new_scale
from oraksil.storage.store import Store
from tests.test_players import CHESS, NEWCOMER, career, gain
from tests.test_upgrades import restore, rows_of

OLD = (240, 1000, 1570, 1990, 2600)
NEW = GAME.skill_ratings


def test_whoever_stood_between_two_skills_still_does():
    assert tuple(map(on_the_new_scale, OLD)) == NEW
    for skill in range(4):
        old, new = (0.75 * scale[skill] + 0.25 * scale[skill + 1] for scale in (OLD, NEW))
        assert on_the_new_scale(old) == pytest.approx(new)
    assert 0 < on_the_new_scale(0) < NEW[0] < NEW[-1] < on_the_new_scale(2700)


@pytest.mark.parametrize("is_salvaged", [False, True])
def test_stored_chess_ratings_move_once_and_no_others_do(home, is_salvaged):
    restore(home, 12)
    path = home / "oraksil.db"
    tables = dict.fromkeys(("standings", "ratings", "puzzle_tries"), ("game", "rating", "player"))
    before = rows_of(path, tables)
    if is_salvaged:
        salvage.replace_damaged(path, path.stat().st_ino)
    for _ in range(2):
        with closing(Store(home)) as store:
            player = next(who for game, _, who in before["ratings"] if game == "chess")
            page = store.database.read(lambda db, player=player: page_of(db, player))
    assert next(each.ratings[0] for each in page if each.game == "chess") == NEW[1]
    for table, rows in rows_of(path, tables).items():
        assert set(rows) == {
            (game, on_the_new_scale(old), who)
            if old and game == "chess" and table != "puzzle_tries"
            else (game, old, who)
            for game, old, who in before[table]
        }


def test_a_damaged_rating_does_not_stop_the_upgrade(oraksil, home):
    restore(home, 12)
    with closing(sqlite3.connect(home / "oraksil.db")) as db, db:
        db.execute("UPDATE ratings SET rating = 'x'")
    assert oraksil("players").status == 0
    assert list(rows_of(home / "oraksil.db", {"ratings": ["rating"]})["ratings"]) == [("x",)]


@pytest.mark.parametrize("has_won", [False, True])
def test_a_first_match_tells_where_its_player_started(has_won):
    for rival in (-3000, 6000):
        new, old = (
            start.value + gain(start, rating.of_computer(rival), has_won)
            for start in (NEWCOMER, Rating())
        )
        assert rating.before_first(GAME, new) == NEWCOMER.value
        assert rating.before_first(GAME, on_the_new_scale(old)) == on_the_new_scale(1000)


def test_a_match_is_rated_against_the_opponent_itself(oraksil, home):
    for name in ("chick", "rabbit"):
        options = "--black", "computer", "--opponent", name, "--name", "Kim"
        oraksil(*CHESS, *options, typed=["e4", "d4", "resign"])
    chick = rating.of_computer(GAME.ladder.named("chick").rating)
    assert career(home, "Kim", "chess").ratings[0] == round(
        NEWCOMER.value + gain(NEWCOMER, chick, 0)
    )
    page = oraksil("players", "Kim").out
    assert all(f"{name}: 0 won, 0 drawn, 1 lost" in page for name in ("Chick", "Rabbit"))
    assert "nearest to Little Chick" in page
