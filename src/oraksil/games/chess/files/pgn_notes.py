"""Turns a written game's further tags, comments, glyphs and variations into its notes."""

import re
from collections.abc import Iterator, Sequence

from oraksil.games.chess.files.pgn_tokens import GameText, Token
from oraksil.games.chess.setup.comments import comment, text_of, tidied
from oraksil.games.chess.setup.notes import Notes
from oraksil.games.chess.setup.tags import OPTION_OF_TAG, RULES_TAG, one_line

PLAIN_MOVE = str.maketrans("♔♕♖♗♘♚♛♜♝♞‐‑–—−×:o0", "KQRBNKQRBN-----xxOO", "P♙♟")

_WRITTEN_ANYWAY = {name.lower() for name in (*OPTION_OF_TAG, "Result", "FEN", RULES_TAG)}
_GLYPHS = {
    "!": 1, "?": 2, "!!": 3, "‼": 3, "??": 4, "⁇": 4, "!?": 5, "⁉": 5, "?!": 6, "⁈": 6, "□": 7,
    "=": 10, "∞": 13, "~": 13, "+=": 14, "+/=": 14, "⩲": 14, "=+": 15, "=/+": 15, "⩱": 15,
    "+/-": 16, "±": 16, "-/+": 17, "∓": 17, "+-": 18, "-+": 19, "⊙": 22, "○": 26, "⟳": 32,
    "↑": 36, "→": 40, "=/∞": 44, "⇆": 132, "⇄": 132, "Δ": 140, "∆": 140, "⌓": 142, "≥": 142,
    "≤": 143, "RR": 145, "N": 146, "TN": 146, "D": 220,
}  # fmt: skip
_SIGN = re.compile("|".join(map(re.escape, sorted(_GLYPHS, key=len, reverse=True))))
_SIGN_OF_GLYPH = {f"${number}": sign for sign, number in reversed(_GLYPHS.items())}
# These say of Black what the number before them says of White, and have the same sign.
_SIGN_OF_GLYPH |= {f"${n}": _SIGN_OF_GLYPH[f"${n - 1}"] for n in (23, 27, 33, 37, 41, 45, 133)}
_CHECK_SIGNS = ("+", "#")
_CHECK = re.compile(r"^(?:e\.?p\.?)?(?:\+\+?(?![-/=])|#|ch)?")


def sign_of(glyph: str) -> str:
    """As a book prints it. A glyph that has no sign keeps its number.

    >>> [sign_of(glyph) for glyph in ("$5", "$16", "$133", "$250")]
    ['!?', '+/-', '⇆', '$250']
    """
    return _SIGN_OF_GLYPH.get(glyph, glyph)


def notes_of(game: GameText, moves: Sequence[str]) -> Notes:
    tags = {
        token["name"]: one_line(game.tag(name))
        for name, token in game.tags.items()
        if name not in _WRITTEN_ANYWAY and name != "setup"
    }
    after = {ply: list(_notes(tokens)) for ply, tokens in game.asides.items()}
    after = {ply: notes for ply, notes in after.items() if notes}
    unplayed = [
        _unplayed_move(token, game.asides.get(ply, ()))
        for ply, token in enumerate(game.plies[len(moves) :], len(moves) + 1)
        if token.lastgroup in ("move", "null")
    ]
    return Notes(tags, after, " ".join(moves) if after or unplayed else "", unplayed)


def _unplayed_move(token: Token, asides: Sequence[Token]) -> str:
    """With its sign of check, which cannot be worked out again since the move is never played."""
    if token["null"]:
        return token["null"]
    sign = next(_words(asides), "")
    return token["move"].translate(PLAIN_MOVE) + (sign if sign in _CHECK_SIGNS else "")


def _notes(tokens: Sequence[Token]) -> Iterator[str]:
    depth, words = 0, []
    for word in _words(tokens):
        depth += (word == "(") - (word == ")")
        if word not in _CHECK_SIGNS:
            words.append(word)
        elif depth and words[-1][0].isalpha():  # In the main line, it is worked out again.
            words[-1] += word
        if words and not depth:
            yield " ".join(words)
            words = []


def _words(tokens: Sequence[Token]) -> Iterator[str]:
    """Signs are read a run at a time, since `!?` comes as two tokens."""
    signs = ""
    for token in tokens:
        kind, text = token.lastgroup, token[0].lstrip("\ufeff\x1a").strip()
        is_sign = kind in ("remark", "word") and not _is_said(text)
        if signs and (not is_sign or token[0][0].isspace()):
            yield from _glyphs(signs)
            signs = ""
        if is_sign:
            signs += text
        elif kind == "move":
            yield text.translate(PLAIN_MOVE)
        elif kind == "number":
            yield token["number"] + ("..." if text.replace("…", "..").count(".") > 1 else ".")
        elif kind in ("open", "close", "null") or re.fullmatch(r"\$[0-9]+", text):
            yield text
        elif not text.startswith("%") and (said := tidied(text_of(text))):
            yield comment(said)
    yield from _glyphs(signs)


def _is_said(text: str) -> bool:
    """Whether it is a comment, a numbered glyph or a stray word, rather than a sign."""
    letters = re.sub(r"e\.?p\.?|ch|T?N|D|RR|Δ", "", text)
    return text[:1] in "{;%$" or any(letter.isalnum() for letter in letters)


def _glyphs(signs: str) -> list[str]:
    """After the sign of a check, if there is one.

    >>> _glyphs("+!?"), _glyphs("+/-"), _glyphs("#")
    (['+', '$5'], ['$16'], ['#'])
    """
    signs = signs.replace("–", "-").replace("−", "-")
    plain = _CHECK.sub("", signs)
    checks = [sign for sign in _CHECK_SIGNS if sign in signs.removesuffix(plain)]
    return checks + [f"${_GLYPHS[sign]}" for sign in _SIGN.findall(plain)]
