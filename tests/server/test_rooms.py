"""Seats, turns, offers and claims, over real sockets."""

import pytest

from oraksil.server.table.registry import CODE_LETTERS

FOOLS_MATE = ("f3", "e5", "g4", "Qh4")
SHORT_MAP = "S R\nC L R\nC L R\nE\n"


async def play_in_turns(sockets, actions):
    for number, action in enumerate(actions):
        await sockets[number % len(sockets)].play(action)
    for socket in sockets:
        await socket.caught_up()


async def test_the_maker_sits_first_a_friend_next_and_the_rest_watch(client):
    kim, lee, park = [await client.guest(name) for name in ("Kim", "이영희", "Park")]
    code = await client.room(kim, "chess", rules="standard")
    assert set(code) <= set(CODE_LETTERS) - set("O0I1S5")
    white = await client.enter(code, kim)
    assert (white.state["seat"], white.state["to_act"], white.state["legal"]) == ("white", [], [])
    assert await white.refusal(action="e4") == "turn"
    watcher = await client.enter(code.lower(), park, sit=False)
    black = await client.enter(code, lee)
    late = await client.enter(code, park)
    assert [each.state["seat"] for each in (watcher, black, late)] == [None, "black", None]
    assert len((await white.my_turn())["legal"]) == 20
    assert white.state["seats"]["black"]["name"] == "이영희"
    assert black.state["legal"] == []
    assert await watcher.refusal(action="e4") == "seat"
    assert await black.refusal(action="e5") == "turn"
    assert await white.refusal(action="e5") == "illegal"
    await play_in_turns([white, black], FOOLS_MATE)
    assert (await watcher.caught_up())["payoffs"] == {"white": -1, "black": 1}
    assert (white.state["mood"], black.state["mood"]) == ("lost", "won")


async def test_the_makers_seat_is_the_first_that_is_not_the_computers(client):
    [black] = await client.table("chess", 1, white="computer", skill=1)
    state = await black.my_turn()
    assert (state["seat"], len(state["view"]["history"])) == ("black", 1)


async def test_a_play_that_is_sent_twice_is_played_once(client, server):
    [me] = await client.table("baseball", 1, digits=5)
    await me.act("12345")
    assert await me.refusal(action="12345") == "stale"
    assert await me.refusal(action="12346", revision=10**6) == "stale"
    assert server.actions(me.code) == ["12345"]


async def test_a_play_from_before_the_turn_is_stale_but_an_offer_spoils_none(client):
    white, black = await client.table("chess")
    early = black.state["revision"]
    await white.play("e4")
    assert await black.refusal(action="e5", revision=early) == "stale"
    turn = black.state["revision"]
    await white.act("draw")
    await black.until(lambda state: state["view"]["offer"])
    await black.act("e5", turn)
    assert (await black.next("state"))["view"]["history"] == ["e2e4", "e7e5"]


async def test_a_draw_is_offered_and_accepted(client):
    white, black = await client.table("chess")
    await white.play("e4")
    await black.play("e5")
    await black.act("draw")
    await white.until(lambda state: state["view"]["offer"] == "black")
    assert (await white.play("draw"))["payoffs"] == {"white": 0, "black": 0}


@pytest.mark.parametrize(
    ("game", "options", "for_the_other"),
    [
        ("chess", {}, "resign white"),
        ("bridge", {}, "resign 1"),
        ("baseball", {"mode": "versus"}, "resign 1"),
    ],
)
async def test_resigning_needs_no_turn_and_is_for_ones_own_seat(
    client, game, options, for_the_other
):
    first, second = await client.table(game, **options)
    assert await second.refusal(action=for_the_other) == "forbidden"
    await second.act("resign")
    payoffs = (await first.until(lambda state: state["payoffs"]))["payoffs"]
    assert payoffs[first.state["seat"]] > payoffs[second.state["seat"]]


async def test_bridge_goes_on_without_one_who_resigns(client):
    one, two, three = await client.table("bridge", 3, players=3)
    await one.play("resign")
    await two.play("stay")
    assert (await three.play("stay"))["to_act"] == ["2"]


@pytest.mark.parametrize("action", ["cheat", "hint", " UNDO"])
@pytest.mark.parametrize("game", ["chess", "bridge", "baseball"])
async def test_help_is_forbidden_against_a_person(client, game, action):
    first, _ = await client.table(game, **({"mode": "versus"} if game == "baseball" else {}))
    assert await first.refusal(action=action) == "forbidden"


async def test_alone_there_are_hints_and_undo(client):
    [me] = await client.table(
        "chess", 1, black="computer", skill=1, fen="6k1/5ppp/8/8/8/8/8/R3K3 w"
    )
    await me.play("Kd1")
    before = (await me.my_turn())["revision"]
    await me.act("undo")
    state = await me.until(lambda state: not state["view"]["history"])
    assert state["revision"] > before
    [me] = await client.table("baseball", 1)
    await me.act("hint")
    assert (await me.next("hint"))["remaining"] == 9 * 9 * 8
    assert me.state["assisted"]


async def test_a_take_back_needs_the_others_consent(client, server):
    white, black = await client.table("chess")
    assert await white.refusal("takeback") == "undo"
    await play_in_turns([white, black], ["e4", "e5"])
    await white.send("takeback")
    await black.until(lambda state: state["offer"] == {"kind": "takeback", "by": ["white"]})
    assert await white.refusal("takeback") == "offer"
    await black.send("decline")
    await white.until(lambda state: state["offer"] is None)
    assert server.actions(white.code) == ["e2e4", "e7e5"]
    before = white.state["revision"]
    await white.send("takeback")
    await white.until(lambda state: state["offer"])
    await black.send("takeback")
    state = await white.until(lambda state: not state["view"]["history"])
    assert (state["to_act"], server.actions(white.code)) == (["white"], [])
    assert await white.refusal(action="d4", revision=before) == "stale"


async def test_a_rematch_swaps_the_seats_and_the_old_match_stays_in_the_library(client, server):
    kim, lee = await client.table("chess", rules="standard")
    assert await kim.refusal("rematch") == "offer"
    await play_in_turns([kim, lee], FOOLS_MATE)
    old = kim.state
    await kim.send("rematch")
    await lee.until(lambda state: state["offer"])
    await lee.send("rematch")
    assert (await kim.until(lambda state: not state["payoffs"]))["seat"] == "black"
    assert await kim.refusal(action="resign", revision=old["revision"]) == "stale"
    await lee.until(lambda state: not state["payoffs"])
    await lee.play("e4")
    white, black = old["seats"].values()
    query = """SELECT players.name, payoff FROM seats JOIN players ON players.id = player
        JOIN matches ON matches.id = match_id WHERE seed = ? ORDER BY number"""
    assert server.query(query, str(old["match"]["seed"])) == [
        (white["name"], -1),
        (black["name"], 1),
    ]
    assert server.query("SELECT * FROM records WHERE NOT hosted") == []


async def test_a_rematch_with_the_computer_swaps_colours_too(client):
    [me] = await client.table("chess", 1, black="computer", skill=1)
    await me.play("resign")
    await me.send("rematch")
    state = await me.until(lambda state: state["view"]["history"])
    assert (state["seat"], state["to_act"]) == ("black", ["black"])


async def test_only_the_maker_gives_empty_seats_to_bots(client):
    kim, lee = await client.guest(), await client.guest()
    code = await client.room(kim, "bridge", players=4, bots=1, skill=1, track=SHORT_MAP)
    maker, friend = await client.enter(code, kim), await client.enter(code, lee)
    assert await friend.refusal("bot") == "forbidden"
    assert await maker.refusal("bot", seat="2") == "forbidden"
    await maker.send("bot", skill=2)
    await play_in_turns([maker, friend], ["stay", "stay"])
    seats = (await maker.my_turn())["seats"]
    assert [who["skill"] for who in seats.values()] == [None, None, 2, 1]


async def test_reactions_are_fixed(client):
    white, black = await client.table("chess")
    assert await white.refusal("react", reaction="<b>free text</b>") == "message"
    await white.send("react", reaction="gg")
    assert await black.next("reaction") == {"type": "reaction", "seat": "white", "reaction": "gg"}


async def test_a_reload_has_the_seat_at_once(client):
    white, black = await client.table("chess")
    again = await client.enter(white.code, white.token, sit=False)
    await again.play("e4")
    assert (await black.my_turn())["view"]["history"] == ["e2e4"]


async def test_someone_who_has_gone_can_be_claimed_after_the_wait(in_memory):
    client = await in_memory()
    white, black = await client.table("chess")
    slow_white, slow_black = await client.table("chess", slow=True)
    assert await white.refusal("claim") == "claim"
    for first, second in ((white, black), (slow_white, slow_black)):
        await first.play("e4")
        await second.play("e5")
        await first.play("d4")
        await second.raw.close()
        assert not (await first.next("presence"))["seats"]["black"]["present"]
    await client.clock.advance(119)
    assert await white.refusal("claim") == "claim"
    await client.clock.advance(1)
    assert await slow_white.refusal("claim") == "claim"
    await white.send("claim")
    assert (await white.next("state"))["payoffs"] == {"white": 1, "black": -1}


async def test_a_bridge_player_who_stays_for_ever_can_be_replaced(in_memory):
    client = await in_memory()
    one, two = await client.table("bridge")
    await play_in_turns([one, two], ["stay", "stay"] * 3)
    await client.clock.advance(600)
    await one.play("roll")
    assert await two.refusal("bot") == "claim"  # The first player has moved.
    await one.play(one.state["legal"][0])
    await one.send("bot", skill=1)
    await two.until(lambda state: state["seat"] is None)
    assert two.state["seats"]["2"]["kind"] == "computer"


async def test_an_idle_room_leaves_memory_and_goes_on_later(in_memory):
    client = await in_memory(open_rooms=1)
    white, black = await client.table("chess")
    await white.play("e4")
    other = await client.room(white.token, "baseball")
    refused = await client.open(other)
    assert await refused.refusal("hello", token=white.token) == "limit"
    for socket in (white, black):
        await socket.raw.close()
    await client.clock.advance(60)
    await (await client.enter(other, white.token)).raw.close()
    await client.clock.advance(60)
    back = await client.enter(white.code, black.token)
    assert back.state["revision"] == white.state["revision"]
    await back.play("e5")
    _, listed = await client.ask("GET", "/api/rooms", token=black.token)
    assert [room["code"] for room in listed] == [white.code]


@pytest.mark.slow
async def test_invaders_takes_held_keys_and_comes_back_paused(own_server):
    server, client = own_server()
    one, two = await client.table("invaders", players=2)
    assert await one.refusal(action="left*1000000") == "forbidden"
    assert await one.refusal("keys", held=["left,right"]) == "message"
    starts = [ship["x"] for ship in one.state["view"]["ships"]]
    await one.send("resume")
    assert (await two.until(lambda state: state["ready"]))["paused"]
    await two.send("resume")
    await two.send("keys", held=["right", "fire"])
    view = dict(one.state["view"])
    while view["ships"][1]["x"] == starts[1] or view["tick"] < 200:
        view |= (await one.next("frame"))["changes"]
    assert view["ships"][0]["x"] == starts[0]
    server.kill()
    server.start()
    back = await client.enter(one.code, one.token)
    assert back.state["paused"]
    assert back.state["revision"] > one.state["revision"]
    assert 0 <= view["tick"] - back.state["view"]["tick"] <= 180


async def test_invaders_pauses_when_a_player_goes_and_the_other_can_fly_on(client):
    one, two = await client.table("invaders", players=2)
    for socket in (one, two):
        await socket.send("resume")
    await one.next("frame")
    await two.raw.close()
    await one.until(lambda state: state["paused"])
    await one.send("resume")
    assert (await one.next("frame"))["tick"] > one.state["tick"]


async def test_nobody_is_overdue_for_anothers_thinking_and_an_offer_buys_no_time(in_memory):
    client = await in_memory()
    (first, second), (white, black) = await client.table("bridge"), await client.table("chess")
    await first.play("stay")
    await second.my_turn()
    await client.clock.advance(600)
    assert await second.refusal("claim") == "claim"
    assert (await second.play("stay"))["claims"] == {"1": 600}
    await white.play("draw")
    await black.send("claim")
    assert (await black.until(lambda state: state["payoffs"]))["payoffs"]["black"] == 1


async def test_a_pilot_whose_mate_goes_before_the_start_is_asked_again(client):
    kim, lee = await client.table("invaders", players=2)
    await kim.send("resume")
    await kim.until(lambda state: state["ready"] == ["1"])
    await lee.raw.close()
    await kim.until(lambda state: state["ready"] == [])
