"""Who may enter: what was typed, read and checked before any game begins."""

import warnings
from collections.abc import Sequence
from contextlib import closing, suppress
from importlib.util import decode_source
from pathlib import Path
from symtable import symtable
from typing import Literal, NamedTuple

from oraksil import registry
from oraksil.arena.sandbox.paths import paths_named_in
from oraksil.core.bot import DEFAULT_SKILL, SKILLS, Bot
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Option
from oraksil.programs import arguments_of


class Entrant(NamedTuple):
    name: str
    """As it was typed."""
    kind: Literal["random", "computer", "uci", "run", "file"]
    detail: str = ""
    """Its skill, command or path."""
    is_trusted: bool = False
    """Whether it runs outside the sandbox, with all the rights of whoever started the arena."""
    rivals: frozenset[Path] = frozenset()
    """The files of the entrants in its tournament, which it may not read."""

    @property
    def is_ours(self) -> bool:
        return self.kind in ("random", "computer")

    @property
    def paths(self) -> list[Path]:
        """Its own files and folders."""
        if self.kind == "file":
            return [Path(self.detail)]
        with suppress(ValueError):  # A quote is left open, which is reported when it is started.
            return [] if self.is_ours else paths_named_in(arguments_of(self.detail))
        return []

    @property
    def short_name(self) -> str:
        """For a seat, where there is no room for a file's folders."""
        return Path(self.detail).name if self.kind == "file" else self.name


def read_entrant(typed: str) -> Entrant:
    """
    >>> read_entrant("Computer: 2")[:3]
    ('Computer: 2', 'computer', '2')
    """
    word, _, detail = (part.strip() for part in typed.partition(":"))
    match word.lower():
        case "random" if not detail:
            return Entrant(typed, "random")
        case "computer":
            skill = Option("computer", None, SKILLS).parse(detail) if detail else DEFAULT_SKILL
            return Entrant(typed, "computer", str(skill))
        case "uci" if detail:
            return Entrant(typed, "uci", detail)
        case "run" if detail:
            return Entrant(typed, "run", detail)
    if not Path(typed).is_file():
        raise Refusal("option", "arena.refused.entrant", typed=typed)
    return Entrant(typed, "file", str(Path(typed).absolute()))


def hidden_from_each_other(entrants: Sequence[Entrant]) -> list[Entrant]:
    files = {path.resolve() for each in entrants if not _is_helper(each) for path in each.paths}
    rivals = frozenset(filter(Path.is_file, files))
    return [each._replace(rivals=rivals) for each in entrants]


def _is_helper(entrant: Entrant) -> bool:
    """Entering a whole folder also enters the modules that its bots import, which are no bots."""
    with suppress(OSError, SyntaxError, ValueError, RecursionError, MemoryError):
        if entrant.kind == "file":
            code = decode_source(Path(entrant.detail).read_bytes())
            with warnings.catch_warnings(action="ignore"):  # They are its author's to see.
                return "choose" not in symtable(code, entrant.name, "exec").get_identifiers()
    return False


def check_entry(entrant: Entrant, match: Match) -> None:
    """Refuse a kind of entrant that the game has no way to play by."""
    game, kind = match.game, entrant.kind
    if kind in ("file", "run") or (kind == "random" and game.rules.lists_actions):
        return
    lacking = Refusal(
        "option", "arena.refused.kind", name=entrant.name, game=Message(f"{game.name}.title")
    )
    if not registry.has_part(game.name, "bot"):
        raise lacking
    with closing(registry.bot_part(game.name).GameBot(match.options)) as bot:
        if kind == "random" and type(bot).choose_at_random is Bot.choose_at_random:
            raise lacking
        if kind == "uci":
            bot.delegate(f"uci:{entrant.detail}", 0)
