"""Adding a backup's matches, each once, and bringing those up to date that have gone on there.

A match has no name of its own. But its revision is random, changes with each action and is kept
by every copy, so two matches with one revision are the same.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from sqlite3 import Connection

from oraksil import registry
from oraksil.core.message import Refusal
from oraksil.storage.backup.copying import Numbers, Row, insert, rows_of
from oraksil.storage.tables import matches, tally
from oraksil.storage.tables.matches import Loaded

_COUNTS_AN_UNKNOWN_MATCH = """SELECT 1 FROM standings WHERE player = ?1 AND game = ?2
    AND won + drawn + lost > (SELECT count(*) FROM (
        SELECT seed FROM seats CROSS JOIN matches ON id = match_id
        WHERE player = ?1 AND game = ?2 AND tallied
        UNION SELECT seed FROM deleted_matches WHERE player = ?1 AND game = ?2
    ))"""


@dataclass
class Counts:
    added: int = 0
    went_on: int = 0
    known: int = 0
    damaged: int = 0


def unchanged(db: Connection, source: Connection) -> dict[int, int]:
    """The backup's numbers of the matches that are here just as they are there, with ours."""
    query = "SELECT coalesce(fingerprint, revision), id FROM matches"
    own = dict(db.execute(query).fetchall())
    return {number: own[key] for key, number in source.execute(query) if key in own}


def merge(db: Connection, source: Connection, numbers: Numbers) -> Counts:
    """In the order of play, so that ratings move as they did. Fills in `numbers.matches`."""
    merging = _Merging(db, source, numbers)
    for row in rows_of(source, "matches", "NOT withheld ORDER BY played_at, id"):
        db.execute("SAVEPOINT one_match")
        try:
            merging.take(row)
        except (Refusal, LookupError, TypeError, ValueError):  # Its rows hold what no game accepts.
            db.execute("ROLLBACK TO one_match")
            merging.counts.damaged += 1
        db.execute("RELEASE one_match")
    return merging.counts


class _Merging:
    def __init__(self, db: Connection, source: Connection, numbers: Numbers) -> None:
        self._db, self._source, self._numbers = db, source, numbers
        self._paired = set(numbers.matches.values())
        self.counts = Counts()

    def take(self, row: Row) -> None:
        if known := self._numbers.matches.get(row["id"]):
            self._take_claims(row, known)
            return
        theirs = matches.load(self._source, row["id"])
        if not all(isinstance(each.payoff, int | None) for each in theirs.stored.seating):
            raise TypeError
        alike = [] if row["fingerprint"] else list(self._with_the_same_start(theirs))
        same = (each for each in alike if _is_same_match(each, theirs))
        own = next((each for each in same if not self._were_played_apart(each, theirs, row)), None)
        if own is None:
            number = self._copy(row, None, is_unranked=not self._keeps_its_rank(theirs, alike))
            self.counts.added += 1
        elif len(_plays(theirs)) > len(_plays(own)):
            had_help = own.log.assisted and not theirs.log.assisted
            number = self._copy(row, own.stored.id, is_unranked=had_help)
            self.counts.went_on += 1
        else:
            self._take_claims(row, number := own.stored.id)
        self._numbers.matches[row["id"]] = number
        self._paired.add(number)

    def _take_claims(self, row: Row, number: int) -> None:
        """Of a match that is here already. It may have been played without a name, and got one."""
        has_changed = False
        for seat in rows_of(self._source, "seats", "match_id = ? AND player", row["id"]):
            claim = """UPDATE seats SET player = ?1 WHERE match_id = ?2 AND number = ?3 AND ?1
                AND kind = 'person' AND player IS NULL AND name IS NULL"""
            values = self._numbers.players.get(seat["player"]), number, seat["number"]
            has_changed |= bool(self._db.execute(claim, values).rowcount)
        if has_changed:
            self._count(row, number)
        self.counts.known += 1

    def _keeps_its_rank(self, theirs: Loaded, alike: Sequence[Loaded]) -> bool:
        """Two matches with the same secrets and dice give each other away, so one loses its rank.

        That is the one from the backup, unless it alone was played to its end. A daily challenge
        or a dare that was begun here stays the first try in any case.
        """
        is_the_only_end = theirs.log.over and not any(each.log.over for each in alike)
        if not is_the_only_end or theirs.log.occasion.has_one_try:
            return not alike
        for each in alike:
            unrank = "UPDATE matches SET assisted = 1, began_ranked = 0 WHERE id = ?"
            self._db.execute(unrank, (each.stored.id,))
        return True

    def _with_the_same_start(self, theirs: Loaded) -> Iterator[Loaded]:
        """Those that the same people have begun here, and that the backup does not have too."""
        query = """SELECT id FROM matches INDEXED BY own_seeds
            WHERE seed = ? AND fingerprint IS NULL AND game = ? ORDER BY action_count DESC"""
        log = theirs.log
        for (number,) in self._db.execute(query, (str(log.seed), log.game)).fetchall():
            with suppress(Refusal):  # It is damaged, or withheld in a room.
                own = matches.load(self._db, number)
                is_alike = own.log.options == log.options and self._has_same_people(own, theirs)
                if is_alike and number not in self._paired:
                    yield own

    def _were_played_apart(self, own: Loaded, theirs: Loaded, row: Row) -> bool:
        """Two people may play a dare or a daily challenge with the very same moves.

        If only one of the two tries has a player, the other may be anyone's, so both are kept.
        Nor can a guest's match be the start or the rest of one that was played without guests.
        """
        named = [[bool(who.player) for _, who, _ in each.stored.seating] for each in (own, theirs)]
        if theirs.log.occasion.has_one_try and named[0] != named[1]:
            return True
        is_hosted = any(rows_of(self._db, "matches", "id = ? AND hosted", own.stored.id))
        return is_hosted != bool(row["hosted"]) and not (own.log.over and theirs.log.over)

    def _has_same_people(self, own: Loaded, theirs: Loaded) -> bool:
        """A seat without a player may have been claimed on the other side."""
        seats = zip(own.stored.seating, theirs.stored.seating, strict=False)
        return all(
            here.player == self._numbers.players.get(there.player)
            for (_, here, _), (_, there, _) in seats
            if here.player and there.player
        )

    def _copy(self, row: Row, replaced: int | None, *, is_unranked: bool) -> int:
        db, players = self._db, self._numbers.players
        has_counted = any(rows_of(db, "matches", "id = ? AND tallied", replaced))
        marks = {"assisted": 1, "began_ranked": 0} if is_unranked else {}
        own = row | marks | {"id": replaced, "tallied": has_counted}
        number = insert(db, "matches", own, "REPLACE")
        assert number
        for table in ("actions", "seats", "records"):
            db.execute(f"DELETE FROM {table} WHERE match_id = ?", (number,))
            for part in rows_of(self._source, table, "match_id = ?", row["id"]):
                people = {
                    key: players.get(part[key]) for key in ("player", "account") if part.get(key)
                }
                insert(db, table, part | marks | people | {"id": None, "match_id": number})
        self._count(row, number)
        return number

    def _count(self, row: Row, number: int) -> None:
        """As it was counted there, unless it has been counted here before, and then deleted."""
        if self._has_counted_here(row):
            self._db.execute("UPDATE matches SET tallied = 1 WHERE id = ?", (number,))
        if row["tallied"] and row["game"] in registry.names():
            log, stored, _ = matches.load(self._db, number)
            tally.add(self._db, number, log, stored.seating, began_ranked=stored.began_ranked)

    def _has_counted_here(self, row: Row) -> bool:
        """Before database 15, a deletion left no note.

        It shows all the same in this arcade's own backup: the match's number is gone, and its
        player's totals count more matches than are here.
        """
        db, game = self._db, row["game"]
        for seat in rows_of(self._source, "seats", "match_id = ? AND player", row["id"]):
            player = self._numbers.players.get(seat["player"])
            its_note = "player = ? AND game = ? AND seed = ?", player, game, row["seed"]
            if any(rows_of(db, "deleted_matches", *its_note)):
                return True
            is_gone = (
                row["tallied"] and player == seat["player"] and matches.was_deleted(db, row["id"])
            )
            if is_gone and db.execute(_COUNTS_AN_UNKNOWN_MATCH, (player, game)).fetchone():
                return True
        return False


def _plays(loaded: Loaded) -> list[str]:
    """One for each tick of a real-time game, whose last action grows while the keys stay held."""
    log = loaded.log
    if log.game not in registry.names():
        return list(log.actions)
    unfolded = map(registry.load(log.game).rules.unfold, log.actions)
    return [play for play, count in unfolded for _ in range(count)]


def _is_same_match(own: Loaded, theirs: Loaded) -> bool:
    """Whether one of them is the other, or an earlier state of it."""
    return all(a == b for a, b in zip(_plays(own), _plays(theirs), strict=False))
