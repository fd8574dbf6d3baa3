"""A guest who leaves and comes back, and a result that is saved with a double tap."""

import pytest

from tests.server.browser.test_party import come_in

RACE = {"game": "bridge", "form": "race"}

_WATCH_SAVING = """() => {
    Object.assign(window, { read: 0, saved: 0 });
    const blob = Response.prototype.blob;
    Response.prototype.blob = function () {
        return blob.call(this).finally(() => setTimeout(() => read++));
    };
    HTMLAnchorElement.prototype.click = () => saved++;
    performance.now = () => 1e9; // Both taps fall in one moment, however slow the machine is.
}"""


@pytest.mark.parametrize("language", ["en", "ko"])
async def test_a_leaver_is_told_the_code_and_a_double_tap_saves_once(own_server, browser, language):
    server, client = own_server()
    host, _ = await client.party([RACE, RACE], ["Kim", "Lee"])
    park = await come_in(browser, server, host.code, "Park", language)
    await park.press("party.menu", "party.leave.button")
    await park.sees(host.code, "dialog[open]:last-of-type")
    await park.inspect("party-leaving", audits=False)
    await park.touch(park.control("party.leave.button").last)
    await park.press("web.have-code")
    await park.page.keyboard.type(f"{host.code}\n")
    await park.sees("party.phase.lobby")

    await host.send("next", round=1)
    await park.my_turn()
    await park.touch(park.page.locator('[data-key="go"]'))
    await park.page.locator(".race-note").wait_for()
    await host.send("finish", round=1)
    await park.sees("bridge.party.score", ".gain", score="")
    await park.inspect("party-race-result", audits=False)
    await host.send("end")

    stage = await browser.open(server.url, "desktop", language, f"/stage/{host.code}")
    for visitor, key in ((park, "party.keep.results-csv"), (stage, "web.stage.save.results")):
        await visitor.page.evaluate(_WATCH_SAVING)
        for count in (1, 2):
            await visitor.control(key).dispatch_event("click")
            await visitor.until("window.read === given", count)
        assert await visitor.page.evaluate("saved") == 1
