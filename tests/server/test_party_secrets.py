"""Until a round is over, nobody learns from a party what they have not earned.

Every form of every game is tried, so a plug-in's is too.
"""

import json
import random
import re

import pytest

from oraksil import registry
from oraksil.arcade.party import forms
from oraksil.core.match import Match
from oraksil.storage.tables import matches, rooms
from tests.players import random_action

FORMS = [(game, form) for game in registry.names() for form in forms.names_of(registry.load(game))]


def match_at(server, code):
    """As it is stored, with its seed and all its secrets."""

    def read(db):
        return matches.load(db, rooms.read(db, code).match_id, for_room=True).log

    log = server.app.batcher.read(read)
    return Match.restore(registry.load(log.game), log)


def texts_in(value):
    if isinstance(value, dict | list):
        values = value.values() if isinstance(value, dict) else value
        return {text for each in values for text in texts_in(each)}
    return {str(value)}


def secrets_of(match):
    """Its seed, and in baseball the secret digits."""
    hidden = {str(match.seed)}
    hidden |= {*re.findall(r"\d{5}", " ".join(filter(match.game.rules.is_secret, match.actions)))}
    if (match.game.name, len(match.seats)) == ("baseball", 1):
        hidden |= {match.branch().act("cheat")[0].details["secret"]}
    return hidden


async def play_a_little(server, tables):
    rng = random.Random(1)
    for _ in range(3):
        for table in tables:
            state, match = await table.caught_up(), match_at(server, table.code)
            if match.game.real_time:
                await table.send("resume")
                await table.send("keys", held=["fire"])
                await server.clock.advance(0.2)
            elif state["seat"] in state["to_act"]:
                action = random_action(match, rng, state["seat"])
                if action not in secrets_of(match):
                    await table.play(action)


@pytest.mark.parametrize(("game", "form"), FORMS)
async def test_no_screen_is_told_a_secret_during_a_round(in_memory, game, form):
    server = await in_memory()
    options = {"digits": 5} if game == "baseball" else {}  # No other number is that long.
    members = await server.party([{"game": game, "form": form, "options": options}], "ABCD")
    host, *_, leaver = members
    stage = await server.join(host.code, await server.owner(), play=False)
    await host.send("next", round=1)
    tables = [await server.table_of(member, 1) for member in members]
    await play_a_little(server, tables)
    if form != "pairs":  # The end of a game for two shows its two players their own secrets.
        await leaver.send("leave")
        await leaver.until(lambda state: any(each["left"] for each in state["members"]))
    await stage.caught_up()
    await server.clock.advance(1.5)
    await stage.next("live")
    for socket in (*members, *tables):
        await socket.caught_up()
    assert host.state["phase"] == "round"

    for table in tables:
        match = match_at(server, table.code)
        assert match.actions
        strangers = [each for each in tables if form != "pairs" or each.code != table.code]
        for socket in (stage, *members, *strangers):
            heard = socket.heard
            if form == "pairs" and socket in tables:  # They may have guessed the same digits.
                assert str(match.seed) not in json.dumps(heard)
            else:
                assert not texts_in(heard) & secrets_of(match)
        for option in match.options.values():  # Such as the puzzles that are still to come.
            if game == "chess" and len(str(option)) > 200:
                coming = re.findall(r"(?:\w+/){7}\w+", option)[-5:]
                assert len(coming) == 5
                assert not any(
                    each in json.dumps(s.heard) for each in coming for s in (stage, *tables)
                )
        for path in ("match", "review", "result"):
            asked = "GET", f"/api/rooms/{table.code}/{path}", None, table.token
            assert (await server.ask(*asked))[0] == 409
        watcher = await server.open(table.code)
        assert await watcher.refusal("hello", token=stage.token) == "forbidden"
    assert (await server.ask("GET", "/api/matches", token=stage.token))[1]["count"] == 0

    await host.send("finish", round=1)
    await host.until(lambda state: state["phase"] == "podium")
    listed = (await server.ask("GET", "/api/matches", token=stage.token))[1]["matches"]
    assert len(listed) == len({table.code for table in tables})
    assert (await server.ask("GET", f"/api/replays/{listed[0]['replay']}"))[0] == 200
