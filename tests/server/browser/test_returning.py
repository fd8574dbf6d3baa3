"""What brings a player back: the day's challenge, a name, and a friend's dare."""

import asyncio

from playwright.async_api import expect

from oraksil.storage.tables import dailies
from tests.server.browser.test_games import pitch, type_move
from tests.server.browser.test_owner import owners_link
from tests.server.test_trouble import stored_match
from tests.test_daily import secret_of
from tests.test_players import START


async def test_a_guest_plays_the_day_dares_a_friend_and_carries_their_name(own_server, browser):
    server, _ = own_server()
    kim = await browser.open(server.url, "phone", "ko")
    await kim.touch(kim.page.locator(".today .challenge").first)
    await kim.my_turn()
    await kim.page.keyboard.type(f"{secret_of(str(dailies.today()))}\n")
    await expect(kim.page.locator("dialog textarea")).to_contain_text("🟡🟡🟡🟡")
    await kim.inspect("daily-result", audits=False)
    await kim.press("web.home")
    await kim.sees("daily.streak", ".today", streak=1)
    await kim.page.locator(".today").scroll_into_view_if_needed()
    await kim.inspect("home-done")
    await kim.touch(kim.page.locator(".today > a"))
    await kim.sees("daily.copy")
    await kim.inspect("daily")
    await kim.press("players.ladder")
    await kim.page.locator('.ladder [aria-current="true"]').first.wait_for()
    await kim.inspect("ladder", audits=False)

    await kim.press("web.home")
    await kim.start("baseball")
    peek = stored_match(server, kim.page.url[-6:])
    peek.act("cheat")
    await pitch(kim, secret := peek.view()["secret"])
    await kim.press("challenge.send")
    lee = await browser.open(
        server.url, "desktop", path=await kim.page.get_by_label("링크").input_value()
    )
    await lee.inspect("challenge", audits=False)
    await lee.press("common.start")
    await pitch(lee, secret)
    await lee.sees(": 1 try. A tie!", "dialog")

    await kim.visit("/me")
    await kim.press("players.carry")
    await lee.visit(await kim.page.get_by_label("링크").input_value())
    await lee.press("players.carry-accept")
    await lee.sees("daily.streak", ".today", streak=1)
    assert "pass" not in lee.page.url
    await lee.inspect("home-done", audits=False)


async def test_the_owner_names_two_seats_and_sees_their_pages(own_server, browser):
    server, _ = own_server()
    both = await browser.open(server.url, "phone", path=owners_link(server), color_scheme="dark")
    await both.set_up("chess", "web.way.shared")
    for side, name in (("White", "Kim"), ("Black", "영희")):
        await (
            both.page.get_by_role("textbox", name=side)
            .or_(both.page.get_by_role("combobox", name=side))
            .fill(name)
        )
    await both.inspect("names", audits=False)
    await both.press("common.start")
    for name in ("Kim", "영희"):
        await both.press("players.add-named", name=name)
    for move in ("f3", "e5", "g4", "Qh4"):
        await type_move(both, move)
        await both.sees(move, ".moves")
    await both.sees("Winner: 영희", "dialog")
    await both.sees(f"Kim: rating {START} →", "dialog")
    assert "0" not in (await both.page.locator("dialog").inner_text()).splitlines()
    await both.press("web.home", "players.mine", "영희")
    await both.sees("Kim: 1 won, 0 drawn, 0 lost")
    await both.inspect("me")

    # A switch of player while the next page is loading must not mix the two on that page.
    await both.press("web.home", "Kim")
    await expect(both.control("Kim")).to_have_attribute("aria-pressed", "true")
    held = asyncio.Queue()
    await both.page.route("**/api/parties?*", lambda request: held.put_nowait(request), times=1)
    await both.press("players.mine")
    last_request = await held.get()
    await both.touch(both.page.get_by_role("button", name="영희"))
    await both.sees("Kim: 1 won, 0 drawn, 0 lost")
    await last_request.continue_()
    await both.sees("영희", "h1")

    await both.press("web.home")
    await both.set_up("chess")
    await both.sees("nearest to your rating")
    await both.visit("/settings")
    await both.press("players.rename")
    await both.page.locator("dialog input").fill("이영희")
    await both.press("web.save")
    await both.sees("players.renamed", "#toast", name="이영희")
    await both.visit("/me")
    await both.sees("Kim: 1 won, 0 drawn, 0 lost")
