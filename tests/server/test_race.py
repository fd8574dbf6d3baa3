"""Bridge's race at a table and at a party, through the handlers."""

from tests.bridge.race_model import TOOLS


def cells(socket):
    return [player["cell"] for player in socket.state["view"]["players"]]


async def test_whoever_has_not_chosen_after_ten_seconds_follows_the_track(in_memory):
    server = await in_memory()
    kim, lee = await server.table("bridge", mode="race")
    die = kim.state["view"]["roll"]
    await kim.play("stay")
    assert await lee.refusal(action="time_up") == "forbidden"
    await server.clock.advance(9.9)
    await lee.caught_up()
    assert (lee.state["to_act"], cells(lee)) == (["2"], [0, 0])
    await server.clock.advance(0.2)
    await lee.caught_up()
    assert (lee.state["to_act"], cells(lee)) == (["1", "2"], [0, die])


async def test_a_partys_race_goes_on_without_someone_and_ends_as_it_stands(in_memory):
    server = await in_memory()
    members = host, _, gone = await server.party([{"game": "bridge", "form": "race"}])
    await host.send("next", round=1)
    kim, lee, _ = [await server.table_of(member, 1) for member in members]
    die = kim.state["view"]["roll"]
    await kim.play(kim.state["legal"][0])
    await lee.play("stay")
    await host.send("remove", id=gone.state["you"])
    await kim.until(lambda state: state["view"]["race"]["moves"] == 1)
    await host.send("finish", round=1)
    state = await host.until(lambda state: state["phase"] == "podium")
    points = [member["points"] for member in state["members"]]
    assert points == ([100, 10] if die in TOOLS else [55, 55])
