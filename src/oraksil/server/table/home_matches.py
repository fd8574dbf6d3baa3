"""A home match is kept in the owner's library, where the console and the window may play on."""

from sqlite3 import Connection

from oraksil import registry
from oraksil.arcade.arcade import checked
from oraksil.arcade.room import Room
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.storage.tables import matches


def load_match(db: Connection, match_id: int) -> matches.Loaded:
    if not matches.exists(db, match_id):
        raise Refusal("code", "server.refused.match")
    return matches.load(db, match_id)


def resumed(loaded: matches.Loaded) -> Match:
    return Match.restore(registry.load(loaded.log.game), checked(loaded).log)


def save_match(
    db: Connection, room: Room, stored: matches.Stored | None, *, began_ranked: bool
) -> matches.Stored | None:
    """Saves only what has changed here. If the console has played on, a save would make a copy."""
    log = room.match.log()
    if stored and (stored.actions, stored.assisted) == (log.actions, log.assisted):
        return stored
    return matches.save(db, log, stored, room.seating, began_ranked=began_ranked)


def was_changed_elsewhere(db: Connection, stored: matches.Stored) -> bool:
    return matches.revision_of(db, stored.id) != stored.revision
