"""Match files, score files and CSV."""

import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oraksil import registry
from oraksil.core.message import Refusal
from oraksil.storage.formats import exchange, matchfile
from tests.players import play_as_people, play_on
from tests.support import begin, english, own

MATCH = {
    "format": "oraksil-match",
    "version": 1,
    "game": "baseball",
    "options": {"digits": 3, "secret": "421"},
    "seed": 1,
    "actions": ["128", "421"],
}


@pytest.fixture
def imported(oraksil, tmp_path):
    """Imports some text, from a file whose name gives nothing away."""

    def run(text):
        (tmp_path / "file").write_bytes(text.encode())
        return oraksil("import", tmp_path / "file")

    return run


def scores(oraksil, game, *fields):
    found = oraksil("records", game, "--json").replies[0]
    return [tuple(record[field] for field in fields) for record in found]


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_match_travels_to_another_computer(oraksil, game, tmp_path, monkeypatch):
    match, path = begin(game, seed=3), tmp_path / "경기.json"
    typed, (*_, last) = play_as_people(match, 20)
    oraksil(game, "--json", "--seed", 3, typed=typed)
    assert oraksil("export", 1, path).status == 0
    assert "1 was here already" in oraksil("import", path).out
    monkeypatch.setenv("ORAKSIL_HOME", str(tmp_path / "elsewhere"))
    assert own(*oraksil("replay", path, "--json").replies) == [last]
    assert oraksil("import", path, path).status == 0
    assert [match["assisted"] for match in oraksil("saves", "--json").replies[0]] == [True]
    assert own(*oraksil("replay", 1, "--json").replies) == [last]
    assert oraksil("resume").status == 2  # It was never played here.


def test_an_imported_match_is_listed_but_not_ranked(oraksil, imported):
    imported("\ufeff" + json.dumps(MATCH | {"assisted": False}, indent=1).replace("\n", "\r\n"))
    assert scores(oraksil, "baseball", "score", "assisted") == [(2, True)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (json.dumps(MATCH, indent=1)[:60], "line 4: The JSON is broken"),
        ("[" * 100_000, "nested too deeply"),
        ("{}", "not an Oraksil match"),
        (json.dumps(MATCH | {"version": 2}), "newer"),
        (json.dumps(MATCH | {"game": "os"}), '"os"'),
        (json.dumps(MATCH | {"seed": "1"}), '"seed"'),
        (json.dumps(MATCH | {"options": {"digits": [3]}}), '"digits"'),
        (json.dumps(MATCH | {"options": {"colour": 3}}), '"colour"'),
        (json.dumps(MATCH | {"actions": ["123", "112"]}), 'action 2 ("112"): A digit is repeated'),
        (json.dumps(MATCH | {"actions": ["421", "123"]}), "action 2"),
        (json.dumps(MATCH | {"actions": ["123"] * 100_001}), "100,000 actions"),
        (json.dumps(MATCH | {"game": "invaders", "options": {}, "actions": ["wait*1000000"] * 3}),
         "2,000,000 ticks"),
        ("Normal:7\n\nEasy:3\n", 'line 3: "Easy"'),
        ("Normal:7\nHard:0\n", "line 2"),
        ("Normal:7\nHard\n", "line 2"),
        ("AAA\n100\nBBB\nCCC\n50\n", "line 4"),
        ("AAA\nlots\nBBB\n50\n", "line 2"),
        ("AAA\n100\nBBB\n", "line 3"),
        ("Dear diary, today was a good day.\n", "file"),
    ],
    ids=range(20),
)  # fmt: skip
def test_a_bad_file_imports_nothing_and_says_why(oraksil, imported, text, cause):
    run = imported(text)
    assert run.status == 2
    assert cause in run.err
    assert oraksil("records", "--json").replies == oraksil("saves", "--json").replies == [[]]


def test_a_huge_file_is_refused_unread(oraksil, tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(65 * 2**20)
    assert "limit of 64 MB" in oraksil("import", tmp_path / "huge").err


def test_a_path_in_a_match_file_is_never_opened(imported, tmp_path):
    (tmp_path / "real.map").write_text("S R\nC L R\nE\n")
    options = {"map": str(tmp_path / "real.map")}
    run = imported(json.dumps(MATCH | {"game": "bridge", "options": options, "actions": ["roll"]}))
    assert run.status == 2


def test_the_sample_score_files(oraksil, samples):
    files = samples / "records" / "record.txt", samples / "records" / "scores"
    assert "Skipped ABC" in oraksil("import", *files, *files).out
    assert scores(oraksil, "baseball", "digits", "score", "assisted") == [
        (3, 7, False), (4, 9, False), (3, 4, False), (5, 12, False),
    ]  # fmt: skip
    assert scores(oraksil, "invaders", "name", "score") == [("AAA", 1250), ("ZZZ", 980)]


def test_a_score_file_that_grew_adds_only_what_is_new(oraksil, imported):
    imported("Normal:7\nNormal:7\n")
    imported("\ufeff normal : 7\r\n\r\nNORMAL:7\r\nVery Hard:7")
    imported("Normal:7\nHard:2\n")  # Someone else's file, which happens to start alike.
    expected = [(3, 7), (3, 7), (5, 7), (3, 7), (4, 2)]
    assert scores(oraksil, "baseball", "digits", "score") == expected
    imported("KIM\n50\nKIM\n50\n")
    imported("lee \r\n 90\r\n\r\nKIM\r\n50\r\nKIM\r\n50")
    assert scores(oraksil, "invaders", "name", "score") == [("KIM", 50), ("KIM", 50), ("LEE", 90)]


def test_csv_keeps_korean_and_runs_no_formula(oraksil, imported):
    imported("=1+1\n50\n김철수\n40\n")
    out = oraksil("records", "--csv", "--lang", "ko").out
    assert out.startswith("\ufeff게임,")
    assert [row[3] for row in csv.reader(out.splitlines())] == ["이름", "'=1+1", "김철수"]


def test_a_name_is_never_markup_or_an_escape(oraksil, imported):
    imported("A[/b]\x1b[2J\n50\n")
    assert "A[/B]?[2J" in oraksil("records", "invaders").out


def test_totals_streaks_and_the_chart(oraksil, imported):
    imported("Normal:2\nNormal:4\nNormal:4\n")
    out = oraksil("records", "baseball").out
    assert "best 2" in out
    assert [line.count("█") for line in out.splitlines() if "│" in line] == [15, 0, 30]
    win, draw = ["e2e4", "resign"], ["e2e4", "e7e5", "draw", "d2d4", "draw"]
    for typed in (win, win, draw, win, ["e2e4", "undo", *win]):
        oraksil("chess", typed=typed)
    expected = "Played 5 (1 assisted), won 3, winning streak 1 (longest 2)"
    assert expected in oraksil("records", "chess").out


def read_or_refuse(read):
    try:
        contents = read()
    except Refusal as refusal:
        english(refusal.message)
    else:
        assert contents.matches or contents.scores or contents.notes


SCRAPS = ["Normal", ":", "7", "-1", "\n", "AAA", "²", "{", '"', "1. e4", "[", "]", " ", "*"]


@given(text=st.text() | st.lists(st.sampled_from(SCRAPS)).map("".join))
def test_any_text_is_read_or_refused(tmp_path, text):
    (tmp_path / "file").write_bytes(text.encode())
    read_or_refuse(lambda: exchange.read_file(tmp_path / "file"))


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=4,
)


@pytest.mark.slow
@pytest.mark.parametrize("game", registry.GAMES)
@given(data=st.data())
def test_any_value_in_a_match_file_is_read_or_refused(game, data):
    match = begin(game, seed=1)
    list(play_on(match, 3))
    document = json.loads(matchfile.write(match.log()))
    part = data.draw(st.sampled_from([document, document["options"]]))
    part[data.draw(st.sampled_from(sorted(part)))] = data.draw(JSON)
    read_or_refuse(lambda: matchfile.read(json.dumps(document)))
