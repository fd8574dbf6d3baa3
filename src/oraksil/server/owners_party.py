"""The party that `oraksil party` makes before any browser has come."""

import secrets
from sqlite3 import Connection

from oraksil.arcade.party import evenings, playlist
from oraksil.arcade.players.names import free_name
from oraksil.server.http.context import AppContext
from oraksil.storage.tables import parties, players

_LOOKED_BACK = 10


async def make_owners_party(app: AppContext, owners_name: str) -> tuple[str, str]:
    """Its code, and that of the last party that the owner began if it is not over, or else ""."""

    def owners_account(db: Connection) -> int:
        if account := players.owner(db):
            return account
        # Nobody is told this token. The owner's browser gets one of its own for the key.
        name, token = free_name(db, owners_name), secrets.token_urlsafe()
        account = players.add(db, name, token, is_owner=True).id
        players.revoke_other_tokens(db, account, "")
        return account

    plans = playlist.rounds_of(evenings.EVENINGS[evenings.USUAL].playlist)
    owner = await app.batcher.write(owners_account)
    latest = app.batcher.read(lambda db: parties.latest(db, owner, _LOOKED_BACK))
    last = next((row for row in latest if row.has_begun and row.host == owner), None)
    return await app.parties.make(owner, plans), last.code if last and not last.is_over else ""
