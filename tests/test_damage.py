"""One bad row or page does not take its neighbours with it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.new_databases import migrate
from tests.program import Program

PAGE = 4096
BASEBALL = ["baseball", "--secret", "421"]
GAMES = 150


@pytest.fixture(autouse=True)
def _pages_lie_where_the_migrations_put_them(monkeypatch):
    monkeypatch.setattr("oraksil.storage.database.schema.migrate", migrate)


def change(home, statement, *values):
    with closing(sqlite3.connect(home / "oraksil.db")) as db, db:
        return db.execute(statement, values).fetchall()


def spoil(home, page):
    with (home / "oraksil.db").open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xa5" * PAGE)


def last_leaf(home, table):
    """A b-tree's inner page names its last child in bytes 8 to 11. A leaf's type is 10 or 13."""
    [(page,)] = change(home, "SELECT rootpage FROM sqlite_schema WHERE name = ?", table)
    data = (home / "oraksil.db").read_bytes()
    while data[start := (page - 1) * PAGE] < 10:
        page = int.from_bytes(data[start + 8 : start + 12])
    return page


def listed(oraksil, command):
    return oraksil(command, "--json").replies[0]


@pytest.fixture
def history(oraksil):
    oraksil(*BASEBALL, "--json", typed=["123", "456", "421", "new"] * GAMES)


@pytest.mark.slow
def test_whichever_page_is_damaged_the_rest_is_kept(oraksil, home, history):
    whole = (home / "oraksil.db").read_bytes()
    roots = [page for (page,) in change(home, "SELECT rootpage FROM sqlite_schema")]
    for page in range(1, len(whole) // PAGE + 1):
        (home / "oraksil.db").write_bytes(whole)
        spoil(home, page)
        runs = [oraksil(*BASEBALL, typed=["421"]), oraksil("saves"), oraksil("records")]
        assert [run.status for run in runs] == [0, 0, 0], page
        # A page holds a part of the matches or a part of the records, and never both.
        kept = len(listed(oraksil, "saves")), len(listed(oraksil, "records"))
        assert max(kept) == GAMES + 1, page
        assert min(kept) > 1 or page in roots, page
        assert listed(oraksil, "records")[-1]["score"] == 1


def test_the_player_is_told_how_much_was_kept(oraksil, home, history):
    spoil(home, last_leaf(home, "records"))
    damaged = (home / "oraksil.db").read_bytes()
    run = oraksil("records", "--json")
    assert GAMES // 2 < len(run.replies[0]) < GAMES
    assert f"{GAMES} matches and {len(run.replies[0])} records" in run.err
    assert [aside.read_bytes() for aside in home.glob("*.corrupt-*")] == [damaged]
    assert change(home, "PRAGMA integrity_check") == [("ok",)]


def test_a_file_that_was_cut_short_gives_up_what_it_has(oraksil, home, history):
    path = home / "oraksil.db"
    path.write_bytes(path.read_bytes()[:-PAGE])
    assert max(len(listed(oraksil, "saves")), len(listed(oraksil, "records"))) == GAMES


def test_a_match_that_lost_its_end_can_be_imported_again(oraksil, home, tmp_path):
    document = {"format": "oraksil-match", "version": 1, "game": "baseball", "seed": 1}
    document |= {"options": {"secret": "421"}, "actions": ["123"] * 900 + ["421"]}
    (tmp_path / "long.json").write_text(json.dumps(document))
    oraksil("import", tmp_path / "long.json")
    spoil(home, last_leaf(home, "actions"))
    assert not oraksil("replay", 1, "--json").replies[0]["over"]
    assert "Imported 1 match" in oraksil("import", tmp_path / "long.json").out


def test_scores_that_were_lost_can_be_imported_again(oraksil, home, tmp_path):
    (tmp_path / "record.txt").write_text("Normal:7\nHard:9\n")
    oraksil("import", tmp_path / "record.txt")
    spoil(home, last_leaf(home, "records"))
    assert listed(oraksil, "records") == []
    oraksil("delete", "--scores", "baseball", "--yes")
    assert "Imported 2 scores" in oraksil("import", tmp_path / "record.txt").out


@pytest.mark.parametrize("has_log", [False, True])
def test_two_open_games_set_one_file_aside(oraksil, home, has_log):
    with Program(*BASEBALL) as first, Program(*BASEBALL) as second:
        first.send("123"), second.send("456")
        if not has_log:
            change(home, "PRAGMA wal_checkpoint(TRUNCATE)")
        path = home / "oraksil.db"
        path.write_bytes(b"\xa5" * path.stat().st_size)
        first.send("421"), first.send("new"), first.send("421")
        second.send("789"), second.send("987"), second.send("421")
    assert [record["score"] for record in listed(oraksil, "records")] == [2, 1, 4]
    assert len([path for path in home.glob("*.corrupt-*") if path.name[-1].isdigit()]) == 1
    assert (first.errors + second.errors).count("was damaged") == 1


def test_a_file_that_cannot_be_replaced_is_not_copied_at_every_move(oraksil, home, monkeypatch):
    """Windows replaces no file that another program has open."""
    oraksil(*BASEBALL, typed=["123"])
    spoil(home, 1)
    replace = Path.replace

    def refuse(source, target):
        if Path(target).name == "oraksil.db":
            raise PermissionError(13, "in use")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", refuse)
    assert "You can play on" in oraksil(*BASEBALL, typed=["123", "456", "789"]).out
    assert [*home.glob("*.corrupt-*"), *home.glob("*.new")] == []


READERS = [
    ("saves",), ("saves", "--json"), ("saves", "--player", "kim"), ("records",),
    ("records", "baseball"), ("records", "--json"), ("records", "--csv"), ("resume",), (),
]  # fmt: skip
NONSENSE = ["{", "[]", "", b"\xff\xfe", "[" * 100_000, 7]


@pytest.fixture
def four_matches(oraksil):
    for typed in (["421"], ["123", "421"], ["123"], ["456"]):
        oraksil(*BASEBALL, typed=typed)


@pytest.mark.parametrize("text", NONSENSE, ids=range(len(NONSENSE)))
def test_a_row_of_broken_json_is_skipped_and_named(oraksil, home, four_matches, text):
    change(home, "UPDATE matches SET options = ? WHERE id = 4", text)
    change(home, "UPDATE records SET details = ? WHERE id = 1", text)
    change(home, "INSERT INTO settings VALUES ('language', ?), ('volume', '{')", text)
    assert [oraksil(*words, typed=["6", "q"]).status for words in READERS] == [0] * len(READERS)
    saves, records = oraksil("saves", "--json"), oraksil("records", "--json")
    assert [match["id"] for match in saves.replies[0]] == [1, 2, 3]
    assert [record["score"] for record in records.replies[0]] == [2]
    assert "Match 4 is damaged" in saves.err
    assert "Record 1 is damaged" in records.err
    assert '"volume" is damaged' in saves.err
    assert "Match 4 is damaged" in oraksil("resume", 4).err
    assert "Deleted 1 match" in oraksil("delete", 4, "--yes").out


@pytest.mark.slow
@pytest.mark.parametrize("value", ["junk", b"\xff", 1e300])
@pytest.mark.parametrize(
    "cell",
    [
        *(f"matches.{column}" for column in ("game", "seed", "action_count", "played_at")),
        *(f"records.{column}" for column in ("game", "category", "score", "name", "played_at")),
        *(f"seats.{column}" for column in ("seat", "kind", "skill", "name", "payoff")),
        "actions.action",
    ],
)
def test_nonsense_in_any_other_cell_gives_no_traceback(oraksil, home, four_matches, cell, value):
    table, column = cell.split(".")
    key = "id" if table == "matches" else "match_id"
    change(home, "UPDATE records SET assisted = 0")
    change(home, f"UPDATE {table} SET {column} = ? WHERE {key} IN (1, 4)", value)
    for words in READERS:
        assert oraksil(*words).status in ((0, 2) if words == ("resume",) else (0,))
    assert {2, 3} <= {match["id"] for match in listed(oraksil, "saves")}
    assert 2 in [record["score"] for record in listed(oraksil, "records")]
