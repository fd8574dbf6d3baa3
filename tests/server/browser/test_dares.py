"""A dare's page for its sender and a friend, and Home after midnight."""

import datetime

from playwright.async_api import expect

from oraksil.arcade.daily import dares
from oraksil.storage.tables import dailies
from tests.server.browser.test_games import pitch
from tests.server.browser.test_owner import owners_link
from tests.server.test_dares import STAND_IN, stand_in_network  # noqa: F401
from tests.server.test_trouble import stored_match
from tests.test_dares import guesses

# ruff: noqa: F811

_SHOW_DARES = """async () => {
  const { daresOf } = await import("/static/pages/dares.js");
  if (!document.querySelector(".dares")) document.querySelector("main").prepend(await daresOf({}));
}"""
_SHOW_QR_CODE = """async (link) => {
  const { linkToShare } = await import("/static/sharing.js");
  const { openDialog } = await import("/static/widgets.js");
  openDialog("Link", linkToShare(link, { withQrCode: true }));
}"""


async def test_the_owner_opens_a_dare_to_a_friend_and_sees_the_answer(
    stand_in_network, own_server, browser
):
    server, client = own_server()
    kim = await browser.open(server.url, "phone", "ko", path=owners_link(server))
    await kim.start("baseball")
    await pitch(kim, *guesses(stored_match(server, kim.page.url[-6:]), 1))
    await kim.press("challenge.send")
    link = await kim.page.get_by_label(kim.text("web.link"), exact=True).input_value()
    await kim.visit(link)
    await kim.sees("challenge.unanswered")
    await kim.inspect("dare-own")
    await kim.press("challenge.network.offer", "window.cancel")
    assert (await client.ask("GET", "/api/arcade"))[1]["link"] == server.url

    await kim.page.evaluate(_SHOW_QR_CODE, link)
    qr_code = kim.page.locator("dialog img[src]")
    local_qr_code = await qr_code.get_attribute("src")
    await kim.inspect("dare-qr", audits=False)
    await kim.press("challenge.network.offer")
    await kim.sees("server.not-encrypted", "dialog:last-of-type")
    await kim.inspect("dare-open", audits=False)
    await kim.press("challenge.network.confirm")
    network = f"http://{STAND_IN}:{server.port}"
    link = link.replace(server.url, network)
    await expect(kim.page.locator("dialog input")).to_have_value(link)
    await expect(qr_code).not_to_have_attribute("src", local_qr_code)

    lee = await browser.open(network, "phone", "en", path=link)
    await lee.sees("challenge.advice.new")
    await lee.inspect("dare-new", audits=False)
    await lee.press("common.start")
    await lee.my_turn()
    room = lee.page.url
    await lee.visit(link)
    await lee.press("common.start")
    await expect(lee.page).to_have_url(room)
    await pitch(lee, *guesses(dares.match_of(link), 1))
    await lee.page.locator("dialog .standing").wait_for()
    server.query("UPDATE players SET name = ? WHERE NOT is_owner", "W" * 20)
    await lee.visit(link)
    await lee.sees("challenge.advice.done")
    await lee.inspect("dare-done", audits=False)

    await kim.visit("/")
    await kim.page.locator(".home").wait_for()
    await kim.page.evaluate(_SHOW_DARES)
    await kim.sees("W" * 20, ".dares")
    await kim.inspect("dare-list", audits=False)
    await kim.visit(f"/c/{dares.code_in(link)}")
    await kim.sees("W" * 20)
    await kim.inspect("dare-answered", audits=False)


async def test_a_page_left_open_over_midnight_starts_todays(own_server, browser):
    async def as_yesterday(route):
        response = await route.fetch()
        day = await response.json() | dict.fromkeys(("date", "today"), yesterday)
        await route.fulfill(json=day)

    def occasion():
        match = stored_match(server, kim.page.url[-6:])
        return match.occasion.daily, *server.match_row(kim.page.url[-6:], "assisted")

    today, yesterday = str(dailies.today()), str(dailies.today() - datetime.timedelta(days=1))
    server, _ = own_server()
    kim = await browser.open(server.url, "phone", "ko", path="/settings")
    await kim.page.route("**/api/daily?*", as_yesterday, times=1)
    await kim.visit("/")
    await kim.touch(kim.page.locator(".today .challenge").first)
    await kim.sees("daily.new-day", "#toast", date=today)
    assert occasion() == (today, False)

    lee = await browser.open(server.url, "phone", "en", path=kim.page.url)
    await lee.sees("daily.no-spoilers")
    await lee.inspect("no-spoilers", audits=False)
    await lee.press("daily.play-todays")
    await lee.sees("daily.about")

    await kim.visit(f"/daily?date={yesterday}")
    await kim.touch(kim.control("daily.play.new").first)
    await kim.my_turn()
    assert occasion() == (yesterday, True)
