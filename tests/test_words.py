"""The messages and the manual use the words of docs/words.md, and not their usual synonyms."""

import re
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
GLOSSARY = ROOT / "docs" / "words.md"
PAGES = sorted({*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")} - {GLOSSARY})
TEXT_FILES = [
    *ROOT.glob("src/oraksil/text/*.toml"),
    *ROOT.glob("src/oraksil/games/**/text.toml"),
    *ROOT.glob("examples/*/*/text.toml"),
]

RIGHT_WORDS = {
    r"\bunranked": "not ranked",
    r"\btake-?back": "undo",
    r"\bspectator": "watcher",
    r"\bleaderboard": "ladder",
    r"\bnickname": "name",
    r"\bchallenge a friend|\bfriend's challenge": "dare",
    r"\b(?:leaves?|left|at) (?:the|this) table": "room",
    r"\b(?:our|our best|built-in) bot": "the computer",
    r"\bskill level": "skill",
    "게스트": "손님",
    "리뷰": "복기",
    "리플레이": "다시 보기",
    "리더보드": "순위표",
    "관전": "구경",
    "대국": "게임",
    "도전 코드": "도전장",
    "되돌리기": "무르기",
    "별명|닉네임": "이름",
    "주인장|호스트(?! 이름)": "주인 or 진행자",
}
"""For each pattern that is wrong, what to write instead."""


def strings(key, value):
    if isinstance(value, str):
        yield key, value
    else:
        for name, inner in value.items():
            yield from strings(f"{key}.{name}", inner)


@pytest.fixture(scope="module")
def messages():
    """Every message in each language, less the names of its placeholders."""
    return {
        key: re.sub(r"\{\w+", "{", text)
        for path in TEXT_FILES
        for key, text in strings(
            path.parent.name if path.stem == "text" else path.stem,
            tomllib.loads(path.read_text("utf-8")),
        )
    }


def prose(page):
    text = re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text("utf-8"))
    return re.sub(r"`[^`]*`|\]\([^)]*\)", "…", text)


def slips(text):
    line = " ".join(text.split())
    return [
        f'"{found}" should be "{right}"'
        for wrong, right in RIGHT_WORDS.items()
        for found in re.findall(wrong, line, re.IGNORECASE)
    ]


def test_only_prose_is_read(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("`takeback` [a](b.md#unranked)\n```\nspectator\n```\nLeave the\ntable")
    assert slips(prose(page)) == ['"Leave the table" should be "room"']


def test_messages_use_the_glossarys_words(messages):
    assert {key: found for key, text in messages.items() if (found := slips(text))} == {}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manual_uses_the_glossarys_words(page):
    assert slips(prose(page)) == []


def test_what_is_counted_is_matches_and_not_games(messages):
    assert [key for key, text in messages.items() if re.search(r"games?\|", text)] == []


def test_korean_keeps_a_word_for_the_matches_of_bots(messages):
    # A party's exported files keep their words, since other programs read them.
    allowed = "arena.", "league.", "files.only-arena.", "common.party-file."
    keys = [key for key, text in messages.items() if "경기" in text]
    assert [key for key in keys if not key.startswith(allowed)] == []


def test_the_glossarys_korean_terms_are_on_screen(messages):
    cells = re.findall(r"(?m)^\|[^|]+\|([^|]+)\|", GLOSSARY.read_text("utf-8"))
    terms = {term for cell in cells for term in re.findall("[가-힣]+(?: [가-힣]+)*", cell)}
    labels = terms - {"한국어", "순위에 오름"}  # A heading, and a verb that is always inflected.
    assert len(labels) > 30
    said = "\n".join(messages.values())
    assert {label for label in labels if label not in said} == set()
