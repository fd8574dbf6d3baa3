"""In the pages, a table says what it waits for, and every slip can be put right."""

import os

from playwright.async_api import expect

from tests.server.browser.test_games import tap_move

KIM, LEE = "Wolfgang Amadeus Kim", "김수한무거북이와두루미삼천갑자동방삭치치"
# For pictures of every screen in both languages, run it again with LANGUAGES="ko en".
KIMS, LEES = os.environ.get("LANGUAGES", "en ko").split()


async def chess_for_two(server, browser, *choices):
    kim = await browser.open(server.url, "phone", KIMS)
    link = await kim.invite("chess", KIM, *choices)
    lee = await browser.open(server.url, "phone", LEES)
    await lee.accept(f"{link}?fbclid=IwAR0", LEE)
    return kim, lee, link


async def confirmed(visitor, key, **details):
    await visitor.press(key, **details)
    await visitor.touch(visitor.page.locator("dialog[open] .primary").last)


async def test_seats_are_left_freed_and_taken_and_the_room_is_closed(own_server, browser):
    server, _ = own_server()
    kim, lee, link = await chess_for_two(server, browser)
    park = await browser.open(server.url, "phone", LEES, "/")
    await park.page.get_by_label(park.text("web.code")).fill(f"Come and play: {link} at eight")
    await park.press("web.join", "web.table.come-in")
    await park.sees("server.note.full", ".question")
    await park.inspect("turned-away")

    await kim.press("web.table.room")
    await kim.sees(link[-6:-3], "dialog .code")
    await kim.inspect("room")
    await confirmed(kim, "web.table.free-seat-of", name=LEE)
    await lee.sees("server.note.removed", ".invitation")
    await lee.inspect("removed")
    await park.press("web.table.take-seat")
    await lee.sees("server.note.removed", ".tools")

    await park.press("web.home")
    await park.inspect("going-home")
    await park.press("web.table.leave.button")
    await park.page.locator(".cabinets").wait_for()
    await expect(park.page.locator(".unfinished")).to_have_count(0)

    await kim.press("web.close")
    await kim.inspect("invitation")
    await confirmed(kim, "web.table.close")
    await kim.page.locator(".cabinets").wait_for()
    await lee.sees("server.refused.closed-by", name=KIM)
    await lee.inspect("closed")


async def test_a_slow_player_is_warned_waited_for_and_at_last_forfeits(own_server, browser):
    server, _ = own_server(thinking_seconds=4)
    kim, lee, _ = await chess_for_two(server, browser)
    await tap_move(kim, "e2e4")
    await kim.remember_all_words()
    await tap_move(lee, "e7e5")
    await kim.has_seen("web.table.late.own", time="*")
    await kim.sees("web.table.late.own-overdue", ".status")
    await lee.sees("web.table.overdue", ".question", name=KIM)
    await expect(lee.control("web.resign")).to_be_visible()
    await kim.inspect("overdue-own", audits=False)
    await lee.inspect("overdue")
    await lee.remember_all_words()
    await lee.press("web.table.keep-waiting")
    await lee.has_seen("web.table.late.thinking", name=KIM, time="*")
    await confirmed(lee, "web.table.claim")
    await kim.sees("web.table.forfeited", "dialog", name=KIM)
    await kim.inspect("forfeit")

    await kim.press("web.replay")
    await lee.control("web.rematch").dblclick()  # The second click would land on Cancel.
    await lee.sees("web.table.asked", "dialog", names=[KIM])
    await lee.inspect("asked")
    await kim.sees("server.event.asks-rematch", ".room-news", name=LEE)
    await kim.inspect("news-elsewhere", audits=False)
    await kim.press("web.table.to-table", "web.yes")
    await lee.my_turn()


async def test_a_dead_phones_seat_moves_and_what_is_played_offline_arrives(own_server, browser):
    server, _ = own_server()
    kim, lee, link = await chess_for_two(server, browser)
    await tap_move(kim, "e2e4")
    await lee.my_turn()
    await lee.page.close()
    tablet = await browser.open(server.url, "phone", LEES, link)
    await tablet.sees("web.table.come-in")
    await tablet.inspect("door-of-a-full-room", audits=False)
    await tablet.press("web.table.come-in")
    await tablet.press("web.table.reclaim.button", name=LEE)
    await tablet.inspect("this-is-me")
    await kim.sees(LEE, ".question")
    await kim.inspect("is-it-them")
    await kim.press("web.yes")
    await tap_move(tablet, "e7e5")

    # The other's move, which comes meanwhile, must not pass for the answer to the resignation.
    await kim.my_turn()
    await tablet.page.context.set_offline(True)
    await confirmed(tablet, "web.resign")
    await tap_move(kim, "g1f3")
    await tablet.page.context.set_offline(False)
    await kim.sees("web.end.won", "dialog")


async def test_a_double_tap_does_not_answer_its_own_question(server, browser):
    kim = await browser.open(server.url)
    await kim.invite("baseball", KIM)
    await kim.page.clock.install()
    await kim.page.clock.pause_at("2100-01-01")  # However slow the machine, it is a double tap.
    await kim.control("web.table.close").dispatch_event("click")
    yes = await kim.page.locator("dialog .primary").bounding_box()
    await kim.page.touchscreen.tap(yes["x"] + 20, yes["y"] + 20)
    await kim.page.clock.resume()
    await kim.press("window.cancel")
    await kim.sees("web.table.waiting-for", ".status", count=1)
