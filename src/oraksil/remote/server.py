"""Requests to someone's server."""

import asyncio
import re
from typing import TypeVar
from urllib.parse import quote, urlsplit

import aiohttp
from msgspec import Struct

from oraksil.core.message import Refusal
from oraksil.protocol import codec
from oraksil.protocol.replies.rooms import Error
from oraksil.protocol.server_messages import Refused

T = TypeVar("T")
_PATIENCE = aiohttp.ClientTimeout(total=20)


def refusal_from(answer: Error | Refused) -> Refusal:
    return Refusal(answer.error, "remote.said", words=answer.message)


def split_link(link: str) -> tuple[str, str]:
    """The server's address, and the room's code if there is one.

    >>> split_link(" HTTP://Kim.local:8470/r/acfh34/?utm=1"), split_link("10.0.0.2:8470")
    (('http://kim.local:8470', 'acfh34'), ('http://10.0.0.2:8470', ''))
    >>> split_link("Play me: http://kim.local:8470/r/ACFH34 at eight")
    ('http://kim.local:8470', 'ACFH34')
    """
    link = next((word for word in link.split() if "://" in word), link.strip())
    try:
        url = urlsplit(link if "://" in link else f"http://{link}")
        is_sound = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        is_sound = False
    if not is_sound:
        raise Refusal("option", "remote.bad-link", link=link)
    folder, *code = re.split("/[rR]/", url.path.rstrip("/"), maxsplit=1)
    return f"{url.scheme}://{url.netloc.lower()}{folder}", "".join(code)


class Server:
    def __init__(self, url: str, language: str) -> None:
        self.url = url
        self.language = language
        self.token = ""

    def room_url(self, code: str, ending: str = "") -> str:
        return f"{self.url}/api/rooms/{quote(code, safe='')}{ending}"

    def ask(self, method: str, url: str, answer: type[T], body: Struct | None = None) -> T:
        return asyncio.run(self._ask(method, url, answer, codec.encode(body) if body else None))

    async def _ask(self, method: str, url: str, answer: type[T], body: bytes | None) -> T:
        headers = {"Accept-Language": self.language, "Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        try:
            async with aiohttp.request(
                method, url, data=body, headers=headers, timeout=_PATIENCE
            ) as response:
                data = await response.read()
        except (aiohttp.ClientError, OSError, ValueError) as failure:
            cause = str(failure) or type(failure).__name__
            raise Refusal("network", "remote.unreachable", url=self.url, cause=cause) from None
        try:
            if response.ok:
                return codec.convert(codec.decode(data), answer)
            error = codec.convert(codec.decode(data), Error)
        except Refusal:
            raise Refusal("network", "remote.not-oraksil", url=self.url) from None
        raise refusal_from(error)
