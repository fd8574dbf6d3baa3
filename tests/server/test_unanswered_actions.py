"""A second action is sent while the first has no answer yet. Neither is lost or misplaced."""

from asyncio import to_thread

from oraksil.protocol.client_messages import Act
from oraksil.protocol.server_messages import Refused, State
from oraksil.remote.server import Server
from oraksil.remote.socket import Connected, Socket
from tests.server.proxy import Proxy
from tests.server.test_library import one_screen


async def test_the_answer_to_a_move_does_not_pass_for_the_answer_to_a_resignation(own_server):
    async with Proxy("127.0.0.1") as proxy:
        proxy.server, client = own_server("--public-url", proxy.url)
        far = Server(proxy.url, "en")
        far.token = await client.guest()
        code = await client.room(far.token, "chess")
        await client.enter(code, far.token)
        lee = await client.enter(code, await client.guest("Lee"))
        kim = Socket(far, code, sit=True)
        try:
            revision = (await to_thread(kim.next)).revision
            proxy.loses_answers = True
            await to_thread(kim.send, Act(revision, "e2e4"))
            await lee.my_turn()
            await proxy.go_down()
            assert await to_thread(kim.next) == Connected(False)
            await to_thread(kim.send, Act(revision, "resign"))
            proxy.is_down = False
            await lee.until(lambda state: state["payoffs"])
        finally:
            await to_thread(kim.close)
        assert proxy.server.actions(code) == ["e2e4", "resign white"]


async def test_at_a_shared_screen_a_late_resignation_is_not_the_next_players(in_memory):
    server = await in_memory()
    screen = await one_screen(server, await server.guest(), "chess")
    whites_turn = screen.state["revision"]
    await screen.play("e2e4")
    assert await screen.refusal(action="resign", revision=whites_turn) == "stale"
    payoffs = (await screen.play("resign"))["payoffs"]
    assert payoffs["white"] > payoffs["black"]


async def test_an_undo_in_any_letter_case_holds_up_no_later_action(own_server):
    def next_state():
        while not isinstance(news := kim.next(), State):
            assert not isinstance(news, Refused), news
        return news

    server, client = own_server()
    far = Server(server.url, "en")
    far.token = await client.guest()
    screen = await one_screen(client, far.token, "chess")
    await screen.play("e2e4")
    await screen.play("e7e5")
    kim = Socket(far, screen.code, sit=True)
    try:
        for action in ("Undo", "resign"):
            await to_thread(kim.send, Act((await to_thread(next_state)).revision, action))
        await screen.until(lambda state: state["payoffs"])
    finally:
        await to_thread(kim.close)


async def test_a_move_does_not_wait_for_a_hint(own_server):
    async with Proxy("127.0.0.1") as proxy:
        proxy.server, client = own_server("--public-url", proxy.url)
        far = Server(proxy.url, "en")
        far.token = await client.guest()
        screen = await one_screen(client, far.token, "chess")
        kim = Socket(far, screen.code, sit=True)
        try:
            revision = (await to_thread(kim.next)).revision
            proxy.loses_answers = True  # So the hint never comes.
            for action in ("hint", "e2e4"):
                await to_thread(kim.send, Act(revision, action))
            await screen.until(lambda state: state["acted"])
        finally:
            await to_thread(kim.close)
        assert proxy.server.actions(screen.code) == ["e2e4"]
