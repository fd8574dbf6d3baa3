"""How a stored match is described in a list."""

from oraksil import registry
from oraksil.core.game import Game
from oraksil.core.message import Message, Refusal
from oraksil.core.occasion import Occasion
from oraksil.core.options import Options
from oraksil.storage.tables.listings import Summary
from oraksil.text.translator import Translator, printable

_LONGEST_EVENT = 80


def detail_of(game: Game, options: Options) -> Message | None:
    return Occasion.of(options).caption(game.caption(options))


def event_of(text: Translator, options: Options) -> str:
    """The tournament and the round, as far as an imported match's file gave them."""
    event, number = (printable(str(options.get(tag) or "")) for tag in ("event", "round"))
    parts = [event[:_LONGEST_EVENT]] if event.strip("?-") else []
    if number.strip("?-"):
        parts.append(text("files.round", number=number[:_LONGEST_EVENT]))
    return ", ".join(parts)


def caption(text: Translator, match: Summary) -> str:
    """The game, and what sets this match apart from others of it."""
    if match.game not in registry.names():
        return printable(match.game)
    game = registry.load(match.game)
    title = text(f"{game.name}.title")
    try:
        game.restore(match.options)
    except Refusal:  # The row is damaged, as opening it will say.
        return title
    detail = detail_of(game, game.with_defaults(match.options))
    return f"{title}: {text(detail)}" if detail else title
