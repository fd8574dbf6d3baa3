import ast
from pathlib import Path
from string import Formatter

import pytest

import oraksil
from oraksil import registry
from oraksil.text.korean import as_keys, particle
from oraksil.text.translator import Translator, catalogue, locale_language

SOURCE = Path(oraksil.__file__).parent
SECTIONS = [*registry.GAMES, *(path.stem for path in sorted((SOURCE / "text").glob("*.toml")))]


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("section", SECTIONS)
def test_keys_and_placeholders_agree(section):
    for key, texts in catalogue(section).items():
        assert sorted(texts) == ["en", "ko"], key
        assert placeholders(texts["en"]) == placeholders(texts["ko"]), key
        assert not any(lazy in texts["ko"] for lazy in ("(이)", "이(가)", "을(를)", "은(는)")), key
        assert "(s)" not in texts["en"], key


def test_every_key_in_the_source_exists():
    keys = {
        node.value
        for path in SOURCE.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call)
        for node in call.args
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if node.value.partition(".")[0] in SECTIONS and node.value.partition(".")[2]
    }
    assert len(keys) > 100
    assert [key for key in sorted(keys) if not Translator("en").knows(key)] == []


@pytest.mark.parametrize(
    ("word", "forms", "expected"),
    [("룩", "을/를", "을"), ("나이트", "을/를", "를"), ("a8", "으로/로", "로"),
     ("b6", "으로/로", "으로"),
     ("플레이어 2", "이/가", "가"), ("플레이어 1", "이/가", "이"), ('"L"', "은/는", "은")],
)  # fmt: skip
def test_particles(word, forms, expected):
    assert particle(word, *forms.split("/")) == expected


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("ㅗ디ㅔ", "help"),
        ("ㅕㅜ애", "undo"),
        ("촏ㅁㅅ", "cheat"),
        ("ㄺ", "fr"),
        ("ㄲ", "R"),
        ("와", "dhk"),
    ],
)
def test_keys_typed_in_korean(typed, keys):
    assert as_keys(typed) == keys


@pytest.mark.parametrize(
    ("name", "language"), [("ko_KR.UTF-8", "ko"), ("en_GB", "en"), ("kok_IN", "en"), ("C", "en")]
)
def test_the_locale_picks_the_language(monkeypatch, name, language):
    monkeypatch.setenv("LC_ALL", name)
    assert locale_language() == language


@pytest.mark.parametrize(
    "template", ["{at[0]},{at[1]}", "{n.real}", "{n:>{n}}", "{{{n:03}}} {w!r}"]
)
def test_a_plug_ins_placeholders_mean_what_they_do_in_python(monkeypatch, template):
    monkeypatch.setattr("oraksil.text.translator.texts_of", lambda _key: {"en": template})
    details = {"at": (1, 2), "n": 3, "w": "x"}
    assert Translator("en")("nim.any", **details) == template.format(**details)
