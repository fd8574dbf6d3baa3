"""People at a party stall, drop out and come back, and nobody else loses points by it."""

from tests.server.clients import play_in_turn
from tests.server.test_party import CHESS, HEAT, after_round, points, solve, start

RACE = {"game": "bridge", "form": "race"}


async def start_pair(server, entry):
    """The members and their tables, both in the order of the seats."""
    members = await server.party([entry], "AB")
    tables = await start(server, members, 1)
    order = sorted(
        (0, 1), key=lambda n: list(tables[n].state["seats"]).index(tables[n].state["seat"])
    )
    return members, [tables[n] for n in order]


async def test_a_draw_offer_is_no_first_move(in_memory):
    server = await in_memory()
    members, (white, _) = await start_pair(server, CHESS)
    assert await white.refusal(action="draw") == "forbidden"
    await server.clock.advance(31)
    assert sorted(points(await after_round(members[0], 1)).values()) == [0, 55]


async def test_two_who_both_never_begin_both_get_nothing(in_memory):
    server = await in_memory()
    members, _ = await start_pair(server, {"game": "baseball", "form": "pairs"})
    await server.clock.advance(31)
    assert points(await after_round(members[0], 1)) == {"A": 0, "B": 0}


async def test_closing_the_page_does_not_stop_a_pair_s_clock(in_memory):
    server = await in_memory()
    members, tables = await start_pair(server, {"game": "bridge", "form": "pairs", "seconds": 900})
    await play_in_turn(tables, "stay stay")
    for table in tables:
        await table.raw.close()
    await members[0].caught_up()
    await server.clock.advance(800)
    await server.app.tables.unload_idle_rooms()
    await server.clock.advance(101)
    assert sorted(points(await after_round(members[0], 1)).values()) == [10, 100]


async def test_after_everyone_was_cut_off_the_next_round_waits_for_them_all(in_memory):
    server = await in_memory()
    members = kim, *_ = await server.party([HEAT, RACE])
    await start(server, members, 1)
    await kim.send("auto", on=True)
    await kim.send("finish", round=1)
    await after_round(kim, 1)
    stage = await server.join(kim.code, kim.token, play=False)
    for member in members:
        await member.raw.close()
    await stage.until(lambda state: not any(each["present"] for each in state["members"]))
    await server.clock.advance(60)
    members = [await server.join(each.code, each.token) for each in members]
    await server.clock.advance(26)
    assert len({(await server.table_of(member, 2)).code for member in members}) == 1


async def test_someone_leaving_a_heat_does_not_cut_it_short(in_memory):
    server = await in_memory()
    members = kim, lee = await server.party([HEAT], ("Kim", "Lee"))
    tables = await start(server, members, 1)
    await lee.send("leave")
    await lee.caught_up()
    await server.clock.advance(40)
    while (await kim.next("live"))["seconds_left"] > 80:
        pass
    await solve(server, tables[0], 1)
    assert points(await after_round(kim, 1))["Kim"] == 100


async def test_a_phone_that_is_slow_to_open_a_race_has_the_whole_first_choice(in_memory):
    server = await in_memory()
    kim, lee = await server.party([RACE], ("Kim", "Lee"))
    await kim.send("next", round=1)
    await server.table_of(kim, 1)
    await server.clock.advance(6)
    late = await server.table_of(lee, 1)
    assert late.state["seat"] in late.state["to_act"]


async def test_a_guest_who_is_deleted_in_mid_game_forfeits_it(in_memory, caplog):
    server = await in_memory()
    (stays, goes), tables = await start_pair(server, CHESS)
    await play_in_turn(tables, "e4 e5")
    await server.ask("DELETE", "/api/players/me", token=goes.token)
    assert points(await after_round(await server.join(stays.code, stays.token), 1))["A"] == 100
    assert "ERROR" not in caplog.text


async def test_a_guest_who_is_deleted_in_a_heat_leaves_no_damaged_room(in_memory, caplog):
    server = await in_memory()
    members = kim, lee = await server.party([HEAT], ("Kim", "Lee"))
    await solve(server, (await start(server, members, 1))[1], 1)
    await server.ask("DELETE", "/api/players/me", token=lee.token)
    kim = await server.join(kim.code, kim.token)
    await solve(server, await server.table_of(kim, 1), 2)
    assert points(await after_round(kim, 1))["Kim"] == 100
    assert "ERROR" not in caplog.text


async def test_a_game_that_the_host_stopped_can_be_fetched_and_reviewed(in_memory):
    server = await in_memory()
    (host, _), tables = await start_pair(server, CHESS)
    await play_in_turn(tables, "e4 e5")
    await host.send("finish", round=1)
    await after_round(host, 1)
    for path in ("match", "review"):
        assert (await server.ask("GET", f"/api/rooms/{tables[0].code}/{path}"))[0] == 200


async def test_only_one_round_counts_double_when_another_is_added_during_the_last(in_memory):
    server = await in_memory()
    members = [kim] = await server.party([{**HEAT, "rounds": 2}], ["Kim"])
    for number in (1, 2, 3):
        [table] = await start(server, members, number)
        if number == 2:
            await kim.send("arrange", round=3, playlist=[HEAT])
            await kim.caught_up()
        await solve(server, table, 1)
        await after_round(kim, number)
    assert points(kim.state) == {"Kim": 100 + 100 + 200}
