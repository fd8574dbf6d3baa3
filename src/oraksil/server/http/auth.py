"""Who is asking, and whether they may: hosts, origins, tokens, the owner's key, and rates."""

import ipaddress
import secrets
from collections.abc import Callable, Collection
from functools import partial
from sqlite3 import Connection
from urllib.parse import urlsplit

from oraksil.arcade.players import people
from oraksil.arcade.players.names import free_name
from oraksil.core.message import Refusal
from oraksil.core.options import Options
from oraksil.core.seating import Seating
from oraksil.server.caller import Caller
from oraksil.server.limits import TokenBuckets, too_much
from oraksil.server.services import Services
from oraksil.storage.tables import dailies, players

_PASS_SECONDS = 600


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Auth:
    """Only a token proves who someone is. Many may share an address, so that only sets rates."""

    def __init__(self, services: Services, names: Collection[str], public_url: str) -> None:
        self._limits, self._clock, self._batcher, _ = limits, clock, _, _ = services
        self.owners_key = secrets.token_urlsafe(24)
        """It works once, since a browser's command line shows it. It is stored nowhere."""
        self.on_new_key: Callable[[], object] = lambda: None
        self.wrong_codes = TokenBuckets(limits.wrong_codes, clock)
        self._new_guests = TokenBuckets(limits.new_guests, clock)
        self._new_rooms = TokenBuckets(limits.new_rooms, clock)
        self._own_rooms = TokenBuckets(limits.new_rooms_a_guest, clock)
        self._passes: dict[int, tuple[bytes, float]] = {}
        """For each guest, the digest of their latest pass and when it expires."""
        self._public_url = public_url
        self._names = {"localhost", urlsplit(public_url).hostname, *map(str.lower, names)} - {None}

    def address_of(self, remote: str | None, forwarded_for: str) -> str | None:
        """Behind the owner's own proxy, the visitor's address is the last one that it has added."""
        last_hop = forwarded_for.rpartition(",")[2].strip()
        return last_hop if self._public_url and last_hop and is_loopback(remote or "") else remote

    def check_site(self, host: str | None, origin: str | None) -> None:
        """A page of another site must not use a visitor's browser to reach this server."""
        host = "localhost" if host is None else host.lower()
        if not self._is_ours(host):
            raise Refusal("host", "server.refused.host", host=host)
        own = (f"http://{host}", f"https://{host}", self._public_url or None)
        if origin is not None and origin.lower() not in own:
            raise Refusal("origin", "server.refused.origin")

    def _is_ours(self, host: str) -> bool:
        """Any IP address is safe. Another site could only point a name of its own at us."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ipaddress.ip_address(name))
        except ValueError:
            return False

    def check_spoilers(
        self, viewer: Caller | None, game: str, options: Options, seating: Seating
    ) -> None:
        """Refuses a try at today's challenge to whoever has not finished their own."""
        if dailies.is_todays(options):
            if viewer is None:
                raise Refusal("forbidden", "daily.no-spoilers")
            shown = game, options, seating
            self._batcher.read(lambda db: dailies.check_spoilers(db, *shown, viewer.player))

    def check_room_rate(self, maker: Caller, address: str | None) -> None:
        if not (self._own_rooms[maker.account].take() and self._new_rooms[address].take()):
            raise too_much("new-rooms")

    def caller_of(self, token: str) -> Caller:
        def read(db: Connection) -> Caller:
            if (account := players.holder_of(db, token)) is None:
                raise Refusal("token", "server.refused.token")
            if account.id != players.owner(db):
                return Caller("guest", account.id, account.name, account.id)
            player = people.current(db)
            return Caller("owner", account.id, (player or account).name, player and player.id)

        return self._batcher.read(read)

    # Each of the next three returns a new token.

    async def admit_guest(self, name: str, address: str | None) -> str:
        if not self._new_guests[address].take():
            raise too_much("new-guests")
        if self._batcher.read(players.count) >= self._limits.guests:
            raise too_much("guests")
        token = secrets.token_urlsafe(24)
        await self._batcher.write(lambda db: players.add(db, free_name(db, name), token))
        return token

    async def admit_owner(self, key: str, name: str) -> str:
        def admit(db: Connection) -> None:
            if owner := players.owner(db):
                players.add_token(db, owner, token)
            else:
                players.add(db, free_name(db, name), token, is_owner=True)

        if not secrets.compare_digest(players.digest(key), players.digest(self.owners_key)):
            raise Refusal("token", "server.refused.key")
        token, self.owners_key = secrets.token_urlsafe(24), secrets.token_urlsafe(24)
        self.on_new_key()
        await self._batcher.write(admit)
        return token

    async def admit_pass(self, key: str) -> str:
        digest, token = players.digest(key), secrets.token_urlsafe(24)
        for guest, (issued, expires) in self._passes.items():
            if issued == digest and self._clock.monotonic() < expires:
                del self._passes[guest]
                await self._batcher.write(partial(players.add_token, player_id=guest, token=token))
                return token
        raise Refusal("token", "players.pass-spent")

    def issue_pass(self, guest: Caller) -> str:
        """A key with which another device can sign in as this guest, once."""
        if guest.is_owner:
            raise Refusal("forbidden", "server.refused.owners-pass")
        key = secrets.token_urlsafe(16)
        self._passes[guest.account] = players.digest(key), self._clock.monotonic() + _PASS_SECONDS
        return key

    async def sign_out_others(self, account: int, token: str) -> int:
        """Returns how many other browsers and consoles could sign in to this account."""
        self._passes.pop(account, None)
        return await self._batcher.write(lambda db: players.revoke_other_tokens(db, account, token))

    def forget_full_buckets(self) -> None:
        for each in (self._new_guests, self._new_rooms, self._own_rooms, self.wrong_codes):
            each.forget_full()
