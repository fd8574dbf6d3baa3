"""A line of input, as a person or a program sends it."""

import codecs
import io
import os
import sys
import unicodedata
from contextlib import suppress

from oraksil.core.message import Refusal
from oraksil.text.korean import as_keys

LONGEST_LINE = 4096
_KOREAN = {
    "help": ("도움말", "도움", "규칙"),
    "hint": ("힌트",),
    "undo": ("되돌리기", "무르기"),
    "new": ("새게임", "다시하기"),
    "next": ("다음",),
    "review": ("복기",),
    "retry": ("다시풀기",),
    "quit": ("나가기", "종료", "끝내기"),
    "yes": ("예", "네", "응"),
}


def keys_of(line: str) -> str:
    """What was meant: the keys behind Korean letters, or the command that a Korean word names.

    >>> keys_of("ㄱㅇ"), keys_of("도움말"), keys_of("새 게임")
    ('rd', 'help', 'new')
    """
    check_length(line)
    word = unicodedata.normalize("NFC", "".join(line.split()))
    return next((name for name, words in _KOREAN.items() if word in words), None) or as_keys(line)


def check_length(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise Refusal("line", "common.long-line", limit=LONGEST_LINE)


def words_of(line: str) -> list[str]:
    """Quoted as in a shell. On Windows a backslash is part of a path, and escapes nothing."""
    import shlex

    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    lexer.escape = "" if os.name == "nt" else lexer.escape
    try:
        return list(lexer)
    except ValueError:
        raise Refusal("option", "cli.open-quote") from None


def prepare_piped_input() -> None:
    """Take any line ends, and heed the mark behind which PowerShell pipes UTF-8. Call it first."""
    stdin = sys.stdin
    if not isinstance(stdin, io.TextIOWrapper) or not isinstance(stdin.buffer, io.BufferedReader):
        return
    if not stdin.isatty():
        has_mark = stdin.buffer.peek(3).startswith(codecs.BOM_UTF8)
        encoding = "utf-8-sig" if has_mark else stdin.encoding
        with suppress(io.UnsupportedOperation):  # Reading has begun, so this is not its start.
            stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
