"""Each game is played to its end by two people, one of them on a phone."""

import asyncio
import re
import socket

from playwright.async_api import expect

from tests.server.test_library import owners_token
from tests.server.test_trouble import stored_match


def square(visitor, name):
    return visitor.page.locator(f'[data-square="{name}"]')


async def tap_move(visitor, move):
    await visitor.my_turn()
    for name in (move[:2], move[2:]):
        await visitor.touch(square(visitor, name))


async def type_move(visitor, move):
    await visitor.my_turn()
    await visitor.page.get_by_label(visitor.text("chess.web.type")).fill(move)
    await visitor.page.keyboard.press("Enter")


async def pitch(visitor, digits, label="baseball.web.pitch"):
    await visitor.my_turn()
    await visitor.press(*digits, label)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


async def test_chess_outlasts_a_reload_a_dead_spot_and_a_restart(own_server, browser):
    server, _ = own_server()
    kim = await browser.open(server.url, "desktop")
    link = await kim.invite("chess", "<b>Kim</b>")
    await kim.inspect("invitation")
    lee = await browser.open(server.url, "phone", "ko")
    await lee.accept(link, "이영희")
    await lee.sees("<b>Kim</b>", ".seats")
    await expect(kim.page).to_have_title(re.compile("Your turn"))

    await square(kim, "e2").drag_to(square(kim, "e4"))
    await tap_move(lee, "d7d5")
    await type_move(kim, "exd5")
    await lee.my_turn()
    await lee.page.reload()
    await lee.my_turn()

    await lee.page.context.set_offline(True)
    await lee.sees("web.offline", ".status")
    await kim.sees("web.away", ".seats")
    for name in ("c7", "c6"):  # It waits on the board until the connection is back.
        await lee.touch(square(lee, name))
    await lee.page.context.set_offline(False)
    await type_move(kim, "dxc6")
    await lee.my_turn()

    server.kill()
    await kim.sees("web.offline", ".status")
    server.start()
    await tap_move(lee, "d8d7")
    await type_move(kim, "cxb7")
    await tap_move(lee, "h7h6")
    await tap_move(kim, "b7c8")
    await kim.inspect("promotion")
    await kim.press("White rook")
    await lee.my_turn()
    await lee.touch(square(lee, "d7"))
    watcher = await browser.open(server.url, "sideways", path=link)
    await watcher.press("web.table.come-in")
    await lee.sees("1", ".watchers")
    await watcher.sees("bxc8=R+", ".moves")
    for each in (kim, lee):
        await each.inspect("chess", audits=each.device == "phone")
    await lee.touch(square(lee, "d8"))

    await kim.my_turn()
    await kim.press("web.undo")
    await lee.sees("web.asks.takeback", name="<b>Kim</b>")
    await lee.inspect("take-back", audits=False)
    await lee.press("web.no", "web.resign", "web.resign")
    await kim.sees("web.end.won", "dialog")
    await lee.sees("chess.ended.resignation.white", "dialog")
    for each in (kim, lee):
        await each.inspect("chess-result", audits=each.device == "phone")
    played = "e2e4 d7d5 e4d5 c7c6 d5c6 d8d7 c6b7 h7h6 b7c8r d7d8"
    assert server.actions(link[-6:]) == [*played.split(), "resign black"]

    await kim.press("web.rematch")
    await lee.press("web.yes")
    await tap_move(lee, "g1f3")
    await kim.sees("Nf3", ".moves")


async def test_baseball_at_an_address_that_is_not_localhost(own_server, browser):
    url = f"http://arcade.test:{(port := free_port())}"
    own_server("--public-url", url, "--port", str(port))
    kim = await browser.open(url, "phone", "ko", color_scheme="dark")
    assert not await kim.page.evaluate("isSecureContext")
    link = await kim.invite("baseball", "김철수")
    await kim.inspect("invitation")
    await kim.press("web.copy")
    await kim.sees("web.copied")
    lee = await browser.open(url, "desktop", color_scheme="dark")
    await lee.page.get_by_label("Room or party code").fill(f" {link[-6:-3]}-{link[-3:]}".lower())
    await lee.press("web.join", "web.take-seat")
    await pitch(kim, "421", "baseball.web.set")
    await lee.my_turn()
    await lee.page.keyboard.type("975\n")
    await pitch(kim, "795")
    await lee.sees("1S", ".tries")
    assert "421" not in await lee.page.content()
    await lee.page.keyboard.type("123\n")
    await kim.my_turn()
    await kim.press("baseball.web.notepad", "3: 표시 없음", "1번", "1번째 자리의 7: 표시 없음")
    await kim.inspect("notepad")
    await kim.page.reload()
    await expect(kim.control("3")).to_have_class("out")
    await pitch(kim, "975")
    await lee.sees("baseball.web.ask.last-chance", digits=3)
    for each in (kim, lee):
        await each.inspect("baseball", audits=each.device == "phone")
    await lee.page.keyboard.type("124\n")
    await kim.sees("web.end.won", "dialog")
    await lee.sees("web.end.winners", "dialog", winners="김철수")
    await kim.inspect("baseball-result")


async def race(visitor):
    """Rolls, and goes as far as it can, until the result is shown."""
    go = visitor.page.locator('[data-state="turn"] .turn .primary')
    result = visitor.page.locator("dialog")
    while await go.or_(result).first.wait_for() or not await result.count():
        before = await visitor.page.locator(".panel").inner_html()
        await visitor.touch(go)
        await visitor.until("document.querySelector('.panel').innerHTML !== given", before)


async def test_bridge_for_two_people_and_the_computer(own_server, browser):
    server, _ = own_server()
    kim = await browser.open(server.url, "phone")
    link = await kim.invite("bridge", "Kim", "3", "bridge.option.map.2")
    lee = await browser.open(server.url, "desktop", "ko")
    await lee.accept(link, "Lee")
    await kim.sees("Lee", ".seats")
    await kim.press("web.table.seat-bot")
    await kim.sees("bridge.lesson.goal", ".lesson")
    await kim.press("bridge.window.roll")
    ring = kim.page.locator(".ring.chosen")
    await ring.wait_for()
    for each in (kim, lee):
        await each.inspect("bridge", audits=each.device == "phone")
    for _ in ("to see the path", "to go"):
        await kim.touch(ring)
    await lee.my_turn()
    await asyncio.gather(race(kim), race(lee))
    scores = sorted(stored_match(server, link[-6:]).payoffs.values(), reverse=True)
    await lee.sees("Kim: 주사위", ".log")
    assert server.match_row(link[-6:], "assisted") == (0,)
    for each in (kim, lee):
        assert await each.page.locator(".podium b").all_inner_texts() == [str(n) for n in scores]
        await each.inspect("bridge-result", audits=each.device == "phone")


async def test_a_game_is_called_off_on_a_phone_and_a_deleted_one_says_so(own_server, browser):
    server, client = own_server(gone_seconds=1)
    kim = await browser.open(server.url)
    code = (await kim.invite("chess", "Kim"))[-6:]
    absent = await client.enter(code, await client.guest("Bartholomew the 3rd"))
    if absent.state["seat"] == "black":
        await tap_move(kim, "e2e4")
    await absent.raw.close()
    await kim.sees("web.table.never-played", ".question", name="Bartholomew the 3rd")
    await kim.inspect("never-played", audits=False)
    await kim.press("web.table.call-off", "web.table.call-off")
    await kim.sees("web.table.waiting-for", ".status", count=1)
    await kim.inspect("called-off", audits=False)
    await (await client.enter(code, await client.guest("Lee"))).act("resign")
    await kim.page.locator("dialog[open]").wait_for()
    [match_id] = server.match_row(code, "id")
    await client.ask("DELETE", f"/api/matches/{match_id}", token=await owners_token(server, client))
    await kim.sees("server.refused.removed", "main")
    await expect(kim.page.locator("dialog[open]")).to_have_count(0)
