"""A real `oraksil serve` on loopback, a client for its protocol, and a relay that misbehaves."""

import asyncio
import json
import os
import random
import re
import sqlite3
import subprocess
from contextlib import closing, suppress

import aiohttp

from tests import support
from tests.server.clients import ProtocolClient, Socket
from tests.server.forked import ForkedProgram
from tests.support import COMMAND


class Server:
    def __init__(self, home, *flags, environment=(), **limits):
        self.home, self.port = home, 0
        self._flags = [*flags, *(f"--limit={name}={value}" for name, value in limits.items())]
        self._environment = {"ORAKSIL_HOME": str(home), "LC_ALL": "C.UTF-8", **dict(environment)}
        self._environment["SSL_CERT_FILE"] = os.devnull  # Reading them is a fifth of its start.
        self.start()

    def start(self):
        arguments = ["serve", "--lang", "en", "--port", str(self.port), *self._flags]
        self.process = self._launch(arguments, os.environ | self._environment)
        self.said = ""
        while "--at" not in self.said:
            line = self.process.stdout.readline()
            assert line, f"the server ended after saying {self.said!r}"
            self.said += line
        found = re.search(r"(http://\S+:(\d+))/#key=(\S+)", self.said)
        self.url, self.port, self._key = found[1], int(found[2]), found[3]

    def _launch(self, arguments, environment):
        return subprocess.Popen(
            [*COMMAND, *arguments], stdout=subprocess.PIPE, env=environment, encoding="utf-8"
        )

    @property
    def key(self):
        """One that has not been used. The server prints the next as soon as one has been."""
        key, self._key = self._key, None
        return key or re.search(r"#key=(\S+)", self.process.stdout.readline())[1]

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        if self.process.returncode is None:
            self.process.terminate()
            self.process.communicate(timeout=30)

    def query(self, statement, *values):
        with closing(sqlite3.connect(self.home / "oraksil.db")) as db, db:
            return db.execute(statement, values).fetchall()

    def actions(self, code):
        query = (
            "SELECT action FROM rooms JOIN actions USING (match_id) WHERE code = ? ORDER BY number"
        )
        return [action for (action,) in self.query(query, code)]

    def match_row(self, code, columns):
        [row] = self.query(
            f"SELECT {columns} FROM rooms JOIN matches ON id = match_id WHERE code = ?", code
        )
        return row

    def add_action(self, code, action):
        """While the server is stopped."""
        statement = "INSERT INTO actions (match_id, number, action) VALUES (?, ?, ?)"
        self.query(statement, *self.match_row(code, "id"), len(self.actions(code)), action)

    @property
    def log(self):
        return (self.home / "oraksil.log").read_text("utf-8")


class ForkedServer(Server):
    """It starts much sooner, but a variable that Python reads at its start has no effect."""

    def _launch(self, arguments, environment):
        if COMMAND is not support.COMMAND:  # A test has put a program of its own there.
            return super()._launch(arguments, environment)
        return ForkedProgram(arguments, environment)


class Client(ProtocolClient):
    """Requests and sockets, all closed together."""

    def __init__(self, url):
        self.url = url
        self._session = None

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.close()

    @property
    def session(self):
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0)
        )
        return self._session

    async def close(self):
        if self._session:
            await self._session.close()
        self._session = None

    async def ask(self, method, path, body=None, token=None, **how):
        """The status, and the JSON of the answer."""
        how["headers"] = how.get("headers", {}) | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        async with self.session.request(method, self.url + path, json=body, **how) as response:
            return response.status, json.loads(await response.read() or "null")

    async def open(self, code, of="rooms", **how):
        url = f"{self.url}/api/{of}/{code}/socket"
        return Socket(await self.session.ws_connect(url, **how), code)


class Relay:
    """Passes TCP on to a port of loopback, late and in pieces, and now and then cuts it."""

    def __init__(self, port, seed, cut_chance=0.04, delay=0):
        """Everything takes `delay` more seconds, each way."""
        self.delay = delay
        self.cuts = self.bytes_passed = 0
        self.cut_chance = cut_chance
        self._port, self._random = port, random.Random(seed)
        self._pumps = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for pump in self._pumps:
            pump.cancel()
        await asyncio.gather(*self._pumps, return_exceptions=True)

    async def _accept(self, reader, writer):
        request = await reader.read(65536)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        far_writer.write(request)
        may_cut = b"/socket" in request  # Making a room twice is not what is being tested.
        for source, target in ((reader, far_writer), (far_reader, writer)):
            self._pumps.add(asyncio.create_task(self._pump(source, target, may_cut)))

    def _is_time_to_cut(self):
        """Chance alone might spare a short match, so the first cut comes early at the latest."""
        is_overdue = self.cut_chance and not self.cuts and self.bytes_passed > 10_000
        return is_overdue or self._random.random() < self.cut_chance

    async def _pump(self, source, target, may_cut):
        with suppress(ConnectionError), closing(target):
            while data := await source.read(65536):
                await asyncio.sleep(self._random.random() * 0.004)
                if may_cut and self._is_time_to_cut():
                    self.cuts += 1
                    target.write(data[: self._random.choice((0, len(data) // 2, len(data)))])
                    return
                self.bytes_passed += len(data)
                if self.delay:
                    asyncio.get_running_loop().call_later(self.delay, target.write, data)
                else:
                    target.write(data)
            await asyncio.sleep(self.delay)
