"""The parts of `benchmark server` in which a light request competes with heavy work."""

import asyncio
import os
import random
import sqlite3
import statistics
import time
from collections import Counter
from contextlib import asynccontextmanager, closing

import chess

from benchmarks.speed import new_folder, pgn_file, report
from tests.server.harness import Client, Server
from tests.server.test_trouble import stored_match
from tests.support import COMMAND

CLASS_SIZE, LIGHT_JOBS = 40, 15
AGAINST_THE_BEST = {"rules": "standard", "black": "computer", "skill": 5, "clock": "0.5+0"}
EDGE_PAWNS = ("a2a3", "h2h3", "a3a4", "h3h4")
MANY_GUESTS, FEW_GUESTS = 99_000, 400
IMPORTED_GAMES = 37_000


def chess_game(seed, plies):
    """Random legal moves that do not end the game. Each room has its own, so no cache helps."""
    chance = random.Random(seed)
    while True:
        board = chess.Board()
        while len(board.move_stack) < plies and not board.is_game_over():
            board.push(chance.choice(list(board.legal_moves)))
        if not board.is_game_over():
            return [move.uci() for move in board.move_stack]


@asynccontextmanager
async def serving(home=None):
    server = Server(home or new_folder(), environment={"ORAKSIL_ENGINE": "computer"})
    try:
        yield server, (client := Client(server.url))
    finally:
        await client.close()
        server.stop()


async def timed(work):
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


async def push_pawns(socket, waits, charges):
    """Notes how long each reply of the computer took, and what its clock was charged for it."""
    for move in EDGE_PAWNS:
        before = (await socket.my_turn())["clock"]["left"]["black"]
        if socket.state["payoffs"] or move not in socket.state["legal"]:
            return
        await socket.play(move)
        waits.append(await timed(socket.my_turn()))
        charges.append(before - socket.state["clock"]["left"]["black"])


async def finished_chess(client, seed):
    """The path of its replay."""
    sockets = await client.table("chess", rules="standard")
    for ply, move in enumerate(chess_game(seed, 60)):
        await sockets[ply % 2].play(move)
    await sockets[0].play("resign")
    _, result = await client.ask(
        "GET", f"/api/rooms/{sockets[0].code}/result", token=sockets[0].token
    )
    return f"/api/replays/{result['replay']}", sockets[0].token


async def finished_baseball(client):
    sockets = await client.table("baseball", mode="versus")
    for seat, action in ((0, "secret 123"), (1, "secret 456"), (0, "456"), (1, "789")):
        await sockets[seat].play(action)
    return f"/api/rooms/{sockets[0].code}/review"


async def classroom():
    async def wait_for_analysis(path, token):
        while (status := (await client.ask("GET", f"{path}/analysis", token=token))[0]) == 202:
            pass
        statuses[status] += 1

    async def easy_move():
        [socket] = await client.table("chess", 1, black="computer", skill=1)
        await socket.play("a3")
        return await timed(socket.my_turn())

    async def review(path):
        statuses[(await client.ask("GET", path))[0]] += 1

    statuses, alone, waits, charges = Counter(), [], [], []
    async with serving() as (_, client):
        for _ in range(3):
            await push_pawns((await client.table("chess", 1, **AGAINST_THE_BEST))[0], alone, [])
        heavy = statistics.median(alone)
        replays = [await finished_chess(client, seed) for seed in range(CLASS_SIZE)]
        reviews = [await finished_baseball(client) for _ in range(LIGHT_JOBS)]
        guests = [(await client.table("chess", 1, **AGAINST_THE_BEST))[0] for _ in replays]
        analyses = [asyncio.create_task(wait_for_analysis(*each)) for each in replays]
        games = asyncio.gather(*(push_pawns(guest, waits, charges) for guest in guests))
        light = []
        for path in reviews:
            await asyncio.sleep(1)
            light += [await easy_move(), await timed(review(path))]
        assert not games.done(), "the class had finished before the light jobs had"
        await games
        still_waiting = sum(not task.done() for task in analyses)
        for task in analyses:
            task.cancel()
    refused = sum(count for status, count in statuses.items() if status != 200)
    flagged = sum(guest.state["view"]["reason"] == "time" for guest in guests)
    report("Slowest light job in a busy class / one heavy move alone", max(light) / heavy, most=2)
    print(f"  {max(light):.2f} s (median {statistics.median(light):.2f}) against {heavy:.2f} s")
    report(
        "Charged to a bot's clock / one heavy move alone",
        statistics.median(charges) / heavy,
        most=1.1,
    )
    print(f"  {statistics.median(charges):.2f} s, of a wait of {statistics.median(waits):.1f} s")
    print(f"  refused: {refused}; lost on time: {flagged}; analyses still waiting: {still_waiting}")


def add_guests(home, count, category):
    """Each has a rating, a best, a high score and a result of today's."""
    chance = random.Random(0)
    numbered = [(10**6 + n, 10 * chance.randrange(500)) for n in range(count)]
    statements = (
        "INSERT INTO players VALUES (?1, 'Guest ' || ?2, 0, 0, 0, 1, 'guest ' || ?2, NULL)",
        "INSERT INTO standings VALUES (?1, 'invaders', 1, 0, 0, ?2, 100)",
        f"INSERT INTO bests VALUES (?1, 'invaders', '{category}', ?2)",
        f"""INSERT INTO records
        (match_id, game, category, score, won, assisted, name, details, hosted)
        VALUES (?1, 'invaders', '{category}', ?2, 0, 0, 'AAA', '{{}}', 1)""",
        """INSERT INTO dailies VALUES (?1, date('now', 'localtime'), 'invaders', NULL, 0,
        date('now', 'localtime'), ?2)""",
    )
    with closing(sqlite3.connect(home / "oraksil.db")) as db, db:
        for statement in statements:
            db.executemany(statement, numbered)


async def costs_with(counts):
    async def median_of(path):
        return statistics.median(
            [await timed(client.ask("GET", path, token=socket.token)) for _ in range(31)]
        )

    async with serving(home := new_folder()) as (server, client):
        [socket] = await client.table("invaders", 1)
        server.stop()  # All but the last second of the match is played here, and not waited for.
        match = stored_match(server, socket.code)
        match.act("fire*1000000")
        action = f"fire*{match.view()['tick'] - 60}"
        server.add_action(socket.code, action)
        server.start()
        socket = await client.enter(socket.code, socket.token)
        await socket.send("resume")
        while not socket.state["payoffs"]:
            await socket.next("state", "frame")
        [(category,)] = server.query("SELECT category FROM records")
    costs = []
    for count in counts:
        add_guests(home, count, category)
        async with serving(home) as (server, client):
            # The clearing of old guests begins with the server.
            stalls = [await timed(client.ask("GET", "/api/health")) for _ in range(2000)][1:]
            paths = f"/api/rooms/{socket.code}/result", "/api/ladders/invaders"
            costs.append(
                [
                    *[await median_of(path) for path in paths],
                    statistics.quantiles(stalls, n=100)[98],
                ]
            )
            for table in ("standings", "bests", "dailies"):
                server.query(f"DELETE FROM {table} WHERE player BETWEEN 1e6 AND 2e6")
            server.query("DELETE FROM records WHERE match_id BETWEEN 1e6 AND 2e6")
            server.query("DELETE FROM players WHERE id BETWEEN 1e6 AND 2e6")
    return costs


async def guests():
    few, many = await costs_with((FEW_GUESTS, MANY_GUESTS))
    parts = "Invaders' result", "A ladder", "99th percentile of a request during the clearing"
    for what, small, large in zip(parts, few, many, strict=True):
        report(f"{what}, {MANY_GUESTS:,} guests / {FEW_GUESTS}", large / small, most=2)
        print(f"  {large * 1000:.1f} ms against {small * 1000:.1f} ms")


async def importing():
    path, delays = pgn_file(IMPORTED_GAMES), []
    async with serving(home := new_folder()) as (_, client):
        [socket] = await client.table("baseball", 1, digits=5)
        variables = os.environ | {"ORAKSIL_HOME": str(home)}
        command = await asyncio.create_subprocess_exec(
            *COMMAND, "import", path, env=variables, stdout=asyncio.subprocess.DEVNULL
        )
        while command.returncode is None:
            if socket.state["payoffs"] or len(socket.state["view"]["guesses"]) > 200:
                [socket] = await client.table("baseball", 1, digits=5)
            delays.append(await timed(socket.play("12345")))
            await asyncio.sleep(0.05)
        assert command.returncode == 0
    print(
        f"A guest's moves during an import of {path.stat().st_size / 2**20:.0f} MB: {len(delays)}"
    )
    print(
        f"  the slowest took {max(delays):.2f} s, and the median {statistics.median(delays):.3f} s"
    )
