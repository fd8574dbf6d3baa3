"""Clocks charge only thinking, and only games that were played count."""

import asyncio
import os
import sqlite3
import time
from contextlib import closing

import pytest

from oraksil.server.workers import jobs
from oraksil.server.write_batcher import WriteBatcher
from tests.server.clients import play_in_turn
from tests.test_players import START

HOUR = 3600


def rating_count(server):
    return server.query("SELECT count(*) FROM ratings")[0][0]


async def test_a_bot_is_charged_its_thinking_and_not_its_wait_for_a_worker(in_memory, monkeypatch):
    async def run_after_a_long_wait(ticket, job, *arguments):
        assert (job, ticket.lane) == (jobs.choose, "slow")
        await client.clock.advance(HOUR)
        return "e5", 1500

    client = await in_memory()
    monkeypatch.setattr(client.app.workers, "run", run_after_a_long_wait)
    [kim] = await client.table("chess", 1, clock="1+0", black="computer", skill=5)
    await kim.act("e4")
    state = await kim.until(lambda state: state["played"] == "black")
    assert (state["payoffs"], state["clock"]["running"]) == (None, "white")
    assert state["clock"]["left"]["black"] == 58.5


async def test_nobody_is_charged_a_wait_for_the_disk(in_memory, monkeypatch):
    def slow_disk(_):
        client.clock.passed += HOUR

    client = await in_memory()
    white, black = await client.table("chess", rules="standard", clock="1+0")
    monkeypatch.setattr(os, "fsync", slow_disk)
    await play_in_turn((white, black), "e4 e5")
    await white.my_turn()
    # Black's offer holds the room while White's move arrives.
    await black.act("draw")
    state = await white.play("d4")
    assert (client.clock.passed, state["payoffs"]) == (4 * HOUR, None)
    assert state["clock"]["left"] == {"white": 60, "black": 60}


async def test_running_out_of_time_without_ever_moving_calls_the_game_off(in_memory):
    client = await in_memory()
    white, black = await client.table("chess", clock="1+0")
    await white.play("e4")
    await client.clock.advance(HOUR)
    state = await black.until(lambda state: state["seat"] is None)
    assert (state["view"]["history"], state["seats"]["white"]["name"]) == ([], "Kim")
    assert client.query("SELECT action_count, withheld FROM matches") == [(0, 1)]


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
    assert server.query(f"SELECT lost, rating < {START} FROM standings") == [(1, 1)]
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


async def test_a_game_in_which_someone_never_acted_counts_nowhere(in_memory):
    client = await in_memory()
    absent, present = await client.table("chess")
    await absent.raw.close()
    await client.clock.advance(120)
    await present.send("claim")
    state = await present.next("state")
    assert "called off" in state["events"][0]["text"]
    assert (state["payoffs"], state["seats"]["white"]) == (None, None)
    await present.until(lambda state: state["is_maker"])
    await client.enter(present.code, await client.guest("Park"))
    await present.until(lambda state: state["to_act"])
    await present.act("resign")
    await present.until(lambda state: state["payoffs"])
    for table in ("standings", "rivalries", "records"):
        assert client.query(f"SELECT * FROM {table}") == []


@pytest.mark.slow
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
    await kim.play("12345")
    assert (await kim.refusal(action="12346"), kim.state["can_resign"]) == ("limit", True)
    await kim.play("resign")
    assert kim.state["view"]["secret"]


async def test_the_clearing_takes_only_old_guests_who_have_nothing(in_memory, home):
    tables = (client := await in_memory()).app.tables
    await tables.delete_expired()
    with closing(sqlite3.connect(home / "oraksil.db")) as db, db:
        for number in range(1, 351):
            joined_at = time.time() if number % 50 == 0 else 0
            db.execute(
                "INSERT INTO players VALUES (?, 'A', 0, ?, 0, 1, 'a', NULL)", (number, joined_at)
            )
            db.execute("INSERT INTO tokens VALUES (?1, ?1)", (number,))
        db.execute("INSERT INTO standings VALUES (333, 'chess', 1, 0, 0, NULL, NULL)")
    await tables.delete_expired()
    for query in ("SELECT id FROM players", "SELECT player FROM tokens"):
        assert {number for (number,) in client.query(query)} == {*range(50, 351, 50), 333}


async def test_a_review_calls_the_players_by_their_names(client):
    kim, lee = await client.table("baseball", mode="versus")
    for player, action in ((kim, "secret 123"), (lee, "secret 456"), (kim, "456"), (lee, "789")):
        await player.play(action)
    await kim.until(lambda state: state["payoffs"])
    _, result = await client.ask("GET", f"/api/rooms/{kim.code}/result", None, kim.token)
    names = {seat: who["name"] for seat, who in kim.state["seats"].items()}
    for path in (f"rooms/{kim.code}", f"replays/{result['replay']}"):
        _, review = await client.ask("GET", f"/api/{path}/review?lang=en")
        whose = [remark["message"].partition(": ")[0] for remark in review["remarks"]]
        assert whose == [names["1"], names["2"]]
        assert "Player" not in review["summary"]
