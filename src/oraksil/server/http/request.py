"""A request and a reply as the routes see them, whatever has carried them."""

import re
from collections.abc import AsyncIterable, Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from oraksil.arcade.arcade import Arcade
from oraksil.core.message import Refusal
from oraksil.protocol import codec
from oraksil.protocol.replies.rooms import Error
from oraksil.server.caller import Caller
from oraksil.server.channel.connection import Socket
from oraksil.server.http.context import AppContext
from oraksil.server.workers.job_queue import Lane, Ticket
from oraksil.text.translator import LANGUAGES, Translator

DOWNLOAD = "application/octet-stream"
_TRANSLATORS = {language: Translator(language) for language in LANGUAGES}
_STATUSES = {
    "token": 401,
    **dict.fromkeys(("origin", "host", "forbidden"), 403),
    **dict.fromkeys(("code", "route"), 404),
    **dict.fromkeys(("unfinished", "damaged", "closed"), 409),
    "limit": 429,
    **dict.fromkeys(("storage", "worker"), 503),
}


class Reply(NamedTuple):
    body: bytes | None = None
    status: int = 200
    type: str | None = "application/json"
    compress: bool = False
    file: Path | None = None
    """To send in place of a body."""
    attend: Callable[[Socket], Awaitable[None]] | None = None
    """If the request opens a socket: what to run for as long as it is open."""


def json_reply(value: object, status: int = 200) -> Reply:
    body = codec.encode(value)
    return Reply(body, status, compress=len(body) > 2048)


def too_large() -> Refusal:
    return Refusal("limit", "server.refused.request.limit")


def public(refusal: Refusal) -> Refusal:
    """A refusal that a guest may see. One from the database would name the owner's files."""
    return Refusal("storage", "server.refused.storage") if refusal.code == "storage" else refusal


@dataclass
class Request:
    app: AppContext
    method: str
    path: str
    body: AsyncIterable[bytes]
    query: Mapping[str, str] = field(default_factory=dict)
    headers: Mapping[str, str] = field(default_factory=dict)
    """By their names in lower case."""
    remote: str | None = None
    is_waiting: Callable[[], bool] = lambda: True
    """Whether the client is still there to be answered."""
    params: Mapping[str, str] = field(default_factory=dict)
    """The parts of the path that its route names."""

    @cached_property
    def text(self) -> Translator:
        """In the language of `?lang=`, or else in the first of the browser's that we have."""
        wishes = [self.query.get("lang", ""), *self.headers.get("accept-language", "").split(",")]
        known = (wish.strip()[:2].lower() for wish in wishes)
        return _TRANSLATORS[next((language for language in known if language in LANGUAGES), "en")]

    @property
    def arcade(self) -> Arcade:
        """For long work in a thread."""
        return Arcade(self.text, self.app.store)

    @property
    def token(self) -> str:
        scheme, _, token = self.headers.get("authorization", "").partition(" ")
        return token.strip() if scheme.lower() == "bearer" else ""

    @cached_property
    def caller(self) -> Caller:
        """Raises unless the request has a valid token."""
        return self.app.auth.caller_of(self.token)

    @property
    def visitor(self) -> Caller | None:
        """The caller, for a route that may also be asked without a token."""
        return self.caller if "authorization" in self.headers else None

    @property
    def address(self) -> str | None:
        return self.app.auth.address_of(self.remote, self.headers.get("x-forwarded-for", ""))

    def number(self, name: str) -> int:
        """In its path or its query; 0 if it is left out."""
        written = self.params.get(name, self.query.get(name, "0"))
        if not re.fullmatch("[0-9]{1,15}", written):
            raise codec.bad_field(name)
        return int(written)

    async def json(self) -> codec.Json:
        body = bytearray()
        async for piece in self.body:
            body += piece
            if len(body) > self.app.limits.body_bytes:
                raise too_large()
        return codec.decode(bytes(body))

    def ticket(self, lane: Lane = "quick") -> Ticket:
        """For a job that is wanted as long as this request waits for it."""
        # A class shares one address, so a token tells people apart where there is one.
        return Ticket(lane, self.token or self.address, self.is_waiting)

    def refusal(self, refusal: Refusal, status: int | None = None) -> Reply:
        error = Error(refusal.code, self.text(public(refusal).message))
        status = 413 if refusal.message == too_large().message else status
        return json_reply(error, status or _STATUSES.get(refusal.code, 400))
