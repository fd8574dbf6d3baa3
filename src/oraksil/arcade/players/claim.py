"""Putting a name to what was played here without one."""

from contextlib import suppress
from sqlite3 import Connection

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.core.message import Message, Refusal
from oraksil.core.player import Player
from oraksil.core.seating import Occupant
from oraksil.storage.tables import (
    bests,
    dailies,
    listings,
    matches,
    practice_items,
    records,
    seats,
    tally,
)


def question(arcade: Arcade, player: Player) -> Message:
    return Message("players.claim-question", name=player.name, count=len(_unclaimed(arcade)))


def claim(arcade: Arcade, player: Player) -> Message:
    """Matches of one person, counted in the order of their playing; and imported scores."""
    found, games = _unclaimed(arcade), registry.names()

    def hand_over(db: Connection) -> None:
        for match_id in found:
            with suppress(Refusal):  # A damaged match stays nobody's.
                _put_name_to(db, match_id, player)
        for game in games:
            for score in records.imported(db, game):
                bests.add(db, player.id, registry.load(game), score)
            records.claim_imported(db, game, player.id)
        dailies.hand_over(db, player.id)
        practice_items.hand_over(db, None, player.id)

    arcade.store.database.write(hand_over)
    return Message("players.claimed", name=player.name, count=len(found))


def _unclaimed(arcade: Arcade) -> list[int]:
    for match_id in arcade.store.database.read(listings.unseated):
        with suppress(Refusal):
            arcade.seating(match_id)
    return arcade.store.database.read(listings.unclaimed)


def _put_name_to(db: Connection, match_id: int, player: Player) -> None:
    log, stored, _ = matches.load(db, match_id)
    named = Occupant(name=player.name, player=player.id)
    seating = tuple(
        each._replace(occupant=named) if each.occupant.is_person else each
        for each in stored.seating
    )
    own_try = (date := log.occasion.daily) and dailies.find(db, player.id, date, log.game)
    if not own_try or own_try.match_id == match_id:
        tally.add(db, match_id, log, seating, began_ranked=stored.began_ranked)
    seats.write(db, match_id, seating)
