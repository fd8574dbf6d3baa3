import errno
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oraksil.core.message import Refusal
from oraksil.games.bridge.rules import category_of, mapfile
from oraksil.games.bridge.setup import library
from oraksil.text.translator import Translator
from tests.bridge.maps import LOOP, SHORT, straight
from tests.support import begin, english, run_process

COURSE = (63, {4: 16, 12: 26, 24: 42, 37: 51, 50: 60})
SAMPLES = {
    "course-default": COURSE,
    "course-default-crlf": COURSE,
    "course-default-no-spaces": COURSE,
    "course-another": (17, {4: 16, 6: 14}),
    "no-bridges": (27, {}),
    "maze": (83, {38: 68, 54: 16, 79: 57}),
    "snake": (42, {9: 17, 15: 23, 33: 41}),
    "swapped-directions": (3, {}),
    "three-bridges": (34, {5: 13, 15: 21, 24: 30}),
}


def load(name):
    return library.load(name)[0]


@pytest.mark.parametrize("name", SAMPLES)
def test_maps_of_other_programs(samples, name):
    track = mapfile.parse(load(str(samples / "maps" / f"{name}.map")).text)
    by_line = {entrance + 1: exit_ + 1 for entrance, exit_ in track.bridges.items()}
    assert (len(track.cells), by_line) == SAMPLES[name]


@pytest.mark.parametrize("name", ["line-16-bad-direction", "line-2-points-away"])
def test_broken_maps_of_other_programs(samples, oraksil, name):
    run = oraksil("bridge", "--map", samples / "maps-broken" / f"{name}.map")
    assert run.status == 2
    assert f"line {name.split('-')[1]}:" in run.err


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "no start"),
        ("# note||C L R|E", 3, "no start"),
        ("S L R|E", 1, "no start"),
        ("S R|X L R|E", 2, 'unknown letter "X"'),
        ("S R|C L 3|E", 2, 'unknown letter "3"'),
        ("S R|C U D|E", 2, "back to the previous"),
        ("S R|C R|E", 2, "back to the previous"),
        ("S R|C L|E", 2, "one other direction"),
        ("S R|C L L|E", 2, "one other direction"),
        ("S R|C L R D|E", 2, "one other direction"),
        ("S R|E R", 2, "the end may name only"),
        ("S R|C L D|C U L|C R U|E", 5, "runs into itself"),
        ("S R|C L R||", 2, "no end"),
        ("S R|E|C L R", 3, "after the end"),
        ("S D|B U D|E", 2, "half a bridge"),
        ("S R|B L R|E", 2, "half a bridge"),
        ("S D|b U D|E", 2, "half a bridge"),
        ("S R|B L R|b L R|E", 2, "empty square"),
    ],
)
def test_a_bad_map_is_refused_with_its_line(text, line, cause):
    with pytest.raises(Refusal) as caught:
        mapfile.parse(text.replace("|", "\n"))
    assert english(caught.value.message).startswith(f"line {line}:")
    assert cause in english(caught.value.message)
    assert f"line {line}" in Translator("ko")(caught.value.message)


@pytest.mark.parametrize(
    "text",
    [
        LOOP.replace("\n", "\r\n"),
        "\ufeff" + LOOP.replace(" ", ""),
        LOOP.replace("\n", " \t# 메모\n\n"),
        LOOP.lower().replace("b l d", "B l d"),
        LOOP.replace("H U R", "H R U").replace("E", "E L"),
        LOOP.replace("B L D", "B D"),
    ],
)
def test_spelling_means_nothing(text):
    assert mapfile.write(mapfile.parse(text)) == LOOP


def test_the_limits(tmp_path):
    assert len(mapfile.parse(straight(10_000)).cells) == 10_000
    path = tmp_path / "big.map"
    for text, says in [(straight(10_001), "line 10001"), (SHORT + "#" * 2**20, "1 MB")]:
        path.write_text(text)
        with pytest.raises(Refusal) as caught:
            load(str(path))
        assert says in english(caught.value.message)


@pytest.mark.slow
@given(st.text() | st.text("SCBbPHEUDLR #\n").map("S R\n".__add__))
def test_any_text_is_a_track_or_a_refusal(text):
    try:
        track = mapfile.parse(text)
    except Refusal as refusal:
        said = english(refusal.message)
    else:
        assert mapfile.parse(mapfile.write(track)) == track
        return
    assert said.startswith("line ")


@pytest.mark.parametrize(
    ("names", "label", "size"),
    [("1 １ default Default.map", "default", (60, 5)), ("2 another.map", "another", (20, 2))],
)
def test_our_maps(names, label, size):
    for found in map(load, names.split()):
        track = mapfile.parse(found.text)
        assert (found.label, (len(track.cells), len(track.bridges))) == (label, size)


def test_a_file_wins_over_a_name_but_not_over_a_number(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("default.map", "1"):
        (tmp_path / name).write_text(SHORT)
    assert load("default.map") == ("default.map", SHORT)
    assert load("1").label == "default"


@pytest.mark.parametrize("name", ["missing.map", "", "a\0b", "~\0", "x" * 5000])
def test_a_name_that_is_no_map(name):
    with pytest.raises(Refusal, match="file"):
        load(name)


def test_a_korean_file_in_the_c_locale(tmp_path):
    path = tmp_path / "지도.map"
    path.write_text("# 짧은 길\n" + SHORT, encoding="utf-8")
    run = run_process("bridge", "--map", path, typed=["2", "r"], LC_ALL="C")
    assert "Player 1 wins!" in run.stdout


def test_a_map_in_utf_16(oraksil):
    path = Path(__file__).parents[1] / "awkward" / "utf16.map"
    out = oraksil("map", "check", path).out
    assert "3 cells" in out
    assert "Read as utf-16" in out
    assert oraksil("bridge", "--json", "--map", path).status == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16-le", "utf-16-be"])
def test_an_encoding_other_than_utf_8_is_named(oraksil, tmp_path, encoding):
    path = tmp_path / "a.map"
    path.write_text("# 다리가 하나 있는 짧은 지도\n" + LOOP, encoding)
    out = oraksil("map", "check", path).out
    assert "10 cells" in out
    assert ("Read as" in out) == (not encoding.startswith("utf-8"))


@pytest.mark.parametrize("command", ["map check", "bridge --json --map"])
def test_a_named_encoding_overrides_the_guess(oraksil, tmp_path, command):
    path = tmp_path / "a.map"
    path.write_text(LOOP, "utf-32")
    assert oraksil(*command.split(), path).status == 2
    assert oraksil(*command.split(), path, "--encoding", "utf-32").status == 0


def test_our_maps_need_no_guess_at_their_encoding():
    run = run_process("bridge", "--json", PYTHONPROFILEIMPORTTIME="1")
    assert "oraksil" in run.stderr
    assert "chardet" not in run.stderr


def test_a_new_map_replaces_a_file_whole_or_not_at_all(oraksil, tmp_path, monkeypatch):
    def fail(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "new.map"
    assert oraksil("map", "new", "--cells", 30, "--output", path).status == 0
    monkeypatch.setattr("os.fsync", fail)
    assert oraksil("map", "new", "--cells", 40, "--output", path).status == 2
    assert len(mapfile.parse(path.read_text()).cells) == 30


def ranking_of(**options):
    return category_of(begin("bridge", **options).options)


@pytest.mark.parametrize("name", ["default", "another", "random"])
def test_a_namesake_of_a_built_in_map_is_ranked_by_its_content(tmp_path, name):
    rankings = [ranking_of(map=name)]
    for text in (SHORT, LOOP, SHORT.lower()):
        (tmp_path / name).write_text(text)
        rankings.append(ranking_of(map=tmp_path / name))
    assert rankings[0] == f"2/once/{name}"
    assert len(set(rankings)) == 3
    assert rankings[1] == rankings[3]


def test_a_copy_of_a_built_in_map_shares_its_ranking_and_a_stored_namesake_does_not(tmp_path):
    (tmp_path / "default").write_text(load("1").text)
    assert ranking_of(map=tmp_path / "default") == "2/once/default"
    assert ranking_of(map="default", track=SHORT) != "2/once/default"
