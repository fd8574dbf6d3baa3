"""The matches of a dare: the sender's own, and each player's tries at it.

They all have the dare's seed, which is indexed, so a dare needs no table of its own.
"""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from oraksil.core.player import PlayerId
from oraksil.storage.tables import seats

_LATEST_MATCHES = 300
"""How far back a player's matches are searched for ones that someone has answered."""
_TO_BEAT = "CASE WHEN json_valid(options) THEN json_extract(options, '$.to_beat') END"
_SAME_SEED = """matches INDEXED BY own_seeds CROSS JOIN seats ON match_id = id
    WHERE seed = ? AND fingerprint IS NULL AND game = ? AND kind = 'person'"""


class Played(NamedTuple):
    """A match with a dare's seed, and the person who played it."""

    match_id: int
    player: PlayerId
    name: str | None
    payoff: int | None
    """None until the match has ended."""
    hosted: bool
    has_begun: bool

    def is_by(self, player: PlayerId) -> bool:
        """A seat with no player is this computer's nameless one, unless a guest sat in it."""
        return self.player == player and (player is not None or not self.hosted)


def originals(db: Connection, game: str, seed: int) -> list[Played]:
    """The finished matches from which a dare with this seed may have been made."""
    return _select(db, f"over AND NOT assisted AND {_TO_BEAT} IS NULL", str(seed), game)


def finished(db: Connection, game: str, seed: int, to_beat: int) -> list[Played]:
    """Everyone's tries, in the order in which they ended."""
    return _select(db, f"over AND {_TO_BEAT} = ?", str(seed), game, to_beat)


def first(db: Connection, game: str, seed: int, to_beat: int, player: PlayerId) -> Played | None:
    """The first try that the player finished, or else one that they can go on with."""
    tries = _select(db, f"player IS ? AND {_TO_BEAT} = ?", str(seed), game, player, to_beat)
    return next((each for each in tries if each.is_by(player)), None)


def played_again(db: Connection, player: PlayerId, games: Iterable[str]) -> list[int]:
    """Those of a player's latest matches whose seed a finished match shares, the latest first."""
    if player is not None:
        query = "SELECT match_id FROM seats WHERE player = ? ORDER BY match_id DESC LIMIT ?"
        return _with_shared_seed(db, query, player)
    query = """SELECT match_id FROM records INDEXED BY histories
        WHERE game = ? AND NOT scripted AND NOT hosted ORDER BY id DESC LIMIT ?"""
    found = (match_id for game in games for match_id in _with_shared_seed(db, query, game))
    return sorted(found, reverse=True)


def _with_shared_seed(db: Connection, latest: str, value: object) -> list[int]:
    query = f"""SELECT id FROM matches AS own WHERE id IN ({latest}) AND over AND NOT assisted
        AND EXISTS (SELECT 1 FROM matches INDEXED BY own_seeds
            WHERE seed = own.seed AND fingerprint IS NULL AND id != own.id AND game = own.game
            AND over AND {_TO_BEAT} IS NOT NULL)
        ORDER BY id DESC"""
    return [match_id for (match_id,) in db.execute(query, (value, _LATEST_MATCHES))]


def _select(db: Connection, condition: str, *values: object) -> list[Played]:
    # A record is added when its match ends, so the records' numbers tell which ended first.
    query = f"""SELECT id, player, CAST({seats.NAME} AS TEXT),
        CASE WHEN over THEN CAST(payoff AS INTEGER) END, hosted,
        EXISTS (SELECT 1 FROM actions WHERE actions.match_id = matches.id) AS has_begun
        FROM {_SAME_SEED} AND {condition}
        ORDER BY over DESC, has_begun DESC,
        (SELECT records.id FROM records WHERE records.match_id = matches.id), id"""
    return [Played(*row) for row in db.execute(query, values)]
