"""A newcomer's way from set-up through a lesson."""

from playwright.async_api import expect

from tests.server.browser.test_games import tap_move


async def test_a_newcomer_finishes_a_lesson(own_server, browser):
    server, _ = own_server()
    kim = await browser.open(server.url, "phone", "ko", "/play/chess")
    await kim.sees("chess.lessons.invitation", ".lesson-card")
    await kim.touch(kim.page.locator(".lesson-card"))
    await kim.touch(kim.page.locator(".lesson-card", has_text="앙파상"))
    await expect(kim.page.locator(".lesson-goals path")).to_have_count(1)
    await tap_move(kim, "e5e7")
    await kim.sees("chess.lessons.why.shape.pawn", ".answer")
    await kim.inspect("lesson", audits=False)
    for number, move in enumerate(("e5d6", "b5c6", "e5f6"), 1):
        await kim.sees(f"{number}/3", ".status")
        if number == 2:
            await kim.visit("/lessons/chess")
            await kim.touch(kim.page.locator(".lesson-card", has_text="앙파상"))
            await kim.sees("2/3", ".status")
        await tap_move(kim, move)
        await kim.sees(f"chess.lessons.en-passant.{number}.done", ".answer")
        await kim.inspect(f"lesson-{number}", audits=False)
        await kim.press("chess.lessons.go-on.done" if number < 3 else "chess.lessons.list")
    await kim.sees("chess.lessons.progress", done=1, count=14)
