"""A baseball drill on a phone, from set-up to the next one."""

from playwright.async_api import expect


async def test_a_drill_is_missed_explained_and_followed_by_another(own_server, browser):
    server, _ = own_server()
    kim = await browser.open(server.url, "phone", path="/play/baseball")
    await kim.press("baseball.puzzles.solve")
    await kim.sees("baseball.puzzle.find", ".status")
    # No clue has all strikes, so as an answer it contradicts itself.
    await kim.page.keyboard.type(await kim.page.locator(".tries b").first.inner_text())
    await kim.press("baseball.puzzle.answer")
    await kim.sees("contradicts clue 1", ".objection")
    await expect(kim.page.locator(".contradicted th")).to_have_text("1")
    await kim.press("puzzles.show")
    await kim.sees("baseball.puzzles.show-question", "dialog")
    await kim.press("puzzles.show")
    await kim.sees("That leaves only", ".deduction")
    await kim.inspect("drill", audits=False)
    await kim.press("baseball.puzzles.next")
    await kim.sees("baseball.puzzle.find", ".status")
