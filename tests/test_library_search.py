"""What the library shows of a match, and what it finds it by."""

import json

import pytest

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.library import library
from oraksil.storage.store import Store
from oraksil.storage.tables.listings import LIBRARY
from oraksil.text.translator import Translator

GAMES = [
    ("Seoul Open", "1997.05.03", "3.2", "Kim"),
    ("서울 오픈", "2003.??.??", "13", "Lee"),
    ("?", "????.??.??", "?", "Park"),
]


@pytest.fixture
def arcade(oraksil, home, tmp_path):
    tags = '[Event "{}"]\n[Date "{}"]\n[Round "{}"]\n[White "{}"]\n\n1. e4 1-0\n\n'
    (path := tmp_path / "games.pgn").write_text("".join(tags.format(*g) for g in GAMES), "utf-8")
    oraksil("import", path)
    oraksil("puzzles", typed=["resign"])
    yield Arcade(Translator("en"), store := Store(home))
    store.close()


def found(arcade, **only):
    return [match.id for match in library.find(arcade, LIBRARY._replace(**only))]


def test_a_game_is_found_by_its_players_event_round_and_year(arcade):
    expected = {
        "seoul": [1], "오픈": [2], "1997": [1], "2003": [2], "1997-05": [1], "round 3": [1],
        "13라운드": [2], "kim OPEN 1997": [1], "kim 2003": [], "park": [3], "%": [],
    }  # fmt: skip
    assert {words: found(arcade, search=words) for words in expected} == expected


def test_a_row_has_its_event_round_and_year(arcade):
    first, _, unknown = (library.entry(arcade, match) for match in library.find(arcade, LIBRARY))
    assert (first.event, first.date, unknown.event) == ("Seoul Open, round 3.2", "1997-05-03", "")


def test_puzzles_show_only_when_asked_for_but_programs_get_them_all(arcade, oraksil):
    assert (found(arcade), found(arcade, state="puzzles")) == ([1, 2, 3], [4])
    assert [match["id"] for match in json.loads(oraksil("saves", "--json").out)] == [1, 2, 3, 4]
    library.delete(arcade, [1, 2, 3])
    assert library.why_empty(arcade, LIBRARY).key == "files.only-puzzles"


def test_a_damaged_row_does_not_stop_a_search(arcade):
    arcade.store.database.write(
        lambda db: db.execute("UPDATE matches SET options = '{' WHERE id = 2")
    )
    assert found(arcade, search="1997") == [1]
