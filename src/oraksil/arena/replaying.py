"""A tournament's game as a page replays it."""

from contextlib import suppress

from oraksil import registry
from oraksil.arena.played import Played
from oraksil.core.message import Refusal
from oraksil.core.replay import Replay
from oraksil.storage.store import Store
from oraksil.storage.tables import matches


def replay_of(store: Store, game: Played) -> Replay | None:
    """None if it had no action, or has been deleted from the library."""
    log, seating = game.log, game.seating
    if log is None and (match_id := game.match_id):
        with suppress(Refusal):
            log, stored, _ = store.database.read(lambda db: matches.load(db, match_id))
            seating = stored.seating
    if not (log and log.actions):
        return None
    described = registry.load(log.game)
    return Replay(described, log._replace(options=described.with_defaults(log.options)), seating)
