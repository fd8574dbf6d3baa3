"""What a finished match means to one who was there: their rank, the high scores and the replay."""

import re
from sqlite3 import Connection

from oraksil import wire
from oraksil.arcade.daily import dares, today
from oraksil.arcade.outcome import mood, next_skill, place_in_words, rating_changes
from oraksil.arcade.training.reviews import can_review
from oraksil.core.message import Message, Refusal
from oraksil.server.routes import replays
from oraksil.server.table.table import Table
from oraksil.storage.database.connection import Work
from oraksil.storage.tables import records, room_records
from oraksil.storage.tables.players import Player
from oraksil.storage.tables.records import Record
from oraksil.text.translator import Translator

_HIGH_SCORES = 7


def read(db: Connection, table: Table, player: Player, text: Translator) -> wire.Json:
    arrangement, match, log = table.arrangement, table.match, table.match.log()
    if (match_id := arrangement.match_id) is None:
        return {}
    seat = arrangement.seat_of(player.id)
    has_standing = seat and (match.game.real_time or mood(table.room, table.held_to(seat)) == "won")
    dared = dares.comparison(log, table.room.seating)
    is_harder = seat and arrangement.is_alone and match.computer_seats
    return {
        "replay": replays.key_of(db, match_id),
        "can_review": can_review(log),
        "next_skill": next_skill(table.room) if is_harder else None,
        "standing": _standing(db, table, player, match_id) if has_standing and not dared else None,
        "news": [
            text(each) for each in ([dared] if dared else rating_changes(db, table.room, match_id))
        ],
        "challenge": seat and dares.code_of(log, table.room.seating),
        "is_daily": bool(seat and today.is_official(match)),
        "high_scores": [
            {"name": each.name, "score": each.score, "is_this": each.match_id == match_id}
            for each in _high_scores(db, table)
        ],
    }


def _standing(db: Connection, table: Table, player: Player, match_id: int) -> Message | None:
    def place(among: Connection) -> Message | None:
        return place_in_words(among, table.match, match_id)

    if table.arrangement.is_home:
        return place(db)
    if player.is_owner:  # Their Records page is this computer's, to which no room adds.
        return None
    return room_records.of_player(db, player.id, table.match.game.name, place)


def _high_scores(db: Connection, table: Table) -> list[Record]:
    """For a game whose records are signed. All the rooms of a server share one table."""
    game, result = table.match.game, table.match.log().result
    if result is None or result.name is None:
        return []

    def best(among: Connection) -> list[Record]:
        return records.ranking(among, game, result.category, _HIGH_SCORES)

    if table.arrangement.is_home:
        return best(db)
    return room_records.of_the_best(db, game, result.category, best)


def signing(table: Table, player: Player, typed: str) -> Work[None]:
    arrangement, result = table.arrangement, table.match.log().result
    match_id, initials = arrangement.match_id, typed.strip().upper()
    if not (arrangement.seat_of(player.id) and match_id and result and result.name):
        raise Refusal("forbidden", "server.refused.no-seat")
    if not re.fullmatch("[A-Z]{3}", initials):
        raise Refusal("name", "server.refused.initials")
    sign = records.sign if arrangement.is_home else room_records.sign
    return lambda db: sign(db, match_id, initials)
