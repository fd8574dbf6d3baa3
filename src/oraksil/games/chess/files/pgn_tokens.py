"""Splits PGN text into games, without playing them.

python-chess's reader passes over whatever it does not understand, so "2. Sf3" becomes a pawn
move. Here every character belongs to a token, or the file is refused.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from oraksil.core.message import Refusal

MOST_PLIES = 100_000
DEEPEST_VARIATION = 100

Token = re.Match[str]

_TOKEN = re.compile(
    r"""[\s\ufeff\x1a]*+ (?:
      (?P<move> (?: [KQRBNP♔-♟]? [a-h]? [1-8]? [-x×:]? [a-h][1-8] (?: =? [QRBNqrbn♕-♘♛-♞] )?
                  | [Oo0] (?: [-‐‑–—−] [Oo0] ){1,2} ) (?= e\.p\. | \W | \Z ) )
    | (?P<result> (?: 1[-–—−]0 | 0[-–—−]1 | 1/2[-–—−]1/2 | ½[-–—−]½ ) (?! \w ) | \* )
    | (?P<null> -- | Z0 | 0000 | @@@@ )
    | (?P<number> [0-9]{1,7} ) (?: [.…]++ | (?= \s ) )
    | (?P<tag> \[ \s*+ (?P<name> \w++ ) \s*+
               " (?P<value> (?: [^"\\\n] | \\. | "(?! \s*+ \] ) )*+ ) " \s*+ \] )
    | (?P<comment> \{ [^}]*+ \} )
    | (?P<remark> ;.* | ^%.* | \$[0-9]+ | \+/?- | -/?\+ | [!?+\#=±∓⩲⩱∞.…] | e\.p\. )
    | (?P<open> \( )
    | (?P<close> \) )
    | (?P<unknown> \S{1,40} )
    | \Z
    )""",
    re.VERBOSE | re.MULTILINE,
)
TAG_LINE = re.compile(r'^[ \t\ufeff]*+\[[ \t]*+\w++[ \t]*+"', re.MULTILINE)


@dataclass
class GameText:
    """One game as it is written. Its tokens know where in the file they stand."""

    number: int
    tags: dict[str, Token] = field(default_factory=dict)
    """By name, in lower case."""
    main_line: list[Token] = field(default_factory=list)
    """Moves, null moves and move numbers."""
    result: Token | None = None
    end: int = 0
    """How far into the file it reaches."""

    def tag(self, name: str) -> str:
        token = self.tags.get(name.lower())
        return re.sub(r'\\(["\\])', r"\1", token["value"]).strip() if token else ""

    def locate(self, refusal: Refusal, token: Token) -> Refusal:
        line = token.string.count("\n", 0, token.start(token.lastgroup or 0)) + 1
        located = refusal.within("common.at-line", line=line)
        return located.within("chess.pgn.in-game", number=self.number)

    def refusal(self, token: Token, cause: str, **details: Any) -> Refusal:
        return self.locate(Refusal("file", f"chess.pgn.{cause}", **details), token)


def split_games(text: str) -> Iterator[GameText]:
    """A game ends at its result, or else where the next one's tags begin.

    >>> [len(game.main_line) for game in split_games("e4 (d4 d5) e5 {even} * d4 1-0")]
    [2, 1]
    """
    tokens = _TOKEN.finditer(text)
    game: GameText | None = None
    count = plies = 0
    for token in tokens:
        kind = token.lastgroup
        if kind in ("remark", None) or (kind == "comment" and _is_closed(token)):
            continue
        if game and kind == "tag" and _begins_another(game, token):
            yield game
            game = None
        if game is None:
            count, plies = count + 1, 0
            game = GameText(count)
        game.end = token.end()

        if kind in ("move", "number", "null"):
            game.main_line.append(token)
            plies += kind != "number"
            if plies > MOST_PLIES:
                raise game.refusal(token, "too-long", limit=MOST_PLIES)
        elif kind == "tag":
            _add_tag(game, token)
        elif kind == "open":
            _skip_variation(game, token, tokens)
        elif kind == "result":
            game.result = token
            yield game
            game = None
        else:
            raise _out_of_place(game, token)
    if game:
        yield game


def _is_closed(comment: Token) -> bool:
    """A comment that holds tags has run on to a brace in some later game."""
    return not TAG_LINE.search(comment["comment"])


def _begins_another(game: GameText, tag: Token) -> bool:
    return bool(game.main_line) or (tag["name"].lower() == "event" and "event" in game.tags)


def _add_tag(game: GameText, tag: Token) -> None:
    if game.tags.setdefault(tag["name"].lower(), tag)["value"] != tag["value"]:
        raise game.refusal(tag, "tag-twice", name=tag["name"])


def _skip_variation(game: GameText, opening: Token, tokens: Iterator[Token]) -> None:
    depth = 1
    for token in tokens:
        match token.lastgroup:
            case "open":
                depth += 1
                if depth > DEEPEST_VARIATION:
                    raise game.refusal(token, "too-deep", limit=DEEPEST_VARIATION)
            case "close":
                depth -= 1
                if depth == 0:
                    return
            case "tag":
                break
            case "comment" if not _is_closed(token):
                raise _out_of_place(game, token)
            case "unknown":
                raise _out_of_place(game, token)
    raise game.refusal(opening, "open-variation")


def _out_of_place(game: GameText, token: Token) -> Refusal:
    text = token[token.lastgroup or 0]
    causes = {"{": "open-comment", "[": "bad-tag", ")": "stray-bracket"}
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:40])
    return game.refusal(token, causes.get(text[0], "not-a-move"), text=shown)
