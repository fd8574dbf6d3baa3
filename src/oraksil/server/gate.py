"""Who is asking, and whether they may: hosts, origins, tokens, the owner's key, and rates."""

import ipaddress
import secrets
import unicodedata
from collections.abc import Collection
from sqlite3 import Connection
from urllib.parse import urlsplit

from aiohttp import hdrs, web

from oraksil.core.message import Refusal
from oraksil.server.journal import Journal
from oraksil.server.limits import Allowances, Limits, too_much
from oraksil.storage import players
from oraksil.storage.players import Player
from oraksil.text.translator import LANGUAGES, Translator

LONGEST_NAME = 20
OWNERS_FIRST_NAME = "Host"

_TRANSLATORS = {language: Translator(language) for language in LANGUAGES}


def checked_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed).strip(" ")
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        raise Refusal("name", "server.refused.name", most=LONGEST_NAME)
    return name


def public(refusal: Refusal) -> Refusal:
    """The store's own words name the owner's files."""
    return Refusal("storage", "server.refused.storage") if refusal.code == "storage" else refusal


def text_for(request: web.Request) -> Translator:
    """By `?lang=`, or else by the browser's list of wishes."""
    wishes = [request.query.get("lang", ""), *request.headers.get("Accept-Language", "").split(",")]
    known = (wish.strip()[:2].lower() for wish in wishes)
    return _TRANSLATORS[next((language for language in known if language in LANGUAGES), "en")]


class Gate:
    """An address proves nothing, since behind a proxy everyone has the same. It only sets rates."""

    def __init__(
        self, journal: Journal, limits: Limits, names: Collection[str], public_url: str
    ) -> None:
        self.owners_key = secrets.token_urlsafe(24)
        """New at every start, and stored nowhere. What it is exchanged for lasts."""
        self.new_guests = Allowances(limits.new_guests)
        self.new_rooms = Allowances(limits.new_rooms)
        self.new_rooms_a_guest = Allowances(limits.new_rooms_a_guest)
        self.wrong_codes = Allowances(limits.wrong_codes)
        self._journal = journal
        self._limits = limits
        self._public = urlsplit(public_url.lower())
        self._names = {"localhost", self._public.hostname, *map(str.lower, names)} - {None}

    def check_site(self, request: web.Request) -> None:
        """A page of another site must not use a visitor's browser to reach this server."""
        host = request.headers.get(hdrs.HOST, "localhost").lower()
        if not self._is_ours(host):
            raise Refusal("host", "server.refused.host", host=host)
        own = (
            f"http://{host}",
            f"https://{host}",
            f"{self._public.scheme}://{self._public.netloc}",
        )
        if request.headers.get(hdrs.ORIGIN, own[0]).lower() not in own:
            raise Refusal("origin", "server.refused.origin")

    def _is_ours(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, but not a number."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ipaddress.ip_address(name))
        except ValueError:
            return False

    async def admit_guest(self, request: web.Request, name: str) -> tuple[Player, str]:
        if not self.new_guests[request.remote].take():
            raise too_much("new-guests")
        if self._journal.read(players.count) >= self._limits.guests:
            raise too_much("guests")
        token = secrets.token_urlsafe(24)
        return await self._journal.write(lambda db: players.add(db, name, token)), token

    async def admit_owner(self, key: str, name: str) -> tuple[Player, str]:
        """`name` counts only the first time."""

        def admit(db: Connection) -> Player:
            if owner := players.owner(db):
                players.add_token(db, owner.id, token)
            return owner or players.add(db, name, token, is_owner=True)

        if not secrets.compare_digest(players.digest(key), players.digest(self.owners_key)):
            raise Refusal("token", "server.refused.key")
        token = secrets.token_urlsafe(24)
        return await self._journal.write(admit), token

    def holder_of(self, token: str) -> Player:
        if player := self._journal.read(lambda db: players.holder_of(db, token)):
            return player
        raise Refusal("token", "server.refused.token")

    def bearer(self, request: web.Request) -> Player:
        scheme, _, token = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
        return self.holder_of(token.strip() if scheme.lower() == "bearer" else "")

    def owner(self, request: web.Request) -> Player:
        if not (player := self.bearer(request)).is_owner:
            raise Refusal("forbidden", "server.refused.only-owner")
        return player

    def forget_full_allowances(self) -> None:
        for each in (self.new_guests, self.new_rooms, self.new_rooms_a_guest, self.wrong_codes):
            each.forget_full()
