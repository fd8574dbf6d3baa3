"""A newcomer's practice, from Home and back."""


async def test_a_newcomer_starts_leaves_and_goes_on(server, browser):
    visitor = await browser.open(server.url, "phone", "ko")
    await visitor.touch(visitor.page.locator(".practice-banner"))
    await visitor.press("practice.play.new")
    await visitor.sees("practice.place", ".practice-step", number=1, count=8)
    await visitor.press("puzzles.show", "puzzles.show", "practice.next")
    await visitor.sees("practice.place", ".practice-step", number=2, count=8)
    await visitor.visit("/practice")
    await visitor.sees("practice.status.begun", done=1, count=8)
    await visitor.inspect("practice")
