"""Clocks charge only thinking, and only games that were played count."""

import asyncio
import os
import sqlite3
import time
from contextlib import closing

import pytest

from oraksil.server.limits import Limits, TokenBucket
from oraksil.server.table import handlers
from oraksil.server.table.connection import Connection
from oraksil.server.table.table import Services
from oraksil.server.table.table_registry import TableRegistry
from oraksil.server.workers import jobs
from oraksil.server.write_batcher import WriteBatcher
from oraksil.storage.tables.players import Player
from tests.support import begin

HOUR = 3600


def rating_count(server):
    return server.query("SELECT count(*) FROM ratings")[0][0]


async def play_in_turn(sockets, moves):
    for ply, move in enumerate(moves.split()):
        await sockets[ply % 2].play(move)


class SkippingClock:
    """`time.monotonic` as the rooms see it, which a test can put forward."""

    def __init__(self, monkeypatch):
        self.skipped = 0
        monkeypatch.setattr("oraksil.arcade.stopwatch.monotonic", self.monotonic)
        monkeypatch.setattr("oraksil.server.table.timekeeper.time", self)

    def monotonic(self):
        return time.monotonic() + self.skipped


class Listener(Connection):
    """Stands in for a socket."""

    def __init__(self, player):
        self.player, self.seat, self.is_page, self.closing = player, None, False, None
        self.states, self.text = asyncio.Queue(), str
        self.offers = TokenBucket(60, seconds=60)

    async def send(self, message):
        if isinstance(message, dict):
            self.states.put_nowait(message)

    def hang_up(self):
        pass


async def room_with(home, workers, **options):
    tables = TableRegistry(Services(Limits(), WriteBatcher(home / "oraksil.db"), workers))
    match = begin("chess", rules="standard", clock="1+0", **options)
    table = await tables.find(await tables.make(Player(1, "Kim"), match))
    listeners = [Listener(Player(n, "Kim")) for n in range(1, 3 - len(match.computer_seats))]
    for listener in listeners:
        await table.exclusively(handlers.enter, table, listener, True)
    return table, listeners


def act(table, listener, action, clock):
    listener.heard_at = clock.monotonic()
    message = {"type": "act", "revision": table.arrangement.revision, "action": action}
    return table.exclusively(table.handle_message, listener, listener.seat, message)


async def test_a_bot_is_charged_its_thinking_and_not_its_wait_for_a_worker(home, monkeypatch):
    class BusyWorkers:
        def check_room_for_more(self):
            pass

        async def run(self, ticket, job, *arguments):
            assert (job, ticket.lane) == (jobs.choose, "slow")
            clock.skipped += HOUR
            await table.exclusively(table._check_flag)
            return "e5", 1500

    clock = SkippingClock(monkeypatch)
    table, [kim] = await room_with(home, BusyWorkers(), black="computer", skill=5)
    await act(table, kim, "e4", clock)
    while (state := await kim.states.get())["played"] != "black":
        pass
    assert (state["payoffs"], state["clock"]["running"]) == (None, "white")
    assert state["clock"]["left"]["black"] == 58.5
    await table.close()


async def test_nobody_is_charged_a_wait_for_the_disk(home, monkeypatch):
    def slow_disk(_):
        clock.skipped += HOUR

    clock = SkippingClock(monkeypatch)
    table, (white, black) = await room_with(home, None)
    monkeypatch.setattr(os, "fsync", slow_disk)
    await act(table, white, "e4", clock)
    await act(table, black, "e5", clock)
    # Black's offer holds the room while White's move arrives.
    await asyncio.gather(act(table, black, "draw", clock), act(table, white, "d4", clock))
    assert (clock.skipped, table.match.over) == (4 * HOUR, False)
    assert min(table.room.clock.seconds.values()) > 30
    await table.close()


async def test_running_out_of_time_without_ever_moving_calls_the_game_off(home, monkeypatch):
    clock = SkippingClock(monkeypatch)
    table, (white, black) = await room_with(home, None)
    await act(table, white, "e4", clock)
    clock.skipped += HOUR
    await table.exclusively(table._check_flag)
    assert (table.match.actions, white.seat, black.seat) == ([], "white", None)
    assert table.batcher.read(lambda db: db.execute("SELECT * FROM matches").fetchall()) == []
    await table.close()


async def test_writes_are_synced_together_and_before_they_are_told(home, monkeypatch):
    order, batcher = [], WriteBatcher(home / "oraksil.db")
    monkeypatch.setattr(os, "fsync", lambda _: order.append("synced"))

    async def write(name):
        await batcher.write(lambda db: db.execute("INSERT INTO settings VALUES (?, '1')", name))
        order.append(name)

    await asyncio.gather(write("a"), write("b"))
    batcher.close()
    assert order == ["synced", "a", "b"]


async def test_an_agreed_take_back_leaves_the_game_rated(own_server):
    server, client = own_server()
    white, black = await client.table("chess", rules="standard")
    await white.play("e4")
    await white.send("takeback")
    await black.until(lambda state: state["offer"])
    await black.send("takeback")
    for socket in (white, black):
        await socket.until(lambda state: not (state["offer"] or state["view"]["history"]))
    await play_in_turn((white, black), "f3 e5 g4 Qh4")
    assert (black.state["assisted"], rating_count(server)) == (False, 2)


async def test_a_guests_loss_and_first_miss_count_in_spite_of_help(own_server):
    server, client = own_server()
    [kim] = await client.table("chess", 1, rules="standard", black="computer", skill=1)
    await kim.play("a3")
    await kim.my_turn()
    await kim.act("undo")
    await kim.until(lambda state: state["assisted"])
    for action in ("a3", "h3", "resign"):
        await kim.play(action)
    assert server.query("SELECT lost, rating < 1000 FROM standings") == [(1, 1)]
    _, room = await client.ask("POST", "/api/puzzles/chess", token=kim.token)
    solver = await client.enter(room["code"], kim.token)
    await solver.play("resign")
    assert server.query("SELECT solved, rating < 1000 FROM puzzle_tries") == [(0, 1)]


async def test_leaving_withdraws_a_request_for_a_rematch(client):
    white, black = await client.table("chess", rules="standard")
    await play_in_turn((white, black), "f3 e5 g4 Qh4")
    await white.send("rematch")
    await black.until(lambda state: state["offer"])
    await white.raw.close()
    await black.until(lambda state: not state["offer"])
    await black.send("rematch")
    state = await black.next("state")
    assert (state["offer"]["by"], state["payoffs"]["black"]) == (["black"], 1)


async def test_a_game_in_which_someone_never_acted_counts_nowhere(own_server):
    server, client = own_server()
    absent, present = await client.table("chess")
    await absent.raw.close()
    server.stop()
    waited_for_years = "'$.is_slow', json('true'), '$.awaited_since.white', 0"
    server.query(f"UPDATE rooms SET arrangement = json_set(arrangement, {waited_for_years})")
    server.start()
    present = await client.enter(present.code, present.token)
    await present.send("claim")
    state = await present.next("state")
    assert "called off" in state["events"][0]["text"]
    assert (state["payoffs"], state["seats"]["white"], state["is_maker"]) == (None, None, True)
    await client.enter(present.code, await client.guest("Park"))
    await present.until(lambda state: state["to_act"])
    await present.act("resign")
    await present.until(lambda state: state["payoffs"])
    for table in ("standings", "rivalries", "room_records"):
        assert server.query(f"SELECT * FROM {table}") == []


@pytest.mark.parametrize("is_orderly", [True, False])
async def test_a_stop_keeps_the_time_used_and_a_crash_says_what_it_gave_back(
    own_server, is_orderly
):
    server, client = own_server()
    white, black = await client.table("chess", clock="5+0")
    await white.play("e4")
    revision = (await black.my_turn())["revision"]
    if is_orderly:
        await asyncio.to_thread(server.stop)
        assert (await black.raw.receive()).data == 1001  # A close frame: going away.
        [spent] = [int(each[6:]) for each in server.actions(white.code) if each[:4] == "wait"]
    else:
        server.kill()
        spent = 0
    server.start()
    back = [await client.enter(white.code, socket.token) for socket in (white, black)]
    assert (spent > 0, back[0].state["clock"]["left"]["black"]) == (
        is_orderly,
        (300_000 - spent) / 1000,
    )
    for socket in back:
        told = [event["text"] for event in socket.state["events"]]
        assert [("Lee" in text, "5:00" in text) for text in told] == [(True, True)] * (
            not is_orderly
        )
    await back[1].act("e5", revision)
    await back[1].until(lambda state: state["to_act"] == ["white"])


async def test_a_round_at_the_limit_of_actions_can_be_ended(own_server):
    _, client = own_server(match_actions=1)
    [kim] = await client.table("baseball", 1, digits=5)
    if not (await kim.play("12345"))["payoffs"]:
        assert (await kim.refusal(action="12346"), kim.state["can_resign"]) == ("limit", True)
        await kim.play("resign")
    assert kim.state["view"]["secret"]


async def test_the_clearing_takes_only_old_guests_who_have_nothing(home):
    tables = TableRegistry(Services(Limits(), batcher := WriteBatcher(home / "oraksil.db"), None))
    await tables.delete_expired()
    with closing(sqlite3.connect(home / "oraksil.db")) as db, db:
        for number in range(1, 351):
            joined_at = time.time() if number % 50 == 0 else 0
            db.execute("INSERT INTO players VALUES (?, 'A', 0, ?, 0, 1)", (number, joined_at))
            db.execute("INSERT INTO tokens VALUES (?1, ?1)", (number,))
        db.execute("INSERT INTO standings VALUES (333, 'chess', 1, 0, 0, NULL, NULL)")
    await tables.delete_expired()
    for query in ("SELECT id FROM players", "SELECT player FROM tokens"):
        left = batcher.read(lambda db, query=query: {row[0] for row in db.execute(query)})
        assert left == {*range(50, 351, 50), 333}
