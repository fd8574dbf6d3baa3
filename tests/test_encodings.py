"""A file is read in the encoding that it was saved in, or refused with the cause."""

import json
import os
import re
from pathlib import Path

import pytest

from oraksil.console.io import Console
from oraksil.storage.formats.files import read_decoded

PGN = '[White "{}"]\n[Black "Lee"]\n\n1. e4 e5 1-0\n'


@pytest.fixture
def imported(oraksil, tmp_path):
    def run(data, *flags):
        (tmp_path / "file").write_bytes(data)
        return oraksil("import", tmp_path / "file", *flags)

    return run


def names(oraksil):
    return [record["name"] for record in oraksil("records", "invaders", "--json").replies[0]]


@pytest.mark.parametrize(
    ("name", "encoding", "told"),
    [
        ("Müller", "latin-1", "cp1252"),
        ("가나다", "cp949", "cp949"),
        ("가나다", "utf-16", "utf-16"),
        ("Müller", "utf-16-le", "utf-16-le"),
        ("Müller", "utf-16-be", "utf-16-be"),
    ],
)
def test_another_encoding_is_read_and_named(oraksil, imported, name, encoding, told):
    run = imported(PGN.format(name).replace("\n", "\r\n").encode(encoding))
    assert f"Read as {told}." in run.out
    assert name in oraksil("saves").out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize(
    "name", ["KIM", "é", "김", "Čech", "Łoś", "Ян", "王", "가나다", "😀", "ß½"]
)
def test_utf8_is_read_without_a_word(tmp_path, name, encoding):
    (tmp_path / "scores").write_text(f"{name}\n50\n", encoding)
    assert read_decoded(tmp_path / "scores", 1) == (f"{name}\n50\n", [])


def test_an_accent_that_comes_late_is_seen(tmp_path):
    text = "KIM\n50\n" * 100_000 + "José\n60\n"
    (tmp_path / "scores").write_text(text, "utf-8")
    assert read_decoded(tmp_path / "scores", 1) == (text, [])


def test_the_flag_overrides_the_guess(oraksil, imported):
    assert "Read as" not in imported("Ян\n50\n".encode("cp1251"), "--encoding", "CP1251").out
    assert names(oraksil) == ["ЯН"]


@pytest.mark.parametrize("encoding", ["klingon", "base64", "x" * 1000])
def test_an_unknown_encoding_is_refused(imported, encoding):
    run = imported(b"KIM\n50\n", "--encoding", encoding)
    assert (run.status, "There is no encoding" in run.err) == (2, True)


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf"])
@pytest.mark.parametrize("stray", [b"\xff", b"\xe9", b"\x81"])
@pytest.mark.parametrize("first", ["가나다", "김철수와 이영희", "Müller"])
def test_a_stray_byte_is_never_silent_and_naming_the_encoding_settles_it(
    oraksil, imported, start, stray, first
):
    data = start + f"{first}\r\n90\r\nA".encode() + stray + b"B\r\n50\r\n"
    run = imported(data)
    assert "--encoding" in run.out + run.err
    assert "replaced, the first on line 3" in imported(data, "--encoding", "utf-8").out
    assert names(oraksil) == [first.upper(), "A\ufffdB"]


@pytest.mark.parametrize("surname", "김이박최정강조윤장임한오서신권황안송전홍")
def test_a_single_korean_name_in_cp949_is_read(tmp_path, surname):
    for given in ("길동", "민수", "서연", "지훈", "철수", "영희", "하준", "지우", "수빈", "현우"):
        text = PGN.format(surname + given)
        (tmp_path / "game").write_bytes(text.encode("cp949"))
        assert read_decoded(tmp_path / "game", 1).text == text


MISREAD = [("Ibáñez", "cp1252"), ("Карпов", "cp1251")]


@pytest.mark.parametrize(("name", "encoding"), MISREAD)
def test_a_guess_is_shown_and_naming_the_encoding_replaces_the_garbled_copy(
    oraksil, imported, name, encoding
):
    data = PGN.format(name).replace("e5", f"e5 {{{name}!}}").encode(encoding)
    assert f'"{name.encode(encoding).decode("cp949")}"' in imported(data).out
    imported(data, "--encoding", "cp866")
    assert "Fixed the garbled letters in 1 " in imported(data, "--encoding", encoding).out
    assert "1 was here already" in imported(data, "--encoding", encoding).out
    assert "1 was here already" in imported(data).out  # A guess does not undo it.
    assert [match["id"] for match in oraksil("saves", "--json").replies[0]] == [1]
    assert f"{name} – Lee" in oraksil("saves", "--player", name).out
    oraksil("export", 1, path := Path(os.environ["HOME"], "out.pgn"))
    assert re.findall("{(.*?)}", path.read_text("utf-8")) == [f"{name}!"]


def test_garbled_scores_are_replaced_too(oraksil, imported):
    data = "가나다\n90\nKIM\n70\nA".encode() + b"\xffB\n50\n"
    assert "That is a guess" in imported(data).out
    imported(data, "--encoding", "utf-8")
    assert sorted(names(oraksil)) == ["A\ufffdB", "KIM", "가나다"]


@pytest.mark.parametrize(("name", "encoding"), MISREAD)
def test_a_person_picks_the_reading_that_looks_right(
    oraksil, tmp_path, monkeypatch, name, encoding
):
    monkeypatch.setattr(Console, "can_ask", True)
    (path := tmp_path / "game.pgn").write_bytes(PGN.format(name).encode(encoding))
    declined = oraksil("import", path, typed=["q"])
    assert (declined.status, oraksil("saves", "--json").replies) == (2, [[]])
    [number] = re.findall(rf"(\d)  {name} \({encoding}\)", declined.out)
    oraksil("import", path, typed=[number])
    assert f"{name} – Lee" in oraksil("saves").out


def test_a_picture_is_refused(imported):
    assert imported(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 8).status == 2


def match_file(rest):
    return b'{"format": "oraksil-match", "version": 1, "game": "baseball", "seed": 1, %s}' % rest


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        (b'"options": {}, "actions": ["123"], "actions": ["456"]', '"actions" appears twice'),
        (b'"options": {"digits": 3, "digits": 4}, "actions": ["123"]', '"digits" appears twice'),
        (rb'"options": {}, "actions": ["\ud800"]', "half of a character"),
        (rb'"options": {"secret": "\ud800"}, "actions": ["123"]', "half of a character"),
        (rb'"options": {}, "actions": ["123"], "\udc00": 1', "half of a character"),
        (rb'"\ud800": 1, "\ud800": 2', "appears twice"),
    ],
)
def test_a_match_file_that_could_mean_two_things_or_none_is_refused(oraksil, imported, rest, cause):
    run = imported(match_file(rest))
    assert (run.status, cause in run.err) == (2, True)
    assert oraksil("saves", "--json").replies == [[]]


@pytest.mark.parametrize("field", ["game", "format", "actions", "options"])
def test_a_megabyte_in_a_match_file_is_not_echoed(imported, field):
    long = "7" * 2**20
    document = json.loads(match_file(b'"options": {}, "actions": ["123"]'))
    document[field] = {"actions": [long], "options": {"secret": long}}.get(field, long)
    run = imported(json.dumps(document).encode())
    assert (run.status, len(run.err) < 1000) == (2, True)


@pytest.mark.parametrize("shape", ["{}\n50\n", PGN])
def test_a_megabyte_of_name_is_never_echoed(oraksil, imported, shape):
    runs = [imported(shape.format("K" * 2**20).encode()), oraksil("records"), oraksil("saves")]
    assert max(len(run.out + run.err) for run in runs) < 2000
