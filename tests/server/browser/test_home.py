"""Home, as a newcomer finds it."""

import pytest
from playwright.async_api import expect

from oraksil import registry


@pytest.mark.parametrize(("device", "language"), [("phone", "ko"), ("desktop", "en")])
async def test_it_is_in_the_order_of_what_people_come_for(server, browser, device, language):
    visitor = await browser.open(server.url, device, language)
    parts = ("play", "today", "friends", "train", "more")
    headings = [visitor.text(f"common.home.{part}") for part in parts]
    await expect(visitor.page.locator(".home h2")).to_have_text(headings)

    await visitor.press("web.have-code")
    await expect(code_box := visitor.page.get_by_label(visitor.text("web.code"))).to_be_focused()
    await expect(code_box).to_be_in_viewport()

    await visitor.press("common.home.invite")
    await visitor.sees("web.pick-to-invite")
    await expect(visitor.control("common.home.invite")).to_have_count(0)
    await visitor.set_up("chess")
    await expect(visitor.page.get_by_label(visitor.text("web.your-name"))).to_be_in_viewport()


async def test_a_newcomer_is_in_any_game_in_two_taps_and_in_a_puzzle_in_one(server, browser):
    for game in registry.GAMES:
        visitor = await browser.open(server.url)
        await visitor.touch(visitor.page.locator(f'.cabinet[href="/play/{game}"]'))
        await expect(visitor.control("common.start")).to_be_in_viewport()
        await visitor.press("common.start")
        await visitor.page.locator(f'[data-game="{game}"].table').wait_for()
    await visitor.visit("/")
    await visitor.touch(visitor.page.locator(".trainings").get_by_text("Chess puzzles"))
    await visitor.my_turn()
    await expect(visitor.page.locator("[data-square]")).to_have_count(64)
