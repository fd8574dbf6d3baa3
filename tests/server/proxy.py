"""A reverse proxy on loopback, as in the recipe of docs/server.md."""

import asyncio
import socket

import aiohttp
from aiohttp import web

_PASSED_ON = ("Host", "Origin", "Authorization", "Content-Type", "Idempotency-Key")
_PASSED_BACK = ("Content-Type", "Content-Security-Policy")


class Proxy:
    """Set `server` to what it leads to. It refuses requests for any other host."""

    def __init__(self, host="arcade.test"):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.url = f"http://{host}:{self.port}"
        self.server = None
        self.is_down = False
        self.bad_gateways = 0
        self.loses_answers = False
        """What pages send on their sockets arrives, but nothing comes back."""
        self.first_script = ""
        """JavaScript that runs in each page before the page's own."""
        self.reports = []
        """What has been posted to /report."""
        self.elsewhere = []
        """The other hosts that were asked for, and refused."""
        self._sockets = set()

    async def __aenter__(self):
        self._session = aiohttp.ClientSession()
        self._runner = web.ServerRunner(web.Server(self._answer), shutdown_timeout=1)
        await self._runner.setup()
        await web.SockSite(self._runner, self._listener).start()
        return self

    async def __aexit__(self, *_):
        await self.go_down()
        await self._runner.cleanup()
        await self._session.close()

    async def go_down(self):
        """Ends every socket, and answers 502 for as long as `is_down` stays true."""
        self.is_down = True
        await asyncio.gather(*(each.close() for each in self._sockets))
        self.loses_answers = False

    async def _answer(self, request):
        if f"http://{request.host}" != self.url:
            self.elsewhere.append(request.host)
            return web.Response(status=403)
        if request.path == "/first.js":
            return web.Response(text=self.first_script, content_type="text/javascript")
        if request.path == "/report":
            self.reports.append(await request.text())
            return web.Response()
        if self.is_down:
            self.bad_gateways += 1
            return web.Response(status=502, text="<h1>Bad Gateway</h1>", content_type="text/html")
        url = f"http://127.0.0.1:{self.server.port}{request.rel_url}"
        headers = {name: request.headers[name] for name in _PASSED_ON if name in request.headers}
        headers["X-Forwarded-For"] = "192.0.2.7"
        if "Upgrade" in request.headers:
            return await self._pass_socket(request, url, headers)
        return await self._pass_request(request, url, headers)

    async def _pass_request(self, request, url, headers):
        sent = await request.read() or None
        async with self._session.request(request.method, url, headers=headers, data=sent) as answer:
            body = await answer.read()
        if self.first_script and answer.content_type == "text/html":
            body = body.replace(b"<head>", b'<head><script src="/first.js"></script>')
        headers = {name: answer.headers[name] for name in _PASSED_BACK if name in answer.headers}
        return web.Response(status=answer.status, body=body, headers=headers)

    async def _pass_socket(self, request, url, headers):
        async def pump(source, target):
            async for message in source:
                if not (target.closed or (target is near and self.loses_answers)):
                    await target.send_str(message.data)
            await target.close()

        near = web.WebSocketResponse()
        async with self._session.ws_connect(url, headers=headers) as far:
            await near.prepare(request)
            self._sockets.add(near)
            await asyncio.gather(pump(near, far), pump(far, near), return_exceptions=True)
        return near
