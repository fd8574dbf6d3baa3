"""What is deleted is gone, what is secret stays so, and the owner's key works once."""

import json

import aiohttp
import pytest

from oraksil.arcade.daily import daily
from oraksil.server import start
from oraksil.storage.tables import dailies
from tests.server.clients import play_in_turn
from tests.server.test_library import console, owners_token
from tests.support import run_process


async def rungs(client, game):
    _, ladders = await client.ask("GET", f"/api/ladders/{game}")
    return [[rung["value"] for rung in ladder["rungs"]] for ladder in ladders if ladder["rungs"]]


@pytest.mark.parametrize("by", ["page", "console"])
async def test_a_deleted_match_is_gone_from_its_room_its_links_and_the_ladders(own_server, by):
    server, client = own_server()
    white, black = await client.table("chess", rules="standard")
    await play_in_turn((white, black), "f3 e5 g4 Qh4")
    room = f"/api/rooms/{white.code}"
    _, result = await client.ask("GET", f"{room}/result", token=black.token)
    _, file = await client.ask("GET", f"{room}/match")
    assert [who["name"] for who in file["players"].values()] == ["Kim", "Lee"]
    ratings = await rungs(client, "chess")
    assert (await client.ask("GET", "/api/players/me/page", token=black.token))[1]["chapters"][0][
        "bests"
    ]
    if by == "page":
        await client.ask("DELETE", "/api/matches/1", token=await owners_token(server, client))
    else:
        console(server, "delete", 1, "--yes")
    for path in (room, f"{room}/match", f"{room}/review", f"/api/replays/{result['replay']}"):
        assert (await client.ask("GET", path, token=black.token))[0] == 404
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await client.open(white.code)
    assert await rungs(client, "chess") == ratings
    _, page = await client.ask("GET", "/api/players/me/page", token=black.token)
    assert page["chapters"][0]["bests"] == []
    assert server.actions(white.code) == []


async def test_todays_challenge_is_shown_only_to_those_who_have_had_their_try(own_server):
    async def play(token):
        _, room = await client.ask("POST", "/api/daily/baseball", token=token)
        await (await client.enter(room["code"], token)).play(secret)
        return room["code"]

    async def statuses(token):
        return {(await client.ask("GET", path, token=token))[0] for path in paths}

    server, client = own_server()
    secret = daily.match_of("baseball", str(dailies.today())).act("cheat")[0].details["secret"]
    kim, lee, owner = (
        await client.guest(),
        await client.guest("Lee"),
        await owners_token(server, client),
    )
    room = f"/api/rooms/{(code := await play(kim))}"
    replay = f"/api/replays/{(await client.ask('GET', f'{room}/result', token=kim))[1]['replay']}"
    paths = room, f"{room}/match", f"{room}/review", replay, f"{replay}/shots", f"{replay}/review"
    assert [await statuses(token) for token in (kim, lee, None, owner)] == [{200}, *[{403}] * 3]
    assert await (await client.open(code)).refusal("hello", token=lee) == "forbidden"
    assert (await client.ask("POST", "/api/matches/1/export", {"suffix": ".json"}, owner))[0] == 403
    await client.ask("POST", "/api/daily/baseball", token=lee)
    assert await statuses(lee) == {403}
    await play(lee)
    assert await statuses(lee) == {200}
    assert await rungs(client, "baseball") == [[1, 1]]  # Today's ladder, and no other.
    await client.ask("DELETE", "/api/matches/1", token=owner)
    assert await rungs(client, "baseball") == [[1]]


async def test_a_key_works_once_and_the_owner_can_sign_other_browsers_out(own_server):
    server, client = own_server()
    _, first = await client.ask("POST", "/api/owner", {"key": (key := server.key)})
    assert (await client.ask("POST", "/api/owner", {"key": key}))[0] == 401
    second, guest = await owners_token(server, client), await client.guest()
    socket = await client.enter(await client.room(second, "chess"), second)
    signed_out = await client.ask("DELETE", "/api/players/me/other-tokens", token=first["token"])
    assert signed_out == (200, {"count": 1})
    assert (await socket.next("refused"))["error"] == "token"
    tokens = first["token"], second, guest
    assert [(await client.ask("GET", "/api/players/me", token=t))[0] for t in tokens] == [
        200,
        401,
        200,
    ]


@pytest.mark.slow
def test_a_second_server_says_where_the_first_is(server):
    for words in (["serve", "--port", 0], ["--web"]):
        done = run_process(*words, ORAKSIL_HOME=str(server.home))
        assert (done.returncode, server.url in done.stderr) == (2, True)


@pytest.mark.parametrize("is_behind_proxy", [True, False])
async def test_behind_a_proxy_each_visitor_has_their_own_rates(own_server, is_behind_proxy):
    async def look(code, hops):
        return (await client.ask("GET", f"/api/rooms/{code}", headers={"X-Forwarded-For": hops}))[0]

    _, client = own_server(*["--public-url", "https://a.example"] * is_behind_proxy, wrong_codes=3)
    code = await client.room(await client.guest(), "chess")
    # The visitor writes the first hop, and the proxy the last.
    assert [await look("AAAAAA", f"fake-{n}, 192.0.2.1") for n in range(4)] == [404, 404, 404, 429]
    assert await look(code, "192.0.2.2") == (200 if is_behind_proxy else 429)


async def test_a_korean_host_name_is_known_as_a_browser_sends_it(own_server):
    _, client = own_server("--public-url", "https://오락실.Example:443/")
    host = "오락실.example".encode("idna").decode()
    headers = {"Host": host, "Origin": f"https://{host}"}
    assert (await client.ask("POST", "/api/players", {"name": "Kim"}, headers=headers))[0] == 201


def test_a_public_url_with_a_path_is_refused(oraksil):
    done = oraksil("serve", "--public-url", "https://school.example/games")
    assert (done.status, "Leave out the path" in done.err) == (2, True)


@pytest.mark.parametrize(
    ("flags", "is_warned"),
    [
        ([], False),
        (["--public-url", "https://a.example"], False),
        (["--host", "0.0.0.0"], True),
        (["--host", "192.0.2.7"], True),
        (["--lan", "--public-url", "https://a.example"], True),
    ],
)
def test_a_port_that_is_open_to_the_network_is_said_to_be_unencrypted(
    oraksil, monkeypatch, flags, is_warned
):
    def run(_database, where, _limits, announce):
        announce(start.Links(where.public_url or "http://192.0.2.7:8470", "http://localhost/#key"))

    monkeypatch.setattr(start, "run", run)
    assert ("not encrypted" in oraksil("serve", *flags).out) == is_warned


@pytest.mark.slow
async def test_a_page_is_asked_for_the_encoding(own_server):
    async def upload(query):
        data = '[White "Карпов"]\n\n1. e4 *'.encode("cp1251")
        return (await client.ask("POST", f"/api/import?{query}", token=owner, data=data))[1]

    server, client = own_server()
    owner = await owners_token(server, client)
    assert (await upload("ask"))["readings"]["cp1251"] == "Карпов"
    assert json.loads(console(server, "saves", "--json")) == []
    await upload("encoding=cp1251")
    assert "Карпов" in console(server, "saves")


async def test_the_owner_restores_a_backup_in_the_browser(own_server, oraksil, tmp_path):
    oraksil("chess", "--rules", "standard", "--name", "Kim", typed=["f3", "e5", "g4", "Qh4"])
    oraksil("backup", path := tmp_path / "arcade.backup")
    server, client = own_server()
    owner = await owners_token(server, client)
    _, told = await client.ask("POST", "/api/import", token=owner, data=path.read_bytes())
    assert "whole backup" in told["notes"][0]
    _, page = await client.ask("GET", "/api/players/me/page", token=owner)
    assert (page["household"], len(page["chapters"])) == (["Kim"], 1)
