"""A party's menu and its exports. Python's csv and python-chess read the files."""

import csv
import io

import chess.pgn
import pytest

from oraksil import registry
from oraksil.arcade.party import evenings, playlist
from tests.server.clients import play_in_turn
from tests.server.test_party import CHESS, HEAT, after_round, solve, start


async def download(server, member, name):
    reply = await server._dispatch("GET", f"/api/parties/{member.code}/{name}")
    assert reply.status == 200
    return reply.body


async def sheet(server, member, name):
    body = await download(server, member, name)
    assert body.startswith(b"\xef\xbb\xbf")  # Without it, Excel garbles Korean.
    return list(csv.reader(io.StringIO(body.decode("utf-8-sig"))))


async def pgn_games(server, member):
    text = io.StringIO((await download(server, member, "swiss.pgn")).decode())
    games = list(iter(lambda: chess.pgn.read_game(text), None))
    assert not any(game.errors for game in games)
    return games


async def test_all_that_the_menu_offers_makes_a_playlist(in_memory):
    _, menu = await (await in_memory()).ask("GET", "/api/party-menu?lang=ko")
    for offer in menu["forms"]:
        entry = {"game": offer["game"], "form": offer["form"], "seconds": offer["seconds"]}
        for choice in offer["choices"]:
            assert choice["default"] in choice["values"]
            assert len(set(choice["labels"])) == len(choice["values"]) > 1
            entries = [{**entry, "options": {choice["name"]: v}} for v in choice["values"]]
            assert len(playlist.rounds_of(entries)) == len(entries)
    choices = {
        (offer["game"], offer["form"]): {each["name"]: each for each in offer["choices"]}
        for offer in menu["forms"]
    }
    digits = choices["baseball", "heat"]["digits"]
    assert (digits["title"], digits["values"], digits["default"]) == ("난이도", [*"345"], "3")
    assert "rules" in choices["chess", "pairs"]
    assert not {"white", "black", "colour", "skill", "fen"} & choices["chess", "pairs"].keys()
    assert ("invaders", "pairs") not in choices


async def test_the_menu_leaves_out_an_evening_whose_game_is_missing(in_memory, monkeypatch):
    ready = {
        "both": evenings.Evening(9, [HEAT, CHESS]),
        "twice": evenings.Evening(5, [{**HEAT, "rounds": 2}]),
    }
    monkeypatch.setattr("oraksil.server.routes.party_menu.EVENINGS", ready)
    monkeypatch.setattr(registry, "names", lambda: ["baseball"])
    _, menu = await (await in_memory()).ask("GET", "/api/party-menu")
    spelt_out = [{**HEAT, "options": {}, "seconds": 120}] * 2
    assert menu["evenings"] == [{"name": "twice", "minutes": 5, "playlist": spelt_out}]
    assert {offer["game"] for offer in menu["forms"]} == {"baseball"}


async def test_the_results_have_ended_rounds_only_and_names_stay_text(in_memory):
    server = await in_memory()
    members = host, *_ = await server.party([{**HEAT, "rounds": 2}], ("=1+1", '김, "철수"'))
    for table, tries in zip(await start(server, members, 1), (2, 1), strict=True):
        await solve(server, table, tries)
    await after_round(host, 1)
    await server.join(host.code, await server.guest("Late"))
    await solve(server, (await start(server, members, 2))[0], 1)
    heading, *rows = await sheet(server, host, "results.csv")
    assert heading[:3] == ["Place", "Name", "Total"]
    assert [each.partition(":")[0] for each in heading[3:]] == ["Round 1"]
    assert rows == [
        ["1", '김, "철수"', "100", "100"],
        ["2", "'=1+1", "10", "10"],
        ["3", "Late", "0", ""],
    ]
    assert (await sheet(server, host, "results.csv?lang=ko"))[0][:2] == ["순위", "이름"]
    assert await sheet(server, host, "swiss.csv") == [["Place", "Name", "Score", "Buchholz"]]
    assert await download(server, host, "swiss.pgn") == b""
    assert (await server.ask("GET", "/api/parties/ZZZZZZ/results.csv"))[0] == 404


@pytest.mark.parametrize("clock", ["off", "5+0"])
async def test_a_swiss_has_its_table_and_its_games(in_memory, clock):
    server = await in_memory()
    entry = {**CHESS, "rounds": 2, "options": {"rules": "standard", "clock": clock}}
    members = host, *_ = await server.party([entry], "ABCDEFG")
    by_id = {member.state["you"]: member for member in members}

    async def play(pairing, number, moves):
        sides = [by_id[pairing[side]] for side in ("first", "second")]
        await play_in_turn([await server.table_of(side, number) for side in sides], moves)

    await host.send("next", round=1)
    pairings = (await host.until(lambda s: s["round"]))["round"]["pairings"]
    for pairing, moves in zip(pairings, ("f3 e5 g4 Qh4", "e4 c5", "d4"), strict=False):
        await play(pairing, 1, moves)
    assert await pgn_games(server, host) == []
    await host.send("finish", round=1)
    await after_round(host, 1)
    ids = [each[side] for each in pairings for side in ("first", "second") if each[side]]
    names = ["Mated", '@김 "철수"', "Drew", "Too", "Came", "Idle", "Bye"]
    for member, name in zip(ids, names, strict=True):
        await host.send("rename", id=member, name=name)
    await host.send("next", round=2)
    state = await host.until(lambda s: s["round"]["number"] == 2)
    await play(state["round"]["pairings"][0], 2, "f3 e5 g4 Qh4")

    _, *rows = await sheet(server, host, "swiss.csv")
    assert sorted(rows) == [
        ["1", '\'@김 "철수"', "1", "0", "Mated", "Black", "1"],
        ["1", "Bye", "1", "0", "", "Bye", "1"],
        ["1", "Came", "1", "0", "Idle", "Not played", "1"],
        ["4", "Drew", "0.5", "0.5", "Too", "White", "0.5"],
        ["4", "Too", "0.5", "0.5", "Drew", "Black", "0.5"],
        ["6", "Mated", "0", "1", '\'@김 "철수"', "White", "0"],
        ["7", "Idle", "0", "0", "Came", "Not played", "0"],
    ]
    games = await pgn_games(server, host)
    tags = "Event", "Round", "White", "Black", "Result"
    assert [[game.headers[tag] for tag in tags] for game in games] == [
        ["Oraksil party", "1", "Mated", '@김 "철수"', "0-1"],
        ["Oraksil party", "1", "Drew", "Too", "1/2-1/2"],
        ["Oraksil party", "1", "Came", "Idle", "1-0"],
    ]
    assert [game.end().ply() for game in games] == [4, 2, 1]

    [(last,)] = server.query("SELECT max(id) FROM matches WHERE NOT withheld")
    assert (await server.ask("DELETE", f"/api/matches/{last}", token=await server.owner()))[
        0
    ] == 204
    assert len(await pgn_games(server, host)) == 2
