"""Parties, through the handlers. Expected points are worked out from the rules of scoring."""

import json

import pytest

from oraksil.core.rng import Rng
from oraksil.games.baseball.rules.digits import draw_secret
from tests.server.clients import play_in_turn

HEAT = {"game": "baseball", "form": "heat"}
CHESS = {"game": "chess", "form": "pairs", "options": {"rules": "standard"}}


def secret_of(server, table):
    query = "SELECT seed FROM rooms JOIN matches ON id = match_id WHERE code = ?"
    return draw_secret(Rng(int(server.query(query, table.code)[0][0]), "secret"), 3)


def a_miss(secret):
    return "124" if secret == "123" else "123"


async def solve(server, table, tries):
    secret = secret_of(server, table)
    for guess in [a_miss(secret)] * (tries - 1) + [secret]:
        await table.play(guess)


def points(state):
    return {member["name"]: member["points"] for member in state["members"]}


async def after_round(member, number):
    return await member.until(
        lambda s: (
            s["round"] and s["round"]["number"] == number and s["round"]["results"] is not None
        )
    )


async def start(server, members, number):
    await members[0].send("next", round=number)
    return [await server.table_of(member, number) for member in members]


async def test_tries_and_then_time_give_the_places_and_the_last_round_counts_double(in_memory):
    server = await in_memory()
    members = kim, *_ = await server.party([{**HEAT, "rounds": 2}], ("Kim", "Lee", "Park", "Choi"))
    tables = await start(server, members, 1)
    assert await kim.refusal("next", round=1) == await kim.refusal("next", round=2) == "stale"
    await solve(server, tables[1], 2)
    await server.clock.advance(5)
    await solve(server, tables[0], 2)
    await tables[2].play(a_miss(secret_of(server, tables[2])))
    await server.clock.advance(115)
    state = await after_round(kim, 1)
    assert (state["phase"], points(state)) == (
        "standings",
        {"Lee": 100, "Kim": 55, "Park": 10, "Choi": 0},
    )
    assert state["round"]["answer"]["picture"] == {"secret": secret_of(server, tables[0])}

    for table, tries in zip(await start(server, members, 2), (4, 3, 2, 1), strict=True):
        await server.clock.advance(3)
        await solve(server, table, tries)
    state = await after_round(kim, 2)
    assert points(state) == {"Choi": 200, "Lee": 180, "Park": 150, "Kim": 75}
    assert (state["phase"], [each["place"] for each in state["members"]]) == (
        "podium",
        [1, 2, 3, 4],
    )
    awards = {award["kind"]: award["ids"] for award in state["awards"]}
    assert awards == {"fastest": [members[1].state["you"]]}  # Lee's first, in no time at all.
    assert (await server.ask("GET", f"/api/replays/{state['round']['replay']}"))[0] == 200
    assert server.query("SELECT count(*) FROM records") == [(0,)]
    [listed] = (await server.ask("GET", "/api/parties", token=kim.token))[1]
    assert (listed["winners"], listed["place"], listed["points"]) == (["Choi"], 4, 75)


async def test_a_secret_stays_with_whoever_has_found_it_until_the_round_is_over(in_memory):
    server = await in_memory()
    members = kim, lee = await server.party([HEAT], ("Kim", "Lee"))
    found, hunting = await start(server, members, 1)
    await solve(server, found, 1)
    assert "match" not in found.state
    for action in ("resign", "cheat", "hint", "undo"):
        assert await hunting.refusal(action=action) == "forbidden"
    for path in ("match", "review", "result"):
        assert (await server.ask("GET", f"/api/rooms/{found.code}/{path}", token=kim.token))[
            0
        ] == 409
    for token in (kim.token, await server.owner()):
        assert (await server.ask("GET", "/api/matches", token=token))[1]["count"] == 0
    peeking = await server.open(found.code)
    assert await peeking.refusal("hello", token=lee.token) == "forbidden"
    await kim.send("finish", round=1)
    await after_round(kim, 1)
    assert (await server.ask("GET", f"/api/rooms/{found.code}/match"))[0] == 200


async def test_only_the_host_steers(in_memory):
    _, lee, _ = await (await in_memory()).party([HEAT])
    own = lee.state["you"]
    for kind, fields in {
        "next": {"round": 1},
        "finish": {"round": 1},
        "skip": {"round": 1, "of": 1},
        "end": {},
        "arrange": {"round": 1, "playlist": [HEAT]},
        "auto": {"on": True},
        "lock": {"locked": True},
        "remove": {"id": own},
        "rename": {"id": own, "name": "x"},
        "host": {"id": own},
    }.items():
        assert await lee.refusal(kind, **fields) == "forbidden", kind


async def test_a_newcomer_plays_from_the_next_round_and_a_sleeper_still_gets_a_heat(in_memory):
    server = await in_memory()
    kim, lee = await server.party([{**HEAT, "rounds": 3}], ("Kim", "Lee"))
    await lee.raw.close()
    [table] = await start(server, [kim], 1)
    park = await server.join(kim.code, await server.guest("Park"))
    assert park.state["round"]["room"] is None
    lee = await server.join(kim.code, lee.token)
    await solve(server, await server.table_of(lee, 1), 1)
    await solve(server, table, 2)
    assert points(await after_round(kim, 1)) == {"Lee": 100, "Kim": 10, "Park": 0}
    assert len(await start(server, [kim, lee, park], 2)) == 3


async def test_nobody_waits_for_someone_who_has_walked_away(in_memory):
    server = await in_memory()
    members = await server.party([HEAT], ("Kim", "Lee"))
    await solve(server, (await start(server, members, 1))[0], 1)
    await server.clock.advance(30)
    assert points(await after_round(members[0], 1)) == {"Kim": 100, "Lee": 0}


async def test_someone_who_is_removed_loses_their_table_at_once_and_cannot_return(in_memory):
    server = await in_memory()
    members = kim, lee, park = await server.party([HEAT])
    tables = await start(server, members, 1)
    await solve(server, tables[1], 1)
    await kim.send("rename", id=park.state["you"], name="Parky")
    assert (await tables[2].next("state"))["seats"]["1"]["name"] == "Parky"
    await kim.send("remove", id=lee.state["you"])
    assert (await lee.next("refused"))["error"] == "removed"
    assert (await tables[1].next("refused"))["error"] == "removed"
    again = await server.open(kim.code, of="parties")
    assert await again.refusal("hello", token=lee.token, play=True) == "removed"
    await solve(server, tables[0], 2)
    await solve(server, tables[2], 3)
    assert points(await after_round(kim, 1)) == {"Kim": 100, "Parky": 10}
    assert (await server.ask("GET", "/api/players/me", token=park.token))[1]["name"] == "Park"


async def test_a_locked_or_full_party_lets_only_its_members_in(in_memory):
    server = await in_memory()
    kim, *others = await server.party([HEAT], [f"Guest {n}" for n in range(40)])
    late = await server.guest("Late")

    async def knock():
        socket = await server.open(kim.code, of="parties")
        return await socket.refusal("hello", token=late, play=True)

    assert await knock() == "limit"
    await others[0].send("leave")
    await kim.send("lock", locked=True)
    await kim.until(lambda state: state["locked"] and len(state["members"]) == 39)
    assert await knock() == "locked"
    assert (await server.ask("GET", "/api/parties", token=others[0].token))[1] == []
    assert (await server.join(kim.code, others[1].token)).state["you"]
    assert (await server.join(kim.code, late, play=False)).state["you"] is None


async def test_a_member_takes_over_once_the_host_has_gone(in_memory):
    server = await in_memory()
    kim, lee = await server.party([HEAT], ("Kim", "Lee"))
    await kim.raw.close()
    assert await lee.refusal("host", id=lee.state["you"]) == "forbidden"
    await server.clock.advance(31)
    await lee.until(lambda state: state["can_take_over"])
    await lee.send("host", id=lee.state["you"])
    await lee.until(lambda state: state["is_host"])


async def test_rounds_are_skipped_added_and_follow_each_other_once_that_is_on(in_memory):
    server = await in_memory()
    [kim] = await server.party([HEAT, CHESS, HEAT], ["Kim"])
    await solve(server, (await start(server, [kim], 1))[0], 1)
    await after_round(kim, 1)
    await server.clock.advance(600)
    await kim.send("skip", round=2, of=3)
    assert await kim.refusal("skip", round=2, of=3) == "stale"
    assert (kim.state["phase"], kim.state["rounds"]) == ("standings", 2)
    await kim.send("auto", on=True)
    await kim.until(lambda state: state["next_in"])
    await server.clock.advance(16)
    await solve(server, await server.table_of(kim, 2), 1)
    assert (await after_round(kim, 2))["phase"] == "podium"
    await kim.send("arrange", round=3, playlist=[HEAT])
    assert points(await kim.until(lambda state: state["phase"] == "standings")) == {"Kim": 300}


async def test_a_countdown_starts_one_round_after_three_seconds(in_memory):
    server = await in_memory()
    kim, lee, _ = await server.party([HEAT])
    await kim.send("next", round=1, countdown=True)
    assert await kim.refusal("next", round=1, countdown=True) == "stale"
    assert (await lee.until(lambda state: state["next_in"]))["next_in"] == 3
    await server.clock.advance(3.1)
    assert (await lee.until(lambda state: state["round"]))["round"]["seconds_left"] == 120


async def test_pairs_give_a_win_a_loss_a_bye_and_a_walkover(in_memory):
    server = await in_memory()
    members = await server.party([{**CHESS, "rounds": 2}], "ABCDE")
    await members[0].send("next", round=1)
    by_id = {member.state["you"]: member for member in members}
    played, idle, bye = (await members[0].until(lambda s: s["round"]))["round"]["pairings"]
    tables = [await server.table_of(by_id[played[side]], 1) for side in ("first", "second")]
    await play_in_turn(tables, "f3 e5 g4 Qh4")
    await (await server.table_of(by_id[idle["first"]], 1)).play("e4")
    await server.clock.advance(31)
    state = await after_round(members[0], 1)
    given = {result["id"]: result["points"] for result in state["round"]["results"]}
    ids = played["first"], played["second"], idle["first"], idle["second"], bye["first"]
    assert [given[each] for each in ids] == [10, 100, 55, 0, 55]
    scores = {row["id"]: row["score"] for row in state["swiss"]}
    assert [scores[each] for each in ids] == [0, 1, 1, 0, 1]
    assert state["upcoming"][0]["is_double"] is False
    assert server.query("SELECT count(*) FROM records") == [(1,)]


async def test_a_game_without_a_clock_gets_one_in_pairs(in_memory):
    server = await in_memory()
    members = await server.party([{"game": "bridge", "form": "pairs", "seconds": 20}], "AB")
    first, second = sorted(await start(server, members, 1), key=lambda table: table.state["seat"])
    await server.clock.advance(12)
    await first.play("stay")
    assert (await second.play("stay"))["clock"]["left"] == {"1": 8, "2": 20}
    await server.clock.advance(8.1)
    assert (await first.until(lambda state: state["payoffs"]))["forfeited"] == ["1"]
    assert sorted(points(await after_round(members[0], 1)).values()) == [10, 100]


@pytest.mark.parametrize("crash", [False, True])
async def test_a_round_goes_on_after_a_restart_with_the_time_that_it_had_left(in_memory, crash):
    server = await in_memory()
    members = kim, lee = await server.party([HEAT], ("Kim", "Lee"))
    tables = await start(server, members, 1)
    await tables[1].play(a_miss(secret_of(server, tables[1])))
    await server.clock.advance(50)
    await solve(server, tables[0], 2)
    while (await kim.next("live"))["seconds_left"] > 70:
        pass
    await kim.caught_up()
    await server.restart(crash=crash)
    await server.clock.advance(3600)
    table = await server.enter(tables[1].code, lee.token)
    kim = await server.join(kim.code, kim.token)
    assert kim.state["round"]["seconds_left"] == 70
    await server.clock.advance(1)
    await solve(server, table, 1)
    results = (await after_round(kim, 1))["round"]["results"]
    assert [(each["points"], each["seconds"]) for each in results] == [(100, 50), (10, 51)]


async def test_another_game_takes_the_people_of_a_table_on(in_memory):
    server = await in_memory()
    kim, lee = await server.table("chess", rules="standard")
    await play_in_turn((kim, lee), "f3 e5 g4 Qh4")
    asked = "POST", "/api/parties", {"room": kim.code, "playlist": [HEAT]}
    assert (await server.ask(*asked, await server.guest("Park")))[0] == 403
    codes = {(await server.ask(*asked, each.token))[1]["code"] for each in (lee, kim)}
    [code] = codes
    state = (await server.join(code, lee.token)).state
    assert (state["is_host"], points(state)) == (True, {"Kim": 0, "Lee": 0})


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("chess", "game"),
        ({"game": "chess"}, "form"),
        ({"game": "go", "form": "pairs"}, "go"),
        ({"game": "invaders", "form": "pairs"}, "forms"),
        ({**HEAT, "rounds": 100}, "100"),
        ({**HEAT, "rounds": 0}, "rounds"),
        ({**HEAT, "seconds": -1}, "seconds"),
        ({**HEAT, "seconds": "soon"}, "seconds"),
        ({**HEAT, "seed": 1}, "seed"),
        ({**HEAT, "options": {"seed": 1}}, "seed"),
        ({**HEAT, "options": {"secret": "123"}}, "secret"),
        ({**HEAT, "options": {"mode": "duel"}}, "mode"),
        ({**HEAT, "options": {"digits": 9}}, "digits"),
        ({"game": "bridge", "form": "pairs", "options": {"map": "/etc/passwd"}}, "map"),
        ({"game": "bridge", "form": "pairs", "options": {"players": 4}}, "two"),
        ({**CHESS, "seconds": 20, "options": {"clock": "5+3"}}, "disagree"),
        ({"game": "chess", "form": "pairs", "options": {"black": "uci:sh"}}, "black"),
    ],
    ids=json.dumps,
)
async def test_a_wrong_playlist_is_refused_by_its_entry(in_memory, entry, cause):
    server = await in_memory()
    asked = {"playlist": [HEAT, entry]}
    status, refusal = await server.ask("POST", "/api/parties", asked, await server.guest())
    assert (status, refusal["message"][:24]) == (400, "Entry 2 of the playlist:")
    assert cause in refusal["message"]
