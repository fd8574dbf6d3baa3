"""Where a room's match goes once it is over: to the library, and to each player's results."""

from sqlite3 import Connection

from oraksil.arcade.room import Room
from oraksil.core.outcomes import own_result
from oraksil.server.table.state import TableState
from oraksil.storage.tables import dailies, matches, room_records, rooms, tally


def add(db: Connection, room: Room, arrangement: TableState, code: str) -> int:
    """Returns its number in the library."""
    log, seating = room.match.log(), room.seating
    date = log.occasion.daily
    first_try = date and dailies.find(db, arrangement.maker, date, log.game)
    began_ranked = arrangement.began_ranked
    if first_try and first_try.room != code:
        log, began_ranked = log._replace(assisted=True), False
    match_id = matches.add_hosted(db, log, seating, began_ranked=began_ranked)
    rooms.note_players(db, match_id, arrangement.players)
    if arrangement.never_acted and not room.game.real_time:  # It was no game, and counts nowhere.
        return match_id
    dailies.note(db, log, seating, match_id, code)
    tally.add(db, match_id, log, seating, began_ranked=began_ranked)
    for sitting in () if log.occasion.puzzle else seating:
        if (player := arrangement.players.get(sitting.seat)) and (result := log.result):
            if not arrangement.is_shared:
                result = own_result(room.game, result, seating, sitting)
            room_records.add(db, match_id, player, log.game, result, assisted=log.assisted)
    return match_id
