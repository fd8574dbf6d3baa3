"""A home match is kept in the owner's library, where the console and the window may play on."""

from sqlite3 import Connection

from oraksil import registry
from oraksil.arcade.arcade import checked
from oraksil.arcade.room import Room
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.storage import matches


def take_down(db: Connection, match_id: int) -> matches.Loaded:
    if not matches.exists(db, match_id):
        raise Refusal("code", "server.refused.match")
    return matches.load(db, match_id)


def resumed(loaded: matches.Loaded) -> Match:
    return Match.restore(registry.load(loaded.log.game), checked(loaded).log)


def put_back(
    db: Connection, room: Room, stored: matches.Stored | None, *, began_ranked: bool
) -> matches.Stored | None:
    """Only if it has changed here. To save it while the console plays on would fork it."""
    log = room.match.log()
    if stored and (stored.actions, stored.assisted) == (log.actions, log.assisted):
        return stored
    return matches.save(db, log, stored, room.seating, began_ranked=began_ranked)


def has_moved_on(db: Connection, stored: matches.Stored) -> bool:
    return matches.revision_of(db, stored.id) != stored.revision
