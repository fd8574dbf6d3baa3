"""Splits PGN text into games, without playing them.

python-chess's reader passes over whatever it does not understand, so "2. Sf3" becomes a pawn
move. Here every character belongs to a token, and one that may be a miswritten move is a fault.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from oraksil.core.message import Refusal

MOST_PLIES = 100_000
DEEPEST_VARIATION = 100

Token = re.Match[str]

_TAG_START = r'^[ \t\ufeff]*+\[[ \t]*+\w++[ \t]*+"'
TAG_LINE = re.compile(_TAG_START, re.MULTILINE)

# Before Python 3.11.5, `(?:...)*+` goes wrong around a lookahead, so `(?>(?:...)*)` stands for it.
# A comment may quote tags. But if it also holds a "{", it has run on into some later game.
_COMMENT = r"\{ (?: [^{}]*+ \} | (?> (?: (?!" + _TAG_START + r") [^}] )* ) \} )"
_TOKEN = re.compile(
    r"""[\s\ufeff\x1a]*+ (?:
      (?P<move> (?: [KQRBNP♔-♟]? [a-h]? [1-8]? [-x×:]? [a-h][1-8] (?: =? [QRBNqrbn♕-♘♛-♞] )?
                  | [Oo0] (?: [-‐‑–—−] [Oo0] ){1,2} ) (?= e\.?p\b | \W | \Z ) )
    | (?P<result> (?: 1\ ?[-–—−]\ ?0 | 0\ ?[-–—−]\ ?1
                    | (?: 1/2 | ½ | 0[.,]5 ) \ ?[-–—−:]\ ? (?: 1/2 | ½ | 0[.,]5 ) ) (?! \w )
                # A half alone is a draw only where the game ends.
                | (?: 1/2 | ½ )
                  (?= (?: [\s\ufeff\x1a] | \{ [^}]*+ \} | ;.*+ )*+ (?: \[ | 1\. | \Z ) )
                | \* )
    | (?P<null> -- | Z0 | 0000 | @@@@ )
    | (?P<number> [0-9]{1,7} ) (?: [.…]++ | (?= \s ) )
    | (?P<tag> \[ \s*+ (?P<name> \w++ ) \s*+
               " (?P<value> (?> (?: [^"\\\n]++ | \\. | "(?! \s*+ \] ) ){0,255} ) ) " \s*+ \] )
    | (?P<remark> ;.* | ^%.* | \$[0-9]+ | \+/?- | -/?\+ | [!?+\#=±∓⩲⩱∞.…] | e\.p\. | """
    + _COMMENT
    + r""" )
    | (?P<open> \( )
    | (?P<close> \) )
    | (?P<bracket> [{}\[\]] )
    | (?P<word> \S [^\s(){}\[\];*$]*+ )
    | \Z
    )""",
    re.VERBOSE | re.MULTILINE,
)
_CARELESS_TAG = re.compile(
    r"""(?P<tag> \[ [ \t]*+ (?P<name> \w++ ) [ \t]*+
                 "? (?P<value> (?> (?: [^]["\n]++ | "(?! [ \t\r]*+ (?: \] | $ ) ) )* ) )
                 (?: "? [ \t]*+ \] | " [ \t\r]*+ $ ) )""",
    re.VERBOSE | re.MULTILINE,
)
_BROKEN_TAG_LINE = re.compile(r"^\[\w.*", re.MULTILINE)

_BLANK_LINE = re.compile(r"\n\s*\n")

_MAY_BE_A_MOVE = re.compile(
    r"""[^\W\d_]\d | \d[^\W\d_]                # A letter next to a digit, as in Qh9.
    | [Oo0ОоΟο] [-‐‑–—−_] [Oo0ОоΟο]            # Castling, even in Cyrillic or Greek letters,
    | ^ [Oo0]{2,3} \W* $                       # or with no dash.""",
    re.VERBOSE,
)
_USUAL_SIGN = re.compile(r"(?:[-–−+/=!?#~<>&±∓⩲⩱∞□⊙○⟳→↑⇆⇄Δ∆⌓≤≥‼⁇⁈⁉†‡]++|T?N|D|RR|e\.?p\.?|ch)++")


@dataclass
class GameText:
    """One game as it is written. Its tokens know where in the file they stand."""

    number: int
    tags: dict[str, Token] = field(default_factory=dict)
    """By name, in lower case."""
    main_line: list[Token] = field(default_factory=list)
    """Moves, null moves and move numbers; and in a game with a fault, miswritten moves."""
    result: Token | None = None
    end: int = 0
    """How far into the file it reaches."""
    start: int = 0
    first_line: int = 1
    passed_over: list[Token] = field(default_factory=list)
    """Unusual annotations and stray text, which change no move."""
    fault: Refusal | None = None
    """The first thing that makes its moves doubtful."""
    hides_moves: bool = False
    """Whether a bracket that is never closed may have swallowed some."""
    asides: dict[int, list[Token]] = field(default_factory=dict)
    """The comments, glyphs and variations that follow each ply, from 0 for the start."""

    def tag(self, name: str) -> str:
        token = self.tags.get(name.lower())
        return re.sub(r'\\(["\\])', r"\1", token["value"]).strip() if token else ""

    @property
    def plies(self) -> list[Token]:
        """The main line without its move numbers."""
        return [token for token in self.main_line if token.lastgroup != "number"]

    @property
    def has_comment(self) -> bool:
        remarks = (token["remark"] or "" for tokens in self.asides.values() for token in tokens)
        return any(remark.startswith(("{", ";")) and remark[1:].strip("} \n") for remark in remarks)

    def line_of(self, token: Token) -> int:
        return self.first_line + token.string.count("\n", self.start, _start_of(token))

    def locate(self, refusal: Refusal, token: Token) -> Refusal:
        located = refusal.within("common.at-line", line=self.line_of(token))
        return located.within("chess.pgn.in-game", number=self.number)

    def refusal(self, token: Token, cause: str, **details: Any) -> Refusal:
        return self.locate(Refusal("file", f"chess.pgn.{cause}", **details), token)


def split_games(text: str) -> Iterator[GameText]:
    """A game ends at its result, or else where the next one's tags begin. A fault stays in it.

    >>> [len(game.main_line) for game in split_games("e4 (d4 d5) e5 {even} * d4 1-0")]
    [2, 1]
    """
    writing, last = None, GameText(0)
    between_games: list[Token] = []
    for token in _tokens(text):
        if _is_remark(token):
            is_set_apart = between_games or _BLANK_LINE.search(
                text, token.start(), _start_of(token)
            )
            if writing is None or (last.result and is_set_apart):
                between_games.append(token)
            else:
                writing.take_aside(token)
            continue
        if writing and writing.ends_before(token):
            yield writing.finish()
            writing = None
        if writing is None:
            start = _start_of(token)
            line = last.first_line + text.count("\n", last.start, start)
            last = GameText(last.number + 1, start=start, first_line=line)
            writing = _GameCollector(last)
            last.asides[0], between_games = between_games, []
        writing.take(token)
    if writing:
        for token in between_games:
            writing.take_aside(token)
        yield writing.finish()


def shown(token: Token) -> str:
    """As much of a token as a message can quote."""
    return token[token.lastgroup or 0][:40]


def _start_of(token: Token) -> int:
    return token.start(token.lastgroup or 0)


def _is_remark(token: Token) -> bool:
    """A comment, or one of the usual signs."""
    kind = token.lastgroup
    return kind == "remark" or (kind == "word" and bool(_USUAL_SIGN.fullmatch(token["word"])))


def _tokens(text: str) -> Iterator[Token]:
    position = 0
    while (token := _TOKEN.match(text, position)) and token.lastgroup:
        position = token.end()
        if token["bracket"] == "{":
            next_game = TAG_LINE.search(text, position)
            position = next_game.start() if next_game else len(text)
        elif token["bracket"] == "[":
            tag = _CARELESS_TAG.match(text, position - 1)
            position = (tag or _BROKEN_TAG_LINE.match(text, position - 1) or token).end()
            token = tag or token
        yield token


class _GameCollector:
    """Sorts the tokens of one game into its GameText."""

    def __init__(self, game: GameText) -> None:
        self._game = game
        self._plies = 0
        self._variations: list[Token] = []
        """The brackets that are open."""
        self._early_word: Token | None = None
        """Text between the tags and the first move. It may be prose that only mentions moves."""

    def ends_before(self, token: Token) -> bool:
        game = self._game
        if game.result or token.lastgroup != "tag":
            return game.result is not None
        is_event = token["name"].lower() == "event"
        if game.main_line or game.hides_moves or self._variations:
            return is_event or token.re is not _CARELESS_TAG  # "[White resigns]" is no tag.
        return is_event and "event" in game.tags

    def take_aside(self, token: Token) -> None:
        self._game.asides.setdefault(self._plies, []).append(token)

    def take(self, token: Token) -> None:
        self._game.end = token.end()
        if self._variations or token.lastgroup == "open":
            self.take_aside(token)
        match token.lastgroup:
            case "tag":
                self._take_tag(token)
            case "bracket":
                self._take_bracket(token)
            case "open":
                self._variations.append(token)
                if len(self._variations) > DEEPEST_VARIATION:
                    self._blame(token, "too-deep", limit=DEEPEST_VARIATION)
            case "close" if self._variations:
                self._variations.pop()
            case "close":
                self._blame(token, "stray-bracket")
            case _ if self._variations:
                pass
            case "word":
                self._take_word(token)
            case "result":
                self._game.result = token
            case _:
                self._take_main_line(token)

    def finish(self) -> GameText:
        if self._variations:
            self._blame(self._variations[0], "open-variation")
            self._game.hides_moves = True
        return self._game

    def _take_tag(self, tag: Token) -> None:
        self._early_word = None
        if self._game.main_line:
            self._blame(tag, "bad-tag")
        elif self._game.tags.setdefault(tag["name"].lower(), tag)["value"] != tag["value"]:
            self._blame(tag, "tag-twice", name=tag["name"])

    def _take_bracket(self, token: Token) -> None:
        bracket = token["bracket"]
        if bracket == "]" and not self._game.main_line:
            self._game.passed_over.append(token)
        else:
            self._blame(token, {"{": "open-comment", "[": "bad-tag"}.get(bracket, "stray-bracket"))
            self._game.hides_moves |= bracket == "{"

    def _take_word(self, word: Token) -> None:
        if _MAY_BE_A_MOVE.search(word["word"]):
            self._blame(word, "not-a-move", text=shown(word))
            self._game.main_line.append(word)
        else:
            self._game.passed_over.append(word)
            if not self._plies:
                self._early_word = self._early_word or word

    def _take_main_line(self, token: Token) -> None:
        self._plies += token.lastgroup != "number"
        if self._plies and self._early_word:
            self._blame(self._early_word, "not-a-move", text=shown(self._early_word))
        if self._plies > MOST_PLIES:
            self._blame(token, "too-long", limit=MOST_PLIES)
        else:
            self._game.main_line.append(token)

    def _blame(self, token: Token, cause: str, **details: Any) -> None:
        self._game.fault = self._game.fault or self._game.refusal(token, cause, **details)
