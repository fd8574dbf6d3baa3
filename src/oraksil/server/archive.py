"""Where a room's match goes once it is over: to the library, and to each player's results."""

from sqlite3 import Connection

from oraksil.arcade.outcome import mood
from oraksil.arcade.room import Room
from oraksil.server.arrangement import Arrangement
from oraksil.storage import matches, room_records, rooms


def add(db: Connection, room: Room, arrangement: Arrangement) -> int:
    """Returns its number in the library."""
    log, payoffs = room.match.log(), room.match.payoffs
    match_id = matches.add_from_room(db, log, room.seating)
    rooms.note_players(db, match_id, arrangement.players)
    for seat, player in arrangement.players.items():
        if result := log.result:
            if payoffs and len(payoffs) > 1 and not (arrangement.is_shared or room.game.real_time):
                # The rules' result is that of whoever did best.
                score = result.score if room.game.ranking.wins_only else payoffs[seat]
                result = result._replace(score=score, won=mood(room, seat) == "won")
            room_records.add(db, match_id, player, log.game, result, assisted=log.assisted)
    return match_id
