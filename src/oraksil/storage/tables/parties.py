"""A server's parties, and who is in them."""

from sqlite3 import Connection
from typing import Literal, NamedTuple

from oraksil.core.player import PlayerId

Status = Literal["playing", "left", "removed"]


class Member(NamedTuple):
    id: int
    """The account with which they joined. It stays, even if that is merged into another."""
    account: int
    player: PlayerId
    name: str
    alias: str | None
    """The name that the host has given them, for this party alone."""
    status: Status
    place: int = 1
    points: int = 0

    @classmethod
    def joining(cls, account: int, player: PlayerId, name: str) -> "Member":
        return cls(account, account, player, name, None, "playing")


class PartyRow(NamedTuple):
    code: str
    host: int
    record: str
    """A `PartyRecord`, as JSON."""
    elapsed: float
    """The seconds for which its latest round has run."""
    is_over: bool
    has_begun: bool
    updated_at: float = 0


_COLUMNS = "code, host, record, elapsed, over, has_begun, updated_at"


def exists(db: Connection, code: str) -> bool:
    return db.execute("SELECT 1 FROM parties WHERE code = ?", (code,)).fetchone() is not None


def read(db: Connection, code: str) -> PartyRow | None:
    row = db.execute(f"SELECT {_COLUMNS} FROM parties WHERE code = ?", (code,)).fetchone()
    return row and PartyRow(*row)


def write(db: Connection, row: PartyRow, members: list[Member]) -> None:
    db.execute(f"REPLACE INTO parties ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    db.executemany(
        "REPLACE INTO party_members VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (row.code, m.id, number, m.account, m.player, m.alias, m.status, m.place, m.points)
            for number, m in enumerate(members)
        ),
    )


def write_elapsed(db: Connection, code: str, seconds: float) -> None:
    db.execute("UPDATE parties SET elapsed = ? WHERE code = ?", (seconds, code))


def members_of(db: Connection, code: str) -> list[Member]:
    """In the order in which they joined, with the names that they have now."""
    query = """SELECT member.id, account, player, coalesce(alias, name, '?'), alias, status, place,
        points FROM party_members AS member
        LEFT JOIN players ON players.id = coalesce(player, account)
        WHERE code = ? ORDER BY number"""
    return [Member(*row) for row in db.execute(query, (code,))]


def has_member(db: Connection, code: str, account: int) -> bool:
    query = "SELECT 1 FROM party_members WHERE code = ? AND account = ?"
    return db.execute(query, (code, account)).fetchone() is not None


def latest(db: Connection, account: int | None, most: int) -> list[PartyRow]:
    """Those that an account hosts, is in or has a result in; with None, all. Without records."""
    own = """host = ?1 OR code IN (
        SELECT code FROM party_members WHERE account = ?1
        AND (status = 'playing' OR status = 'left' AND place AND parties.over))"""
    query = f"""SELECT code, host, '', elapsed, over, has_begun, updated_at FROM parties
        WHERE {"?1 IS NULL" if account is None else own} ORDER BY updated_at DESC LIMIT ?2"""
    return [PartyRow(*row) for row in db.execute(query, (account, most))]


def delete(db: Connection, code: str) -> None:
    for table in ("party_members", "parties"):
        db.execute(f"DELETE FROM {table} WHERE code = ?", (code,))


def delete_unplayed(db: Connection, before: float) -> None:
    query = "SELECT code FROM parties WHERE NOT has_begun AND updated_at < ?"
    for (code,) in db.execute(query, (before,)).fetchall():
        delete(db, code)


def merge_players(db: Connection, source: int, target: int) -> None:
    """Where both were members, both rows stay, so that nobody else's place changes."""
    for statement in (
        "UPDATE party_members SET player = ?2 WHERE player = ?1",
        "UPDATE party_members SET account = ?2 WHERE account = ?1",
        "UPDATE parties SET host = ?2 WHERE host = ?1",
    ):
        db.execute(statement, (source, target))


def forget_player(db: Connection, player: int) -> None:
    """Their points stay, without a name. They are in no later round."""
    db.execute(
        """UPDATE party_members SET (player, alias) = (NULL, '?'),
        status = CASE status WHEN 'playing' THEN 'left' ELSE status END
        WHERE player = ?1 OR account = ?1""",
        (player,),
    )
