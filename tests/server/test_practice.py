"""Today's practice on a server."""

import asyncio

import pytest

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.practice.here import Practice
from oraksil.arcade.training import reviews
from oraksil.core.progress import no_progress
from oraksil.server.workers.job_queue import Ticket
from oraksil.storage.tables import matches
from oraksil.text.translator import Translator
from tests.practising import FOOLS_MATE
from tests.server.clients import play_in_turn


@pytest.fixture
async def server(in_memory):
    return await in_memory()


async def post(server, path, token):
    status, answer = await server.ask("POST", path, None, token)
    assert status == 200, answer
    return answer


async def test_two_tabs_get_one_plan_and_one_room_to_the_end(server):
    token = await server.guest()
    assert (await server.ask("GET", "/api/practice"))[1]["state"] == "new"
    assert await post(server, "/api/practice/next", token) == {"code": None}
    await asyncio.gather(*(post(server, "/api/practice", token) for _ in range(2)))
    assert server.query("SELECT count(*) FROM practice_items") == [(8,)]
    for number in range(1, 9):
        one, other = await asyncio.gather(
            *(post(server, "/api/practice/next", token) for _ in "ab")
        )
        assert one == other
        _, room = await server.ask("GET", f"/api/rooms/{one['code']}", None, token)
        assert room["practice"]["place"] == f"{number} of 8"
        await (await server.enter(one["code"], token)).play("resign")
    assert await post(server, "/api/practice/next", token) == {"code": None}
    _, page = await server.ask("GET", "/api/practice/page", None, token)
    assert [step["mark"] for step in page["day"]["steps"]] == ["missed"] * 8
    assert "You have practised on 1 day." in page["summary"]
    assert (await server.ask("GET", f"/api/rooms/{one['code']}"))[1]["practice"] is None
    _, seen = await server.ask("GET", "/api/players/me/improvement", None, token)
    assert [game["game"] for game in seen["games"]] == ["baseball", "chess"]


async def test_a_guests_latest_game_is_reviewed_first_unless_they_skip(
    server, monkeypatch, quick_looks
):
    async def never_done(*_):
        return Ticket("review", share_done=0.25)

    white, black = await server.table("chess", rules="standard")
    await play_in_turn([white, black], " ".join(FOOLS_MATE))
    # Only the coach's findings are made ready here, to spare the worker a long search.
    log = server.app.batcher.read(lambda db: matches.load(db, 1)).log
    with monkeypatch.context() as patch:
        patch.setattr(reviews.review_results, "keep_study", lambda *_: None)
        reviews.study(log, no_progress, server.app.store)
    with monkeypatch.context() as patch:
        patch.setattr(server.app.reviews, "progress_of", never_done)
        status, waiting = await server.ask("POST", "/api/practice", None, black.token)
        assert (status, waiting["progress"]) == (202, 0.25)
        assert (await post(server, "/api/practice?skip", black.token))["reviewing"] is None
    while (answer := await server.ask("POST", "/api/practice", None, white.token))[0] == 202:
        assert answer[1]["reviewing"] == "Looking through your match today…"
    _, day = await server.ask("GET", "/api/practice", None, white.token)
    assert day["steps"][0]["why"] == "From your match today"


async def test_the_owner_goes_from_the_console_to_a_page_and_back(server):
    token, practice = await server.owner(), Practice(Arcade(Translator("en"), server.app.store))
    practice.begin()
    left = practice.next_room()
    left.act(wrong := left.match.legal_actions()[0])
    code = (await post(server, "/api/practice/next", token))["code"]
    socket = await server.enter(code, token)
    assert socket.state["view"]["puzzle"]["misses"] == 1, wrong
    await socket.play("resign")
    await post(server, "/api/practice/next", token)  # It is opened, and left before any move.
    practice.next_room().act("resign")
    code = (await post(server, "/api/practice/next", token))["code"]
    _, room = await server.ask("GET", f"/api/rooms/{code}", None, token)
    assert room["practice"]["place"] == "3 of 8"
