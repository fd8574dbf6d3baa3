"""Who is asking, and whether they may: hosts, origins, tokens, the owner's key, and rates."""

import ipaddress
import secrets
import time
from collections.abc import Callable, Collection
from functools import partial
from sqlite3 import Connection
from urllib.parse import urlsplit

from aiohttp import hdrs, web

from oraksil.arcade.players import people
from oraksil.core.message import Refusal
from oraksil.core.occasion import Occasion
from oraksil.core.options import Options
from oraksil.server.limits import Limits, TokenBuckets, too_much
from oraksil.server.write_batcher import WriteBatcher
from oraksil.storage.tables import dailies, matches, players, puzzles
from oraksil.storage.tables.players import Player
from oraksil.text.translator import LANGUAGES, Translator

OWNERS_FIRST_NAME = "Host"
_PASS_SECONDS = 600

_TRANSLATORS = {language: Translator(language) for language in LANGUAGES}


def public(refusal: Refusal) -> Refusal:
    """A refusal that a guest may see. One from the database would name the owner's files."""
    return Refusal("storage", "server.refused.storage") if refusal.code == "storage" else refusal


def text_for(request: web.Request) -> Translator:
    """By `?lang=`, or else by the browser's list of wishes."""
    wishes = [request.query.get("lang", ""), *request.headers.get("Accept-Language", "").split(",")]
    known = (wish.strip()[:2].lower() for wish in wishes)
    return _TRANSLATORS[next((language for language in known if language in LANGUAGES), "en")]


def token_of(request: web.Request) -> str:
    scheme, _, token = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _holder_of(db: Connection, token: str) -> Player | None:
    if (holder := players.holder_of(db, token)) is None:
        return None
    playing = people.current(db) if holder.is_owner else holder
    return holder._replace(name=playing.name, profile=playing.id) if playing else holder


class Auth:
    """An address proves nothing, since many people may share one. It only sets rates."""

    def __init__(
        self, batcher: WriteBatcher, limits: Limits, names: Collection[str], public_url: str
    ) -> None:
        self.owners_key = secrets.token_urlsafe(24)
        """It works once, since a browser's command line shows it. It is stored nowhere."""
        self.on_new_key: Callable[[], object] = lambda: None
        self.new_guests = TokenBuckets(limits.new_guests)
        self.new_rooms = TokenBuckets(limits.new_rooms)
        self.new_rooms_a_guest = TokenBuckets(limits.new_rooms_a_guest)
        self.wrong_codes = TokenBuckets(limits.wrong_codes)
        self._passes: dict[int, tuple[bytes, float]] = {}
        """By guest: the digest of their latest, and when it expires."""
        self._batcher = batcher
        self._limits = limits
        self._public_url = public_url
        self._names = {"localhost", urlsplit(public_url).hostname, *map(str.lower, names)} - {None}

    def address_of(self, request: web.Request) -> str | None:
        """Behind the owner's own proxy, the visitor's address is the last one that it has added."""
        hops = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).rpartition(",")[2]
        if self._public_url and hops.strip() and is_loopback(request.remote or ""):
            return hops.strip()
        return request.remote

    def check_spoilers(
        self, viewer: Player | None, game: str, options: Options, own: Collection[int | None] = ()
    ) -> None:
        """`own` are the players whose match it is."""
        if Occasion.of(options).daily:
            profile = viewer and (viewer.profile or dailies.NOBODY)
            self._batcher.read(lambda db: dailies.check_spoilers(db, profile, game, options, own))

    def check_stored_spoilers(self, viewer: Player | None, match: matches.Loaded) -> None:
        if match.is_try_at_daily:
            own = [puzzles.solver_in(match.stored.seating)]
            self.check_spoilers(viewer, match.log.game, match.log.options, own)

    def check_site(self, request: web.Request) -> None:
        """A page of another site must not use a visitor's browser to reach this server."""
        host = request.headers.get(hdrs.HOST, "localhost").lower()
        if not self._is_ours(host):
            raise Refusal("host", "server.refused.host", host=host)
        own = (f"http://{host}", f"https://{host}", self._public_url or None)
        if request.headers.get(hdrs.ORIGIN, own[0]).lower() not in own:
            raise Refusal("origin", "server.refused.origin")

    def _is_ours(self, host: str) -> bool:
        """Any IP address is safe. Another site could only point a name of its own at us."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ipaddress.ip_address(name))
        except ValueError:
            return False

    async def admit_guest(self, request: web.Request, name: str) -> tuple[Player, str]:
        if not self.new_guests[self.address_of(request)].take():
            raise too_much("new-guests")
        if self._batcher.read(players.count) >= self._limits.guests:
            raise too_much("guests")
        token = secrets.token_urlsafe(24)
        return await self._batcher.write(lambda db: players.add(db, name, token)), token

    async def admit_owner(self, key: str, name: str) -> tuple[Player, str]:
        """`name` counts only the first time."""

        def admit(db: Connection) -> Player:
            if owner := players.owner(db):
                players.add_token(db, owner.id, token)
            return owner or players.add(db, name, token, is_owner=True)

        if not secrets.compare_digest(players.digest(key), players.digest(self.owners_key)):
            raise Refusal("token", "server.refused.key")
        token, self.owners_key = secrets.token_urlsafe(24), secrets.token_urlsafe(24)
        self.on_new_key()
        return await self._batcher.write(admit), token

    async def sign_out_others(self, player: Player, token: str) -> int:
        """Returns how many other browsers and consoles could sign in as this player."""
        self._passes.pop(player.id, None)
        return await self._batcher.write(
            lambda db: players.revoke_other_tokens(db, player.id, token)
        )

    def issue_pass(self, guest: Player) -> str:
        """A key with which another device can sign in as this guest, once."""
        if guest.is_owner:
            raise Refusal("forbidden", "server.refused.owners-pass")
        key = secrets.token_urlsafe(16)
        self._passes[guest.id] = players.digest(key), time.monotonic() + _PASS_SECONDS
        return key

    async def admit_pass(self, key: str) -> tuple[Player, str]:
        digest, token = players.digest(key), secrets.token_urlsafe(24)
        for guest, (issued, expires) in self._passes.items():
            if issued == digest and time.monotonic() < expires:
                del self._passes[guest]
                await self._batcher.write(partial(players.add_token, player_id=guest, token=token))
                return self.holder_of(token), token
        raise Refusal("token", "players.pass-spent")

    def visitor(self, request: web.Request) -> Player | None:
        """The player who sent a request, or None if it has no token."""
        return self.bearer(request) if hdrs.AUTHORIZATION in request.headers else None

    def holder_of(self, token: str) -> Player:
        if player := self._batcher.read(lambda db: _holder_of(db, token)):
            return player
        raise Refusal("token", "server.refused.token")

    def bearer(self, request: web.Request) -> Player:
        return self.holder_of(token_of(request))

    def owner(self, request: web.Request) -> Player:
        if not (player := self.bearer(request)).is_owner:
            raise Refusal("forbidden", "server.refused.only-owner")
        return player

    def forget_full_buckets(self) -> None:
        for each in (self.new_guests, self.new_rooms, self.new_rooms_a_guest, self.wrong_codes):
            each.forget_full()
