"""What a stranger can and cannot get from a server."""

import asyncio
import json
import socket
import sqlite3
from contextlib import closing

import aiohttp
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import run_process


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("baseball", {"seed": 1}),
        ("baseball", {"secret": "421"}),
        ("baseball", {"digits": 9}),
        ("baseball", {"digits": [3]}),
        ("bridge", {"map": "/etc/hostname"}),
        ("bridge", {"map": "default"}),
        ("bridge", {"encoding": "utf-7"}),
        ("chess", {"rules": "standard", "black": "uci:true"}),
        ("chess", {"rules": "standard", "white": " UCI:true"}),
        ("chess", {"result": "1-0"}),
        ("chess", {"colour": "red"}),
    ],
)
async def test_only_harmless_options_make_a_room(client, game, options):
    body = {"game": game, "options": options}
    status, answer = await client.ask("POST", "/api/rooms", body, await client.guest())
    assert (status, answer["error"]) == (400, "option")


@pytest.mark.parametrize("name", ["", "  ", "x" * 21, "a\nb", "\x1b[2J", "\u202eevil", 7, None])
async def test_a_name_is_one_to_twenty_printable_characters(client, name):
    assert (await client.ask("POST", "/api/players", {"name": name}))[0] == 400


async def test_a_name_stays_text(client):
    name = "<b>'); DROP --{0}😀"
    token = await client.guest(name)
    me = await client.enter(await client.room(token, "baseball"), token)
    assert me.state["seats"]["1"]["name"] == name


async def test_no_secret_seed_or_review_leaves_before_the_end(client, server):
    one, two = await client.table("baseball", mode="versus", digits=5)
    watcher = await client.enter(one.code, await client.guest())
    await two.play("secret 97531")
    await one.play("secret 86420")
    await one.play("12345")
    await two.play("12345")
    [seed] = server.match_row(one.code, "seed")
    for each, hidden in ((one, ["97531"]), (two, ["86420"]), (watcher, ["97531", "86420"])):
        await each.caught_up()
        assert not any(word in json.dumps(each.heard) for word in (*hidden, seed))
    assert "86420" in json.dumps(one.heard)
    for ending in ("match", "review"):
        status, answer = await client.ask("GET", f"/api/rooms/{one.code}/{ending}", token=one.token)
        assert (status, answer["error"]) == (409, "unfinished")
    assert seed not in json.dumps(await client.ask("GET", f"/api/rooms/{one.code}"))
    assert server.query("SELECT withheld FROM matches WHERE seed = ?", seed) == [(1,)]
    await one.play("97531")
    await two.play("12346")
    _, match = await client.ask("GET", f"/api/rooms/{one.code}/match")
    assert match["actions"][:2] == ["secret 97531 for 2", "secret 86420"]


async def test_a_finished_match_is_reviewed(client):
    white, black = await client.table("chess", rules="standard")
    for player, move in zip([white, black] * 2, ("f3", "e5", "g4", "Qh4"), strict=True):
        await player.play(move)
    _, review = await client.ask("GET", f"/api/rooms/{white.code}/review")
    assert 3 in [remark["step"] for remark in review["remarks"]]


async def test_a_refused_token_hears_nothing(client):
    white, _ = await client.table("chess")
    stranger = await client.open(white.code)
    assert await stranger.refusal("act", revision=2, action="e4") == "message"
    assert await stranger.refusal("hello", token=white.token[:-1]) == "token"
    await white.play("e4")
    with pytest.raises(ConnectionError):
        await stranger.next("state")
    assert (await client.ask("POST", "/api/rooms", {"game": "chess"}, "nonsense"))[0] == 401


async def test_tokens_and_the_key_are_neither_stored_nor_logged(client, server):
    white, _ = await client.table("chess")
    _, owner = await client.ask("POST", "/api/owner", {"key": (key := server.key)})
    stored = b"".join(path.read_bytes() for path in server.home.iterdir())
    assert white.code.encode() in stored
    assert not any(word.encode() in stored for word in (white.token, owner["token"], key))


async def test_the_owner_is_whoever_has_the_key_and_never_an_address(client, server):
    white, _ = await client.table("chess")
    room = f"/api/rooms/{white.code}"
    assert (await client.ask("DELETE", room))[0] == 401
    assert (await client.ask("DELETE", room, token=white.token))[0] == 403
    assert (await client.ask("GET", "/api/rooms?all", token=white.token))[0] == 403
    assert (await client.ask("POST", "/api/owner", {"key": white.token}))[0] == 401
    _, owner = await client.ask("POST", "/api/owner", {"key": server.key})
    assert (await client.ask("DELETE", room, token=owner["token"]))[0] == 204
    assert (await white.next("refused"))["error"] == "removed"
    assert (await client.ask("GET", room))[0] == 404


async def test_another_site_is_refused(own_server):
    server, client = own_server("--public-url", "https://games.example:443/")
    assert "https://games.example\n" in server.said
    for headers, status in (
        ({}, 200),
        ({"Origin": server.url}, 200),
        ({"Origin": "https://games.example"}, 200),
        ({"Origin": "https://games.example", "Host": "games.example"}, 200),
        ({"Origin": "https://evil.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "evil.example"}, 403),
        ({"Host": "evil.example", "Origin": "http://evil.example"}, 403),
    ):
        assert (await client.ask("GET", "/api/health", headers=headers))[0] == status, headers
    code = await client.room(await client.guest(), "chess")
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await client.open(code, origin="https://evil.example")


async def test_guessing_codes_is_stopped_but_players_still_get_in(own_server):
    _, client = own_server(wrong_codes=3)
    white, _ = await client.table("chess")
    statuses = [(await client.ask("GET", f"/api/rooms/AAAAA{n}"))[0] for n in range(5)]
    assert statuses == [404, 404, 404, 429, 429]
    assert (await client.ask("GET", f"/api/rooms/{white.code}"))[0] == 429
    for code in (white.code, "AAAAAA"):
        guesser = await client.open(code)
        assert await guesser.refusal("hello", token=await client.guest()) == "limit"
    assert (await client.enter(white.code, white.token)).state["seat"] == "white"


@pytest.mark.slow
async def test_a_class_of_forty_behind_one_address_meets_no_limit(own_server):
    _, client = own_server()

    async def pupil(number):
        token = await client.guest(f"Pupil {number}")
        for _ in range(3):
            assert (await client.ask("GET", "/api/rooms/TYPOED"))[0] == 404
            me = await client.enter(
                await client.room(token, "chess", black="computer", skill=1), token
            )
        await me.play("e4")
        await me.my_turn()
        return token

    tokens = await asyncio.gather(*map(pupil, range(40)))
    code = await client.room(tokens[0], "chess")
    await asyncio.gather(*(client.enter(code, token) for token in tokens))


async def test_past_a_limit_it_refuses_at_once_but_never_a_legal_play(own_server):
    _, client = own_server(new_guests=3, new_rooms_a_guest=1, watchers=1, offers=2, messages=20)
    one, two = await client.table("bridge")
    third = await client.guest()
    assert (await client.ask("POST", "/api/players", {"name": "x"}))[0] == 429
    assert (await client.ask("POST", "/api/rooms", {"game": "chess"}, one.token))[0] == 429
    assert (await client.ask("POST", "/api/players", data=b" " * 200_000))[0] == 413
    watcher = await client.enter(one.code, third)
    assert await (await client.open(one.code)).refusal("hello", token=third) == "limit"
    for _ in range(2):
        await one.send("react", reaction="wow")
    assert await one.refusal("react", reaction="wow") == "limit"
    for _ in range(100):
        await one.play("stay")
        await two.play("stay")
    await two.raw.send_str("x" * 20_000)
    for _ in range(30):
        await watcher.send("ping")
    for dropped in (two, watcher):
        assert (await dropped.next("refused"))["error"] == "limit"
        with pytest.raises(ConnectionError):
            await dropped.next("nothing")


async def test_a_reader_that_stalls_is_dropped_and_holds_nobody_up(own_server):
    _, client = own_server(unread_bytes=50_000)
    track = "S R\n" + "C L R\n" * 9000 + "E\n"
    one, two = await client.table("bridge", track=track)
    stalled = await client.enter(one.code, await client.guest())
    stalled.raw._conn.transport.pause_reading()
    await one.next("presence")
    for _ in range(1000):
        await one.play("stay")
        if (await two.play("stay"))["watchers"] == 0:
            break
    assert two.state["watchers"] == 0


async def test_while_the_store_is_locked_nothing_is_shown(own_server):
    server, client = own_server()
    white, black = await client.table("chess")
    with closing(sqlite3.connect(server.home / "oraksil.db", isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        await white.act("e4")
        # The move has reached the server before these are answered.
        for _ in range(20):
            assert (await client.ask("GET", "/api/health"))[0] == 200
        with pytest.raises(TimeoutError):
            await black.raw.receive(0.001)
    assert (await black.my_turn())["view"]["history"] == ["e2e4"]


@pytest.mark.slow
async def test_a_room_that_cannot_be_stored_or_loaded_touches_no_other(own_server):
    server, client = own_server()
    (white, _), (other, _) = await client.table("chess"), await client.table("chess")
    [match_id] = server.match_row(white.code, "id")
    server.query(
        f"""CREATE TRIGGER broken BEFORE INSERT ON actions WHEN new.match_id = {match_id}
        BEGIN SELECT raise(FAIL, 'broken'); END"""
    )
    await asyncio.gather(white.act("e4"), other.play("d4"))
    refused = await white.next("refused")
    assert (refused["error"], str(server.home) in refused["message"]) == ("storage", False)
    assert (await client.enter(white.code, white.token)).state["view"]["history"] == []
    server.stop()
    server.query("UPDATE rooms SET state = '{' WHERE code = ?", white.code)
    server.start()
    assert await (await client.open(white.code)).refusal("hello", token=white.token) == "damaged"
    assert (await client.enter(other.code, other.token)).state["view"]["history"] == ["d2d4"]


def test_a_port_in_use_is_said_plainly():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = run_process("serve", "--port", taken.getsockname()[1])
    assert run.returncode == 2
    assert "is in use" in run.stderr
    assert "Traceback" not in run.stderr


TYPES = "hello act takeback decline rematch react bot claim keys pause resume skip ping"
OTHERS = "chess bridge baseball invaders e4 roll stay RR draw resign hint undo 123 gg left white 2"
WORDS = st.sampled_from(f"{TYPES} {OTHERS} versus random computer standard 1,2".split())
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 5) | st.floats() | st.text() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


def objects(names, **required):
    return st.fixed_dictionaries(required, optional=dict.fromkeys(names.split(), VALUES))


OPTIONS = objects("rules white black skill fen players bots map track tools mode digits level")
BODIES = objects("name key slow shared way answers suffix", game=WORDS, options=OPTIONS) | objects(
    "name game options key"
)
MESSAGES = objects("revision action token sit seat skill reaction held tick id harder", type=WORDS)
PLAYS = st.builds(lambda action: {"type": "act", "action": action}, WORDS | st.text())


def as_sent(values):
    return (values | VALUES).map(lambda value: json.dumps(value).encode()) | st.binary()


@pytest.mark.slow
def test_any_body_gets_an_answer_or_a_refusal(runner):
    token = runner.run(runner.client.guest())
    routes = [
        ("POST", "players"),
        ("PATCH", "players/me"),
        ("POST", "owner"),
        *[("POST", "rooms")] * 4,
        *[("POST", f"games/{game}/set-up") for game in ("chess", "bridge")],
    ]

    @settings(max_examples=400)
    @given(st.sampled_from(routes), as_sent(BODIES))
    def check(route, body):
        status, answer = runner.run(
            runner.client.ask(route[0], f"/api/{route[1]}", None, token, data=body)
        )
        assert status in (200, 201) or (400 <= status < 500 and {"error", "message"} == set(answer))

    check()


@pytest.mark.slow
@pytest.mark.parametrize("game", ["chess", "bridge", "baseball", "invaders"])
def test_any_message_gets_an_answer_or_a_refusal(runner, game):
    options = {"baseball": {"mode": "versus"}, "invaders": {"players": 2}}.get(game, {})
    sockets = runner.run(runner.client.table(game, **options))

    async def send(socket, sent):
        if isinstance(sent, dict):
            await socket.act(sent["action"])
        else:
            await socket.raw.send_frame(
                sent, aiohttp.WSMsgType.TEXT if sent.isascii() else aiohttp.WSMsgType.BINARY
            )
        await socket.send("ping", id=-7)
        while (answer := await socket.next("pong", "refused")).get("id") != -7:
            assert answer.get("error") not in ("room", "closed", "storage")

    @settings(max_examples=250)
    @given(st.sampled_from(sockets), as_sent(MESSAGES) | PLAYS)
    def check(socket, sent):
        runner.run(send(socket, sent))

    check()
