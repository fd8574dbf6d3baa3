"""Guests' ratings, ladders, daily challenges and passes."""

import asyncio
import json

from oraksil.games.chess import GAME
from oraksil.storage.tables import dailies
from tests.server.test_library import console, owners_token
from tests.server.test_rooms import play_in_turns
from tests.test_daily import secret_of


async def play_daily(client, token, *guesses):
    _, room = await client.ask("POST", "/api/daily/baseball", None, token)
    socket = await client.enter(room["code"], token)
    for guess in guesses:
        await socket.play(guess)
    return socket


async def ladders(client, game, token=None):
    _, tables = await client.ask("GET", f"/api/ladders/{game}", None, token)
    return {table["title"]: [tuple(rung.values()) for rung in table["rungs"]] for table in tables}


async def test_a_rooms_result_puts_both_guests_on_the_ladder(own_server):
    server, client = own_server()
    console(server, "chess", "--name", "Mum", "--name", "Dad", typed=["e4", "e5", "d4", "resign"])
    kim, lee = await client.table("chess", rules="standard")
    await play_in_turns([kim, lee], ["f3", "e5", "g4", "Qh4"])
    (first, high, is_you), (second, low, _) = (await ladders(client, "chess", lee.token))["Rating"]
    start = GAME.ladder.nearest(None).rating
    assert (first, is_you, second, high - start) == ("Lee", True, "Kim", start - low)
    await client.ask("PATCH", "/api/players/me", {"name": "Park"}, kim.token)
    await client.ask("DELETE", "/api/matches/2", None, await owners_token(server, client))
    _, page = await client.ask("GET", "/api/players/me/page", None, lee.token)
    assert page["chapters"][0]["rivals"] == ["Park: 1 won, 0 drawn, 0 lost"]
    assert "Mum" not in json.dumps(page)


async def test_each_guest_has_one_first_try_at_the_servers_day(own_server):
    server, client = own_server()
    kim, lee, park = [await client.guest(name) for name in ("Kim", "Lee", "Park")]
    secret = secret_of(str(dailies.today()))
    miss = "1234" if secret != "1234" else "5678"
    taps = [client.ask("POST", "/api/daily/baseball", None, kim) for _ in range(3)]
    assert len({room["code"] for _, room in await asyncio.gather(*taps)}) == 1
    begun = await play_daily(client, kim, miss)
    server.kill()
    server.start()
    await client.close()  # Its kept connections died with the server.
    assert (await play_daily(client, kim, secret)).code == begun.code
    await play_daily(client, lee, miss, secret)
    await play_daily(client, park, secret)
    assert (await play_daily(client, kim, secret)).state["assisted"]
    table = (await ladders(client, "baseball"))["Today's challenge · Tries"]
    assert [rung[:2] for rung in table] == [("Park", 1), ("Kim", 2), ("Lee", 2)]
    assert (await client.ask("GET", "/api/daily", None, lee))[1]["streak"] == 1
    assert (await client.ask("GET", "/api/daily"))[1]["streak"] == 0
    assert (await client.ask("POST", "/api/daily/baseball?date=2999-01-01", None, kim))[0] == 400
    room = {"game": "baseball", "options": {"daily": "2999-01-01"}}
    assert (await client.ask("POST", "/api/rooms", room, kim))[1]["error"] == "option"


async def test_the_owners_daily_goes_on_from_the_console(own_server):
    server, client = own_server()
    secret = secret_of(str(dailies.today()))
    console(
        server, "daily", "baseball", "--name", "Mum", typed=["9876" if secret != "9876" else "1234"]
    )
    owner = await owners_token(server, client)
    stale = await client.ask("POST", "/api/daily/baseball?whose=Dad", None, owner)
    assert stale[1]["error"] == "stale"
    await play_daily(client, owner, secret)
    [(name, tries, _)] = (await ladders(client, "baseball"))["Today's challenge · Tries"]
    assert (name, tries) == ("Mum", 2)


async def test_a_pass_carries_a_guests_name_once_and_the_owner_gets_none(client, server):
    kim = await client.guest("Kim")
    key = (await client.ask("POST", "/api/players/me/pass", None, kim))[1]["link"].partition("=")[2]
    status, there = await client.ask("POST", "/api/pass", {"key": key})
    assert (status, there["id"]) == (
        201,
        (await client.ask("GET", "/api/players/me", None, kim))[1]["id"],
    )
    assert (await client.ask("POST", "/api/pass", {"key": key}))[0] == 401
    owner = await owners_token(server, client)
    assert (await client.ask("POST", "/api/players/me/pass", None, owner))[0] == 403
    for method, path in (("POST", "claim"), ("PUT", "current")):
        assert (await client.ask(method, f"/api/household/{path}", {"name": "x"}, kim))[0] == 403
