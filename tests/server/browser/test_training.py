"""A game of chess on the clock, its analysis, its mistakes again, and then a puzzle."""

from playwright.async_api import expect

from tests.server.browser.test_games import square, tap_move


async def test_from_a_premove_to_a_retry(own_server, browser):
    server, _ = own_server(first_move_seconds=600)
    kim = await browser.open(server.url, "desktop")
    link = await kim.invite("chess", "Kim", "chess.option.colour.black", "10+5")
    lee = await browser.open(server.url, "phone", "ko")
    await lee.accept(link, "이영희")
    for name in ("e7", "e5"):
        await kim.touch(square(kim, name))
    await kim.sees("chess.web.premoved", ".status")
    await tap_move(lee, "f2f3")
    await lee.sees("e5", ".moves")
    await lee.sees("10:0", '[data-seat="black"] .clock')
    await lee.inspect("clock", audits=False)
    await square(kim, "d8").drag_to(square(kim, "h4"))
    await kim.inspect("premove", audits=False)
    await tap_move(lee, "g2g4")

    for visitor in (kim, lee):
        await visitor.press("common.review")
        await visitor.touch(visitor.page.locator(".moves button", has_text="g4??"))
        await visitor.sees("g4??", ".comment")
        await expect(visitor.page.locator(".arrow .better")).to_have_count(1)
        await visitor.inspect("analysis", audits=visitor is lee)
    await kim.touch(square(kim, "h2"))  # White has just erred, so this goes back a move.
    await kim.touch(square(kim, "h2"))
    await square(kim, "h2").drag_to(square(kim, "h3"))
    await kim.sees("Trying 2. h3", ".comment")
    await kim.inspect("trying", audits=False)
    async with kim.page.expect_download() as download:
        await kim.press("puzzles.export")
    assert "g4 $4" in (await (await download.value).path()).read_text("utf-8")

    await lee.press("chess.web.retry")
    await lee.sees("보다 나은", ".status")
    await lee.inspect("retry", audits=False)
    await lee.press("puzzles.show", "puzzles.show")
    await lee.press("web.result")  # The card does not cover the solution unasked.
    await lee.sees("puzzles.to-review")
    await lee.sees("chess.idea.safety", "dialog")
    await lee.inspect("retry-over", audits=False)
    await lee.press("puzzles.to-rated")
    await lee.my_turn()
    await lee.visit("/play/chess")
    await lee.inspect("chess-set-up", audits=False)
    await lee.press("puzzles.solve")
    await lee.my_turn()
    await expect(lee.control("puzzles.show")).to_be_visible()
