"""What `core/player.py` needs of `regex`. JavaScript knows the same properties of Unicode."""

import re
from importlib import import_module


def sub(pattern: str, replacement: str, text: str) -> str:
    in_javascript = re.sub(r"\\U([0-9a-f]{8})", r"\\u{\1}", pattern)
    return str(import_module("pocket_text").replace(text, in_javascript, replacement))


def search(pattern: str, text: str) -> bool:
    return sub(pattern, "", text) != text


def findall(pattern: str, text: str) -> list[str]:
    assert pattern == r"\X"
    return list(import_module("pocket_text").graphemes(text))
