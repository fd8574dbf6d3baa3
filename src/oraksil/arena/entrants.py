"""Who may enter: what was typed, read and checked before any game begins."""

from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from oraksil import registry
from oraksil.arena import sources
from oraksil.arena.privacy import without_paths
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
    league_name: str = ""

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
        """With none of this computer's folders in it."""
        if self.league_name:
            return self.league_name
        if self.kind == "file":
            return Path(self.detail).name
        name = self.name
        for path in sorted(self.paths, key=lambda each: -len(str(each))):
            name = name.replace(str(path), path.name or str(path))
        return without_paths(name)


def read_entrant(typed: str) -> Entrant:
    """
    >>> read_entrant("Computer: 2")[:3]
    ('Computer: 2', 'computer', '2')
    """
    if (readable := typed.encode(errors="replace").decode()) != typed:
        raise Refusal("option", "arena.refused.file-name", typed=readable)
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


def without_helpers(entrants: Sequence[Entrant]) -> list[Entrant]:
    """Entering a whole folder also enters the modules that its bots import, which are no bots."""
    files = [Path(each.detail) for each in entrants if each.kind == "file"]
    imported = {used.resolve() for path in files for used in sources.files_used_by(path)}

    def is_helper(entrant: Entrant) -> bool:
        path = Path(entrant.detail)
        return entrant.kind == "file" and path.resolve() in imported and not sources.is_bot(path)

    return [each for each in entrants if not is_helper(each)]


def hidden_from_each_other(entrants: Sequence[Entrant]) -> list[Entrant]:
    rivals = frozenset(path.resolve() for each in entrants for path in each.paths if path.is_file())
    return [each._replace(rivals=each.rivals | rivals) for each in entrants]


def can_play_at_random(match: Match) -> bool:
    with suppress(Refusal):
        check_entry(read_entrant("random"), match)
        return True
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
