"""Bridge's race on a phone."""

from tests.server.browser.test_games import stored_match


async def test_a_race_from_set_up_to_its_result(own_server, browser):
    server, client = own_server()
    kim = await browser.open(server.url, "phone")
    code = (await kim.invite("bridge", "Kim", "bridge.option.mode.race"))[-6:]
    lee = await client.enter(code, await client.guest("Lee"))
    await kim.my_turn()
    await kim.sees("bridge.race.roll", ".race-roll", number=1, last=15)
    await kim.touch(kim.page.locator('[data-key="go"]'))
    await kim.page.locator(".race-note").or_(kim.page.get_by_text("Roll 2")).wait_for()
    await lee.act("resign")
    await kim.press("web.resign", "web.resign")
    await kim.sees("bridge.race.places-pay", ".podium", places=[10, 5, 2, 1])
    await kim.inspect("race-result", audits=False)
    assert any(action.startswith("1,D") for action in stored_match(server, code).actions)
