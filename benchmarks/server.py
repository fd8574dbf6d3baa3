"""`oraksil serve` beside boardgame.io, on loopback: `benchmark server [NAME...]`. Linux only.

Each server is a process of its own, and this one plays every client.
"""

import argparse
import asyncio
import gc
import itertools
import os
import random
import signal
import statistics
import subprocess
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path

from msgspec import json

from benchmarks._busy_server import chess_game, classroom, guests, importing
from benchmarks._peers import installed_from_npm
from benchmarks.speed import new_folder, report
from tests.server.harness import Client, Relay, Server

BUSY_ROOMS, PLIES = 200, 80
KEPT_ROOMS, KEPT_PLIES = 1000, 40
MANY_ROOMS, SECONDS_A_MOVE, MANY_PLIES = 2000, 5, 12
FLYING_ROOMS, FLYING_SECONDS = 10, 20
LONG_STALL_SECONDS = 0.02


def spread(figures, digits=0):
    """The median and the range."""
    middle, least, most = statistics.median(figures), min(figures), max(figures)
    return f"{middle:,.{digits}f} ({least:,.{digits}f} to {most:,.{digits}f})"


def cpu_seconds(pid):
    """Of all its threads, in the kernel too."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_bytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


class OurRoom:
    def __init__(self, sockets):
        self.code, self._sockets = sockets[0].code, [socket.raw for socket in sockets]
        self._revision, self._plies = sockets[0].state["revision"], 0

    async def play(self, action):
        """Returns the seconds until the opponent knew."""
        mover, other = self._sockets[self._plies % 2], self._sockets[1 - self._plies % 2]
        sent_at = time.perf_counter()
        await mover.send_json({"type": "act", "revision": self._revision, "action": action})
        state = json.decode(await other.receive_str())
        seconds = time.perf_counter() - sent_at
        await mover.receive_str()
        assert state["revision"] == self._revision + 1, state
        self._revision, self._plies = state["revision"], self._plies + 1
        return seconds


class TimedServer(Server):
    """It can note the pauses of its event loop. Until it is told to, that costs nothing."""

    def _launch(self, arguments, environment):
        command = [sys.executable, "-m", "benchmarks._pauses", *arguments]
        return subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, encoding="utf-8")

    def note_pauses(self):
        self.process.send_signal(signal.SIGUSR1)

    def pauses(self):
        self.process.send_signal(signal.SIGUSR1)
        while not (line := self.process.stdout.readline()).startswith("{"):
            assert line, "the server has ended"
        return json.decode(line)


class Ours:
    def __init__(self):
        plug_in = new_folder() / "counter-0.dist-info"
        plug_in.mkdir(parents=True)
        (plug_in / "METADATA").write_text("Name: counter\nVersion: 0\n")
        (plug_in / "entry_points.txt").write_text(
            "[oraksil.games]\ncounter = benchmarks._counter\n"
        )
        path = os.pathsep.join([str(plug_in.parent), os.getenv("PYTHONPATH", ""), "."])
        self.server = TimedServer(
            new_folder(), environment={"PYTHONPATH": path}, new_guests=10**4, new_rooms=10**4
        )
        self.process, self.client = self.server.process, Client(self.server.url)

    async def room(self, game="counter"):
        options = {"rules": "standard"} if game == "chess" else {}
        return OurRoom(await self.client.table(game, **options))

    def collect_garbage(self):
        pass


class TheirRoom:
    """Socket.IO's frames are written out here, so that both servers meet the same client."""

    def __init__(self, name, sockets, credentials):
        self._name, self._sockets, self._credentials = name, sockets, credentials
        self._plies = 0

    async def play(self, action):
        seat = self._plies % 2
        payload = {"type": action, "args": [], "playerID": str(seat)}
        move = {"type": "MAKE_MOVE", "payload": payload | {"credentials": self._credentials[seat]}}
        await emit(self._sockets[seat], "update", move, self._plies, self._name, str(seat))
        self._plies += 1
        for socket in self._sockets:
            assert (await awaited(socket, "update"))[2]["G"]["count"] == self._plies


async def emit(socket, *event):
    await socket.send_str(f"42/counter,{json.encode(event).decode()}")


async def awaited(socket, name):
    while not (frame := await socket.receive_str()).startswith(f'42/counter,["{name}"'):
        if frame == "2":
            await socket.send_str("3")
    return json.decode(frame.partition(",")[2])


class Theirs:
    def __init__(self):
        variables = {"NODE_PATH": installed_from_npm("boardgame.io@0.50"), "NODE_ENV": "production"}
        self.process = subprocess.Popen(
            ["node", "--expose-gc", Path(__file__).with_name("_counter") / "boardgame.cjs"],
            stdout=subprocess.PIPE,
            env=os.environ | variables,
        )
        self.client = Client(f"http://127.0.0.1:{int(self.process.stdout.readline())}")

    async def room(self):
        _, made = await self.client.ask("POST", "/games/counter/create", {"numPlayers": 2})
        name, sockets, credentials = made["matchID"], [], []
        for seat in "01":
            body = {"playerID": seat, "playerName": "Kim"}
            _, joined = await self.client.ask("POST", f"/games/counter/{name}/join", body)
            url = f"{self.client.url}/socket.io/?EIO=4&transport=websocket"
            socket = await self.client.session.ws_connect(url)
            await socket.receive_str()
            await socket.send_str("40/counter,")
            await socket.receive_str()
            await emit(socket, "sync", name, seat, joined["playerCredentials"], 2)
            await awaited(socket, "sync")
            sockets.append(socket)
            credentials.append(joined["playerCredentials"])
        return TheirRoom(name, sockets, credentials)

    def collect_garbage(self):
        self.process.send_signal(signal.SIGUSR2)


class BareRoom:
    def __init__(self, sockets):
        self._sockets = sockets

    async def play(self, action):
        await self._sockets[0].send_str(action)
        self._sockets.reverse()
        for socket in self._sockets:
            assert await socket.receive_str() == action


class Bare:
    """It shows how much of a move's cost is the kernel's and aiohttp's."""

    def __init__(self):
        command = [sys.executable, Path(__file__).with_name("_counter") / "relay.py"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE)
        self.client = Client(f"http://127.0.0.1:{int(self.process.stdout.readline())}")
        self._numbers = itertools.count()

    async def room(self):
        url = f"{self.client.url}/{next(self._numbers)}"
        return BareRoom([await self.client.session.ws_connect(url) for _ in range(2)])


@asynccontextmanager
async def running(kind):
    side = kind()
    try:
        yield side
    finally:
        side.process.terminate()
        await side.client.close()
        side.process.communicate()


async def play_all(rooms, games):
    async def play(room, actions):
        for action in actions:
            await room.play(action)

    await asyncio.gather(*map(play, rooms, games))


async def moves_a_cpu_second(kind, games, *game):
    """The median of three rounds, after one that warms the server up."""
    rates = []
    async with running(kind) as side:
        for _ in range(4):
            rooms = [await side.room(*game) for _ in games]
            before = cpu_seconds(side.process.pid)
            await play_all(rooms, games)
            rates.append(len(games) * PLIES / (cpu_seconds(side.process.pid) - before))
    return statistics.median(rates[1:])


async def moves(runs):
    counting = [["add"] * PLIES] * BUSY_ROOMS
    games = [chess_game(seed, PLIES) for seed in range(BUSY_ROOMS)]
    theirs, ours, chess, bare = [], [], [], []
    for _ in range(runs):
        ours.append(await moves_a_cpu_second(Ours, counting))
        theirs.append(await moves_a_cpu_second(Theirs, counting))
        chess.append(await moves_a_cpu_second(Ours, games, "chess"))
        bare.append(await moves_a_cpu_second(Bare, counting))
    for what, rates, least in (("counter", ours, 3), ("chess", chess, 1)):
        ratios = [rate / peers for rate, peers in zip(rates, theirs, strict=True)]
        title = f"Moves a CPU-second, {what} / boardgame.io's counter"
        report(title, statistics.median(ratios), least=least)
        print(f"  {spread(ratios, 2)}: {spread(rates)} against {spread(theirs)}")
    print(f"  A bare relay on aiohttp, with no rules and no store: {spread(bare)}")


async def bytes_a_room(kind):
    async def play_rooms(count):
        for _ in range(count // 100):
            rooms.extend(batch := [await side.room() for _ in range(100)])
            await play_all(batch, [["add"] * KEPT_PLIES] * 100)
        side.collect_garbage()
        await asyncio.sleep(1)
        return resident_bytes(side.process.pid)

    rooms = []
    async with running(kind) as side:
        before = await play_rooms(BUSY_ROOMS)
        return (await play_rooms(KEPT_ROOMS) - before) / KEPT_ROOMS


async def memory(runs):
    sizes = [(await bytes_a_room(Ours), await bytes_a_room(Theirs)) for _ in range(runs)]
    ratios = [ours / theirs for ours, theirs in sizes]
    report("Memory for a played room / boardgame.io's", statistics.median(ratios), most=0.5)
    ours, theirs = (spread([size / 1000 for size in side]) for side in zip(*sizes, strict=True))
    print(f"  {spread(ratios, 2)}: {ours} kB against {theirs} kB")


async def delays(rooms, games, seconds_a_move):
    async def play(room, actions):
        due, measured = time.monotonic() + chance.random() * seconds_a_move, []
        for action in actions:
            await asyncio.sleep(due - time.monotonic())
            measured.append(await room.play(action))
            due += seconds_a_move
        return measured

    chance = random.Random(0)
    return [each for some in await asyncio.gather(*map(play, rooms, games)) for each in some]


def percentile_99(seconds):
    return statistics.quantiles(seconds, n=100)[98]


async def delays_in_one_room(games):
    async with running(Ours) as side:
        measured = []
        for actions in games:
            measured += await delays([await side.room("chess")], [actions], 0.05)
    return measured


async def crowded_server(games):
    """The figures of one run, by name."""

    async def answer_pings(socket):
        while True:
            await socket.next("state")

    async with running(Ours) as side:
        rooms = []
        # Quickly, since these clients answer no pings until they play.
        while len(rooms) < len(games):
            rooms += await asyncio.gather(*(side.room("chess") for _ in range(50)))
        [watcher] = await side.client.table("chess", 1, white="computer", black="computer", skill=5)
        watching = asyncio.create_task(answer_pings(watcher))
        side.server.note_pauses()
        began, client, server = time.monotonic(), time.process_time(), cpu_seconds(side.process.pid)
        measured = await delays(rooms, games, SECONDS_A_MOVE)
        client, server = time.process_time() - client, cpu_seconds(side.process.pid) - server
        seconds, pauses = time.monotonic() - began, side.server.pauses()
        watching.cancel()
        pairs = zip(rooms, games, strict=True)
        lost = sum(side.server.actions(room.code) != actions for room, actions in pairs)
    return {
        "99th percentile, ms": 1000 * percentile_99(measured),
        "median, ms": 1000 * statistics.median(measured),
        "slowest move, ms": 1000 * max(measured),
        "longest stall of the event loop, ms": 1000 * max(pauses["stalls"]),
        "stalls of over 20 ms": sum(stall > LONG_STALL_SECONDS for stall in pauses["stalls"]),
        "longest garbage collection, ms": 1000 * max(pauses["collections"], default=0),
        "all garbage collections, ms": 1000 * sum(pauses["collections"]),
        "the server's share of a core, %": 100 * server / seconds,
        "the clients' share of a core, %": 100 * client / seconds,
        "moves of the bots": len(watcher.state["view"]["history"]),
        "rooms that lost a move": lost,
    }


async def latency(runs):
    games = [chess_game(seed, MANY_PLIES) for seed in range(MANY_ROOMS)]
    alone, crowded = [], []
    for _ in range(runs):
        alone.append(1000 * percentile_99(await delays_in_one_room(games[:25])))
        crowded.append(await crowded_server(games))
        gc.collect()
    percentiles = [run["99th percentile, ms"] for run in crowded]
    what = f"99th percentile to the opponent, {MANY_ROOMS:,} rooms"
    report(what, statistics.median(percentiles), most=50, unit=" ms")
    ratios = [many / one for many, one in zip(percentiles, alone, strict=True)]
    print(f"  {spread(ratios, 1)} times that of one room, which is {spread(alone, 1)} ms")
    for name in crowded[0]:
        print(f"  {name}: {spread([run[name] for run in crowded], 1)}")


async def invaders():
    async def fly(socket):
        await socket.send("resume")
        while True:
            if (await socket.next("frame"))["tick"] % 15 == 0:  # Four changes of keys a second.
                await socket.send("keys", held=["fire", chance.choice(("left", "right"))])

    chance = random.Random(0)
    for count in (1, FLYING_ROOMS):
        async with running(Ours) as side, Relay(side.server.port, 0, cut_chance=0) as relay:
            client, sockets = Client(relay.url), []
            for _ in range(count):
                tokens = [await client.guest(), await client.guest()]
                code = await client.room(tokens[0], "invaders", mode="plus", players=2)
                sockets += [await client.enter(code, token, compress=15) for token in tokens]
            pilots = [asyncio.create_task(fly(socket)) for socket in sockets]
            await asyncio.sleep(6)  # The countdown.
            cpu, sent = cpu_seconds(side.process.pid), relay.bytes_passed
            await asyncio.sleep(FLYING_SECONDS)
            cpu, sent = cpu_seconds(side.process.pid) - cpu, relay.bytes_passed - sent
            assert not any(socket.state["payoffs"] for socket in sockets), "a match ended early"
            for pilot in pilots:
                pilot.cancel()
            await client.close()
        report(
            f"Invaders for two, share of a core, each of {count}",
            100 * cpu / FLYING_SECONDS / count,
            most=2,
            unit="%",
        )
        report(
            "  kB/s a player, both ways",
            sent / 1000 / FLYING_SECONDS / len(sockets),
            most=5,
            unit="",
        )


REPEATED = {part.__name__: part for part in (moves, memory, latency)}
PARTS = REPEATED | {part.__name__: part for part in (invaders, classroom, guests, importing)}


def main():
    import resource

    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", choices=[[], *PARTS])
    parser.add_argument("--runs", type=int, default=3, help=f"of {', '.join(REPEATED)}")
    asked = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # The clients' own pauses would be counted against the server.
    for name in asked.names or PARTS:
        asyncio.run(PARTS[name](asked.runs) if name in REPEATED else PARTS[name]())
        gc.collect()
