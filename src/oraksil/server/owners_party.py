"""The party that `oraksil party` opens before any browser has come."""

import secrets
from sqlite3 import Connection

from oraksil.arcade.party import evenings, playlist
from oraksil.arcade.players.names import free_name
from oraksil.server.http.context import AppContext
from oraksil.storage.tables import parties, players

_LOOKED_BACK = 10
_SAME_EVENING_SECONDS = 3 * 60 * 60


async def owners_party(app: AppContext, owners_name: str) -> tuple[str, bool]:
    """Its code, and whether it goes on from before.

    Someone whose server has stopped in mid-evening types the same command again, and their guests'
    phones come back to the party that they were in.
    """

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
    last = next((row for row in latest if row.host == owner), None)
    if last and not last.is_over and app.clock.now() - last.updated_at < _SAME_EVENING_SECONDS:
        return last.code, last.has_begun
    return await app.parties.make(owner, plans), False
