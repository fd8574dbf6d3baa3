"""The owner's library through the server, what a guest may have of it, and shared screens."""

import json
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oraksil import registry
from tests.server.test_trust import VALUES
from tests.support import own, run_process

ROOT = Path(__file__).parents[1]


def console(server, *words, typed=()):
    return run_process(*words, typed=typed, ORAKSIL_HOME=str(server.home)).stdout


async def owners_token(server, client):
    return (await client.ask("POST", "/api/owner", {"key": server.key}))[1]["token"]


async def one_screen(client, token, game, **options):
    body = {"game": game, "options": options, "shared": True}
    return await client.enter(
        (await client.ask("POST", "/api/rooms", body, token))[1]["code"], token
    )


async def test_a_guest_reaches_nothing_of_the_owners(own_server):
    server, client = own_server()
    console(server, "baseball", "--secret", "421", typed=["421", "123"])
    owner, guest = await owners_token(server, client), await client.guest()
    code = (await client.ask("POST", "/api/matches/2/room", None, owner))[1]["code"]
    for method, path, status in [
        ("GET", "/api/matches/unfinished", 403),
        ("POST", "/api/matches/2/room", 403),
        ("DELETE", "/api/matches/1", 403),
        ("POST", "/api/matches/1/export", 404),
        ("POST", "/api/import", 403),
        ("GET", "/api/replays/1-0000000000000000", 404),
        *[("GET", f"/api/rooms/{code}{ending}", 404) for ending in ("", "/match", "/result")],
    ]:
        assert (await client.ask(method, path, {"suffix": ".json"}, guest))[0] == status, path
    assert await (await client.open(code)).refusal("hello", token=guest) == "code"
    for token, count in ((guest, 0), (owner, 2)):
        assert (await client.ask("GET", "/api/matches", None, token))[1]["count"] == count
        _, records = await client.ask("GET", "/api/records/baseball", None, token)
        assert records["totals"]["played"] == count // 2


async def test_only_the_owner_is_offered_the_owners_maps(own_server):
    server, client = own_server()
    (server.home / "maps").mkdir()
    (path := server.home / "maps" / "mine.map").write_text("S R\nC L R\nE\n")
    form = {"way": "friend", "answers": {"map": str(path)}}
    room = {"game": "bridge", "options": {"map": str(path)}}
    for token, may in ((await client.guest(), False), (await owners_token(server, client), True)):
        _, asked = await client.ask("POST", "/api/games/bridge/set-up", form, token)
        assert ("mine.map" in json.dumps(asked)) == may
        assert (await client.ask("POST", "/api/rooms", room, token))[0] == (201 if may else 400)


async def test_each_guest_has_their_own_result_and_the_owners_records_stay_apart(own_server):
    server, client = own_server()
    kim, lee = await client.table("baseball", mode="versus")
    for socket, action in zip(
        [kim, lee] * 2, ["secret 421", "secret 975", "123", "421"], strict=True
    ):
        await socket.play(action)
    for socket, wins in ((kim, 0), (lee, 1)):
        _, records = await client.ask("GET", "/api/records/baseball", None, socket.token)
        assert (records["totals"]["played"], records["totals"]["won"]) == (1, wins)
        _, listed = await client.ask("GET", "/api/matches", None, socket.token)
        assert [each["players"] for each in listed["matches"]] == ["Kim vs Lee"]
    assert console(server, "records", "--json").strip() == "[]"


async def test_at_one_screen_a_play_that_is_sent_twice_is_not_the_next_persons(client):
    both = await one_screen(client, await client.guest(), "baseball", mode="versus")
    first = both.state["revision"]
    await both.act("secret 421")
    assert await both.refusal(revision=first, action="secret 421") == "stale"
    assert (both.state["seat"], both.state["view"]["versus"]["ready"]) == ("2", ["1"])
    assert "421" not in json.dumps(both.heard)


@pytest.mark.slow
async def test_a_home_match_outlasts_a_kill_and_is_ranked_as_in_the_console(own_server):
    server, client = own_server()
    owner = await owners_token(server, client)
    both = await one_screen(client, owner, "chess", rules="standard")
    for move in ("f3", "e5", "g4"):
        await both.act(move)
        await both.next("state")
    before = both.state["revision"]
    server.kill()
    assert json.loads(console(server, "saves", "--json"))[0]["actions"] == 3
    server.start()
    assert (await client.ask("POST", "/api/matches/1/room", None, owner))[1]["code"] == both.code
    both = await client.enter(both.code, owner)
    assert both.state["revision"] >= before
    await both.act("Qh4")
    await both.next("state")
    assert json.loads(console(server, "records", "--json")) == [
        {"game": "chess", "score": 2, "assisted": False, "won": True, "result": "0-1"}
    ]
    await both.send("rematch")
    await both.next("state")
    await both.act("e4")
    await both.next("state")
    assert [each["actions"] for each in json.loads(console(server, "saves", "--json"))] == [4, 1]


async def test_an_export_in_mid_game_costs_the_rank_and_a_deleted_match_ends_its_room(own_server):
    server, client = own_server()
    owner = await owners_token(server, client)
    me = await one_screen(client, owner, "bridge")
    await me.act("stay")
    await me.next("state")
    _, file = await client.ask("POST", "/api/matches/1/export", {"suffix": ".json"}, owner)
    assert file["actions"] == ["stay"]
    await me.act("stay")
    assert (await me.next("state"))["assisted"]
    console(server, "delete", 1, "--yes")
    assert (await client.ask("GET", f"/api/rooms/{me.code}", token=owner))[0] == 404
    assert await me.refusal(action="stay") == "code"
    with pytest.raises(ConnectionError):
        await me.next("state")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["bridge-once", "chess-standard", "invaders-team"])
async def test_a_replay_ends_where_the_consoles_does(own_server, name):
    server, client = own_server()
    console(server, "import", path := ROOT / "golden" / f"{name}.json")
    _, listed = await client.ask("GET", "/api/matches", None, await owners_token(server, client))
    _, told = await client.ask(
        "GET", f"/api/replays/{listed['matches'][0]['replay']}/shots?around={10**9}"
    )
    view = {field: value for shot in told["shots"] for field, value in shot["changes"].items()}
    assert told["first"] + len(told["shots"]) - 1 == told["last"]
    assert [view] == own(json.loads(console(server, "replay", path, "--json")))


@pytest.mark.slow
def test_any_address_gets_an_answer_or_a_refusal(runner):
    token = runner.run(runner.client.guest())
    routes = [
        "matches?skip=@",
        "matches?game=@&player=@",
        "matches?state=@",
        "records/@",
        "games/@",
        "rooms/@/result",
        "replays/@",
        "replays/1-@/shots",
        "replays/@/review",
        "../static/@",
        "../games/chess/@",
    ]

    @settings(max_examples=200)
    @given(
        st.sampled_from(routes),
        st.text(min_size=1)
        | st.just("a" * 300)
        | st.sampled_from(registry.names())
        | VALUES.map(str),
    )
    def check(route, word):
        path = "/api/" + route.replace("@", quote(word, safe="").replace(".", "_"))
        status, answer = runner.run(runner.client.ask("GET", path, None, token))
        assert status == 200 or (400 <= status < 500 and {"error", "message"} == set(answer))

    check()


async def test_opening_a_home_match_never_writes_to_it(own_server):
    server, client = own_server()
    console(server, "chess", typed=["e4"])
    server.query("CREATE TRIGGER watch BEFORE UPDATE ON matches BEGIN SELECT raise(FAIL, ''); END")
    owner = await owners_token(server, client)
    _, room = await client.ask("POST", "/api/matches/1/room", None, owner)
    assert (await client.enter(room["code"], owner)).state["view"]["history"] == ["e2e4"]


async def test_a_secret_of_a_home_match_is_kept_before_its_first_guess(own_server):
    server, client = own_server()
    both = await one_screen(client, await owners_token(server, client), "baseball", mode="versus")
    await both.act("secret 421")
    await both.next("state")
    server.kill()
    server.start()
    assert (await client.enter(both.code, both.token)).state["view"]["versus"]["ready"] == ["1"]


@pytest.mark.parametrize("players", ["abc", "", None, 9])
async def test_set_up_passes_over_an_answer_that_does_not_fit(client, players):
    body = {"way": "computer", "answers": {"players": players}}
    _, form = await client.ask("POST", "/api/games/bridge/set-up", body)
    assert form["options"] == {"bots": "1"}
