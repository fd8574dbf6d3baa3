"""Score files, match files, and what lists say of a match."""

import json
from pathlib import Path

import pytest

from oraksil.arcade.draft import Draft
from oraksil.core.contents import PartlyBad
from oraksil.games.invaders import GAME, files
from oraksil.storage.formats import matchfile
from oraksil.text.translator import Translator

AWKWARD = Path(__file__).parents[1] / "awkward"


def scores(oraksil):
    [records] = oraksil("records", "invaders", "--json").replies
    return [(record["name"], record["score"]) for record in records]


def test_a_korean_windows_file_keeps_its_names(oraksil):
    assert "cp949" in oraksil("import", AWKWARD / "cp949.scores").out
    assert scores(oraksil) == [("가나다", 1250), ("AAA", 980)]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("AAA\n100\nBBB\nlots\nCCC\n50\n", 4),
        ("AAA\n100\nBBB\nCCC\n50\n", 4),
        ("AAA\n100\n70\nCCC\n50\n", 3),
        ("AAA\n100\nCCC\n50\nDDD\n", 5),
        ("High scores\nAAA\n100\nCCC\n50\n", 2),
        ("B" * 50 + "\n70\nAAA\n100\nCCC\n50\n", 1),
    ],
)
def test_one_bad_line_refuses_the_file_unless_it_is_skipped(oraksil, tmp_path, text, line):
    path = tmp_path / "scores"
    path.write_text(text)
    refused = oraksil("import", path)
    assert (refused.status, scores(oraksil)) == (2, [])
    assert f"line {line}:" in refused.err
    assert "--skip-bad" in refused.err
    assert oraksil("import", path, "--skip-bad").out.count("That entry was skipped.") == 1
    assert scores(oraksil) == [("AAA", 100), ("CCC", 50)]


@pytest.mark.parametrize("before", ["", "AAA\n100\n"])
def test_a_huge_name_gets_a_short_refusal(oraksil, tmp_path, before):
    (tmp_path / "scores").write_text(before + "N" * 2**20 + "\n50\n")
    refused = oraksil("import", tmp_path / "scores")
    assert "up to 20 letters" in refused.err
    assert len(refused.err) < 400


def test_a_flood_of_bad_lines_is_counted_rather_than_listed():
    with pytest.raises(PartlyBad) as refused:
        files.read("AAA\n100\n" + "BBB\nlots\n" * 1000)
    *listed, last = refused.value.rest.notes
    assert (len(listed), Translator("en")(last)) == (20, "Skipped 980 more entries.")


def test_an_export_is_imported_though_it_passes_the_limit_of_ticks(oraksil, tmp_path, monkeypatch):
    monkeypatch.setattr(matchfile, "MOST_TICKS", 500)  # Two million would take too long.
    path = tmp_path / "match.json"
    oraksil("invaders", "--json", "--seed", 1, typed=["fire*600"])
    oraksil("export", 1, path)
    oraksil("delete", 1)
    assert oraksil("import", path).status == 0
    oraksil("export", oraksil("saves", "--json").replies[0][0]["id"], path)
    assert json.loads(path.read_text())["actions"] == ["fire*600"]


@pytest.mark.parametrize(
    ("actions", "english", "korean"),
    [
        (["wait*360", "fire"], "6 s", "6초"),
        (["left,fire*3600", "wait*3900"], "2 min 5 s", "2분 5초"),
        (["left*219600"], "1 h 1 min", "1시간 1분"),
    ],
)
def test_the_length_of_a_match_is_the_time_played(actions, english, korean):
    length = GAME.length({}, actions)
    assert (Translator("en")(length), Translator("ko")(length)) == (english, korean)


def test_set_up_explains_every_choice():
    draft, text = Draft(GAME), Translator("en")
    mode, players, *_ = GAME.options
    assert "Endless" in draft.about(mode, text, "plus")
    assert all(draft.about(o, text, str(value)) for o in (mode, players) for value in o.choices)
