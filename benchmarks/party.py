"""40 phones and a stage in each form: `benchmark party [NAME...] [--phones N] [--seconds N]`.

The server is a process of its own, on loopback. This one plays every screen, so its own delays
count against the server. Linux only.
"""

import argparse
import asyncio
import gc
import random
import statistics
import time
from bisect import bisect_left
from collections import Counter
from itertools import islice

from msgspec import json

from benchmarks._busy_server import serving
from benchmarks.server import cpu_seconds
from benchmarks.speed import report
from oraksil.core.game import TICKS_PER_SECOND

PING_SECONDS = 3
now = time.perf_counter


class Screen:
    """A socket that is read all the time and pings, as a page's does."""

    def __init__(self, socket, party, hear):
        self.send, self.state, self._heard = socket.send, None, asyncio.Condition()
        party.tasks.create_task(self._read(socket.raw, party.refused, hear))
        party.tasks.create_task(self._ping())

    async def _read(self, raw, refused, hear):
        async for frame in raw:
            message = json.decode(frame.data)
            if message["type"] == "refused":
                refused[message["error"]] += 1
            elif message["type"] == "state":
                self.state = message
            hear(message)
            async with self._heard:
                self._heard.notify_all()
        raise ConnectionError("the server closed a socket")

    async def _ping(self):
        while True:
            await asyncio.sleep(PING_SECONDS)
            await self.send("ping")

    async def until(self, is_reached):
        async with self._heard:
            await self._heard.wait_for(lambda: self.state and is_reached(self.state))
        return self.state


class Party:
    """One round, and all that is measured in it."""

    def __init__(self, client, tasks):
        self.client, self.tasks = client, tasks
        self.refused, self.arrivals, self.speeds = Counter(), [], []
        self.shown = []
        """Each `live` that the stage got, after the time at which it came."""
        self.actions = []
        """For each, when it was sent and a test of a `live`: whether that shows the action, or
        None if the stage is showing someone else."""
        self.is_going = True

    async def connect(self, code, token, of, hear=lambda _: None, **hello):
        socket = await self.client.open(code, of=of, compress=15)
        await socket.send("hello", token=token, page=True, **hello)
        screen = Screen(socket, self, hear)
        await screen.until(bool)
        return screen

    def note_live(self, message):
        if message["type"] == "live":
            self.shown.append((now(), message))

    def delays(self):
        """An action that the stage should have shown and never did counts until the end."""
        for sent_at, is_shown in self.actions:
            first = bisect_left(self.shown, sent_at, key=lambda each: each[0])
            verdicts = ((at, is_shown(live)) for at, live in islice(self.shown, first, None))
            at, verdict = next((each for each in verdicts if each[1] is not False), (now(), True))
            if verdict:
                yield at - sent_at


class Phone:
    """A subclass plays one form."""

    def __init__(self, party, token, seed):
        self.party, self.token, self.chance = party, token, random.Random(seed)

    async def join(self, code):
        self.lobby = await self.party.connect(code, self.token, "parties", play=True)
        self.id = self.lobby.state["you"]

    async def attend(self):
        state = await self.lobby.until(lambda state: state["round"])
        if room := state["round"]["room"]:  # With an odd number, one has a bye.
            self.table = await self.party.connect(room, self.token, "rooms", self.hear)
            self.party.arrivals.append(now())
            await self.play()

    def hear(self, message):
        pass

    async def play(self):
        while True:
            await self.table.until(lambda state: state["seat"] in state["to_act"])
            await asyncio.sleep(self.chance.uniform(*self.thinks))
            before, sent_at = self.table.state, now()
            if not self.party.is_going or before["payoffs"]:
                return
            await self.table.send("act", revision=before["revision"], action=self.choose(before))
            after = await self.table.until(lambda s, old=before["acted"]: s["acted"] != old)
            self.party.actions.append((sent_at, self.test_for(before, after)))

    def choose(self, state):
        return self.chance.choice(state["legal"])

    def own_picture(self, live):
        return next(each["picture"] for each in live["players"] if each["id"] == self.id)


class Baseball(Phone):
    game, form, thinks = "baseball", "heat", (1, 5)

    def choose(self, state):
        return "".join(self.chance.sample("123456789", 3))

    def test_for(self, before, after):
        return lambda live: self.own_picture(live)["tries"] > len(before["view"]["guesses"])


class Puzzles(Phone):
    game, form, thinks = "chess", "heat", (1, 5)

    def test_for(self, before, after):
        """A right move in the middle of a puzzle changes nothing on the stage."""
        old, new = (len(state["view"]["run"]["marks"]) for state in (before, after))
        return lambda live: len(self.own_picture(live)["marks"]) >= new if new > old else None


class Race(Phone):
    game, form, thinks = "bridge", "race", (0.5, 3)

    def test_for(self, before, after):
        roll, seat = len(before["view"]["race"]["rolls"]), int(before["seat"])
        return lambda live: (
            (live["picture"]["number"], seat not in live["picture"]["waiting"]) >= (roll, True)
        )


class Pairs(Phone):
    game, form, thinks = "chess", "pairs", (0.2, 1.5)

    def choose(self, state):
        return self.chance.choice([each for each in state["legal"] if each[1].isdigit()])

    def test_for(self, before, after):
        return lambda live: (
            live["picture"]["revision"] >= after["acted"] if self.id in live["featured"] else None
        )


class Invaders(Phone):
    """It changes its keys four times a second. The stage shows only the leader's ship."""

    game, form = "invaders", "heat"
    _first_frame = _last_frame = _keys_sent_at = None

    async def play(self):
        await self.table.send("resume")
        while self.party.is_going and not self.table.state["payoffs"]:
            await self.table.send("keys", held=["fire", self.chance.choice(("left", "right"))])
            await self.table.send("ping", id=round(now() * 1e6))
            await asyncio.sleep(self.chance.uniform(0.2, 0.3))
        (began, first_tick), (ended, last_tick) = self._first_frame, self._last_frame
        self.party.speeds.append((last_tick - first_tick) / TICKS_PER_SECOND / (ended - began))

    def hear(self, message):
        """The keys are in force in the first frame after the `pong` that follows them."""
        if message["type"] == "pong" and message["id"]:
            self._keys_sent_at = message["id"] / 1e6
        elif message["type"] == "frame":
            self._last_frame = now(), message["tick"]
            self._first_frame = self._first_frame or self._last_frame
            if self._keys_sent_at and (tick := message["changes"].get("tick")):
                self.party.actions.append((self._keys_sent_at, self._test_for_tick(tick)))
            self._keys_sent_at = None

    def _test_for_tick(self, tick):
        return lambda live: live["picture"]["tick"] >= tick if self.id in live["featured"] else None


class RoundOver(Exception):
    """It ends every screen's tasks."""


async def play_round(party, kind, count, seconds):
    """Returns when the host started it."""
    client = party.client
    phones = [kind(party, await client.guest(f"Player {n}"), n) for n in range(count)]
    host = await client.guest("Host")
    entry = {"game": kind.game, "form": kind.form}
    status, made = await client.ask("POST", "/api/parties", {"playlist": [entry]}, host)
    assert status == 201, made
    stage = await party.connect(made["code"], host, "parties", party.note_live)
    for phone in phones:
        await phone.join(made["code"])
        party.tasks.create_task(phone.attend())
    await stage.until(lambda state: len(state["members"]) == count)
    started_at = now()
    await stage.send("next", round=1)
    while now() - started_at < seconds and stage.state["phase"] != "podium":
        await asyncio.sleep(0.2)
    party.is_going = False
    await asyncio.sleep(1)  # An action that crossed the end would rightly be refused.
    if stage.state["phase"] == "round":
        await stage.send("finish", round=1)
    await stage.until(lambda state: state["phase"] == "podium")
    return started_at


async def measure(kind, count, seconds):
    async with serving() as (server, client):
        cpu, began = cpu_seconds(server.process.pid), now()
        try:
            async with asyncio.TaskGroup() as tasks:
                started_at = await play_round(party := Party(client, tasks), kind, count, seconds)
                raise RoundOver
        except* RoundOver:
            load = (cpu_seconds(server.process.pid) - cpu) / (now() - began)
    delays = list(party.delays())
    print(f"{kind.game} {kind.form}, {count} phones and a stage")
    last = max(party.arrivals) - started_at
    report(
        f"  From the start until all {len(party.arrivals)} are at a table", last, most=1, unit=" s"
    )
    slowest = statistics.quantiles(delays, n=100, method="inclusive")[98]
    report("  99th percentile from an action to the stage", 1000 * slowest, most=250, unit=" ms")
    if party.speeds:
        report("  The slowest phone's speed", 100 * min(party.speeds), least=99, unit="%")
    print(
        f"  {len(delays)} actions on the stage, median {1000 * statistics.median(delays):.0f} ms; "
        f"the server used {load:.0%} of a core; "
        + (f"refused: {dict(party.refused)}  MISSED" if party.refused else "none refused"),
        flush=True,
    )


FORMS = {kind.__name__.lower(): kind for kind in (Baseball, Invaders, Puzzles, Race, Pairs)}


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", choices=[[], *FORMS])
    parser.add_argument("--phones", type=int, default=40)
    parser.add_argument("--seconds", type=int, default=60)
    chosen = parser.parse_args()
    gc.disable()  # The clients' own pauses would be counted against the server.
    for name in chosen.names or FORMS:
        asyncio.run(measure(FORMS[name], chosen.phones, chosen.seconds))
        gc.collect()
