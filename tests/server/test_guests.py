"""Names on a server, one guest for one tap, and the owner's care of guests."""

import asyncio
import json

from oraksil.server.http.dispatch import dispatch
from oraksil.server.http.request import Request
from tests.server.clients import play_in_turn
from tests.test_names import FAMILY

FOOLS_MATE = "f3 e5 g4 Qh4"
KEY = "0123456789abcdef"


async def sign_up(server, name):
    return (await server.ask("POST", "/api/players", {"name": name}))[1]


async def post_with_key(server, path, body, key=KEY, token=None):
    async def pieces():
        yield json.dumps(body).encode()

    headers = {"idempotency-key": key} | ({"authorization": f"Bearer {token}"} if token else {})
    return json.loads(
        (await dispatch(Request(server.app, "POST", path, pieces(), {}, headers))).body
    )


async def number_of(server, owner, name):
    _, found = await server.ask("GET", f"/api/roster?search={name}", token=owner)
    [number] = [each["id"] for each in found if each["name"] == name]
    return number


async def test_a_name_that_is_taken_gets_a_number(in_memory):
    server = await in_memory()
    owner = await server.owner()
    await server.ask("PATCH", "/api/players/me", {"name": "Mum"}, owner)
    given = {
        "Minsu": "Minsu",
        "MINSU\u200b": "MINSU 2",
        "\uff2dinsu": "\uff2dinsu 3",
        "mum": "mum 2",
        "computer": "computer 2",
        "컴퓨터": "컴퓨터 2",
        "컴퓨터 3단계": "컴퓨터 3단계 2",
        FAMILY * 20: FAMILY * 20,
        FAMILY * 20 + " ": FAMILY * 18 + " 2",
    }
    assert {typed: (await sign_up(server, typed))["name"] for typed in given} == given
    assert (await sign_up(server, "\u3164"))["error"] == "name"
    twins = await asyncio.gather(sign_up(server, "Bo"), sign_up(server, "Bo"))
    assert [each["name"] for each in twins] == ["Bo", "Bo 2"]
    for token, typed, name in [
        (twins[0]["token"], "BO", "BO"),
        (twins[0]["token"], "Minsu", "Minsu 4"),
        (owner, "Minsu", "Minsu 5"),
        (owner, "Minsu", "Minsu 5"),
    ]:
        _, account = await server.ask("PATCH", "/api/players/me", {"name": typed}, token)
        assert account["name"] == name


async def test_what_is_asked_twice_with_one_key_is_done_once(in_memory):
    server = await in_memory()
    assert (await post_with_key(server, "/api/players", {"name": ""}))["error"] == "name"
    taps = [post_with_key(server, "/api/players", {"name": name}) for name in ("Kim", "Fox 12")]
    first, second = await asyncio.gather(*taps)
    assert first == second == await post_with_key(server, "/api/players", {"name": "Kim"})
    assert server.query("SELECT name FROM players") == [("Kim",)]
    short = [await post_with_key(server, "/api/players", {"name": "Lee"}, "1") for _ in range(2)]
    assert short[0]["token"] != short[1]["token"]
    rooms = [
        await post_with_key(server, "/api/rooms", {"game": "chess"}, token=guest["token"])
        for guest in (first, first, short[0])
    ]
    assert rooms[0] == rooms[1] != rooms[2]


async def test_a_guest_merged_with_the_owners_player_keeps_their_token_and_room(in_memory):
    server = await in_memory()
    owner, phone = await server.owner(), await server.guest("Sujn")
    await server.ask("PATCH", "/api/players/me", {"name": "Sujin"}, owner)
    code = await server.room(phone, "chess", rules="standard")
    rival = await server.guest("Lee")
    await play_in_turn([await server.enter(code, each) for each in (phone, rival)], "f3 e5")
    source, target = [await number_of(server, owner, name) for name in ("Sujn", "Sujin")]
    merge = "POST", f"/api/roster/{source}/merge", {"into": target}
    assert (await server.ask(*merge, phone))[0] == 403
    assert (await server.ask(*merge, owner))[0] == 200
    assert (await server.ask(*merge, owner))[0] == 404
    assert server.query("SELECT json_extract(state, '$.maker') FROM rooms") == [(target,)]
    sockets = [await server.enter(code, each) for each in (phone, rival)]
    assert sockets[0].state["seats"]["white"]["name"] == "Sujin"
    await play_in_turn(sockets, "g4 Qh4")
    await server.ask("GET", f"/api/rooms/{code}/result", token=phone)
    _, own = await server.ask("GET", "/api/records/chess", token=owner)
    assert (own["totals"]["played"], own["totals"]["won"]) == (1, 0)
    assert (await server.ask("GET", "/api/players/me", token=phone))[1]["owner"] is False
    assert (await server.ask("DELETE", "/api/players/me", token=phone))[0] == 403


async def test_two_who_sit_in_one_room_are_merged_only_once_it_is_over(in_memory):
    server = await in_memory()
    owner, sockets = await server.owner(), await server.table("chess", rules="standard")
    kim, lee = [await number_of(server, owner, name) for name in ("Kim", "Lee")]
    merge = "POST", f"/api/roster/{kim}/merge", {"into": lee}, owner
    status, refusal = await server.ask(*merge)
    assert (status, sockets[0].code in refusal["message"]) == (409, True)
    await play_in_turn(sockets, FOOLS_MATE)
    await server.ask("GET", f"/api/rooms/{sockets[0].code}/match")
    assert (await server.ask(*merge))[0] == 200
    _, page = await server.ask("GET", "/api/players/me/page", token=sockets[0].token)
    assert [(each["results"], each["rivals"]) for each in page["chapters"]] == [
        ("2 matches, 1 won", [])
    ]


async def test_a_guest_erases_themselves_and_their_rival_keeps_the_match(in_memory):
    server = await in_memory()
    kim, lee = await server.table("chess", rules="standard")
    await play_in_turn([kim, lee], FOOLS_MATE)
    await server.ask("GET", f"/api/rooms/{kim.code}/match")
    alone = await server.room(kim.token, "baseball")
    assert (await server.ask("DELETE", "/api/players/me", token=kim.token))[0] == 200
    assert (await server.ask("GET", "/api/players/me", token=kim.token))[0] == 401
    assert (await server.ask("GET", f"/api/rooms/{alone}"))[0] == 404
    assert "kim" not in server.app.batcher.read(lambda db: "".join(db.iterdump())).lower()
    _, match = await server.ask("GET", f"/api/rooms/{kim.code}/match")
    assert len(match["actions"]) == 4
    _, page = await server.ask("GET", "/api/players/me/page", token=lee.token)
    assert page["chapters"][0]["results"] == "1 won, 0 drawn, 0 lost"
    assert (await server.enter(kim.code, await server.guest("Park"))).state["seat"] is None
    assert (await sign_up(server, "Kim"))["name"] == "Kim"
