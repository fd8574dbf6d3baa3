"""`--opponent` and `--skill`: two ways of saying how well the computer plays."""

from oraksil.core.bot import skill_options
from oraksil.core.opponents import OPPONENT
from oraksil.core.options import Option, Options
from oraksil.games.chess.opponents import LADDER
from oraksil.games.chess.rules.seats import COMPUTER, OUTSIDE, seats_of


def _has_our_computer(options: Options) -> bool:
    return COMPUTER in seats_of(options).values()


def _has_only_outside_engines(options: Options) -> bool:
    has_one = any(who.startswith(OUTSIDE) for who in seats_of(options).values())
    return has_one and not _has_our_computer(options)


OPPONENT_OPTIONS = (
    Option(
        OPPONENT,
        None,
        choices=tuple(each.name for each in LADDER.opponents),
        metavar="NAME",
        asked=_has_our_computer,
    ),
    *skill_options(asked=_has_only_outside_engines),
)


def with_opponent_seated(chosen: Options) -> Options:
    """Naming an opponent and no side means playing White against it."""
    is_unseated = chosen.get(OPPONENT) and not chosen.keys() & {"white", "black"}
    return {**chosen, "black": COMPUTER} if is_unseated else chosen


def with_opponents_skill(chosen: Options) -> Options:
    """A named opponent overrules `--skill`, but is nothing to an outside engine."""
    if _has_only_outside_engines(chosen):
        return {**chosen, OPPONENT: None}
    opponent = LADDER.named(chosen.get(OPPONENT))
    return {**chosen, "skill": opponent.skill, "skills": None} if opponent else chosen
