import pytest
from hypothesis import given
from hypothesis import strategies as st

from oraksil.core.message import Refusal
from oraksil.games.bridge.rules import mapfile
from oraksil.games.bridge.setup import library
from oraksil.text.translator import Translator
from tests.bridge.maps import LOOP, SHORT, straight
from tests.support import english, run_process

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


@pytest.mark.parametrize("name", SAMPLES)
def test_maps_of_other_programs(samples, name):
    track = mapfile.parse(library.load(str(samples / "maps" / f"{name}.map")).text)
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
            library.load(str(path))
        assert says in english(caught.value.message)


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
    for found in map(library.load, names.split()):
        track = mapfile.parse(found.text)
        assert (found.label, (len(track.cells), len(track.bridges))) == (label, size)


def test_a_file_wins_over_a_name_but_not_over_a_number(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("default.map", "1"):
        (tmp_path / name).write_text(SHORT)
    assert library.load("default.map") == ("default.map", SHORT)
    assert library.load("1").label == "default"


@pytest.mark.parametrize("name", ["missing.map", "", "a\0b", "~\0", "x" * 5000])
def test_a_name_that_is_no_map(name):
    with pytest.raises(Refusal, match="file"):
        library.load(name)


def test_a_korean_file_in_the_c_locale(tmp_path):
    path = tmp_path / "지도.map"
    path.write_text("# 짧은 길\n" + SHORT, encoding="utf-8")
    run = run_process("bridge", "--map", path, typed=["2", "r"], LC_ALL="C")
    assert "Player 1 wins!" in run.stdout
