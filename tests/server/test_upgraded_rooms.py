"""A server that an earlier version filled answers as that version did.

`golden/server-8.sql` is the database of a released server with rooms of every kind. The `.jsonl`
beside it has the time, the tokens, and what that server itself answered, less dates and links.
Some answers were corrected: a daily challenge sets no best now, a list shows a guest's initials,
a map without a name is called home-made, and a shared screen's `acted` is anyone's latest action.
Chess ratings have moved to the scale of the opponents, who have names, and Bridge can be reviewed.
Of a player's results, the figures are compared and the wording is not.
"""

import json
import re
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
import time_machine

from oraksil.storage.database import migration_10, schema

GOLDEN = Path(__file__).parents[1] / "golden"


@pytest.fixture(params=[8, 9])
def recorded(request, home):
    home.mkdir()
    with closing(sqlite3.connect(home / "oraksil.db")) as db:
        db.executescript((GOLDEN / f"server-{request.param}.sql").read_text("utf-8"))
    lines = (GOLDEN / f"server-{request.param}.jsonl").read_text("utf-8").splitlines()
    about, *answers = map(json.loads, lines)
    with time_machine.travel(datetime.fromtimestamp(about["time"], ZoneInfo("UTC"))):
        yield about["tokens"], answers


def like(answer, old):
    """The answer, less the fields that the old one did not have."""
    if isinstance(answer, dict) and isinstance(old, dict):
        return {name: like(answer.get(name, "missing"), old[name]) for name in old}
    if isinstance(answer, list) and isinstance(old, list) and len(answer) == len(old):
        return list(map(like, answer, old))
    return answer


async def test_players_records_streaks_and_rooms_are_as_they_were(recorded, in_memory):
    (tokens, answers), client = recorded, await in_memory()
    for name, asked, old in answers:
        if asked.startswith("/"):
            _, answer = await client.ask("GET", asked, token=tokens[name])
        else:
            answer = (await client.enter(asked, tokens[name], sit=False)).state
        if "chapters" in old:  # A page now has a chapter for someone who only solves puzzles.
            games = [chapter["game"] for chapter in old["chapters"]]
            answer["chapters"] = [each for each in answer["chapters"] if each["game"] in games]
            for chapter in (*answer["chapters"], *old["chapters"]):
                chapter["results"] = re.findall(r"\d+", chapter["results"])
        assert like(answer, old) == old, (name, asked)


async def test_every_unfinished_room_can_be_played_to_its_end(recorded, in_memory):
    (tokens, answers), client = recorded, await in_memory()
    rooms = [each for each in answers if each[1][0] != "/" and each[2]["to_act"]]
    chess = [(name, code) for name, code, state in rooms if "history" in state["view"]]
    before = (await client.ask("GET", "/api/matches?state=finished", token=tokens["owner"]))[1]
    for name, code in chess:
        socket = await client.enter(code, tokens[name])
        await socket.act("resign")
        await socket.until(lambda state: state["payoffs"])
    after = (await client.ask("GET", "/api/matches?state=finished", token=tokens["owner"]))[1]
    assert (len(chess), after["count"]) == (5, before["count"] + 5)


async def test_an_unfinished_daily_is_still_the_first_try(recorded, in_memory):
    tokens, client = recorded[0], await in_memory()
    status, room = await client.ask("POST", "/api/daily/baseball", token=tokens["Lee"])
    lee = await client.enter(room["code"], tokens["Lee"])
    assert (status, len(lee.state["view"]["guesses"]), lee.state["assisted"]) == (200, 1, False)


def test_a_migration_that_fails_at_its_last_step_changes_nothing(
    recorded, oraksil, home, monkeypatch
):
    before = (home / "oraksil.db").read_bytes()
    failing = (*schema.MIGRATIONS[:9], (*migration_10.STEPS, "DROP TABLE no_such_table"))
    monkeypatch.setattr(schema, "MIGRATIONS", failing)
    run = oraksil("saves")
    assert (run.status, "no_such_table" in run.err) == (2, True)
    assert (home / "oraksil.db").read_bytes() == before


async def test_a_damaged_room_keeps_its_actions_and_spoils_no_other(recorded, in_memory, home):
    tokens, answers = recorded
    (name, code, _), (other_name, other, state) = [a for a in answers if a[1][0] != "/"][::2][:2]
    with closing(sqlite3.connect(home / "oraksil.db")) as db, db:
        db.execute("UPDATE rooms SET arrangement = '{' WHERE code = ?", (code,))
    client = await in_memory()
    assert await (await client.open(code)).refusal("hello", token=tokens[name]) == "damaged"
    query = "SELECT action FROM rooms JOIN actions USING (match_id) WHERE code = ?"
    assert client.query(query, code) == [("d2d4",), ("d7d5",), ("c2c4",)]
    assert (await client.enter(other, tokens[other_name])).state["view"] == state["view"]


async def test_an_old_database_is_salvaged_with_its_rooms(recorded, in_memory, home, oraksil):
    tokens, answers = recorded
    with closing(sqlite3.connect(home / "oraksil.db")) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'room_players'")
    with (home / "oraksil.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xa5" * 4096)
    oraksil("saves")
    assert list(home.glob("oraksil.db.corrupt-*"))
    client = await in_memory()
    for name, code, old in [each for each in answers if each[1][0] != "/"]:
        assert like((await client.enter(code, tokens[name], sit=False)).state, old) == old
