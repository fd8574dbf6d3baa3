"""What the aiohttp adapter adds to the routes, in this process and on a clock that we move."""

import pytest
from aiohttp import WSCloseCode

from oraksil.server.http.adapter import make_app
from oraksil.server.http.context import AppContext
from oraksil.server.limits import Limits
from tests.server.in_memory import FakeClock


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
async def http(aiohttp_client, home, clock):
    return await aiohttp_client(make_app(AppContext(home / "oraksil.db", Limits(), clock)))


async def new_room(http):
    guest = await (await http.post("/api/players", json={"name": "Kim"})).json()
    headers = {"Authorization": f"Bearer {guest['token']}"}
    room = await (await http.post("/api/rooms", json={"game": "chess"}, headers=headers)).json()
    return room["code"]


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "error"),
    [
        ("PUT", "/api/health", b"", 405, "route"),
        ("GET", "/api/health/", b"", 404, "route"),
        ("GET", "/static/..%2F..%2F__init__.py", b"", 404, "route"),
        ("POST", "/api/players", b'{"name": "\xff"}', 400, "message"),
        ("POST", "/api/players", b'{"name": ' + b"[" * 100_000, 400, "message"),
        ("POST", "/api/players", b'{"name": null}', 400, "message"),
        ("POST", "/api/players", b" " * 200_000, 413, "limit"),
    ],
    ids=["method", "path", "outside", "bytes", "depth", "null", "size"],
)
async def test_a_bad_request_is_refused_in_json(http, method, path, body, status, error):
    response = await http.request(method, path, data=body)
    assert (response.status, (await response.json())["error"]) == (status, error)


async def test_a_page_can_be_asked_for_with_head(http):
    response = await http.head("/library")
    assert (response.status, response.content_type) == (200, "text/html")


async def test_a_plain_request_for_a_socket_is_refused(http):
    response = await http.get(f"/api/rooms/{await new_room(http)}/socket")
    assert (response.status, (await response.json())["error"]) == (400, "message")


async def test_a_socket_that_never_says_hello_gets_a_close_frame(http, clock):
    socket = await http.ws_connect(f"/api/rooms/{await new_room(http)}/socket")
    await clock.advance(10)
    assert (await socket.receive()).data == WSCloseCode.GOING_AWAY
