"""A server that dies after any of its writes goes on with the same points."""

import sqlite3
from contextlib import closing

from oraksil.server.write_batcher import WriteBatcher
from tests.server.clients import play_in_turn
from tests.server.in_memory import InMemory
from tests.server.test_party import CHESS, HEAT, a_miss, after_round, points, secret_of

FOOLS_MATE = ["f2f3", "e7e5", "g2g4", "d8h4"]
TRIES = {"Kim": 1, "Lee": 2}


async def play_on(server, code, tokens):
    """From wherever the party stands to its podium. Returns each member's points, and Black's."""
    members = {name: await server.join(code, token) for name, token in tokens.items()}
    host = members["Kim"]
    while (state := await host.caught_up())["phase"] != "podium":
        number = (state["round"] or {"number": 0})["number"] + (state["phase"] != "round")
        if state["phase"] != "round":
            await host.send("next", round=number)
        tables = {name: await server.table_of(each, number) for name, each in members.items()}
        if number == 1:
            for name, table in tables.items():
                secret, made = secret_of(server, table), len(table.state["view"]["guesses"])
                for guess in [*[a_miss(secret)] * (TRIES[name] - 1), secret][made:]:
                    await table.play(guess)
        else:
            sides = sorted(tables.values(), key=lambda table: table.state["seat"] != "white")
            made = len(sides[0].state["view"]["history"])
            await play_in_turn(sides[::-1] if made % 2 else sides, " ".join(FOOLS_MATE[made:]))
        await after_round(host, number)
    black = host.state["round"]["pairings"][0]["second"]
    return points(host.state), next(m["name"] for m in host.state["members"] if m["id"] == black)


async def test_after_every_write_a_copy_of_the_database_plays_on_to_the_same_points(
    in_memory, home, tmp_path, monkeypatch
):
    def commit_and_copy(batcher, batch):
        outcomes = commit(batcher, batch)
        copies.append(folder := tmp_path / f"copy-{len(copies)}")
        folder.mkdir()
        with closing(sqlite3.connect(home / "oraksil.db")) as original:
            original.execute("VACUUM INTO ?", (str(folder / "oraksil.db"),))
        return outcomes

    server, copies, commit = await in_memory(), [], WriteBatcher._commit
    tokens = {name: await server.guest(name) for name in TRIES}
    _, party = await server.ask("POST", "/api/parties", {"playlist": [HEAT, CHESS]}, tokens["Kim"])
    with monkeypatch.context() as patch:
        patch.setattr(WriteBatcher, "_commit", commit_and_copy)
        await play_on(server, party["code"], tokens)
    assert len(copies) > 15
    for folder in copies:
        async with InMemory(folder) as revived:
            totals, black = await play_on(revived, party["code"], tokens)
            # The heat gives 100 and 10. The game of chess is the last round, and counts double.
            expected = {"Kim": 300, "Lee": 30} if black == "Kim" else {"Kim": 120, "Lee": 210}
            assert totals == expected, folder.name
            assert revived.query("SELECT count(*) FROM records") == [(1,)]
