"""Omok has no party code, and is played in `pairs` all the same."""

from tests.server.clients import play_in_turn
from tests.server.in_memory import InMemory


async def test_omok_is_played_in_pairs(tmp_path):
    async with InMemory(tmp_path) as server:
        members = await server.party([{"game": "omok", "form": "pairs"}], ("Kim", "Lee"))
        await members[0].send("next", round=1)
        tables = [await server.table_of(member, 1) for member in members]
        tables.sort(key=lambda table: table.state["seat"] not in table.state["to_act"])
        winner = tables[0].state["seats"][tables[0].state["seat"]]["name"]
        await play_in_turn(tables, "a1 a2 b1 b2 c1 c2 d1 d2 e1")
        state = await members[0].until(lambda state: state["phase"] == "podium")
        assert [member["points"] for member in state["members"]] == [100, 10]
        assert state["members"][0]["name"] == winner
