"""What the games draw on a party's stage."""

import re

from playwright.async_api import expect

from tests.server.browser.test_stage import NAMES, STAGE_FAULTS


async def test_a_crowd_is_counted_and_an_answers_words_wait_for_its_digits(own_server, browser):
    server, client = own_server()
    playlist = [{"game": "bridge", "form": "race"}, {"game": "baseball", "form": "heat"}]
    host, *_ = await client.party(playlist, NAMES[:7])
    screen = {"viewport": {"width": 1280, "height": 720}, "reduced_motion": "no-preference"}
    tv = await browser.open(server.url, "desktop", path=f"/stage/{host.code}", **screen)
    page = tv.page

    await host.send("next", round=1)
    await expect(page.locator(".pawn-count")).to_have_text(["7"])
    await expect(page.locator(".race-time b")).to_have_text(re.compile(r"^(10|\d)$"))
    await expect(page.locator(".race-stage li .fitted-name")).to_have_text(NAMES[:7])
    await tv.until("!document.querySelector('.race-stage').getAnimations({subtree: true}).length")
    assert await page.evaluate(STAGE_FAULTS) == []

    await host.send("finish", round=1)
    await host.send("next", round=2)
    await page.locator(".baseball-heat").wait_for()
    await host.send("finish", round=2)
    await page.locator(".stage-tabs [data-key=answer]").wait_for()
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    await page.locator(".stage-tabs [data-key=answer]").dispatch_event("click")
    await tv.sees("baseball.party.heat.title", ".stage-heading")
    await expect(page.locator(".baseball-answer b")).to_have_count(3)
    await expect(page.locator(".stage-answer > p")).to_be_hidden()
    await devtools.send("Animation.setPlaybackRate", {"playbackRate": 10})
    await expect(page.locator(".stage-answer > p")).to_be_visible()


async def test_unreached_puzzles_a_locked_door_and_a_missing_host(own_server, browser):
    server, client = own_server()
    host, *_ = await client.party([{"game": "chess", "form": "heat", "rounds": 2}], NAMES[:2])
    screen = {"viewport": {"width": 1280, "height": 720}}
    tv = await browser.open(server.url, "desktop", path=f"/stage/{host.code}", **screen)
    await tv.sees("web.stage.join")

    await host.send("next", round=1)
    await tv.page.locator(".run-tracks").wait_for()
    await host.send("finish", round=1)
    await tv.press("web.stage.slide.answer")
    await expect(tv.page.locator(".run-answer figure")).to_have_count(1)
    await expect(tv.page.locator(".stage-answer > p")).to_be_hidden()

    await host.send("lock", locked=True)
    await tv.sees("web.stage.locked", ".way-in")
    await expect(tv.page.locator(".way-in")).not_to_contain_text(tv.text("web.stage.join"))
    await host.raw.close()
    await tv.sees("web.stage.host-away")
    await tv.inspect("stage-host-away", audits=False)
    assert await tv.page.evaluate(STAGE_FAULTS) == []
