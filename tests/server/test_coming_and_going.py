"""People come, go and make slips, and the table copes."""

import pytest

from oraksil import registry
from oraksil.core.rng import Rng
from tests.server.clients import play_in_turn

BOT = registry.bot_part("bridge").GameBot({"skill": 1})


async def settled(server, *sockets):
    """The first socket's state, once every timer and message has had its effect."""
    await server.clock.advance(0)
    for socket in (*sockets, *sockets):
        await socket.caught_up()
    return sockets[0].state


def names(state):
    return [who and who["name"] for who in state["seats"].values()]


def events(socket):
    return [
        e["key"] for told in socket.heard for e in told.get("events", ()) if "server." in e["key"]
    ]


def latest(socket, field):
    return next(told[field] for told in reversed(socket.heard) if field in told)


async def half_full(server):
    """Kim's room for four, in which Lee sits too."""
    kim, lee = await server.guest("Kim"), await server.guest("Lee")
    code = await server.room(kim, "bridge", players=4)
    return await server.enter(code, kim), await server.enter(code, lee)


async def play_bridge(sockets, until):
    """Everyone plays as the computer would."""
    while not until(state := await sockets[0].caught_up()):
        for socket in sockets:
            if (own := await socket.caught_up())["seat"] in own["to_act"]:
                await socket.play(BOT.choose(own["view"], Rng(1)))
                break
    return state


async def test_leaving_before_the_first_action_frees_the_seat_for_a_watcher(in_memory):
    server = await in_memory()
    kim, lee = await server.table("chess")
    park = await server.enter(kim.code, await server.guest("Park"))
    assert (park.state["seat"], park.state["note"]) == (None, "full")
    await lee.send("leave")
    state = await settled(server, lee, kim, park)
    assert (state["seat"], state["to_act"], names(state)) == (None, [], ["Kim", None])
    await park.send("sit")
    assert names(await settled(server, park)) == ["Kim", "Park"]
    assert (await server.ask("GET", "/api/rooms", token=lee.token))[1] == []


async def test_leaving_later_resigns_and_nobody_waits_for_that_player_again(in_memory):
    server = await in_memory()
    kim, lee = await server.table("chess")
    await play_in_turn((kim, lee), "e4 e5")
    await lee.send("leave")
    assert (await settled(server, lee, kim))["payoffs"] == {"white": 1, "black": -1}
    await kim.send("rematch")
    state = await settled(server, kim)
    assert (state["payoffs"], sorted(map(str, names(state)))) == (None, ["Kim", "None"])


async def test_only_the_maker_frees_a_seat_and_whoever_sat_there_is_told(in_memory):
    server = await in_memory()
    kim, lee = await half_full(server)
    assert await lee.refusal("remove", seat="1") == "forbidden"
    assert await kim.refusal("remove", seat="3") == "seat"
    await kim.send("remove", seat="2")
    state = await settled(server, lee, kim)
    assert (state["seat"], state["note"]) == (None, "removed")
    await server.restart()
    assert (await server.enter(kim.code, lee.token, sit=False)).state["note"] == "removed"


async def test_no_seat_is_taken_away_and_no_room_closed_during_a_game(in_memory):
    kim, _ = await (await in_memory()).table("chess")
    await kim.play("e4")
    assert await kim.refusal("remove", seat="black") == "forbidden"
    assert await kim.refusal("close") == "forbidden"


@pytest.mark.parametrize("on_purpose", [True, False])
async def test_a_room_passes_to_someone_who_is_there(in_memory, on_purpose):
    server = await in_memory()
    kim, lee = await half_full(server)
    if on_purpose:
        await kim.send("leave")
    else:
        await kim.raw.close()
        await server.clock.advance(119)
        assert not (await settled(server, lee))["is_maker"]
        await server.clock.advance(2)
    await lee.until(lambda state: state["is_maker"])
    await lee.send("bot")
    assert "server.event.inherits" in events(lee)
    assert "computer" in [
        who["kind"] for who in (await settled(server, lee))["seats"].values() if who
    ]


async def test_closing_a_room_tells_everyone_and_keeps_its_finished_game(in_memory):
    server = await in_memory()
    kim, lee = await server.table("chess", rules="standard")
    await play_in_turn((kim, lee), "f3 e5 g4 Qh4")
    assert await lee.refusal("close") == "forbidden"
    await kim.send("close")
    assert (await lee.next("refused"))["message"] == "Kim has closed this room."
    assert (await server.ask("GET", f"/api/rooms/{kim.code}"))[0] == 404
    assert server.query("SELECT over, withheld FROM matches") == [(1, 0)]


async def test_on_a_clock_a_first_move_has_thirty_seconds(in_memory):
    server = await in_memory()
    kim, lee = await server.table("chess", clock="10+0")
    await server.clock.advance(29)
    assert names(await settled(server, lee)) == ["Kim", "Lee"]
    await server.clock.advance(2)
    await lee.until(lambda state: names(state) == [None, "Lee"])
    assert (await settled(server, kim))["note"] == "called-off"
    assert server.query("SELECT count(*) FROM records") == [(0,)]


async def test_three_play_on_at_once_when_the_fourth_leaves_and_again_without_them(in_memory):
    server = await in_memory()
    *three, choi = await server.table("bridge", 4, players=4)
    await play_bridge([*three, choi], lambda state: state["to_act"] == ["4"])
    await choi.send("leave")
    await three[0].until(lambda state: state["to_act"] == ["1"])
    state = await play_bridge(three, lambda state: state["payoffs"])
    assert state["payoffs"]["4"] == min(state["payoffs"].values())
    counted = server.query("SELECT seat FROM seats WHERE own_score IS NOT NULL ORDER BY seat")
    assert counted == [("1",), ("2",), ("3",), ("4",)]
    await three[0].send("rematch")
    assert (await settled(server, *three))["asked"] == ["2", "3"]
    for socket in three[1:]:
        await socket.send("rematch")
    state = await settled(server, *three)
    assert (sorted(names(state)), state["to_act"]) == (["Kim", "Lee", "Park"], ["1"])


async def test_both_see_the_countdown_and_waiting_starts_it_again(in_memory):
    server = await in_memory()
    kim, lee = await server.table("chess")
    await play_in_turn((kim, lee), "e4 e5")
    await settled(server, kim, lee)
    assert kim.state["claims"] == lee.state["claims"] == {"white": 600}
    await server.clock.advance(600)
    assert await kim.refusal("wait") == "claim"
    await lee.send("wait")
    assert await lee.refusal("claim") == "claim"
    await server.clock.advance(600)
    await lee.send("claim")
    state = await settled(server, lee, kim)
    assert (state["payoffs"]["black"], state["forfeited"]) == (1, ["white"])


async def test_withdrawing_a_request_is_not_saying_no(in_memory):
    server = await in_memory()
    kim, lee = await server.table("chess")
    await kim.play("e4")
    for answerer in (kim, lee):
        await kim.send("takeback")
        await settled(server, kim)
        await answerer.send("decline")
        await settled(server, answerer, lee)
    assert [key for key in events(lee) if key.endswith("ed")] == [
        "server.event.cancelled",
        "server.event.declined",
    ]


async def test_undo_after_an_offer_of_a_draw_takes_the_move_back_once(in_memory):
    server = await in_memory()
    kim, lee = await server.table("chess")
    await play_in_turn((kim, lee), "e4 e5 Nf3 Nc6")
    await kim.play("draw")
    revision = kim.state["revision"]
    await kim.send("takeback", revision=revision)
    await settled(server, kim)
    await lee.send("takeback")
    assert (await settled(server, lee, kim))["view"]["history"] == ["e2e4", "e7e5"]
    assert await kim.refusal("takeback", revision=revision) == "stale"


async def test_a_rematch_reaches_someone_on_another_page_and_waits_for_them(in_memory):
    server = await in_memory()
    kim, lee = await server.table("chess", rules="standard")
    await play_in_turn((kim, lee), "f3 e5 g4 Qh4")
    await lee.raw.close()

    async def news():
        return (await server.ask("GET", f"/api/rooms/{kim.code}/news", token=lee.token))[1]["news"]

    assert await news() is None
    await kim.send("rematch")
    assert (await settled(server, kim))["asked"] == ["black"]
    assert "Kim" in await news()
    assert await kim.refusal("claim") == "claim"
    await server.clock.advance(13)
    await kim.send("claim")
    assert None in names(await settled(server, kim))
    assert await news() == "The others have begun a new match without you."


@pytest.mark.parametrize("yes", [True, False])
async def test_a_seat_moves_to_a_new_device_only_if_the_table_confirms_it(in_memory, yes):
    server = await in_memory()
    kim, lee = await server.table("chess")
    await kim.play("e4")
    new = await server.enter(kim.code, await server.guest("Lee's tablet"))
    assert await new.refusal("reclaim", seat="black") == "seat"
    await lee.raw.close()
    await new.send("reclaim", seat="black")
    assert await new.refusal("confirm", yes=True) == "seat"
    await kim.caught_up()
    assert latest(kim, "reclaiming")["name"] == "Lee's tablet"
    await kim.send("confirm", yes=yes)
    state = await settled(server, kim, new)
    assert new.state["seat"] == ("black" if yes else None)
    assert state["view"]["history"] == ["e2e4"]
    old = await server.enter(kim.code, lee.token)
    assert (old.state["seat"], old.state["note"]) == ((None, "moved") if yes else ("black", None))


async def test_a_watcher_reacts_by_name_and_sees_offers(in_memory):
    server = await in_memory()
    kim, _ = await server.table("chess")
    park = await server.enter(kim.code, await server.guest("Park"))
    await park.send("react", reaction="wow")
    assert (await kim.next("cheer"))["name"] == "Park"
    await kim.play("e4")
    await kim.send("takeback")
    assert (await settled(server, park, kim))["offer"] == {"kind": "takeback", "by": ["white"]}


@pytest.mark.parametrize("ending", ["%20see%20you%20there", ".", "?fbclid=IwAR0"])
async def test_a_link_works_with_something_after_it(in_memory, ending):
    server = await in_memory()
    code = await server.room(await server.guest(), "chess")
    path = f"/api/rooms/{code.lower()}{ending.replace('%20', ' ')}"
    assert (await server.ask("GET", path))[1]["code"] == code
