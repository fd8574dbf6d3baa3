"""Invaders: shoot down the formations before they shoot you."""

from collections.abc import Sequence

from oraksil.core.challenge import CHALLENGE_OPTIONS
from oraksil.core.game import TICKS_PER_SECOND, Game, Ranking
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Option, Options, never, whole_number
from oraksil.games.invaders.rules import MODES, InvadersRules
from oraksil.games.invaders.rules.actions import TIME_UP, parse
from oraksil.games.invaders.rules.levels import LEVELS
from oraksil.games.invaders.rules.options import Category
from oraksil.games.invaders.rules.plus.heat import MOST_SECONDS


def _time_played(_options: Options, actions: Sequence[str]) -> Message | None:
    try:
        ticks = sum(parse(action).ticks for action in actions if action != TIME_UP)
    except Refusal:  # A damaged match is still listed.
        return None
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    hours, minutes = divmod(minutes, 60)
    if hours:
        return Message("invaders.length.hours", hours=hours, minutes=minutes)
    if minutes:
        return Message("invaders.length.minutes", minutes=minutes, seconds=seconds)
    return Message("invaders.length.seconds", seconds=seconds)


def _read_seconds(text: str) -> int:
    if not 1 <= (seconds := whole_number(text, "seconds")) <= MOST_SECONDS:
        raise Refusal("option", "invaders.refused.seconds", most=MOST_SECONDS)
    return seconds


GAME = Game(
    name="invaders",
    rules=InvadersRules(),
    options=(
        Option("mode", "classic", tuple(MODES)),
        Option("players", 1, (1, 2)),
        Option("level", 1, tuple(LEVELS), metavar=f"1-{len(LEVELS)}", asked=never, assists=True),
        *CHALLENGE_OPTIONS,
        # It makes the match a party's heat.
        Option("seconds", None, convert=_read_seconds, asked=never, is_flag=False, once=True),
    ),
    ranking=Ranking(
        title=lambda key: Category.parse(key).title,
        categories=[Category(mode, players).key for players in (1, 2) for mode in MODES],
    ),
    real_time=True,
    caption=lambda options: Category.of(options).title,
    first_options=("mode", "players", "level"),
    length=_time_played,
)
