"""Who may enter: what was typed, read and checked before any game begins."""

from contextlib import closing
from pathlib import Path
from typing import Literal, NamedTuple

from oraksil import registry
from oraksil.core.bot import DEFAULT_SKILL, SKILLS, Bot
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Option


class Entrant(NamedTuple):
    name: str
    """As it was typed."""
    kind: Literal["random", "computer", "uci", "run", "file"]
    detail: str = ""
    """Its skill, command or path."""

    @property
    def short_name(self) -> str:
        """For a seat, where there is no room for a file's folders."""
        return Path(self.detail).name if self.kind == "file" else self.name


def read_entrant(typed: str) -> Entrant:
    """
    >>> read_entrant("Computer: 2")
    Entrant(name='Computer: 2', kind='computer', detail='2')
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
