"""Which puzzle a player gets next."""

from sqlite3 import Connection

from oraksil import registry
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.occasion import Occasion
from oraksil.core.options import Options
from oraksil.core.player import PlayerId
from oraksil.core.puzzle import write_puzzles
from oraksil.core.rating import Rating
from oraksil.core.rng import Rng, fresh_seed
from oraksil.storage.tables import puzzles
from oraksil.text.own_words import own_key

_NEAREST = 12
"""It is drawn from so many, so that two players of one rating do not get the same run."""


def next_puzzle(
    db: Connection | None, name: str, player: PlayerId, after: Options | None = None
) -> Match:
    """One that waits behind the last, or else one near their rating that they have not tried."""
    if name not in (games := registry.with_part("puzzles")):
        raise Refusal("game", "puzzles.none", game=name, games=games)
    game, part, seed = registry.load(name), registry.puzzles_part(name), fresh_seed()
    last, *waiting = Occasion.of(after).puzzles if after else [None]
    if after and (queue := [each for each in waiting if each]):
        return Match(game, Occasion(puzzle=write_puzzles(queue)).added_to(after), seed)
    wanted = round((puzzles.rating_of(db, player, name) if db else Rating()).value)
    tried = puzzles.tried(db, player, name) if db else {}
    fresh = [each for each in part.built_in() if each.name not in tried]
    fresh += puzzles.untried_near(db, player, name, wanted, _NEAREST) if db else []
    choice = [each for each in fresh if each != last] or part.built_in()
    nearest = sorted(choice, key=lambda each: abs(each.rating - wanted))[:_NEAREST]
    return Match(game, game.with_defaults(part.options_for(Rng(seed).choice(nearest))), seed)


def progress(db: Connection, name: str, player: PlayerId) -> Message | None:
    if not (tried := puzzles.tried(db, player, name)):
        return None
    rating = round(puzzles.rating_of(db, player, name).value)
    key = own_key(name, "puzzles.progress")
    return Message(key, rating=rating, solved=sum(tried.values()), tried=len(tried))
