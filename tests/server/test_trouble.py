"""Cut connections, a killed server and killed workers lose nothing."""

import asyncio
import json
import os
import random
import signal
import sqlite3
from contextlib import closing, suppress
from itertools import permutations
from pathlib import Path

import aiohttp
import pytest

from oraksil import registry
from oraksil.core.match import Match
from oraksil.core.rng import Rng
from tests.server.harness import Client, Relay
from tests.support import COMMAND, run_process, wait_until

pytestmark = pytest.mark.slow

SHORT_MAP = "S R\n" + "C L R\nH L R\n" * 12 + "E\n"


def stored_match(server, code):
    game, options, seed = server.match_row(code, "game, options, seed")
    match = Match(registry.load(game), json.loads(options), int(seed))
    match.act_all(server.actions(code))
    return match


def players_of(match):
    """The seat of each of a match's actions. Where two may act, it is the one who is then done."""
    again, seats = Match(match.game, match.options, match.seed), []
    for action in match.actions:
        before = again.to_act
        again.act_all([action])
        seats.append(min(set(before) - set(again.to_act), default=before[0]))
    return seats


def as_json(value):
    return json.loads(json.dumps(value))


async def start_program(home, *arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
    environment = os.environ | {"ORAKSIL_HOME": str(home)}
    return await asyncio.create_subprocess_exec(*COMMAND, *arguments, env=environment, **pipes)


async def play_through_the_pipe(program, game):
    """Returns the last view, and the actions that were sent."""
    bot = registry.bot_part(game).GameBot(registry.load(game).configure({"skill": "1"}))
    sent = []
    while (view := json.loads(await program.stdout.readline()))["payoffs"] is None:
        assert view["seat"] in view["to_act"]
        if game == "chess":
            sent.append("resign" if len(sent) == 25 else bot.choose(view, Rng(len(sent))))
        else:
            sent.append(bot.hint(view).action)
        program.stdin.write(f"{sent[-1]}\n".encode())
    assert await program.wait() == 0
    return view, sent


@pytest.mark.parametrize(
    ("game", "people", "flags"),
    [
        ("chess", 2, ["--rules", "standard"]),
        ("chess", 1, ["--white", "computer", "--skill", "1"]),
        ("bridge", 2, ["--players", "3", "--bots", "1", "--skill", "1", "--map", "MAP"]),
        ("baseball", 2, ["--mode", "versus"]),
        ("baseball", 1, ["--mode", "duel"]),
        ("baseball", 1, []),
    ],
)
async def test_programs_play_whole_matches_through_a_bad_line(
    server, tmp_path, game, people, flags
):
    (tmp_path / "short.map").write_text(SHORT_MAP)
    flags = [str(tmp_path / "short.map") if flag == "MAP" else flag for flag in flags]
    async with asyncio.timeout(120), Relay(server.port, seed=1, cut_chance=0.12) as relay:
        maker = await start_program(tmp_path / "0", game, *flags, "--at", relay.url, "--json")
        code = (await maker.stderr.readline()).decode().strip().rpartition("/r/")[2]
        programs = [maker]
        if people == 2:
            link = f"{relay.url}/r/{code}"
            programs.append(await start_program(tmp_path / "1", "join", link, "--json"))
        ends = await asyncio.gather(*(play_through_the_pipe(each, game) for each in programs))
    match = stored_match(server, code)
    assert relay.cuts > 0
    for number, (view, sent) in enumerate(ends):
        seat = view["seat"]
        assert view == as_json(match.view_for(seat)) | {
            "seat": seat,
            "to_act": [],
            "legal": view["legal"],
            "payoffs": match.payoffs,
        }
        assert len(sent) == players_of(match).count(seat)
        saves = await start_program(tmp_path / str(number), "saves", "--json")
        [kept] = json.loads((await saves.communicate())[0])
        assert (kept["game"], kept["over"], kept["actions"]) == (game, True, len(match.actions))


async def test_two_fly_a_whole_match_through_a_bad_line(server):
    async def fly(client, code, token):
        while True:
            with suppress(ConnectionError, aiohttp.ClientError):
                socket = await client.enter(code, token)
                message, view = socket.state, {}
                while not socket.state["payoffs"]:
                    if message["type"] == "state" and message["paused"] and message["to_act"]:
                        if message["seat"] not in message["ready"]:
                            await socket.send("resume")
                    elif message["type"] == "frame":
                        await socket.send(
                            "keys", held=steer(view := view | message["changes"], socket)
                        )
                    if message["type"] == "state":
                        view = message["view"]
                    message = await socket.next("state", "frame", "refused")
                return socket.state

    def steer(view, socket):
        """Into the nearest bullet, so that the match is short."""
        ship = view["ships"][int(socket.state["seat"]) - 1]
        falling = [
            bullet for bullet in view["bullets"] if bullet["speed"] > 0 and bullet["y"] < ship["y"]
        ]
        aim = (
            min(falling, key=lambda bullet: abs(bullet["x"] - ship["x"]), default=ship)["x"]
            - ship["x"]
        )
        return ["right"] if aim > 14 else ["left"] if 0 != aim < 2 else []

    relay = Relay(server.port, seed=2, cut_chance=0.003)
    async with asyncio.timeout(150), relay, Client(relay.url) as client:
        tokens = [await client.guest(), await client.guest()]
        code = await client.room(tokens[0], "invaders", players=2, level=7)
        ends = await asyncio.gather(*(fly(client, code, token) for token in tokens))
    assert relay.cuts > 0
    assert [state["view"] for state in ends] == [as_json(stored_match(server, code).view())] * 2


async def test_killed_fifty_times_under_load_it_loses_nothing_and_repeats_nothing(own_server):
    server, client = own_server(match_actions=10**6)
    tables = [await client.table("baseball", 1, digits=5) for _ in range(8)]
    guesses = ["".join(map(str, digits)) for digits in permutations(range(1, 10), 5)]
    acknowledged = {me.code: [] for [me] in tables}
    is_ending, has_played, is_up = False, asyncio.Event(), asyncio.Event()

    async def keep_playing(code, token, secret):
        mine, highest = acknowledged[code], 0
        plan = [guess for guess in guesses if guess != secret]
        revision = None
        while revision or not is_ending:  # A guess that is unanswered is seen through.
            try:
                me = await client.enter(code, token)
                assert me.state["revision"] >= highest
                while revision or not is_ending:
                    # After a kill it is sent again as it was, whether or not it had been stored.
                    revision = revision or me.state["revision"]
                    await me.act(plan[len(mine)], revision)
                    answer = await me.next("state", "refused")
                    assert answer.get("error", "stale") == "stale"
                    mine.append(plan[len(mine)])
                    revision, highest = None, me.state["revision"]
                    has_played.set()
            except (ConnectionError, aiohttp.ClientError):
                await is_up.wait()

    def secret_of(code):
        match = stored_match(server, code)
        match.act("cheat")
        return match.view()["secret"]

    players = [
        asyncio.create_task(keep_playing(me.code, me.token, secret_of(me.code))) for [me] in tables
    ]
    chance = random.Random(1)
    for _ in range(50):
        before = sum(map(len, acknowledged.values()))
        while sum(map(len, acknowledged.values())) < before + chance.randrange(4, 30):
            await has_played.wait()
            has_played.clear()
        is_up.clear()
        server.kill()
        await asyncio.to_thread(server.start)
        is_up.set()
    is_ending = True
    await asyncio.gather(*players)
    assert {code: server.actions(code) for code in acknowledged} == acknowledged


def workers_of(server):
    children = Path(f"/proc/{server.process.pid}/task/{server.process.pid}/children")
    if not children.exists():
        pytest.skip("needs Linux's list of a process's children")
    workers = []
    for pid in children.read_text().split():
        with suppress(OSError):  # Another child may come and go.
            if b"oraksil.server.workers.worker" in Path(f"/proc/{pid}/cmdline").read_bytes():
                workers.append(int(pid))
    return workers


async def test_a_worker_that_dies_costs_only_its_thought(own_server):
    server, client = own_server()
    [me] = await client.table("chess", 1, black="computer", skill=4)
    await me.play("e4")
    wait_until(lambda: workers_of(server))
    os.kill(workers_of(server)[0], signal.SIGKILL)
    assert len((await me.my_turn())["view"]["history"]) == 2
    await me.play("a3")
    [worker] = workers_of(server)
    server.kill()
    wait_until(lambda: not Path(f"/proc/{worker}/cwd").exists())
    server.start()
    back = await client.enter(me.code, me.token)
    assert len((await back.my_turn())["view"]["history"]) == 4


@pytest.mark.parametrize(("version", "results"), [(4, 0), (5, 1)])
async def test_the_rooms_of_a_stored_database_go_on(own_server, tmp_path, version, results):
    (tmp_path / "server").mkdir()
    with closing(sqlite3.connect(tmp_path / "server" / "oraksil.db")) as db:
        db.executescript(
            (Path(__file__).parents[1] / f"golden/database-{version}.sql").read_text("utf-8")
        )
    server, client = own_server()
    [(code,)] = server.query("SELECT code FROM rooms JOIN matches ON id = match_id WHERE NOT over")
    kim = await client.enter(code, "kim's token")
    assert [who["name"] for who in kim.state["seats"].values()] == ["Kim", "Lee"]
    assert (await kim.play("Nf3"))["view"]["history"] == ["e2e4", "e7e5", "g1f3"]
    assert server.query("SELECT name, payoff FROM seats WHERE payoff") == [("Kim", 1), ("Lee", -1)]
    _, records = await client.ask("GET", "/api/records/baseball", None, kim.token)
    assert records["totals"]["won"] == results


async def test_a_room_outlives_damage_to_another_table(own_server):
    server, client = own_server()
    white, black = await client.table("chess")
    await white.play("e4")
    server.stop()
    [(page,)] = server.query("SELECT rootpage FROM sqlite_schema WHERE name = 'settings'")
    with (server.home / "oraksil.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xa5" * 4096)
    run_process("saves", ORAKSIL_HOME=str(server.home))
    server.start()
    assert list(server.home.glob("oraksil.db.corrupt-*"))
    black = await client.enter(black.code, black.token)
    assert (await black.play("e5"))["view"]["history"] == ["e2e4", "e7e5"]
