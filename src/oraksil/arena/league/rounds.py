"""A league's rounds, as they are stored and read again."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple, cast

import msgspec

from oraksil.arena.entrants import Entrant
from oraksil.arena.plan import Fixture, Plan
from oraksil.arena.played import UNENDED, Forfeit, Played
from oraksil.arena.tournament import Tournament
from oraksil.core.message import Message, Refusal
from oraksil.protocol import codec
from oraksil.storage.tables import leagues
from oraksil.storage.tables.leagues import Entry, League, RoundRow


class Round(NamedTuple):
    league: League
    number: int
    row: RoundRow
    entries: Sequence[Entry]
    tournament: Tournament

    @property
    def title(self) -> Message:
        return Message("league.round-title", name=self.league.name, number=self.number)


class _StoredGame(msgspec.Struct):
    fixture: Fixture
    marks: list[int | None]
    forfeits: list[Forfeit | None]
    seconds: list[float]


def rounds_of(db: Connection, league: League) -> list[Round]:
    found = []
    for number, row in enumerate(leagues.rounds_of(db, league.id), 1):
        entries = leagues.entries_of(db, row.id)
        entrants = [
            Entrant(each.typed, cast(Any, each.kind), each.detail, league_name=each.name)
            for each in entries
        ]
        bosses = {place: each.first_boss for place, each in enumerate(entries) if each.first_boss}
        plan = Plan(league.game, league.typed, entrants, *row.terms, bosses)
        games = [_read(*each) for each in leagues.games_of(db, row.id)]
        tournament = Tournament(plan, games, row.seconds_spent)
        tournament.is_over = row.is_over
        found.append(Round(league, number, row, entries, tournament))
    return found


def as_stored(game: Played) -> str:
    marks = [None if mark == UNENDED else int(mark) for mark in game.marks]
    return codec.encode(
        _StoredGame(game.fixture, marks, [*game.forfeits], [*game.seconds])
    ).decode()


def _read(stored: str, match_id: int | None) -> Played:
    try:
        game = msgspec.json.decode(stored, type=_StoredGame)
    except msgspec.DecodeError:
        raise Refusal("storage", "league.refused.damaged") from None
    marks = [UNENDED if mark is None else mark for mark in game.marks]
    return Played(game.fixture, marks, game.forfeits, game.seconds, match_id=match_id)
