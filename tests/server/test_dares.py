"""Dares on a server, and opening it to the network so that their links work."""

import asyncio
import socket
import sys

import pytest

from oraksil import registry
from oraksil.arcade.daily import dares
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.server import start
from oraksil.storage.tables import matches, rooms
from tests.server import harness
from tests.server.test_library import owners_token
from tests.test_dares import guesses

STAND_IN = "127.0.0.2"


@pytest.fixture
def stand_in_network(monkeypatch):
    """The servers that a test starts take a second address of loopback for their network's."""
    if sys.platform != "linux":
        pytest.skip("needs a second address on loopback")
    program = f"""from oraksil.cli import main; from oraksil.server import start
start.lan_address = lambda: {STAND_IN!r}; main()"""
    monkeypatch.setattr(harness, "COMMAND", [sys.executable, "-c", program])


async def win(server, code, token, tries):
    def read(db):
        log = matches.load(db, rooms.read(db, code).match_id, for_room=True).log
        return Match.restore(registry.load(log.game), log)

    socket = await server.enter(code, token)
    for guess in guesses(server.app.batcher.read(read), tries):
        await socket.play(guess)
    return (await server.ask("GET", f"/api/rooms/{code}/result", None, token))[1]


async def test_a_dare_has_one_first_try_and_its_sender_hears_of_it(in_memory):
    async def accept(token):
        return (await server.ask("POST", "/api/challenges", {"code": code}, token))[1]["code"]

    async def page(token):
        return (await server.ask("GET", f"/api/challenges/{code}", None, token))[1]

    server = await in_memory()
    kim, lee, park = [await server.guest(name) for name in ("Kim", "Lee", "Park")]
    sent = await win(server, await server.room(kim, "baseball", digits=3), kim, 2)
    code = dares.code_in(sent["challenge"])
    assert (await page(None))["heading"] == "Kim dares you to beat 2 tries."
    assert await server.ask("GET", "/api/challenges", None, kim) == (200, [])

    [room] = set(await asyncio.gather(accept(lee), accept(lee)))
    await server.restart()
    assert await accept(lee) == room != await accept(park)
    first = "You: 3 tries. Kim: 2 tries. They did better."
    assert (await win(server, room, lee, 3))["lines"] == [first]
    practice, stands = (await win(server, await accept(lee), lee, 1))["lines"]
    assert (practice.startswith("Practice: 1 try."), stands) == (True, f"First try · {first}")

    told = [await page(token) for token in (kim, lee, park, None)]
    assert [(each["state"], each["first_result"], each["answers"]) for each in told] == [
        ("own", None, ["You: 2 tries. Lee: 3 tries. You did better!"]),
        ("done", first, []),
        ("new", None, []),
        ("new", None, []),
    ]
    assert (await server.ask("GET", "/api/challenges", None, kim))[1] == told[:1]
    assert (await server.ask("GET", "/api/challenges", None, lee))[1] == []
    assert (await server.ask("GET", f"/api/challenges/{code[:-1]}"))[0] == 404


async def test_only_the_owner_opens_the_server_and_only_once(stand_in_network, own_server):
    async def ask_to_open(token, *, unencrypted=True):
        return await client.ask("POST", "/api/network", {"unencrypted": unencrypted}, token)

    server, client = own_server()
    owner, kim = await owners_token(server, client), await client.guest()
    assert (await ask_to_open(kim))[0] == 403
    assert (await ask_to_open(owner, unencrypted=False))[0] == 400
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((STAND_IN, server.port))

    link = f"http://{STAND_IN}:{server.port}"
    assert (
        await asyncio.gather(ask_to_open(owner), ask_to_open(owner)) == [(200, {"link": link})] * 2
    )
    async with harness.Client(link) as phone:
        _, room = await phone.ask("POST", "/api/rooms", {"game": "chess"}, kim)
    assert room["link"] == f"{link}/r/{room['code']}"
    assert (await client.ask("GET", "/api/health"))[0] == 200
    _next_key, opened, warning = (server.process.stdout.readline() for _ in range(3))
    assert (link in opened, "not encrypted" in warning) == (True, True)


async def test_a_server_behind_a_proxy_is_not_opened(stand_in_network, own_server):
    server, client = own_server("--public-url", "https://a.example")
    owner = await owners_token(server, client)
    assert (await client.ask("POST", "/api/network", {"unencrypted": True}, owner))[0] == 403


async def test_a_computer_on_no_network_says_so(monkeypatch):
    monkeypatch.setattr(start, "lan_address", lambda: "laptop.local")
    with pytest.raises(Refusal) as refused:
        await start._listen_on_network(None, 0)
    assert refused.value.message.key == "challenge.network.none"


@pytest.mark.parametrize(("path", "status"), [("/c/a", 200), ("@b.example", 400), ("/" * 201, 400)])
async def test_a_qr_code_is_drawn_only_for_this_servers_pages(in_memory, path, status):
    server = await in_memory()
    assert (await server.ask("POST", "/api/qr", {"path": path}, await server.guest()))[0] == status
