"""The daily challenges and the dares of this computer's current player."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.daily import daily
from oraksil.arcade.daily.daily import Overview, Report
from oraksil.arcade.players import people
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.storage.tables import listings

if TYPE_CHECKING:
    from oraksil.arcade.daily.dare_results import DareStanding
    from oraksil.arcade.room import Room


_SETTING = "pars"
_LATEST_MATCHES = 10
_LATEST_DARES = 3


def overview(arcade: Arcade, date: str | None = None) -> Overview:
    seen = arcade.store.peek(lambda db: daily.overview(db, people.current_id(db), date), None)
    return seen or daily.overview(None, None, date)


def begin(arcade: Arcade, game: str, date: str) -> "Room":
    """Or go on with the first try, if it was left."""
    match, arcade.company = daily.match_of(game, date), None
    if first := overview(arcade, date).tries[game]:
        if first.match_id and first.score is None:
            with suppress(Refusal):  # It has been deleted.
                return arcade.resume(first.match_id)
        match.assisted = True
    return arcade.host(match)


def par(arcade: Arcade, game: str, date: str) -> int:
    """It takes up to a few seconds, so those of the latest date are remembered."""
    stored = arcade.store.settings().get(_SETTING)
    known = stored if isinstance(stored, dict) and stored.get("date") == date else {"date": date}
    if type(known.get(game)) is not int:
        known[game] = daily.par(game, date)
        arcade.store.remember(_SETTING, known)
    return int(known[game])


def report(arcade: Arcade, room: "Room") -> Report:
    bots = par(arcade, room.game.name, str(room.match.occasion.daily))
    return daily.report(room, bots, overview(arcade).streak)


def first_report(arcade: Arcade, game: str, date: str) -> Report | None:
    """None until the first try is finished."""
    seen = overview(arcade, date)
    is_done = seen.state(game) == "done"
    return report_of(arcade, seen, game, par(arcade, game, date)) if is_done else None


def report_of(arcade: Arcade, seen: Overview, game: str, par: int) -> Report:
    """Of a first try that is finished."""
    first = seen.tries[game]
    assert first
    marks: Sequence[str] = ()
    with suppress(Refusal):  # Its match may have been deleted.
        match = Match.restore(registry.load(game), arcade.load(first.match_id or 0).log)
        marks = registry.challenge_part(game).marks(match.view()) if match.over else ()
    return Report(game, seen.date, first.score or 0, par, not first.assisted, marks, seen.streak)


def latest_code(arcade: Arcade) -> str | None:
    """That of the current player's latest match which a friend could play again."""
    from oraksil.arcade.daily import dares

    latest = arcade.store.peek(lambda db: listings.listing(db, _LATEST_MATCHES), ())
    player = arcade.store.peek(people.current_id, None)
    for match in reversed(latest):
        with suppress(Refusal):
            log, stored, _ = arcade.load(match.id)
            is_own = any(who.is_person and who.player == player for _, who, _ in stored.seating)
            if is_own and (code := dares.code_of(log, stored.seating)):
                return code
    return None


def dare_standing(arcade: Arcade, dare: Match) -> "DareStanding":
    from oraksil.arcade.daily import dare_results

    seen = arcade.store.peek(
        lambda db: dare_results.standing(db, dare, people.current_id(db)), None
    )
    return seen or dare_results.standing(None, dare, None)


def begin_dare(arcade: Arcade, dare: Match) -> "Room":
    """Or go on with the first try, if it was left."""
    if match_id := dare_standing(arcade, dare).unfinished_try:
        with suppress(Refusal):  # It is waiting in a room of the server.
            return arcade.resume(match_id)
    return arcade.host_alone(dare)


def answered_dares(arcade: Arcade) -> "list[DareStanding]":
    """The latest of the current player's that someone has answered."""
    from oraksil.arcade.daily import dare_results

    found = arcade.store.peek(
        lambda db: dare_results.answered(db, people.current_id(db), _LATEST_DARES), None
    )
    return list(found.values()) if found else []
