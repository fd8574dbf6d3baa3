"""The server's handlers, called with no socket and no aiohttp."""

import subprocess
import sys
from pathlib import Path

from tests.server.clients import play_in_turn
from tests.support import begin

WITHOUT_NETWORK = """
import asyncio, socket, sys
from pathlib import Path

sys.modules["aiohttp"] = None  # Importing it now fails.
from tests.server.in_memory import InMemory
from tests.server.test_handlers import play_a_whole_room

async def main():
    socket.socket = None  # The event loop has made its own pair by now.
    async with InMemory(Path(sys.argv[1])) as client:
        await play_a_whole_room(client)
    print("played")

asyncio.run(main())
"""


async def play_a_whole_room(client):
    kim, lee = await client.table("chess", rules="standard", clock="5+0")
    watcher = await client.enter(kim.code, await client.guest("Park"))
    await play_in_turn((kim, lee), "f3 e5")
    await client.clock.advance(10.1)
    await client.restart()
    kim, lee = [await client.enter(kim.code, each.token) for each in (kim, lee)]
    assert kim.state["clock"]["left"] == {"white": 289.9, "black": 300}
    await play_in_turn((kim, lee), "g4 Qh4")
    assert lee.state["payoffs"] == {"white": -1, "black": 1}
    _, result = await client.ask("GET", f"/api/rooms/{kim.code}/result", token=lee.token)
    _, replay = await client.ask("GET", f"/api/replays/{result['replay']}")
    assert [who["name"] for who in replay["seats"].values()] == ["Kim", "Lee"]
    watcher = await client.enter(kim.code, watcher.token)
    assert await watcher.refusal("rematch") == "seat"
    for each in (kim, lee):
        await each.send("rematch")
    assert (await lee.until(lambda state: not state["payoffs"]))["seat"] == "white"


def test_a_whole_room_is_played_with_no_socket_and_no_aiohttp(home):
    command = [sys.executable, "-c", WITHOUT_NETWORK, home]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("played\n", "")


async def test_a_table_is_seated_from_a_list_and_reports_its_end(in_memory):
    client, ends = await in_memory(), []
    tokens = [await client.guest(name) for name in ("Kim", "Lee")]
    client.app.tables.change_listeners.append(
        lambda table: table.payoffs and ends.append(table.payoffs)
    )
    callers = [client.app.auth.caller_of(token) for token in tokens]
    code = await client.app.tables.make(begin("chess", rules="standard"), callers)
    white, black = [await client.enter(code, token, sit=False) for token in tokens]
    await play_in_turn((white, black), "f3 e5 g4 Qh4")
    await white.caught_up()
    assert ends[0] == {"white": -1, "black": 1}


async def test_a_new_name_shows_at_the_table_in_its_list_and_in_the_library(in_memory):
    client = await in_memory()
    kim, lee = await client.table("chess", rules="standard")
    await client.ask("PATCH", "/api/players/me", {"name": "Kimi"}, kim.token)
    assert (await lee.next("presence"))["seats"]["white"]["name"] == "Kimi"
    _, [room] = await client.ask("GET", "/api/rooms", token=lee.token)
    assert room["seats"]["white"]["name"] == "Kimi"
    await play_in_turn((kim, lee), "f3 e5 g4 Qh4")
    await client.ask("PATCH", "/api/players/me", {"name": "Kimchi"}, kim.token)
    _, found = await client.ask("GET", "/api/matches?player=chi", token=lee.token)
    assert [match["players"] for match in found["matches"]] == ["Kimchi vs Lee"]


async def test_no_command_reaches_a_match_that_guests_are_playing(in_memory, oraksil, tmp_path):
    client = await in_memory()
    one, two = await client.table("baseball", mode="versus", digits=5)
    await one.play("secret 86420")
    await two.play("secret 97531")
    await one.play("12345")
    assert client.query("SELECT id FROM matches") == [(1,)]
    for words in (
        "resume 1",
        "replay 1",
        "review 1",
        "delete 1 --yes",
        f"export 1 {tmp_path}/a.json",
    ):
        run = oraksil(*words.split())
        assert (run.status, "no match" in run.err.lower() or run.err) == (2, True)
    assert (oraksil("resume").status, oraksil("saves", "--json").replies) == (2, [[]])
    owner = await client.owner()
    for method, ending in (("POST", "/room"), ("POST", "/export"), ("DELETE", "")):
        status, _ = await client.ask(method, f"/api/matches/1{ending}", {"suffix": ".json"}, owner)
        assert status == 404


async def test_the_owner_plays_on_from_a_guests_match_only_in_a_copy(in_memory, oraksil):
    client = await in_memory()
    kim, lee = await client.table("chess", rules="standard")
    await play_in_turn((kim, lee), "f3 e5 g4 Qh4")
    assert "in a copy" in oraksil("resume", 1, typed=["undo", "a6"]).out
    assert [(m["id"], m["over"]) for m in oraksil("saves", "--json").replies[0]] == [
        (1, True),
        (2, False),
    ]
    _, records = await client.ask("GET", "/api/records/chess", token=lee.token)
    assert (records["totals"]["won"], oraksil("records", "--json").replies) == (1, [[]])


async def test_a_removed_or_expired_room_leaves_no_match_behind(in_memory):
    client = await in_memory()
    (removed, _), (unplayed, _), (played, _) = [await client.table("chess") for _ in range(3)]
    for socket in (removed, played):
        await socket.play("e4")
    await client.ask("DELETE", f"/api/rooms/{removed.code}", token=await client.owner())
    await client.restart()
    await client.clock.advance(31 * 24 * 3600)
    await client.app.tables.delete_expired()
    assert client.query("SELECT code, id FROM matches LEFT JOIN rooms ON id = match_id") == [
        (played.code, 3)
    ]
    assert (await client.ask("GET", f"/api/rooms/{unplayed.code}"))[0] == 404


async def test_a_silent_socket_is_closed_when_its_hello_is_overdue(in_memory):
    client = await in_memory()
    socket = await client.open(await client.room(await client.guest(), "chess"))
    await client.clock.advance(9)
    assert not socket.raw.task.done()
    await client.clock.advance(1)
    assert socket.raw.task.done()
